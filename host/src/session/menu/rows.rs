//! The rows of each page, and what they say.

use super::{Menu, Page, Setting, Sheet, Term};
use crate::store::PLACES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Resume,
    Term(Term),
    Display,
    Theme,
    Start,
    Saved,
    Scores,
    Settings,
    Help,
    Quit,
    SavedGame(usize),
    Table,
    Score(usize),
    Setting(Setting),
    Keys,
    Sheet,
    Binding(usize),
    Back,
}

impl Row {
    /// Whether left and right change it.
    pub fn is_dial(self) -> bool {
        matches!(
            self,
            Self::Term(_)
                | Self::Display
                | Self::Theme
                | Self::Table
                | Self::Sheet
                | Self::Setting(_)
        ) && self != Self::Setting(Setting::Name)
    }
}

impl Menu {
    pub fn rows(&self) -> Vec<Row> {
        use Row::*;
        let rows: Vec<_> = match &self.page {
            Page::Main if self.is_networked => {
                return vec![Resume, Display, Theme, Settings, Help, Quit];
            }
            Page::Main => {
                let rest = [Display, Theme, Start, Saved, Scores, Settings, Help, Quit];
                return [Resume]
                    .into_iter()
                    .chain(self.draft.terms().map(Term))
                    .chain(rest)
                    .collect();
            }
            Page::Help(_) => Vec::new(),
            Page::Saved(games) => (0..games.len()).map(SavedGame).collect(),
            Page::Scores(tables) => {
                let rows = |table: &Vec<_>| {
                    [Table].into_iter().chain((0..table.len().min(PLACES)).map(Score))
                };
                tables.first().into_iter().flat_map(rows).collect()
            }
            Page::Settings => self.settings().map(Setting).chain([Keys]).collect(),
            &Page::Keys(sheet) => {
                [Sheet].into_iter().chain(self.bindings(sheet).map(Binding)).collect()
            }
        };
        [rows, vec![Back]].concat()
    }

    /// A row's label, and its value if it has one.
    pub fn text(&self, row: Row) -> (String, String) {
        let (label, value) = match (row, &self.page) {
            (Row::Setting(setting), _) => return self.setting_text(setting),
            (Row::Binding(index), _) => return self.binding_text(index),
            (Row::SavedGame(index), Page::Saved(games)) => {
                return (games[index].title.clone(), games[index].standing.clone());
            }
            (Row::Score(index), Page::Scores(tables)) => return tables[0][index].text(),
            (Row::Table, Page::Scores(tables)) => ("Table", tables[0][0].score.title()),
            (Row::Sheet, Page::Keys(Sheet::Player(player))) => {
                ("For", format!("player {}", player + 1))
            }
            (Row::Sheet, _) => ("For", "the game".into()),
            (Row::Term(term), _) => self.draft.text(term),
            (Row::Display, _) => {
                ("Display", self.installed.front_ends.first().cloned().unwrap_or_default())
            }
            (Row::Theme, _) => {
                ("Theme", self.draft.settings.theme.clone().unwrap_or("the mode's".into()))
            }
            (Row::Resume, _) => ("Resume", String::new()),
            (Row::Start, _) => ("New game", String::new()),
            (Row::Saved, _) => ("Saved games", String::new()),
            (Row::Scores, _) => ("High scores", String::new()),
            (Row::Settings, _) => ("Settings", String::new()),
            (Row::Keys, _) => ("Keys", String::new()),
            (Row::Help, _) => ("Help", String::new()),
            (Row::Quit, _) => ("Quit", String::new()),
            (Row::Back | Row::SavedGame(_) | Row::Score(_) | Row::Table, _) => {
                ("Back", String::new())
            }
        };
        (label.into(), value)
    }
}
