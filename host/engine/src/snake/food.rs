//! What can lie on a square: food, and the things that twists add.

use crate::{Square, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Food {
    pub at: Square,
    pub kind: FoodKind,
    /// A food shares its id with its twin, its key and its poison.
    pub id: u32,
    /// Whether it is the second of a pair, which counts as one food.
    pub is_twin: bool,
    pub is_locked: bool,
    /// The change of x and y when it next drifts.
    pub drift: (i8, i8),
    /// The tick of its last move, and the square that it left.
    pub last_move: Option<(Tick, Square)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoodKind {
    Normal,
    /// A bonus appears at the tick `since`, and vanishes after the tick `until`.
    Bonus {
        since: Tick,
        until: Tick,
    },
    Special,
    Winning,
    Poison,
    Key,
    /// A pickup comes and goes as a bonus does.
    Pickup {
        power: Power,
        since: Tick,
        until: Tick,
    },
}

/// What a pickup does. The names are those of the trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    /// The head passes through bodies.
    Phase,
    Slow,
    Magnet,
    Shrink,
    Double,
}

impl Power {
    pub const ALL: [Self; 5] = [Self::Phase, Self::Slow, Self::Magnet, Self::Shrink, Self::Double];
}

impl Food {
    pub fn new(at: Square, kind: FoodKind, id: u32) -> Self {
        Self { at, kind, id, is_twin: false, is_locked: false, drift: (0, 0), last_move: None }
    }

    /// Whether a head that steps on it comes to harm.
    #[inline]
    pub fn is_harmful(&self) -> bool {
        self.is_locked || matches!(self.kind, FoodKind::Special | FoodKind::Poison)
    }
}

impl FoodKind {
    /// Whether eating it scores, and makes a snake grow.
    #[inline]
    pub fn is_meal(self) -> bool {
        matches!(self, Self::Normal | Self::Bonus { .. })
    }

    /// The ticks at which a thing that does not stay appears and vanishes.
    pub fn lifetime(self) -> Option<(Tick, Tick)> {
        match self {
            Self::Bonus { since, until } | Self::Pickup { since, until, .. } => {
                Some((since, until))
            }
            _ => None,
        }
    }
}
