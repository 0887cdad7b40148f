//! What a game was played on and against. Scores rank together only if that is the same.

use crate::replay::Header;
use nibbler_content::file::printable;
use nibbler_content::language::Language;
use nibbler_content::level::{self, Group, NamedLevel, Origin};
use nibbler_content::mode::Mode;
use nibbler_content::options::{Strength, is_zero};
use nibbler_content::{rulesets, t, twists};
use nibbler_engine::snake::{Ruleset, Twist, Twists};
use nibbler_engine::{Edges, GameConfig};
use serde::{Deserialize, Serialize};

/// The field names are those of the scores file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Conditions {
    pub mode: Mode,
    pub width: u16,
    pub height: u16,
    /// The level's title.
    pub level: Option<String>,
    /// The first two releases wrote no origin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<Origin>,
    /// A checksum of the level, so that an edited one starts a new table.
    layout: Option<u32>,
    pub(super) tick_ms: u32,
    wrap: bool,
    length: Option<u32>,
    players: usize,
    bots: Option<Strength>,
    #[serde(default, skip_serializing_if = "is_zero")]
    outside_bots: usize,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
    /// The number of foods, if it is not the mode's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    foods: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ruleset: Option<Ruleset>,
}

impl Conditions {
    pub fn from_header(Header { options, setup, .. }: &Header) -> Self {
        let (first, tick_ms, rules) = match &setup.config {
            GameConfig::Snake { rules, levels } => (levels.first(), rules.tick_ms, Some(rules)),
            GameConfig::Zombies { rules, .. } => (None, rules.update_micros / 1000, None),
        };
        let usual_foods = options.mode.info().snake_rules(options.seats()).map(|it| it.foods);
        let level = first.filter(|_| options.level.is_some());
        // With another seed than its own, a level is another course.
        let mut level_rules = options.level_rules();
        level_rules.seed = level_rules.seed.and(Some(setup.seed));
        Self {
            mode: options.mode,
            width: options.size.width(),
            height: options.size.height(),
            level: level.map(|level| level.name.clone()),
            origin: options.level.as_ref().map(NamedLevel::origin),
            layout: level.map(|level| level::layout(level, &level_rules)),
            tick_ms,
            wrap: first.is_some_and(|level| level.edges != Edges::Solid),
            length: rules.map(|rules| rules.length),
            twists: rules.map(|rules| rules.twists).unwrap_or_default(),
            foods: rules.map(|rules| rules.foods).filter(|&foods| Some(foods) != usual_foods),
            ruleset: options.ruleset,
            players: options.seats(),
            bots: (options.bots > options.outside_bots).then_some(options.strength),
            outside_bots: options.outside_seats().len(),
        }
    }

    /// A lone player's outside bot is an autopilot, and so has no part in an unaided score.
    pub fn unaided(header: &Header) -> Self {
        let conditions = Self::from_header(header);
        if conditions.players == 1 { Self { outside_bots: 0, ..conditions } } else { conditions }
    }

    /// Whether the game began on this level, with its quota.
    pub fn is_on(&self, level: &NamedLevel) -> bool {
        self.layout == Some(level::layout(&level.board, &level.rules))
            && self.has_level(Some(&level.origin()), Some(&level.board.name))
    }

    pub fn is_race(&self) -> bool {
        self.twists.has(Twist::Race)
    }

    pub fn is_campaign(&self) -> bool {
        self.mode.info().has_campaign
            && match (&self.origin, &self.level) {
                (Some(origin), _) => origin.group == Group::Campaign,
                (None, Some(_)) => level::campaign().iter().any(|level| self.is_on(level)),
                (None, None) => true,
            }
    }

    pub(super) fn ranks_with(&self, other: &Self) -> bool {
        self.without_level() == other.without_level()
            && self.has_level(other.origin.as_ref(), other.level.as_ref())
    }

    /// A score without an origin is matched by its level's title.
    pub(super) fn has_level(&self, origin: Option<&Origin>, title: Option<&String>) -> bool {
        match (&self.origin, origin) {
            (Some(own), Some(other)) => own == other,
            _ => self.level.as_ref() == title,
        }
    }

    /// All but what [`Self::has_level`] compares.
    pub(super) fn without_level(&self) -> Self {
        Self { level: None, origin: None, ..*self }
    }

    pub fn title(&self, language: &Language) -> String {
        let Self { mode, width, height, level, .. } = self;
        let name = |name| printable(&language.level_name(name));
        let board = level.as_deref().map_or(format!("{width} x {height}"), name);
        format!("{} {board}", mode.title(language))
    }

    /// What the title leaves out.
    pub fn details(&self, language: &Language) -> String {
        let &Self { tick_ms, wrap, length, players, bots, outside_bots, .. } = self;
        let is_own = self.origin.as_ref().is_some_and(|origin| origin.group == Group::User);
        let parts = [
            is_own.then(|| t!(language, "scores-own-level")),
            (!self.twists.is_empty()).then(|| twists::titles(self.twists, language)),
            self.ruleset.map(|ruleset| rulesets::title(ruleset, language)),
            self.foods.map(|count| t!(language, "food-count", count = count)),
            Some(t!(language, "milliseconds", ms = tick_ms)),
            wrap.then(|| t!(language, "edges-wrap")),
            length.map(|length| t!(language, "scores-length", length = length)),
            (players > 1).then(|| t!(language, "player-count", count = players)),
            bots.map(|bots| t!(language, "scores-bots", strength = bots.title(language))),
            (outside_bots > 0).then(|| t!(language, "scores-outside-bots", count = outside_bots)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
