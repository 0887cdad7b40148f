//! What is on the field.

use super::{Heading, Player, Position};
use crate::{Status, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zombie {
    pub id: u32,
    pub at: Position,
    pub before: Position,
    /// The player that this zombie chases.
    pub target: usize,
    pub speed: i32,
}

impl Zombie {
    /// Takes one step towards `target`.
    pub fn chase(&mut self, target: Position) {
        let travel = target - self.at;
        self.before = self.at;
        self.at =
            self.at + travel.scaled(self.speed.into(), travel.length().max(self.speed).into());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orb {
    pub at: Position,
    pub before: Position,
    pub(super) heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bullet {
    pub id: u32,
    pub at: Position,
    pub before: Position,
    pub heading: Heading,
    pub owner: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub at: Position,
    pub owner: usize,
    /// The number of updates until the bomb explodes.
    pub fuse: u32,
}

/// The visible remains of an explosion. A blast kills nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blast {
    pub at: Position,
    pub age: u32,
}

/// Everything that an update changes, except the random number generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub players: [Player; 2],
    pub orb: Orb,
    pub touches: u32,
    pub zombies: Vec<Zombie>,
    pub bullets: Vec<Bullet>,
    pub bombs: Vec<Bomb>,
    pub blasts: Vec<Blast>,
    pub next_id: u32,
    pub status: Status,
    pub tick: Tick,
}
