//! The text of the row that is being edited.

use nibbler_content::keys::Key;
use nibbler_plugin_api::abi::{KEY_BACKSPACE, KEY_ESCAPE};

pub struct TextField<Row> {
    pub row: Row,
    pub text: String,
    max_length: usize,
}

impl<Row: PartialEq> TextField<Row> {
    pub fn new(row: Row, text: &str, max_length: usize) -> Self {
        Self { row, text: text.into(), max_length }
    }

    /// Takes any key but Enter, which is the page's. Esc ends the editing and drops the text.
    pub fn type_key(editing: &mut Option<Self>, key: Key, typed: Option<char>) {
        let Some(field) = editing else { return };
        match (key, typed) {
            (KEY_ESCAPE, _) => *editing = None,
            (KEY_BACKSPACE, _) => _ = field.text.pop(),
            (_, Some(typed)) => field.push(typed),
            (_, None) => {}
        }
    }

    pub fn push(&mut self, character: char) {
        if self.text.chars().count() < self.max_length {
            self.text.push(character);
        }
    }

    /// What `row` shows: the typed text and a cursor while it is edited, and otherwise `text`, or
    /// `default` if that is empty. The end of a long text is what matters while typing.
    pub fn shown(editing: &Option<Self>, row: Row, text: &str, default: &str) -> String {
        const MAX_SHOWN: usize = 32;
        match editing {
            Some(field) if field.row == row => {
                let hidden = field.text.chars().count().saturating_sub(MAX_SHOWN);
                field.text.chars().skip(hidden).chain(['_']).collect()
            }
            _ if text.is_empty() => default.into(),
            _ => text.into(),
        }
    }
}
