//! The menu's page for joining a network game.

use crate::screen::{Effect, NetworkRequest};
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::text_field::TextField;
use nibbler_content::keys::Key;
use nibbler_content::t;
use nibbler_plugin_api::abi::{KEY_ENTER, KEY_TAB};
use percent_encoding::percent_decode_str;

const MAX_TEXT_LENGTH: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Address,
    Code,
    Seat,
    Join,
}

#[derive(Default)]
struct JoinPage {
    address: String,
    code: String,
    is_spectator: bool,
    editing: Option<TextField<Row>>,
}

/// The page opens with the address being edited.
pub fn open(state: &AppState) -> Effect {
    let mut page = JoinPage::default();
    page.edit(Row::Address);
    Effect::push(Menu::new(page, state))
}

/// The page for a player who has given the address, and is yet to type the code.
pub fn ask_for_code(address: String, is_spectator: bool, state: &AppState) -> Effect {
    let mut page = JoinPage { address, is_spectator, ..JoinPage::default() };
    page.edit(Row::Code);
    Effect::push(Menu::new(page, state).with_cursor(Row::Code))
}

pub fn join_at_once(address: String, code: String, state: &AppState) -> Vec<Effect> {
    let mut page = JoinPage { address, code, ..JoinPage::default() };
    let request = page.join();
    [Effect::push(Menu::new(page, state).with_cursor(Row::Join))]
        .into_iter()
        .chain(request)
        .collect()
}

impl JoinPage {
    fn edit(&mut self, row: Row) {
        let text = if row == Row::Address { &self.address } else { &self.code };
        self.editing = Some(TextField::new(row, text, MAX_TEXT_LENGTH));
    }

    /// Joins, or else goes on to the field that is still empty.
    fn join(&mut self) -> Vec<Effect> {
        match (self.address.clone(), self.code.clone()) {
            (address, _) if address.is_empty() => self.edit(Row::Address),
            (_, code) if code.is_empty() => self.edit(Row::Code),
            (address, code) => {
                let is_spectator = self.is_spectator;
                return vec![Effect::Network(NetworkRequest::Join { address, code, is_spectator })];
            }
        }
        Vec::new()
    }
}

impl Page for JoinPage {
    type Row = Row;

    const ID: &str = "join";
    const TITLE: &str = "join";

    fn rows(&self, _: &AppState) -> Vec<Row> {
        vec![Row::Address, Row::Code, Row::Seat, Row::Join]
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Address => "address",
            Row::Code => "code",
            Row::Seat => "seat",
            Row::Join => "join",
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let shown = |text: &str| TextField::shown(&self.editing, row, text, &t!(state, "not-set"));
        match row {
            Row::Address => RowText::field(t!(state, "address"), shown(&self.address)),
            Row::Code => {
                RowText::field(t!(state, "code"), shown(&"*".repeat(self.code.chars().count())))
                    .secret()
            }
            Row::Seat => RowText::adjustable(
                t!(state, "join-seat"),
                t!(state, if self.is_spectator { "join-watch" } else { "join-play" }),
            ),
            Row::Join => RowText::button(t!(state, "join-start")).with_gap_above(),
        }
    }

    fn footnote(&self, _: Option<Row>, state: &AppState) -> String {
        let id = match self.is_editing() {
            true => return state.key_note("join-typing-note"),
            false => "join-note",
        };
        t!(state, id)
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        match *row {
            Row::Address | Row::Code => self.edit(*row),
            Row::Seat => return self.adjust(row, 1, state),
            Row::Join => return self.join(),
        }
        Vec::new()
    }

    fn adjust(&mut self, row: &mut Row, _: i16, _: &AppState) -> Vec<Effect> {
        if *row == Row::Seat {
            self.is_spectator = !self.is_spectator;
        }
        Vec::new()
    }

    fn edited_row(&self) -> Option<Row> {
        self.editing.as_ref().map(|field| field.row)
    }

    fn type_key(&mut self, key: Key, typed: Option<char>, state: &AppState) -> Vec<Effect> {
        match (key, self.edited_row()) {
            (KEY_ENTER, _) => {
                self.finish_editing(state);
                return self.join();
            }
            (KEY_TAB, row) => {
                self.finish_editing(state);
                self.edit(if row == Some(Row::Address) { Row::Code } else { Row::Address });
            }
            _ => TextField::type_key(&mut self.editing, key, typed),
        }
        Vec::new()
    }

    /// A link, or a whole `nibbler join` command, fills in the address, and the code too if it has one.
    fn finish_editing(&mut self, _: &AppState) -> Vec<Effect> {
        let Some(TextField { row, text, .. }) = self.editing.take() else { return Vec::new() };
        let unquoted = |text: &str| text.trim_matches([' ', '\\', '\'', '"']).to_owned();
        let address = |command: &str| unquoted(command.rsplit("join ").next().unwrap_or(command));
        match (text.split_once("--code"), row) {
            _ if let Some((link, code)) = text.trim().split_once("/#join=") => {
                self.address = link.trim_start_matches("http://").into();
                self.code = percent_decode_str(code).decode_utf8_lossy().into();
            }
            (Some((command, code)), _) => {
                self.address = address(command);
                self.code = unquoted(code.trim_start_matches('='));
            }
            (None, Row::Address) => self.address = address(&text),
            (None, _) => self.code = text.trim().into(),
        }
        Vec::new()
    }

    fn paste(&mut self, cursor: Row, character: char) {
        let row = if cursor == Row::Code { cursor } else { Row::Address };
        self.editing.get_or_insert(TextField::new(row, "", MAX_TEXT_LENGTH)).push(character);
    }
}
