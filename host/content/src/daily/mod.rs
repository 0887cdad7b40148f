//! The daily challenge: a level, rules and a seed that depend on nothing but the date.
//!
//! Players of different versions compare their scores, so the game of a date must never change.

mod generate;

use crate::level::{DAILY_PREFIX, Group, NamedLevel};
use crate::mode::Mode;
use crate::options::{Autopilot, GameOptions, Strength};
use chrono::{Datelike, NaiveDate};
use std::fmt;
use std::str::FromStr;

/// A day from the year 1000 to the year 9999. Stored files have it as `YYYY-MM-DD`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Date(NaiveDate);

impl Date {
    pub fn day_of_month(self) -> u32 {
        self.0.day()
    }

    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    pub fn next(self) -> Option<Self> {
        self.0.succ_opt().map(Self)
    }
}

pub fn options(date: Date) -> GameOptions {
    let (board, seed) =
        generate::level_and_seed(format!("Daily {date}"), date.0.num_days_from_ce());
    GameOptions {
        mode: Mode::Arcade,
        size: board.size,
        level: Some(NamedLevel::generated(format!("{DAILY_PREFIX}{date}"), board)),
        theme: None,
        tick_ms: None,
        length: None,
        wrap: None,
        people: 1,
        bots: 0,
        outside_bots: 0,
        strength: Strength::default(),
        autopilot: Autopilot::default(),
        seed: Some(seed),
    }
}

/// Whether the game is on some day's level, with that day's rules or with others.
pub fn has_daily_level(game: &GameOptions) -> bool {
    date_of_level(game).is_some()
}

fn date_of_level(game: &GameOptions) -> Option<Date> {
    let level = game.level.as_ref().filter(|level| level.origin().group == Group::Daily)?;
    level.key.strip_prefix(DAILY_PREFIX)?.parse().ok()
}

/// The date whose challenge this game is. A game with any rule changed is nobody's challenge.
pub fn date_of(game: &GameOptions) -> Option<Date> {
    let date = date_of_level(game)?;
    let (theme, autopilot) = (game.theme.clone(), game.autopilot);
    (*game == GameOptions { theme, autopilot, ..options(date) }).then_some(date)
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.parse::<NaiveDate>().ok().filter(|it| (1000..=9999).contains(&it.year()));
        date.map(Self).ok_or("write a day that exists as YYYY-MM-DD, such as 2026-12-31")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl From<NaiveDate> for Date {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
