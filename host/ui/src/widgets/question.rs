//! A page that asks before something is lost.

use super::menu::Menu;
use super::page::Page;
use super::row_text::RowText;
use crate::screen::Effect;
use crate::state::AppState;
use nibbler_content::t;
use std::path::Path;

pub struct Question {
    /// The screen's id, and that of its title.
    pub id: &'static str,
    pub note: String,
    /// Each row's id, its message and its effects. The harmless answer comes first.
    pub answers: Vec<(&'static str, &'static str, Vec<Effect>)>,
}

impl Question {
    pub fn before_deleting(id: &'static str, note: String, delete: Vec<Effect>) -> Self {
        let answers =
            vec![("keep", "delete-keep", Vec::new()), ("delete", "delete-confirm", delete)];
        Self { id, note, answers }
    }

    pub fn before_deleting_level(path: &Path) -> Self {
        let delete = vec![Effect::DeleteLevel(path.into())];
        Self::before_deleting("delete-level", path.display().to_string(), delete)
    }

    pub fn ask(self, state: &AppState) -> Effect {
        Effect::push(Menu::new(self, state))
    }
}

impl Page for Question {
    type Row = usize;

    const ID: &str = "question";
    const TITLE: &str = "game-name";
    const HAS_BACK: bool = false;

    fn screen_id(&self) -> &'static str {
        self.id
    }

    fn title_id(&self) -> &'static str {
        self.id
    }

    fn rows(&self, _: &AppState) -> Vec<usize> {
        (0..self.answers.len()).collect()
    }

    fn id(&self, row: usize, _: &AppState) -> String {
        self.answers[row].0.into()
    }

    fn text(&self, row: usize, state: &AppState) -> RowText {
        RowText::button(t!(state, self.answers[row].1))
    }

    fn footnote(&self, _: Option<usize>, _: &AppState) -> String {
        self.note.clone()
    }

    fn activate(&mut self, row: &mut usize, _: &AppState) -> Vec<Effect> {
        [Effect::Pop].into_iter().chain(self.answers[*row].2.drain(..)).collect()
    }
}
