//! The table of modes. A new mode is a row here, three messages, and its rules in the engine.

use crate::language::Language;
use crate::{Choice, t};
use nibbler_engine::snake::Rules;
use std::ops::RangeInclusive;

/// All that the host knows of a mode.
pub struct ModeInfo {
    /// The word for the mode on the command line, in the trace and in stored files.
    pub name: &'static str,
    /// The name in the command line's messages.
    pub title: &'static str,
    /// A line for `--help`.
    pub about: &'static str,
    /// The theme for a player who has chosen none.
    pub theme: &'static str,
    /// People and bots together.
    pub seats: RangeInclusive<usize>,
    pub kind: GameKind,
    /// Whether the edges of an open board wrap, unless the player says otherwise.
    pub wraps: bool,
    /// Whether the player is asked for a [`Speed`], and about the edges, before each game.
    pub asks_speed_and_wrap: bool,
    /// Whether levels have quotas and lead on to the next one.
    pub has_campaign: bool,
    pub has_cheats: bool,
    /// Whether twists, and the number of foods, can be chosen.
    pub has_twists: bool,
}

/// Which of the engine's games a mode is.
#[derive(Clone, Copy)]
pub enum GameKind {
    Snake(fn(&RuleInputs) -> Rules),
    Zombies,
}

/// The player's choices that a snake mode's rules may depend on.
pub struct RuleInputs {
    pub seats: usize,
    pub speed: Speed,
    pub wraps: bool,
}

/// A faster game gives more points for each food.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed {
    pub tick_ms: u32,
    pub multiplier: u64,
}

impl Speed {
    /// From the slowest to the fastest, which moves in every frame.
    pub const ALL: [Self; 6] = [
        Self { tick_ms: 200, multiplier: 1 },
        Self { tick_ms: 169, multiplier: 2 },
        Self { tick_ms: 138, multiplier: 3 },
        Self { tick_ms: 107, multiplier: 4 },
        Self { tick_ms: 75, multiplier: 5 },
        Self { tick_ms: 0, multiplier: 1000 },
    ];
}

/// What the steering keys do.
#[derive(Clone, Copy)]
pub enum Steering {
    /// A press chooses a direction.
    Grid,
    /// Left and right turn for as long as they are held, up fires, and down drops a bomb.
    Ship,
}

/// Defines [`Mode`] from its rows, so that no second list of the modes can fall out of step.
macro_rules! modes {
    ($($variant:ident => $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        pub enum Mode { $($variant,)* }

        impl Mode {
            const ROWS: &[ModeInfo] = &[$($row,)*];
            const VARIANTS: &[Self] = &[$(Self::$variant,)*];
        }
    };
}

modes! {
    Classic => ModeInfo {
        name: "classic",
        title: "Classic",
        about: "Eat, grow, and keep off the walls",
        theme: "default",
        seats: 1..=1,
        kind: GameKind::Snake(|_| Rules::CLASSIC),
        wraps: false,
        asks_speed_and_wrap: false,
        has_campaign: false,
        has_cheats: false,
        has_twists: true,
    },
    Console => ModeInfo {
        name: "console",
        title: "Console",
        about: "Fast and plain, with edges that wrap",
        theme: "ascii",
        seats: 1..=1,
        kind: GameKind::Snake(|_| Rules::CONSOLE),
        wraps: true,
        asks_speed_and_wrap: false,
        has_campaign: false,
        has_cheats: false,
        has_twists: true,
    },
    Themed => ModeInfo {
        name: "themed",
        title: "Themed",
        about: "Apples in a phone: dodge the window, catch the penguin",
        theme: "phone",
        seats: 1..=1,
        kind: GameKind::Snake(|it| Rules::themed(it.speed.tick_ms, it.speed.multiplier, it.wraps)),
        wraps: false,
        asks_speed_and_wrap: true,
        has_campaign: false,
        has_cheats: true,
        has_twists: false,
    },
    Arcade => ModeInfo {
        name: "arcade",
        title: "Arcade",
        about: "A campaign of levels, with portals, bonuses and lives",
        theme: "default",
        seats: 1..=1,
        kind: GameKind::Snake(|_| Rules::ARCADE),
        wraps: false,
        asks_speed_and_wrap: false,
        has_campaign: true,
        has_cheats: false,
        has_twists: true,
    },
    Maze => ModeInfo {
        name: "maze",
        title: "Maze",
        about: "Clear each maze of its food before the time is up",
        theme: "default",
        seats: 1..=1,
        kind: GameKind::Snake(|_| Rules::MAZE),
        wraps: false,
        asks_speed_and_wrap: false,
        has_campaign: false,
        has_cheats: false,
        has_twists: false,
    },
    Versus => ModeInfo {
        name: "versus",
        title: "Versus",
        about: "Several snakes: the last one alive wins the round",
        theme: "default",
        seats: 2..=8,
        kind: GameKind::Snake(|it| Rules::versus(it.seats)),
        wraps: false,
        asks_speed_and_wrap: false,
        has_campaign: false,
        has_cheats: false,
        has_twists: true,
    },
    Zombies => ModeInfo {
        name: "zombies",
        title: "Zombies",
        about: "Two players, one orb, and ever more zombies",
        theme: "default",
        seats: 2..=2,
        kind: GameKind::Zombies,
        wraps: false,
        asks_speed_and_wrap: false,
        has_campaign: false,
        has_cheats: false,
        has_twists: false,
    },
}

impl Mode {
    pub fn info(self) -> &'static ModeInfo {
        &Self::ROWS[self as usize]
    }

    pub fn title(self, language: &Language) -> String {
        t!(language, format!("mode-{}", self.name()))
    }

    /// A line that says how to win.
    pub fn goal(self, language: &Language) -> String {
        t!(language, format!("goal-{}", self.name()))
    }

    /// What a newcomer must know besides the goal and the keys, with a paragraph on each line.
    pub fn lesson(self, language: &Language) -> String {
        t!(language, format!("lesson-{}", self.name()))
    }
}

impl ModeInfo {
    pub fn has_rulesets(&self) -> bool {
        self.is_multiplayer() && matches!(self.kind, GameKind::Snake(_))
    }

    pub fn is_multiplayer(&self) -> bool {
        *self.seats.end() > 1
    }

    /// Whether a level, a length and wrapping edges can be chosen.
    pub fn has_board_options(&self) -> bool {
        self.snake_rules(1).is_some_and(|rules| !rules.is_maze)
    }

    /// Whether the mode brings its own boards, and so takes no size.
    pub fn has_mazes(&self) -> bool {
        self.snake_rules(1).is_some_and(|rules| rules.is_maze)
    }

    /// The rules as they are before the player has chosen anything.
    pub fn snake_rules(&self, seats: usize) -> Option<Rules> {
        match self.kind {
            GameKind::Snake(rules) => {
                Some(rules(&RuleInputs { seats, speed: Speed::ALL[0], wraps: false }))
            }
            GameKind::Zombies => None,
        }
    }

    pub fn steering(&self) -> Steering {
        match self.kind {
            GameKind::Snake(_) => Steering::Grid,
            GameKind::Zombies => Steering::Ship,
        }
    }
}

impl Choice for Mode {
    const ALL: &[Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.info().name
    }

    fn about(self) -> Option<&'static str> {
        Some(self.info().about)
    }
}

impl From<Mode> for &str {
    fn from(mode: Mode) -> Self {
        mode.name()
    }
}

impl TryFrom<String> for Mode {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_name(&name).ok_or_else(|| format!("there is no mode `{name}`"))
    }
}
