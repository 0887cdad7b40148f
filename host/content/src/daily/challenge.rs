//! The game of a date, and the date of a game.

use super::date::Date;
use super::generate;
use crate::level::{DAILY_PREFIX, Group, NamedLevel};
use crate::mode::Mode;
use crate::options::{Autopilot, GameOptions, Strength};
use chrono::Datelike;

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
