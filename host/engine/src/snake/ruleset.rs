//! Battlesnake's rulesets, with their figures and their starts.

use crate::{BoardSize, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruleset {
    Standard,
    Royale,
    Constrictor,
}

impl Ruleset {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Royale, Self::Constrictor];
    pub const MAX_HEALTH: u8 = 100;
    /// The health that a hazard takes, besides the one that every turn takes.
    pub const HAZARD_DAMAGE: u8 = 14;
    /// The setting's value. A food appears on one turn in a hundred fewer than this.
    pub const FOOD_SPAWN_CHANCE: u32 = 15;
    pub const TURNS_PER_SHRINK: u64 = 25;

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Royale => "royale",
            Self::Constrictor => "constrictor",
        }
    }
}

/// The points near the corners, and those near the middles of the sides.
pub(super) fn start_points(size: BoardSize) -> [[Square; 4]; 2] {
    let Square { x, y } = centre(size);
    let (right, bottom) = (size.width() - 2, size.height() - 2);
    let corners = [(1, 1), (right, bottom), (right, 1), (1, bottom)];
    [corners, [(1, y), (right, y), (x, 1), (x, bottom)]].map(|group| group.map(Square::from))
}

/// Battlesnake rounds down, and counts rows from the bottom.
pub(super) fn centre(size: BoardSize) -> Square {
    Square::new((size.width() - 1) / 2, size.height() / 2)
}
