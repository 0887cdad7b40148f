//! One high score.

use super::conditions::Conditions;
use crate::progress::Achievement;
use nibbler_content::file::printable;
use nibbler_content::language::Language;
use nibbler_content::t;
use serde::{Deserialize, Serialize};

/// The field names are those of the scores file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub conditions: Conditions,
    pub score: u64,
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
