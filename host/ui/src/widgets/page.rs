//! What a page of the menu says of its rows.

use super::row_text::RowText;
use crate::input::Keymap;
use crate::picture::Picture;
use crate::screen::Effect;
use crate::state::AppState;
use nibbler_content::keys::Key;
use nibbler_plugin_api::abi::KEY_ESCAPE;

pub trait Page {
    type Row: Copy + PartialEq;

    const ID: &str;
    /// The id of a message.
    const TITLE: &str;
    /// Leaving the first page closes the menu.
    const IS_FIRST: bool = false;
    /// Whether the page ends in a row that goes back.
    const HAS_BACK: bool = !Self::IS_FIRST;

    /// A type that stands for several pages overrides this and [`Self::title_id`].
    fn screen_id(&self) -> &'static str {
        Self::ID
    }

    fn title_id(&self) -> &'static str {
        Self::TITLE
    }

    fn rows(&self, state: &AppState) -> Vec<Self::Row>;

    /// The row's name in the trace and in scripts.
    fn id(&self, row: Self::Row, state: &AppState) -> String;

    fn text(&self, row: Self::Row, state: &AppState) -> RowText;

    /// A line under the rows that is the same wherever the cursor is.
    fn summary(&self, _: &AppState) -> Option<String> {
        None
    }

    /// The last line. `cursor` is `None` on the row that goes back.
    fn footnote(&self, cursor: Option<Self::Row>, state: &AppState) -> String;

    /// What is shown above the page, in place of the game.
    fn picture(&self, _: &AppState) -> Option<Picture> {
        None
    }

    /// Enter was pressed on the cursor's row.
    fn activate(&mut self, cursor: &mut Self::Row, state: &AppState) -> Vec<Effect>;

    /// Left, which is -1, or Right, which is 1, was pressed on the cursor's row.
    fn adjust(&mut self, _: &mut Self::Row, _: i16, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// Delete was pressed on the cursor's row.
    fn delete(&mut self, _: Self::Row, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// A letter was pressed on the cursor's row.
    fn shortcut(&mut self, _: Self::Row, _: char, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// An adjustable row was clicked, but not on an arrow.
    fn click_adjustable(&mut self, cursor: &mut Self::Row, state: &AppState) -> Vec<Effect> {
        self.adjust(cursor, 1, state)
    }

    /// A slider was set to this percentage, or the tab with this index was clicked.
    fn set(&mut self, _: Self::Row, _: usize, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// While there is such a row, the cursor is on it, and keys go to [`Page::type_key`].
    fn edited_row(&self) -> Option<Self::Row> {
        None
    }

    fn is_editing(&self) -> bool {
        self.edited_row().is_some()
    }

    fn editing_keymap(&self) -> Keymap {
        Keymap::Text
    }

    /// A gamepad's button was pressed under [`Keymap::AnyButton`].
    fn press_button(&mut self, _: u32, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    fn type_key(&mut self, _: Key, _: Option<char>, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// A click or a gamepad's button has ended the editing.
    fn finish_editing(&mut self, state: &AppState) -> Vec<Effect> {
        self.type_key(KEY_ESCAPE, None, state)
    }

    /// Only a page with a text field takes pasted text.
    fn paste(&mut self, _cursor: Self::Row, _: char) {}

    fn front_end_changed(&mut self) {}
}
