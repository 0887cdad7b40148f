//! Reads a screen's title, texts and controls.

use nibbler_plugin_api::abi::{PANEL_HINTS, PANEL_STATUS};
use nibbler_plugin_api::extensions::meaning::{CONTROL_TABS, CONTROL_TEXT};
use nibbler_plugin_api::{Control, Meaning};

/// What is new since `last`. Of a menu, only the row under the cursor is read. A game's status changes
/// too often to be read unasked.
pub fn changes(last: Option<&Meaning>, meaning: &Meaning) -> Vec<String> {
    let has_cursor = meaning.controls.iter().any(|control| control.is_selected);
    let is_new_screen = last.is_none_or(|last| last.screen != meaning.screen);
    let is_new = |control: &&Control| {
        let is_same = |old: &Control| {
            (&old.label, &old.value, old.is_selected)
                == (&control.label, &control.value, control.is_selected)
                && (!control.is_selected || old.line == control.line)
        };
        is_new_screen && control.panel != PANEL_HINTS
            || !last.is_some_and(|last| last.controls.iter().any(is_same))
    };
    let is_read = |control: &&Control| match control.panel {
        PANEL_STATUS => meaning.things.is_empty(),
        PANEL_HINTS => is_new_screen,
        _ => control.is_selected || control.kind == CONTROL_TEXT || !has_cursor,
    };
    let mut read: Vec<_> = meaning.controls.iter().filter(is_read).filter(is_new).collect();
    read.sort_by_key(|control| (control.panel == PANEL_HINTS, !control.is_selected));
    let is_said = read.iter().any(|control| control.is_selected && control.label == meaning.title);
    let title = title(meaning).filter(|_| {
        !is_said && (is_new_screen || last.is_some_and(|it| it.title != meaning.title))
    });
    title.into_iter().chain(read.into_iter().map(|control| say(control, meaning))).collect()
}

pub fn all(meaning: &Meaning) -> Vec<String> {
    title(meaning).into_iter().chain(meaning.controls.iter().map(|it| say(it, meaning))).collect()
}

fn title(meaning: &Meaning) -> Option<String> {
    Some(meaning.title.clone()).filter(|title| !title.is_empty())
}

/// The row under the cursor also says where it is, as in `Volume: 70%, 2/7`.
fn say(control: &Control, meaning: &Meaning) -> String {
    let text = match (control.label.trim().trim_end_matches(':'), control.value.trim()) {
        (_, value) if control.kind == CONTROL_TABS => value.into(),
        (text, "") | ("", text) => text.into(),
        (label, value) => format!("{label}: {value}"),
    };
    let rows = || {
        meaning.controls.iter().filter(|it| it.kind != CONTROL_TEXT && it.panel == control.panel)
    };
    match rows().position(|row| row.is_selected).filter(|_| control.is_selected) {
        Some(index) => format!("{text}, {}/{}", index + 1, rows().count()),
        None => text,
    }
}
