//! Gathers the panels: the status line, the hints, the screen's dialog and the message.

use super::builder::flag_if;
use crate::screen::{Hint, Screen, Viewport};
use crate::state::{AppState, PanelLine};
use crate::widgets::buttons;
use crate::widgets::icons::icon;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::abi::{LINE_BUTTON, LINE_SELECTED, PANEL_HINTS, PANEL_MESSAGE};
use nibbler_plugin_api::{Line, Panel};

pub fn build(
    state: &AppState,
    screen: &dyn Screen,
    status: Option<Panel>,
    viewport: &Viewport,
) -> Vec<Panel> {
    if state.is_exported {
        return Vec::from_iter(status);
    }
    let theme = state.theme();
    let builder = state.panel_builder();
    let mut panels = Vec::new();
    if screen.backdrop().is_none() {
        let hint = |Hint { keys, meaning, .. }| Line {
            value_color: theme.color(ColorRole::Dim),
            flags: flag_if(state.uses_touch, LINE_BUTTON),
            ..builder.colored(&keys, &meaning, theme.color(ColorRole::Text))
        };
        panels.extend(status);
        let hints = buttons::hints(screen, state).into_iter().map(hint).collect();
        panels.push(builder.panel(PANEL_HINTS, "", hints));
    }
    if let Some(mut dialog) = screen.dialog(state, viewport) {
        for button in screen.buttons(state) {
            if let Some(line) = dialog.lines.get_mut(button.line) {
                line.flags |= LINE_BUTTON | icon(button.id);
            }
        }
        panels.push(dialog);
    }
    if let Some(line) = message(state).or_else(|| screen.prompt(state)) {
        panels.push(builder.panel(PANEL_MESSAGE, "", vec![line]));
    }
    highlight(&mut panels, state);
    panels
}

/// Renderers mark a selected line only in a dialog, so a hint changes its colour.
fn highlight(panels: &mut [Panel], state: &AppState) {
    let Some(PanelLine { panel: kind, line }) = state.pointer.highlight else { return };
    let Some(panel) = panels.iter_mut().find(|panel| panel.kind == kind) else { return };
    match panel.lines.get_mut(line) {
        Some(line) if kind == PANEL_HINTS => {
            (line.label_color, line.value_color) = (panel.accent, panel.accent);
        }
        Some(line) => line.flags |= LINE_SELECTED,
        None => {}
    }
}

fn message(state: &AppState) -> Option<Line> {
    let builder = state.panel_builder();
    if state.session.network().is_some_and(|network| network.is_server_silent) {
        return Some(builder.sentence(&t!(state, "host-silent"), ColorRole::Danger));
    }
    let message = state.notices.message()?;
    let role = if message.is_warning { ColorRole::Danger } else { ColorRole::Text };
    Some(builder.sentence(&message.text, role))
}
