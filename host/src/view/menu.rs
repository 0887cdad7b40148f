//! The pages of the menu.

use super::help;
use super::panels::Pen;
use crate::session::Session;
use crate::session::menu::{Listening, Menu, Page, Row, Term};
use crate::theme::Shade;
use nibbler_plugin_api::abi::{LINE_SELECTED, PANEL_DIALOG};
use nibbler_plugin_api::{Line, Panel};

pub fn page(pen: Pen, menu: &Menu, session: &Session) -> Panel {
    let title = match menu.page {
        Page::Help(cursor) => return help_page(pen, menu, session, cursor),
        Page::Main => "Nibbler",
        Page::Saved(_) => "Saved games",
        Page::Scores(_) => "High scores",
        Page::Settings => "Settings",
        Page::Keys(_) => "Keys",
    };
    let mut lines = Vec::new();
    for row in menu.rows() {
        if matches!(row, Row::Term(Term::Mode) | Row::Start | Row::Score(0) | Row::Back)
            && !lines.is_empty()
        {
            lines.push(pen.gap());
        }
        let (label, value) = menu.text(row);
        let line = match value.as_str() {
            "" => pen.sentence(&label, Shade::Text),
            value if row.is_dial() => pen.figure(&label, format!("< {value} >")),
            value => pen.figure(&label, value),
        };
        lines.push(Line { flags: if row == menu.cursor { LINE_SELECTED } else { 0 }, ..line });
    }
    lines.push(pen.gap());
    lines.push(match &menu.problem {
        Some(problem) => pen.sentence(problem, Shade::Danger),
        None => pen.sentence(&footnote(menu), Shade::Dim),
    });
    pen.panel(PANEL_DIALOG, title, lines)
}

fn footnote(menu: &Menu) -> String {
    let note = match (&menu.page, menu.cursor, &menu.listening) {
        (.., Some(Listening::ForAName(_))) => "Type and press Enter, or Esc for no change",
        (.., Some(Listening::ForAKey(_))) => "Press the new key now, or Esc to leave it.",
        (Page::Saved(games), ..) if games.is_empty() => {
            "A game that you leave unfinished waits here."
        }
        (Page::Saved(_), ..) => "Enter goes on with one. This game is saved too.",
        (Page::Scores(tables), Row::Score(index), _) => {
            return format!("{}. Enter plays the replay.", tables[0][index].score.remarks());
        }
        (Page::Scores(tables), ..) => match tables.first() {
            Some(table) => return table[0].score.details(),
            None => "A game that you finish is listed here.",
        },
        (Page::Settings, ..) => "Left and Right change a row. Enter edits it.",
        (Page::Keys(_), ..) => "Press Enter on a row, then the key for it.",
        _ if menu.is_networked => "The game goes on meanwhile.",
        _ => help::aim(menu.draft.settings.mode),
    };
    note.into()
}

fn help_page(pen: Pen, menu: &Menu, session: &Session, cursor: isize) -> Panel {
    let (settings, bindings) = (&menu.draft.settings, &session.preferences().bindings);
    let people = if menu.is_networked { 1 } else { settings.people };
    let aim = [pen.sentence(help::aim(settings.mode), Shade::Text), pen.gap()];
    let keys = if session.reel().is_some() {
        help::replay_keys(bindings)
    } else {
        help::keys(settings.mode, people, bindings)
    };
    let mut keys: Vec<_> = keys.iter().map(|(key, meaning)| pen.key(key, meaning)).collect();
    let selected = cursor.rem_euclid(keys.len() as isize) as usize;
    keys[selected].flags = LINE_SELECTED;
    pen.panel(PANEL_DIALOG, settings.mode.facts().title, aim.into_iter().chain(keys).collect())
}
