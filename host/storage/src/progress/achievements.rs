//! The lines of the progress file, and what they add up to.

use crate::record_file::Catalogue;
use nibbler_content::Choice;
use nibbler_content::daily::Date;
use nibbler_content::level::{self, LevelId, NamedLevel};
use nibbler_content::theme::Skin;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_STARS: u8 = 3;

/// A line of the file. The field names are those of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Achievement {
    Stars {
        #[serde(flatten)]
        level: LevelId,
        stars: u8,
        /// The name of the [`Self::StarsByName`] that this line takes the place of.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        was: Option<String>,
    },
    /// The second release kept stars under the name or path that the player had typed.
    StarsByName {
        level: String,
        stars: u8,
    },
    Daily {
        daily: Date,
    },
}

#[derive(Clone, Default)]
pub struct Achievements {
    stars: BTreeMap<LevelId, u8>,
    days: BTreeSet<Date>,
    stars_by_name: BTreeMap<String, u8>,
    /// The names whose stars have been given to a level.
    identified: BTreeSet<String>,
}

impl Achievements {
    /// A level that has not been cleared has none.
    pub fn stars(&self, level: &NamedLevel) -> u8 {
        self.stars.get(&level.id()).copied().unwrap_or(0)
    }

    pub fn stars_in(&self, levels: &[NamedLevel]) -> usize {
        levels.iter().map(|level| usize::from(self.stars(level))).sum()
    }

    /// How many worlds of the challenges the menu offers.
    pub fn open_worlds(&self) -> usize {
        let stars = self.stars_in(level::challenges());
        level::STARS_FOR_WORLD.iter().filter(|&&needed| needed <= stars).count()
    }

    /// The skins that the stars of both campaigns have earned.
    pub fn skins(&self) -> &'static [Skin] {
        let stars = self.stars_in(level::campaign()) + self.stars_in(level::challenges());
        &Skin::ALL[..Skin::ALL.partition_point(|skin| skin.stars() <= stars)]
    }

    /// The index of the campaign's first level without stars.
    pub fn next_in_campaign(&self) -> Option<usize> {
        level::campaign().iter().position(|level| self.stars(level) == 0)
    }

    pub fn has_won(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row that were won, up to `day`. That day itself may be yet to win.
    pub fn streak(&self, day: Date) -> usize {
        let last = if self.has_won(day) { Some(day) } else { day.previous() };
        std::iter::successors(last, |day| day.previous()).take_while(|&it| self.has_won(it)).count()
    }

    /// The stars that no level has been given yet.
    pub(super) fn stars_by_name(&self) -> BTreeMap<String, u8> {
        let mut stars = self.stars_by_name.clone();
        stars.retain(|name, _| !self.identified.contains(name));
        stars
    }
}

impl Catalogue for Achievements {
    type Record = Achievement;

    const FILE_NAME: &str = "progress.jsonl";
    const VERSION_FIELD: &str = "nibbler_progress";
    const NOUN: &str = "a level or a day";

    fn insert(&mut self, achievement: Achievement) -> bool {
        match achievement {
            Achievement::Stars { level, stars, was } => {
                let is_newly_identified = was.is_some_and(|name| self.identified.insert(name));
                raise(self.stars.entry(level).or_default(), stars) || is_newly_identified
            }
            Achievement::StarsByName { level, stars } => {
                raise(self.stars_by_name.entry(level).or_default(), stars)
            }
            Achievement::Daily { daily } => self.days.insert(daily),
        }
    }
}

impl FromIterator<Achievement> for Achievements {
    fn from_iter<I: IntoIterator<Item = Achievement>>(achievements: I) -> Self {
        let mut all = Self::default();
        for achievement in achievements {
            all.insert(achievement);
        }
        all
    }
}

/// Says whether `best` has risen.
fn raise(best: &mut u8, stars: u8) -> bool {
    let before = *best;
    *best = stars.clamp(before, MAX_STARS);
    *best > before
}
