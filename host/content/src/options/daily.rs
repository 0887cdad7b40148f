//! The daily challenge: a level, rules and a seed that depend on nothing but the date.
//!
//! Players of different versions compare their scores, so the game of a date must never change.

use super::game_options::GameOptions;
pub use crate::date::Date;
use crate::level::{self, DAILY_PREFIX, Group, NamedLevel};
use crate::mode::Mode;
use chrono::Datelike;

pub fn options(date: Date) -> GameOptions {
    let (board, seed) =
        level::daily::level_and_seed(format!("Daily {date}"), date.0.num_days_from_ce());
    let plain = GameOptions::plain(Mode::Arcade, board.size);
    let level = NamedLevel::generated(format!("{DAILY_PREFIX}{date}"), board);
    GameOptions { level: Some(level), seed: Some(seed), ..plain }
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
    let challenge =
        GameOptions { theme: game.theme.clone(), autopilot: game.autopilot, ..options(date) };
    (*game == challenge).then_some(date)
}
