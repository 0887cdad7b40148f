//! Zombies: two players on a continuous field.

mod field;
mod game;
mod player;
mod rules;
mod spatial_hash;
mod state;
mod sync;
#[cfg(test)]
mod tests;
mod update;

pub use field::{Heading, PIXEL, PIXELS_PER_SQUARE, Position};
pub use game::Game;
pub use player::Player;
pub use rules::Rules;
pub use state::{Blast, Bomb, Bullet, Orb, Zombie};
pub(crate) use sync::Snapshot;
pub use update::Event;
