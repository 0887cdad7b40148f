//! What the title screen remembers: the last card, and the options of each mode.

use super::bots::Strength;
use super::daily;
use super::game_options::GameOptions;
use super::lesson::Lesson;
use crate::Choice;
use crate::keys::MAX_LOCAL_PLAYERS;
use crate::level;
use crate::mode::Mode;
use nibbler_engine::BoardSize;
use nibbler_engine::snake::{Ruleset, Twists};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const DAILY_CARD: &str = "daily";
const CHALLENGES_CARD: &str = "challenges";

/// A stored file has these fields by name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// The id of an entry of the title screen.
    card: String,
    modes: BTreeMap<String, ModeOptions>,
    /// The names of the lessons that the player has been shown.
    taught: BTreeSet<String>,
    /// Whether a mode that has not been played yet gets a board for an upright phone.
    #[serde(skip)]
    pub is_upright: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ModeOptions {
    size: BoardSize,
    tick_ms: Option<u32>,
    wrap: Option<bool>,
    #[serde(default)]
    twists: Twists,
    foods: Option<usize>,
    ruleset: Option<Ruleset>,
    people: usize,
    bots: usize,
    strength: Strength,
}

impl ModeOptions {
    /// One person, and a bot in each other seat, up to three.
    fn usual(mode: Mode, is_upright: bool) -> Self {
        let (width, height) = if is_upright { (17, 26) } else { (30, 20) };
        let size = BoardSize::new(width, height).expect("the sides are within the limits");
        let bots = (mode.info().seats.end() - 1).min(3);
        Self {
            size,
            tick_ms: None,
            wrap: None,
            twists: Twists::NONE,
            foods: None,
            ruleset: None,
            people: 1,
            bots,
            strength: Strength::default(),
        }
    }

    fn suits(&self, mode: Mode) -> bool {
        self.people <= MAX_LOCAL_PLAYERS
            && mode.info().seats.contains(&self.people.saturating_add(self.bots))
    }
}

impl Remembered {
    pub fn last_mode(&self) -> Mode {
        Mode::from_name(&self.card).unwrap_or(Mode::ALL[0])
    }

    pub fn last_card(&self) -> &str {
        &self.card
    }

    /// The first of the game's lessons that the player has not been shown.
    pub fn next_lesson(&self, options: &GameOptions) -> Option<Lesson> {
        Lesson::all_for(options).find(|lesson| !self.taught.contains(lesson.name()))
    }

    pub fn remember_taught(&mut self, lesson: Lesson) {
        self.taught.insert(lesson.name().into());
    }

    /// Remembers the card that starts this game, and its options.
    pub fn remember_game(&mut self, options: &GameOptions) {
        if daily::date_of(options).is_some() {
            self.card = DAILY_CARD.into();
        } else if options.level.as_ref().is_some_and(|level| level.challenge_index().is_some()) {
            self.card = CHALLENGES_CARD.into();
        } else {
            self.card = options.mode.name().into();
            self.remember_options(options);
        }
    }

    pub fn options(&self, mode: Mode) -> GameOptions {
        let stored = self.modes.get(mode.name()).filter(|it| it.suits(mode)).cloned();
        let ModeOptions { size, tick_ms, wrap, twists, foods, ruleset, people, bots, strength } =
            stored.unwrap_or(ModeOptions::usual(mode, self.is_upright));
        let size = if mode.info().has_mazes() { level::mazes()[0].board.size } else { size };
        GameOptions {
            tick_ms,
            wrap,
            twists,
            foods,
            ruleset,
            people,
            bots,
            strength,
            ..GameOptions::plain(mode, size)
        }
    }

    /// If the game is on a level, which has its own size, the mode keeps its remembered size.
    pub fn remember_options(&mut self, options: &GameOptions) {
        let GameOptions {
            mode, tick_ms, wrap, twists, foods, ruleset, people, bots, strength, ..
        } = *options;
        let size = if options.level.is_some() { self.options(mode).size } else { options.size };
        let stored =
            ModeOptions { size, tick_ms, wrap, twists, foods, ruleset, people, bots, strength };
        self.modes.insert(mode.name().into(), stored);
    }
}
