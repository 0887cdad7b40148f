//! The lines that the pointer or a gamepad can press: a dialog's buttons, and the hints.

use super::touch_buttons;
use crate::choices::wrap;
use crate::input::Action;
use crate::screen::{Effect, Hint, Screen};
use crate::state::{AppState, PanelLine};
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_HINTS};
use nibbler_plugin_api::extensions::pointer::{PART_LABEL, PART_MORE, PLACE_LINE, Place};

/// What the row under the board shows.
pub fn hints(screen: &dyn Screen, state: &AppState) -> Vec<Hint> {
    if state.uses_touch { touch_buttons::for_screen(screen, state) } else { screen.hints(state) }
}

/// What a click at `place` does, if that is on a button or a hint.
pub fn action_at(place: Place, screen: &dyn Screen, state: &AppState) -> Option<Action> {
    let line =
        (place.target == PLACE_LINE && place.part != PART_MORE).then_some(place.line)? as usize;
    match place.panel {
        PANEL_DIALOG => {
            screen.buttons(state).into_iter().find(|it| it.line == line).map(|it| it.action)
        }
        PANEL_HINTS => match &hints(screen, state).get(line)?.actions[..] {
            [] => None,
            &[only] => Some(only),
            // The keys of such a hint stand side by side, as in `1 2 3`.
            several => {
                let index = ((place.along * several.len() as f32) as usize).min(several.len() - 1);
                (place.part == PART_LABEL).then_some(several[index])
            }
        },
        _ => None,
    }
}

pub fn hover(place: Place, screen: &dyn Screen, state: &AppState) -> Option<Effect> {
    let line = PanelLine { panel: place.panel, line: place.line as usize };
    let highlight = action_at(place, screen, state).map(|_| line);
    (highlight != state.pointer.highlight).then_some(Effect::Highlight(highlight))
}

/// The action of the highlighted button, or else of the first one.
pub fn accepted(screen: &dyn Screen, state: &AppState) -> Action {
    let button = screen.buttons(state).get(highlighted(screen, state).unwrap_or(0)).copied();
    button.map_or(Action::Confirm, |button| button.action)
}

/// The first move only shows the highlight.
pub fn move_highlight(by: i16, screen: &dyn Screen, state: &AppState) -> Vec<Effect> {
    let buttons = screen.buttons(state);
    let position = highlighted(screen, state).map_or(0, |it| it as isize + isize::from(by));
    let button = buttons.get(wrap(position, buttons.len()));
    vec![Effect::Highlight(button.map(|it| PanelLine { panel: PANEL_DIALOG, line: it.line }))]
}

/// An index into the screen's buttons.
fn highlighted(screen: &dyn Screen, state: &AppState) -> Option<usize> {
    let highlight = state.pointer.highlight.filter(|it| it.panel == PANEL_DIALOG)?;
    screen.buttons(state).iter().position(|button| button.line == highlight.line)
}
