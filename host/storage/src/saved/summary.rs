//! A saved game as the menu lists it.

use crate::replay::{Header, Replay};
use nibbler_content::language::Language;
use nibbler_content::mode::Mode;
use nibbler_content::t;
use nibbler_engine::{AnyGame, BoardSize, Playthrough};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGameSummary {
    pub id: String,
    mode: Mode,
    size: BoardSize,
    /// The title of the level that the game is on. An open board's is empty.
    pub level: String,
    /// For a run of the campaign, the index of that level.
    pub campaign_index: Option<usize>,
    started: String,
    pub scores: Vec<u64>,
    wins: Option<Vec<u64>>,
    /// Whether a person has scored, has won a round, or is beyond the campaign's first level.
    pub(super) has_progress: bool,
}

impl SavedGameSummary {
    pub(crate) fn new(id: &str, header: &Header, playthrough: &Playthrough) -> Self {
        let (options, game) = (&header.options, playthrough.game());
        let (level, levels_cleared) = match game {
            AnyGame::Snake(game) => (game.level().name.clone(), game.levels_cleared()),
            AnyGame::Zombies(_) => (String::new(), 0),
        };
        let first = options.level.as_ref().map_or(Some(0), |level| level.campaign_index);
        let campaign_index =
            first.filter(|_| options.mode.info().has_campaign).map(|it| it + levels_cleared);
        let (scores, wins) = (game.scores(), game.wins());
        let has_any = |counts: &Vec<u64>| counts.iter().take(options.people).any(|&it| it > 0);
        Self {
            id: id.into(),
            mode: options.mode,
            size: game.size(),
            level,
            campaign_index,
            started: header.started.clone(),
            has_progress: has_any(&scores) || wins.iter().any(has_any) || campaign_index > Some(0),
            scores,
            wins,
        }
    }

    /// The replay is not played, so this has its first level, and points in place of rounds.
    pub(crate) fn of_replay(id: &str, Replay { header, outcome, .. }: &Replay) -> Option<Self> {
        let start = Self::new(id, header, &header.start().ok()?);
        Some(Self { scores: outcome.scores.clone(), wins: None, ..start })
    }

    pub fn title(&self, language: &Language) -> String {
        let mode = self.mode.title(language);
        match self.level.as_str() {
            "" => format!("{mode} {}", self.size),
            level => format!("{mode}: {}", language.level_name(level)),
        }
    }

    /// The date and the score.
    pub fn details(&self, language: &Language) -> String {
        let (id, counts) =
            self.wins.as_ref().map_or(("saved-score", &self.scores), |it| ("saved-rounds", it));
        let counts: Vec<_> = counts.iter().map(u64::to_string).collect();
        let started: String = self.started.chars().skip(5).take(11).collect();
        t!(language, id, date = started.replace('T', " "), score = counts.join(":"))
    }
}
