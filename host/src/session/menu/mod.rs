//! The menu: its pages, a cursor, and what a key does there.

mod draft;
mod options;
mod rows;

use super::Order;
use crate::files::Folders;
use crate::preferences::Preferences;
use crate::settings::Settings;
use crate::store::{Store, Summary, Table};
use crate::theme::Theme;
pub use draft::{Draft, Term};
use nibbler_engine::Direction;
pub use options::{Listening, Setting, Sheet};
pub use rows::Row;
use std::path::PathBuf;

pub enum Page {
    Main,
    /// How many lines its cursor has moved, so that it can scroll.
    Help(isize),
    Saved(Vec<Summary>),
    /// The one that is shown comes first.
    Scores(Vec<Table>),
    Settings,
    Keys(Sheet),
}

/// What the session must do after a key.
pub enum Choice {
    Stay,
    Close,
    /// A theme shows at once, and the game goes on in it.
    Theme(Option<String>),
    Start(Box<Draft>),
    /// The saved game with this id.
    Resume(String),
    Watch(PathBuf),
    Order(Order),
}

/// The names of the plugins.
#[derive(Default)]
pub struct Installed {
    /// The chosen one first.
    pub front_ends: Vec<String>,
    pub sounds: Vec<String>,
}

pub struct Menu {
    pub page: Page,
    pub cursor: Row,
    pub draft: Draft,
    pub listening: Option<Listening>,
    pub problem: Option<String>,
    /// Then it offers no other game, which one stray key would end this one for.
    pub is_networked: bool,
    pub(super) preferences: Preferences,
    pub(super) installed: Installed,
    themes: Vec<Option<String>>,
}

impl Menu {
    pub(super) fn new(
        settings: &Settings,
        preferences: &Preferences,
        folders: &Folders,
        is_networked: bool,
    ) -> Self {
        Self {
            is_networked,
            page: Page::Main,
            cursor: Row::Resume,
            draft: Draft::new(settings, folders),
            listening: None,
            problem: None,
            preferences: preferences.clone(),
            installed: Installed::default(),
            themes: choices(Theme::names(folders), &settings.theme),
        }
    }

    pub(super) fn steer(&mut self, direction: Direction) -> Choice {
        self.problem = None;
        match (&mut self.page, direction.step()) {
            (Page::Help(line), (_, down)) => *line += isize::from(down),
            (_, (0, down)) => self.cursor = next(&self.rows(), &self.cursor, down),
            (_, (right, _)) => return self.change(right),
        }
        Choice::Stay
    }

    pub(super) fn confirm(&mut self, store: &mut Store) -> Choice {
        self.problem = None;
        match (self.cursor, &self.page) {
            (Row::Resume | Row::Theme, _) => return Choice::Close,
            (Row::Term(_) | Row::Start, _) => return Choice::Start(self.draft.clone().into()),
            (Row::Quit, _) => return Choice::Order(Order::Quit),
            (Row::Display, _) => {
                let name = self.installed.front_ends.first().cloned();
                return name.map_or(Choice::Stay, |name| Choice::Order(Order::SwitchTo(name)));
            }
            (Row::SavedGame(index), Page::Saved(games)) => {
                return Choice::Resume(games[index].id.clone());
            }
            (Row::Score(index), Page::Scores(tables)) => match &tables[0][index].replay {
                Some(path) => return Choice::Watch(path.clone()),
                None => self.problem = Some("Its replay is not there any more".into()),
            },
            (Row::Saved, _) => {
                self.turn_to(Page::Saved(store.saved_games().map(|game| game.summary()).collect()))
            }
            (Row::Scores, _) => self.turn_to(Page::Scores(store.tables())),
            (Row::Settings, _) => self.turn_to(Page::Settings),
            (Row::Keys, _) => self.turn_to(Page::Keys(Sheet::Player(0))),
            (Row::Help, _) => self.turn_to(Page::Help(0)),
            (Row::Setting(Setting::Name), _) => {
                self.listening = Some(Listening::ForAName(self.preferences.name.clone()))
            }
            (Row::Binding(index), _) => self.listening = Some(Listening::ForAKey(index)),
            (Row::Setting(_) | Row::Table | Row::Sheet, _) => return self.change(1),
            (Row::Back | Row::SavedGame(_) | Row::Score(_), _) => return self.back(),
        }
        Choice::Stay
    }

    pub(super) fn back(&mut self) -> Choice {
        self.problem = None;
        (self.page, self.cursor) = match self.page {
            Page::Main => return Choice::Close,
            Page::Help(_) => (Page::Main, Row::Help),
            Page::Saved(_) => (Page::Main, Row::Saved),
            Page::Scores(_) => (Page::Main, Row::Scores),
            Page::Settings => (Page::Main, Row::Settings),
            Page::Keys(_) => (Page::Settings, Row::Keys),
        };
        Choice::Stay
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.cursor = self.rows()[0];
    }

    fn change(&mut self, by: i16) -> Choice {
        match (self.cursor, &mut self.page) {
            (Row::Term(term), _) => self.draft.change(term, by),
            (Row::Setting(setting), _) => return self.change_setting(setting, by),
            (Row::Theme, _) => {
                let theme = &mut self.draft.settings.theme;
                *theme = next(&self.themes, theme, by);
                return Choice::Theme(theme.clone());
            }
            (Row::Sheet, Page::Keys(sheet)) => *sheet = next(&Sheet::ALL, sheet, by),
            (Row::Display, _) => rotate(&mut self.installed.front_ends, by),
            (Row::Table | Row::Score(_), Page::Scores(tables)) => {
                rotate(tables, by);
                self.cursor = Row::Table;
            }
            _ => {}
        }
        Choice::Stay
    }
}

fn rotate<T>(choices: &mut [T], by: i16) {
    choices.rotate_left(isize::from(by).rem_euclid(choices.len().max(1) as isize) as usize);
}

/// None, the names, and the current one if it came by a path.
fn choices(names: Vec<String>, current: &Option<String>) -> Vec<Option<String>> {
    let mut choices: Vec<_> = [None].into_iter().chain(names.into_iter().map(Some)).collect();
    if !choices.contains(current) {
        choices.insert(1, current.clone());
    }
    choices
}

/// The choice `by` places on from `current`, going round at the ends.
fn next<T: Clone + PartialEq>(choices: &[T], current: &T, by: i16) -> T {
    let index =
        choices.iter().position(|choice| choice == current).unwrap_or(0) as isize + isize::from(by);
    choices[index.rem_euclid(choices.len() as isize) as usize].clone()
}
