//! A game's options, and their defaults.

use super::bots::{Autopilot, Strength};
use super::error::OptionsError;
use crate::file::Files;
use crate::level::{self, LevelRules, NamedLevel};
use crate::mode::{GameKind, Mode};
use crate::system::System;
use nibbler_engine::snake::{Position, Ruleset, Twists};
use nibbler_engine::{AnyGame, BoardSize, Setup};
use std::ops::Range;

/// Replays store these fields by name, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GameOptions {
    pub mode: Mode,
    pub size: BoardSize,
    #[serde(rename = "stage")]
    pub level: Option<NamedLevel>,
    /// In this field and the next three, `None` leaves the choice to the mode.
    pub theme: Option<String>,
    pub tick_ms: Option<u32>,
    pub length: Option<u32>,
    pub wrap: Option<bool>,
    /// These come on top of the level's own.
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foods: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<Ruleset>,
    /// People have the first seats, and bots the rest.
    pub people: usize,
    pub bots: usize,
    /// How many programs from the command line play: see [`Self::outside_seats`]. Only their number is
    /// stored, so that no file can make the game run one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub outside_bots: usize,
    pub strength: Strength,
    pub autopilot: Autopilot,
    pub seed: Option<u64>,
    /// Where the game starts, if not at its beginning.
    #[serde(skip)]
    pub position: Option<Box<Position>>,
    /// Whether the level is the one in the editor.
    #[serde(skip)]
    pub is_trial: bool,
}

/// The options that the player has given. [`GameOptions::new`] fills in the rest.
#[derive(Default)]
pub struct PartialOptions {
    pub mode: Option<Mode>,
    pub width: Option<u16>,
    pub height: Option<u16>,
    /// The name or path of a level, which has its own size.
    pub level: Option<String>,
    pub tick_ms: Option<u32>,
    pub length: Option<u32>,
    pub wrap: bool,
    pub twists: Twists,
    pub foods: Option<usize>,
    pub ruleset: Option<Ruleset>,
    pub players: Option<usize>,
    pub bots: Option<usize>,
    pub outside_bots: usize,
    pub strength: Strength,
    pub autopilot: Autopilot,
    pub seed: Option<u64>,
}

impl PartialOptions {
    /// The mode that was given, or else the one that the other options point to.
    pub fn mode(&self) -> Mode {
        match (self.mode, self.ruleset, &self.level) {
            (Some(mode), ..) => mode,
            (_, Some(_), _) => Mode::Versus,
            (.., Some(_)) => Mode::Arcade,
            _ => Mode::Classic,
        }
    }
}

impl GameOptions {
    /// A game for one person, which leaves every other choice to the mode.
    pub(crate) fn plain(mode: Mode, size: BoardSize) -> Self {
        Self {
            mode,
            size,
            level: None,
            theme: None,
            tick_ms: None,
            length: None,
            wrap: None,
            twists: Twists::NONE,
            foods: None,
            ruleset: None,
            people: 1,
            bots: 0,
            outside_bots: 0,
            strength: Strength::default(),
            autopilot: Autopilot::default(),
            seed: None,
            position: None,
            is_trial: false,
        }
    }

    /// A game of Arcade on this level, with no rule changed.
    pub fn on_level(level: NamedLevel) -> Self {
        let plain = Self::plain(Mode::Arcade, level.board.size);
        Self { level: Some(level), ..plain }
    }

    pub fn new(given: PartialOptions, files: &Files) -> Result<Self, OptionsError> {
        let mode = given.mode();
        let level = given.level.map(|wanted| level::open(&wanted, files)).transpose()?;
        let side = |side: Option<u16>| side.unwrap_or_default().into();
        let size = match &level {
            Some(level) => level.board.size,
            None if mode.info().has_mazes() => level::mazes()[0].board.size,
            None => BoardSize::new(side(given.width), side(given.height))?,
        };
        // Without --bots, bots fill the empty seats. Without --players, people do.
        let (min, max) = mode.info().seats.clone().into_inner();
        // In a mode for one, the first outside bot is the autopilot, and needs no seat of its own.
        let outside =
            if max == 1 { given.outside_bots.saturating_sub(1) } else { given.outside_bots };
        let people = given.players.unwrap_or(match given.bots.unwrap_or(0) + outside {
            bots if bots >= max && max > 1 => 0,
            bots => min.saturating_sub(bots).max(1),
        });
        let empty_seats = if max > 1 { min.saturating_sub(people + outside) } else { 0 };
        Ok(Self {
            level,
            tick_ms: given.tick_ms,
            length: given.length,
            wrap: given.wrap.then_some(true),
            twists: given.twists,
            foods: given.foods,
            ruleset: given.ruleset,
            people,
            bots: outside + given.bots.unwrap_or(empty_seats),
            outside_bots: given.outside_bots,
            strength: given.strength,
            autopilot: given.autopilot,
            seed: given.seed,
            ..Self::plain(mode, size)
        })
    }

    /// The options that a network client can tell from the game that it is sent.
    pub fn from_remote_game(game: &AnyGame, people: usize) -> Self {
        let (mode, ruleset) = match game {
            AnyGame::Snake(game) => (Mode::Versus, game.rules().ruleset),
            AnyGame::Zombies(_) => (Mode::Zombies, None),
        };
        Self { ruleset, people, bots: game.seats() - people, ..Self::plain(mode, game.size()) }
    }

    /// Starts the game of a `setup` that was built from these options.
    pub fn start(&self, setup: &Setup) -> Result<AnyGame, OptionsError> {
        let mut game = setup.start()?;
        if let (AnyGame::Snake(game), Some(position)) = (&mut game, &self.position) {
            game.place(position)?;
        }
        Ok(game)
    }

    /// With a fixed seed, starting again gives the same game.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.seed.or(self.level_rules().seed)
    }

    pub fn next_seed(&self, system: &dyn System) -> u64 {
        self.fixed_seed().unwrap_or_else(|| system.seed())
    }

    pub fn level_rules(&self) -> LevelRules {
        self.level.as_ref().map(|level| level.rules).unwrap_or_default()
    }

    pub fn seats(&self) -> usize {
        self.people.saturating_add(self.bots)
    }

    pub fn is_lone_snake(&self) -> bool {
        (self.people, self.bots) == (1, 0) && matches!(self.mode.info().kind, GameKind::Snake(_))
    }

    /// Whether the game is saved, and counts for the records.
    pub fn is_stored(&self) -> bool {
        self.position.is_none() && !self.is_trial
    }

    /// The seats of the outside bots: the first after the people's, or a lone player's own.
    pub fn outside_seats(&self) -> Range<usize> {
        let first = if self.seats() == 1 { 0 } else { self.people };
        first..first.saturating_add(self.outside_bots).min(self.seats())
    }

    /// The number of the first level that is played, from 1.
    pub fn first_level(&self) -> usize {
        self.level.as_ref().and_then(|level| level.campaign_index).unwrap_or(0) + 1
    }
}

pub fn is_zero(count: &usize) -> bool {
    *count == 0
}
