//! What goes into a game, and how it stands.

use crate::{Direction, Side};
use serde::{Deserialize, Serialize};

/// What a player, a bot or a replay can do between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A steering key went down.
    Press { player: usize, direction: Direction },
    /// It came up. Only Zombies cares.
    Release { player: usize, direction: Direction },
    /// A snake turns to its own left or right.
    Turn { player: usize, side: Side },
    /// A snake forgets its queued turns, and goes this way next if it can. For bots.
    Aim { player: usize, direction: Direction },
    /// Ignored where the rules have no special food.
    Cheat(Cheat),
}

impl Command {
    /// Who gives it. A cheat is nobody's.
    pub fn player(self) -> Option<usize> {
        match self {
            Self::Press { player, .. }
            | Self::Release { player, .. }
            | Self::Turn { player, .. }
            | Self::Aim { player, .. } => Some(player),
            Self::Cheat(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    MoveFood,
    Grow,
    PlaceSpecial,
    PlaceWinning,
    Crash,
    Win,
}

impl Cheat {
    pub const ALL: [Self; 6] = [
        Self::MoveFood,
        Self::Grow,
        Self::PlaceSpecial,
        Self::PlaceWinning,
        Self::Crash,
        Self::Win,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Still, until the first steering command.
    Ready,
    Running,
    /// A lone snake's victory.
    Won,
    /// A lone snake has no life left.
    Lost,
    /// A lone snake ate the special food.
    Crashed,
    /// A round between several players has ended, in a draw if there is no winner.
    Decided {
        winner: Option<usize>,
    },
}

impl Status {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Ready | Self::Running)
    }
}
