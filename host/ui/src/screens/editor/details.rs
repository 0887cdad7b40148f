//! The editor's page for all of a level that is not drawn.

use crate::editor::Editor;
use crate::next_game::{GameOption, NextGame, resized};
use crate::screen::{EditRequest, Effect};
use crate::screens::twists;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::question::Question;
use crate::widgets::row_text::RowText;
use crate::widgets::text_field::TextField;
use nibbler_content::keys::Key;
use nibbler_content::level::{Document, LevelRules, MAX_NAME_LENGTH};
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_engine::Edges;
use nibbler_plugin_api::abi::KEY_ENTER;

const PAR_STEP: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Name,
    Width,
    Height,
    Edges,
    Quota,
    Par,
    Twists,
    AskBot,
    Share,
    Save,
    Delete,
}

/// Each row with its id and its message.
const ROWS: [(Row, &str, &str); 11] = [
    (Row::Name, "name", "setting-name"),
    (Row::Width, "width", "option-width"),
    (Row::Height, "height", "option-height"),
    (Row::Edges, "edges", "option-edges"),
    (Row::Quota, "quota", "level-quota-label"),
    (Row::Par, "par", "status-par"),
    (Row::Twists, "twists", "option-twists"),
    (Row::AskBot, "ask-bot", "ask-bot"),
    (Row::Share, "copy", "menu-copy"),
    (Row::Save, "save", "save"),
    (Row::Delete, "delete", "saved-delete"),
];

#[derive(Default)]
struct Details {
    editing: Option<TextField<Row>>,
}

pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(Details::default(), state))
}

fn change(change: impl FnOnce(&mut Document) + 'static) -> Vec<Effect> {
    vec![Effect::edit(|editor| editor.change(change))]
}

/// The cards of the twists change the next game, which stands for the level while the editor is open.
fn next_game(editor: &Editor, state: &AppState) -> NextGame {
    let LevelRules { twists, foods, .. } = editor.document().header().rules;
    NextGame::new(GameOptions { twists, foods, ..state.remembered.options(Mode::Arcade) })
}

/// One step from `value`. Below the first step comes none, which is an empty text.
fn stepped(value: Option<u32>, by: i16, step: u32) -> String {
    let value = value.unwrap_or(0).saturating_add_signed(i32::from(by) * step as i32);
    if value == 0 { String::new() } else { value.to_string() }
}

impl Page for Details {
    type Row = Row;

    const ID: &str = "level";
    const TITLE: &str = "option-level";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let has_file = state.editor.as_ref().is_some_and(|editor| editor.path.is_some());
        ROWS.iter().map(|it| it.0).filter(|&row| row != Row::Delete || has_file).collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        ROWS[row as usize].1.into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let label = t!(state, ROWS[row as usize].2);
        let Some(editor) = &state.editor else { return RowText::button(label) };
        let (header, size) = (editor.document().header(), editor.document().size());
        let value = match row {
            Row::Name => {
                let name =
                    TextField::shown(&self.editing, row, &header.name, &t!(state, "not-set"));
                return RowText::field(label, name);
            }
            Row::Twists => {
                let twists = next_game(editor, state).value(GameOption::Twists, state);
                return RowText::field(label, twists);
            }
            Row::AskBot => return RowText::button(label).with_gap_above(),
            Row::Share | Row::Save | Row::Delete => return RowText::button(label),
            Row::Width => size.width().to_string(),
            Row::Height => size.height().to_string(),
            Row::Edges if header.edges == Some(Edges::Solid) => t!(state, "edges-solid"),
            Row::Edges => t!(state, "edges-wrap"),
            Row::Quota => header.quota.map_or(t!(state, "quota-all"), |quota| quota.to_string()),
            Row::Par => header.rules.par().unwrap_or(t!(state, "not-set")),
        };
        RowText::adjustable(label, value)
    }

    fn summary(&self, state: &AppState) -> Option<String> {
        Some(state.editor.as_ref()?.verdict?.text(&state.language))
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        match (cursor, state.editor.as_ref().and_then(|editor| editor.path.as_ref())) {
            _ if self.is_editing() => state.key_note("settings-typing-note"),
            (Some(Row::Quota), _) => t!(state, "quota-note"),
            (Some(Row::Par), _) => t!(state, "par-note"),
            (Some(Row::Save | Row::Delete), Some(path)) => path.display().to_string(),
            (Some(Row::Save), None) => t!(state, "save-note"),
            _ => state.key_note("settings-note"),
        }
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        let Some(editor) = &state.editor else { return Vec::new() };
        vec![match row {
            Row::Name => {
                let name = editor.document().header().name;
                self.editing = Some(TextField::new(Row::Name, &name, MAX_NAME_LENGTH));
                return Vec::new();
            }
            Row::Twists => {
                return vec![Effect::SetNextGame(next_game(editor, state).into()), twists::open()];
            }
            Row::AskBot => Effect::Editor(EditRequest::AskBot),
            Row::Share => Effect::Editor(EditRequest::Share),
            Row::Save => Effect::Editor(EditRequest::Save { then_leave: false }),
            Row::Delete if let Some(path) = &editor.path => {
                Question::before_deleting_level(path).ask(state)
            }
            _ => return self.adjust(row, 1, state),
        }]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, _: &AppState) -> Vec<Effect> {
        let row = *row;
        change(move |document| {
            let (header, size) = (document.header(), document.size());
            match row {
                Row::Width => document.resize(resized(size, by, 0)),
                Row::Height => document.resize(resized(size, 0, by)),
                Row::Edges if header.edges == Some(Edges::Solid) => document.set("edges", "wrap"),
                Row::Edges => document.set("edges", "solid"),
                Row::Quota => document.set("quota", &stepped(header.quota, by, 1)),
                Row::Par => document.set("par", &stepped(header.rules.par_seconds, by, PAR_STEP)),
                _ => {}
            }
        })
    }

    fn edited_row(&self) -> Option<Row> {
        self.editing.as_ref().map(|field| field.row)
    }

    fn type_key(&mut self, key: Key, typed: Option<char>, state: &AppState) -> Vec<Effect> {
        if key == KEY_ENTER {
            return self.finish_editing(state);
        }
        TextField::type_key(&mut self.editing, key, typed);
        Vec::new()
    }

    fn finish_editing(&mut self, _: &AppState) -> Vec<Effect> {
        let name = self.editing.take().map(|field| field.text.trim().to_owned());
        let rename = |name: String| change(move |document| document.set_name(&name));
        name.filter(|name| !name.is_empty()).map(rename).unwrap_or_default()
    }

    fn paste(&mut self, _: Row, character: char) {
        if let Some(field) = &mut self.editing {
            field.push(character);
        }
    }
}
