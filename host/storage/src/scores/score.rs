//! One high score.

use super::conditions::Conditions;
use super::standing::Standing;
use crate::progress::Achievement;
use nibbler_content::file::printable;
use nibbler_content::language::Language;
use nibbler_content::{format_time, t};
use nibbler_engine::Tick;
use serde::{Deserialize, Serialize};

/// The field names are those of the scores file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub conditions: Conditions,
    pub score: u64,
    /// These two are as in a [`Standing`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<Tick>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) splits: Vec<Tick>,
    pub name: String,
    /// The local time, as RFC 3339.
    pub date: String,
    pub autopilot: bool,
    pub cheat: bool,
    /// The id of the game, which also names its replay.
    pub(crate) game: String,
    pub(crate) seat: usize,
    /// The game's stars and day, if the progress file could not take them. A full disk often has
    /// room for a line in a file that exists, and none for a new file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) earned: Vec<Achievement>,
}

impl Score {
    pub fn is_aided(&self) -> bool {
        self.autopilot || self.cheat
    }

    pub(super) fn standing(&self) -> Standing {
        Standing { score: self.score, ticks: self.ticks, splits: self.splits.clone() }
    }

    pub(super) fn key(&self) -> impl Ord + use<> {
        let Self { score, ticks, .. } = *self;
        Standing { score, ticks, splits: Vec::new() }.key(self.conditions.is_race())
    }

    /// Only a game that was won has a time.
    pub fn time(&self) -> Option<String> {
        self.ticks.map(|ticks| format_time(ticks, self.conditions.tick_ms))
    }

    /// The points, with the time of a game that was won. A race that was won has only its time.
    pub fn result(&self) -> String {
        match self.time() {
            Some(time) if self.conditions.is_race() => time,
            Some(time) => format!("{} ({time})", self.score),
            None => self.score.to_string(),
        }
    }

    /// The title of this score's table.
    pub fn title(&self, language: &Language) -> String {
        let table = self.conditions.title(language);
        if self.is_aided() { t!(language, "scores-aided", table = table) } else { table }
    }

    pub fn day(&self) -> String {
        printable(&self.date).chars().take(10).collect()
    }

    /// The date, and whether the autopilot or a cheat helped.
    pub fn remarks(&self, language: &Language) -> String {
        let marks = [(self.autopilot, "hint-autopilot"), (self.cheat, "scores-cheat")];
        let marks = marks.into_iter().filter(|&(applies, _)| applies);
        marks.fold(self.day(), |text, (_, id)| format!("{text} {}", t!(language, id)))
    }
}
