//! Zombies: two players on a continuous field.

mod field;
mod game;
mod horde;
mod player;
#[cfg(test)]
mod tests;

pub use field::{Heading, PIXEL, PIXELS_A_SQUARE, Spot};
pub use game::{Blast, Bomb, Bullet, Event, Game, Orb};
pub use horde::Zombie;
pub use player::Player;

pub const UPDATES_A_SECOND: u32 = 30;

// Lengths are in `PIXEL`s, speeds in those an update, and times in updates.
pub const PLAYER_SPEED: i32 = 5 * PIXEL;
pub const BULLET_SPEED: i32 = 14 * PIXEL;
pub const ORB_SPEED: i32 = 3 * PIXEL / 2;
/// How near a player's centre must come to the orb's.
pub const ORB_REACH: i32 = 22 * PIXEL;
/// How near a zombie's centre must come to a player's.
pub const BITE_REACH: i32 = 15 * PIXEL;
/// How near a bullet must pass a zombie's centre.
pub const BULLET_REACH: i32 = 13 * PIXEL;
pub const SPAWN_CLEARANCE: i32 = 120 * PIXEL;
pub const BLAST_RADIUS: i32 = 100 * PIXEL;
pub const BOMBS: u32 = 3;
pub const FUSE: u32 = 30;
pub const BLAST_SHOWS: u32 = 12;
