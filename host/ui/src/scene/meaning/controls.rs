//! What can be read or chosen: the tiles and labels of a picture, and the lines of the panels.

use crate::picture::{Art, Picture, Tile};
use crate::state::AppState;
use crate::widgets::row_text::bare_value;
use nibbler_content::t;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::meaning::*;
use nibbler_plugin_api::{Control, Line, Scene};

/// A line has the kind of the first of these flags that it has.
const KINDS: [(u32, u32); 5] = [
    (LINE_TABS, CONTROL_TABS),
    (LINE_SLIDER, CONTROL_SLIDER),
    (LINE_SWITCH, CONTROL_SWITCH),
    (LINE_CHOICE, CONTROL_CHOICE),
    (LINE_BUTTON, CONTROL_BUTTON),
];

pub fn controls(
    state: &AppState,
    picture: Option<Picture>,
    scene: &Scene,
    is_typing: bool,
) -> Vec<Control> {
    let Picture { labels, tiles, summary, .. } = picture.unwrap_or_default();
    let text = |label| Control { kind: CONTROL_TEXT, label, ..Control::default() };
    let tiles = tiles.into_iter().map(|tile| from_tile(tile, state));
    let mut controls: Vec<_> = match summary {
        Some(lines) => lines.into_iter().map(text).collect(),
        None => labels.into_iter().map(|label| text(label.text)).chain(tiles).collect(),
    };
    for panel in &scene.panels {
        let lines = panel.lines.iter().zip(0..);
        controls.extend(lines.map(|(line, index)| from_line(line, panel.kind, index)));
    }
    // The last character of a field that is being edited is its cursor.
    for field in
        controls.iter_mut().filter(|it| is_typing && it.is_selected && it.value.ends_with('_'))
    {
        field.value.pop();
    }
    controls.retain(|control| !(control.label.trim().is_empty() && control.value.is_empty()));
    controls
}

fn from_tile(Tile { art, caption, is_selected, is_marked, .. }: Tile, state: &AppState) -> Control {
    let (kind, value) = match art {
        Art::Board(..) => (CONTROL_TEXT, String::new()),
        Art::Level { stars, .. } => (CONTROL_BUTTON, t!(state, "stars", count = stars)),
        Art::Lock => (CONTROL_BUTTON, t!(state, "thing-lock")),
        _ if is_marked => (CONTROL_BUTTON, t!(state, "word-marked")),
        _ => (CONTROL_BUTTON, String::new()),
    };
    Control { kind, is_selected, label: caption, value, ..Control::default() }
}

fn from_line(line: &Line, panel: u32, index: u32) -> Control {
    let kind = KINDS.iter().find(|(flag, _)| line.flags & flag != 0);
    Control {
        kind: kind.map_or(CONTROL_TEXT, |&(_, kind)| kind),
        panel,
        line: index,
        is_selected: line.flags & LINE_SELECTED != 0,
        label: line.label.clone(),
        value: bare_value(line).into(),
    }
}
