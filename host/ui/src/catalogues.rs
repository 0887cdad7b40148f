//! What the screens know of the player's files. A screen reads no file: it asks for a catalogue with
//! [`crate::Effect::Read`] before it shows that catalogue.

use nibbler_content::level::{ListedLevel, NamedLevel};
use nibbler_storage::SavedGameSummary;
use nibbler_storage::progress::Achievements;
use nibbler_storage::replay::ReplayPage;
use nibbler_storage::scores::{Bests, ScoreTable, Totals};
use std::collections::HashMap;

pub enum Catalogue {
    /// The best scores, the stars and the days that were won.
    Records,
    SavedGames,
    ScoreTables,
    /// This page of the replays.
    Replays(usize),
    Languages,
    Themes,
    /// The list of all levels, and the boards of those that are built in.
    Levels,
    /// The boards of the listed levels with these names.
    Boards(Vec<String>),
}

#[derive(Default)]
pub struct Catalogues {
    pub bests: Bests,
    pub achievements: Achievements,
    /// The game that was played last comes first.
    pub saved_games: Vec<SavedGameSummary>,
    pub score_tables: Vec<ScoreTable>,
    pub totals: Totals,
    pub replays: ReplayPage,
    pub languages: Vec<String>,
    pub themes: Vec<String>,
    pub levels: Vec<ListedLevel>,
    /// The levels that have been read, by their listed names, or why they cannot be opened.
    pub boards: HashMap<String, Result<NamedLevel, String>>,
}

impl Catalogues {
    pub(crate) fn board(&self, name: &str) -> Option<&NamedLevel> {
        self.boards.get(name)?.as_ref().ok()
    }
}
