//! Zombies: two players on a continuous field.

mod field;
mod game;
mod horde;
mod player;
mod rules;
mod sync;
#[cfg(test)]
mod tests;

pub use field::{Heading, PIXEL, PIXELS_A_SQUARE, Spot};
pub use game::{Blast, Bomb, Bullet, Event, Game, Orb};
pub use horde::Zombie;
pub use player::Player;
pub use rules::Rules;
pub(crate) use sync::Snapshot;
