//! The daily challenge: a level, rules and a seed that depend on nothing but the date.
//!
//! Players of different versions compare their scores, so the game of a date must never change.

use super::game_options::GameOptions;
pub use crate::date::Date;
use crate::level::{self, DAILY_PREFIX, Group, LevelRules, NamedLevel};
use chrono::{Datelike, NaiveDate};

/// From this day on, each has its own twists, colours, start and goal.
const FIRST_VARIED_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 3).expect("the day exists");

pub fn options(date: Date) -> GameOptions {
    challenge(date, date.0 >= FIRST_VARIED_DAY)
}

fn challenge(date: Date, is_varied: bool) -> GameOptions {
    let day = date.0.num_days_from_ce();
    let (mut board, seed) = level::daily::level_and_seed(format!("Daily {date}"), day);
    let rules = if is_varied { level::daily::vary(&mut board, day) } else { LevelRules::default() };
    let level = NamedLevel::generated(format!("{DAILY_PREFIX}{date}"), board, rules);
    GameOptions { seed: Some(seed), ..GameOptions::on_level(level) }
}

/// Whether the game is on some day's level, with that day's rules or with others.
pub fn has_daily_level(game: &GameOptions) -> bool {
    date_of_level(game).is_some()
}

fn date_of_level(game: &GameOptions) -> Option<Date> {
    let level = game.level.as_ref().filter(|level| level.origin().group == Group::Daily)?;
    level.key.strip_prefix(DAILY_PREFIX)?.parse().ok()
}

/// The date whose challenge this game is. A game with any rule changed has no date.
pub fn date_of(game: &GameOptions) -> Option<Date> {
    let date = date_of_level(game)?;
    // An earlier release may have saved a plain game of a later day.
    let is_varied = game.level.as_ref().is_some_and(|level| !level.rules.is_default());
    let (theme, autopilot) = (game.theme.clone(), game.autopilot);
    (*game == GameOptions { theme, autopilot, ..challenge(date, is_varied) }).then_some(date)
}
