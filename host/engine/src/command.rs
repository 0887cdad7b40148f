//! What goes into a game, and how it stands.

use crate::{Direction, Side};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    MoveFood,
    Grow,
    PlaceSpecial,
    PlaceWinning,
    Crash,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
