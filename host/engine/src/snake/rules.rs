//! The parameters that define a snake mode.

use super::{Ruleset, Twists};
use crate::validation::check_range;
use crate::{MAX_SEATS, SetupError, Tick};
use serde::{Deserialize, Serialize};

pub const MAX_FOODS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub snakes: usize,
    /// The initial length. Sections that do not fit behind the head are owed.
    pub length: u32,
    /// The length of a tick. 0 means a move every frame.
    pub tick_ms: u32,
    /// Whether the snake stays still until it is first steered.
    #[serde(rename = "waits_for_a_key")]
    pub waits_for_key: bool,
    /// Normal foods on the board at once.
    pub foods: usize,
    pub food_points: u64,
    pub lives: u32,
    pub speedup: Option<Speedup>,
    pub bonus: Option<Bonus>,
    pub special: Option<Special>,
    #[serde(rename = "contest")]
    pub match_rules: Option<MatchRules>,
    #[serde(default)]
    pub twists: Twists,
    /// Whether walls steer the snake and do not kill it, and each level is a wave with a timer.
    #[serde(default)]
    pub is_maze: bool,
    /// Battlesnake's rules, which replace ours for starts, food, health and closing walls.
    #[serde(default)]
    pub ruleset: Option<Ruleset>,
}

/// Each food makes the ticks shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speedup {
    #[serde(rename = "ms_a_food")]
    pub ms_per_food: u32,
    pub floor_ms: u32,
}

/// A food that is worth more, and vanishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub every_foods: u32,
    pub points: u64,
    /// How long the bonus stays beyond the time needed to reach it.
    pub spare_ticks: u32,
}

/// The special food, the winning food that follows it, and the cheats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Special {
    pub every_growths: u32,
    pub winning_after: Tick,
}

/// Rounds between several snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRules {
    pub rounds_to_win: u32,
    pub walls_close_after_ms: u32,
    #[serde(rename = "ticks_a_ring")]
    pub ticks_per_ring: Tick,
}

impl Rules {
    pub const CLASSIC: Self = Self {
        snakes: 1,
        length: 4,
        tick_ms: 120,
        waits_for_key: false,
        foods: 1,
        food_points: 1,
        lives: 1,
        speedup: None,
        bonus: None,
        special: None,
        match_rules: None,
        twists: Twists::NONE,
        is_maze: false,
        ruleset: None,
    };

    pub const CONSOLE: Self = Self { length: 1, tick_ms: 50, waits_for_key: true, ..Self::CLASSIC };

    pub const ARCADE: Self = Self {
        tick_ms: 150,
        lives: 3,
        speedup: Some(Speedup { ms_per_food: 1, floor_ms: 80 }),
        bonus: Some(Bonus { every_foods: 4, points: 5, spare_ticks: 15 }),
        ..Self::CLASSIC
    };

    pub const MAZE: Self =
        Self { tick_ms: 125, food_points: 10, lives: 3, is_maze: true, ..Self::CLASSIC };

    pub fn themed(tick_ms: u32, multiplier: u64, wraps: bool) -> Self {
        Self {
            tick_ms,
            food_points: 7 * multiplier * if wraps { 1 } else { 2 },
            special: Some(Special { every_growths: 10, winning_after: 100 }),
            ..Self::CONSOLE
        }
    }

    /// Validates the rules. The limits keep every sum from overflowing.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        const MAX_VALUE: i64 = 1_000_000;
        check_range("`tick_ms`", self.tick_ms, 0..=3_600_000)?;
        check_range("`foods`", self.foods, 1..=MAX_FOODS as i64)?;
        check_range("`food_points`", self.food_points, 0..=MAX_VALUE)?;
        check_range("`lives`", self.lives, 1..=99)?;
        if let Some(bonus) = self.bonus {
            check_range("a bonus's `points`", bonus.points, 0..=MAX_VALUE)?;
            check_range("`spare_ticks`", bonus.spare_ticks, 0..=MAX_VALUE)?;
        }
        let is_plain = self.twists.is_empty() && self.bonus.is_none() && self.special.is_none();
        if self.ruleset.is_some() && !(is_plain && self.match_rules.is_some()) {
            return Err(SetupError::RulesetAltered);
        }
        let Some(match_rules) = self.match_rules else {
            return check_range("`snakes`", self.snakes, 1..=1);
        };
        if let Some(twist) = self.twists.iter().find(|it| it.is_for_one_player()) {
            return Err(SetupError::TwistForOne(twist.name()));
        }
        if self.is_maze {
            return Err(SetupError::WrongGameKind);
        }
        check_range("`snakes`", self.snakes, 2..=MAX_SEATS as i64)?;
        check_range("`rounds_to_win`", match_rules.rounds_to_win, 1..=99)?;
        check_range("`ticks_a_ring`", match_rules.ticks_per_ring, 1..=MAX_VALUE)
    }

    pub fn versus(snakes: usize) -> Self {
        let match_rules =
            MatchRules { rounds_to_win: 3, walls_close_after_ms: 120_000, ticks_per_ring: 20 };
        Self {
            snakes,
            length: 3,
            foods: snakes.div_ceil(2),
            match_rules: Some(match_rules),
            ..Self::CLASSIC
        }
    }
}
