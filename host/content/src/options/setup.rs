//! Turns a game's options into the engine's setup.

use super::error::OptionsError;
use super::game_options::GameOptions;
use crate::level;
use crate::mode::{GameKind, RuleInputs, Speed};
use nibbler_engine::snake::Twist;
use nibbler_engine::{Edges, GameConfig, Level, Setup, snake, zombies};

/// The player's answers in a mode that asks for the speed and about the edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answers {
    pub speed: Speed,
    pub wraps: bool,
}

/// The default gives the board that is shown behind the questions.
impl Default for Answers {
    fn default() -> Self {
        Self { speed: Speed::ALL[0], wraps: false }
    }
}

impl Answers {
    /// The answers with which these options give exactly this setup.
    pub fn behind(options: &GameOptions, setup: &Setup) -> Option<Self> {
        let all = Speed::ALL
            .into_iter()
            .flat_map(|speed| [false, true].map(|wraps| Self { speed, wraps }));
        let count = if options.mode.info().asks_speed_and_wrap { usize::MAX } else { 1 };
        all.take(count)
            .find(|&it| build_setup(options, it, setup.seed).is_ok_and(|it| it == *setup))
    }
}

pub fn build_setup(
    options: &GameOptions,
    answers: Answers,
    seed: u64,
) -> Result<Setup, OptionsError> {
    check(options)?;
    let mode = options.mode.info();
    let config = match mode.kind {
        GameKind::Snake(rules) => {
            let wrap = options.wrap.or(mode.asks_speed_and_wrap.then_some(answers.wraps));
            let seats = options.seats();
            let wraps = wrap == Some(true);
            let rules = rules(&RuleInputs { seats, speed: answers.speed, wraps });
            let rules = options.level_rules().applied_to(rules);
            let twists = rules.twists.union(options.twists);
            let is_race = twists.has(Twist::Race);
            let rules = snake::Rules {
                twists,
                ruleset: options.ruleset,
                foods: options.foods.unwrap_or(rules.foods),
                // A race's time follows from its ticks.
                speedup: rules.speedup.filter(|_| !is_race),
                tick_ms: options.tick_ms.unwrap_or(rules.tick_ms),
                length: options.length.unwrap_or(rules.length),
                ..rules
            };
            let mut levels = levels(options, wrap);
            if let Some(last) = levels.last_mut().filter(|_| is_race) {
                last.quota = None;
            }
            GameConfig::Snake { rules, levels }
        }
        GameKind::Zombies => {
            let rules = zombies::Rules::DEFAULT;
            let update_micros =
                options.tick_ms.map_or(rules.update_micros, |ms| ms.saturating_mul(1000));
            let rules = zombies::Rules { update_micros, ..rules };
            GameConfig::Zombies { rules, size: options.size }
        }
    };
    Ok(Setup { seed, config })
}

fn check(options: &GameOptions) -> Result<(), OptionsError> {
    let mode = options.mode.info();
    // Each option, whether it was given, and whether the mode has it.
    let fixed_by_rulesets = [
        ("--level", options.level.is_some(), mode.has_board_options()),
        ("--length", options.length.is_some(), mode.has_board_options()),
        ("--twist", !options.twists.is_empty(), mode.has_twists),
        ("a level with twists", !options.level_rules().twists.is_empty(), mode.has_twists),
        ("--foods", options.foods.is_some(), mode.has_twists),
    ];
    let others = [
        ("--wrap", options.wrap.is_some(), mode.has_board_options()),
        ("--ruleset", options.ruleset.is_some(), mode.has_rulesets()),
        ("a second --bot", options.outside_bots > 1 && options.bots > 0, mode.is_multiplayer()),
        ("--bots", options.bots > 0, mode.is_multiplayer()),
    ];
    let mut uses = fixed_by_rulesets.into_iter().chain(others);
    if let Some((option, ..)) = uses.find(|&(_, given, allowed)| given && !allowed) {
        return Err(OptionsError::Unsupported { option, mode: mode.title });
    }
    if let Some((option, ..)) = options.ruleset.and(fixed_by_rulesets.into_iter().find(|it| it.1)) {
        return Err(OptionsError::Unsupported { option, mode: "Battlesnake's rules" });
    }
    if !mode.seats.contains(&options.seats()) {
        let seats = match mode.seats.clone().into_inner() {
            (_, 1) => "1 player".into(),
            (min, max) if min == max => format!("{max} players"),
            (min, max) => format!("{min} to {max} players"),
        };
        return Err(OptionsError::Seats { mode: mode.title, seats, asked: options.seats() });
    }
    Ok(())
}

/// In a campaign without a chosen level, a board of the given size replaces the first level, which
/// is an open board too.
fn levels(options: &GameOptions, wrap: Option<bool>) -> Vec<Level> {
    let mode = options.mode.info();
    if mode.has_mazes() {
        return level::mazes().iter().map(|maze| maze.with_wrap(Some(false))).collect();
    }
    let edges = if wrap.unwrap_or(mode.wraps) { Edges::Wrap } else { Edges::Solid };
    let mut first = match &options.level {
        Some(level) => level.with_wrap(wrap),
        None => Level::open(options.size, edges),
    };
    if !mode.has_campaign {
        return vec![Level { quota: None, ..first }];
    }
    let Some(index) = options.level.as_ref().map_or(Some(0), |level| level.campaign_index) else {
        return vec![first];
    };
    let mut levels: Vec<_> =
        level::campaign().iter().skip(index).map(|it| it.with_wrap(wrap)).collect();
    if let Some(original) = levels.first_mut() {
        first.name = original.name.clone();
        first.quota = original.quota;
        *original = first;
    }
    levels
}
