//! Autopilots and opponents.
//!
//! A bot reads only what a player sees, and never the game's generator. Its searches are limited by
//! steps and not by time, so the same game gets the same commands on every machine.

#![forbid(unsafe_code)]

mod best;
mod bot;
mod bots;
mod forager;
mod greedy;
mod lattice;
pub mod master;
mod outside;
mod random;
mod search_job;
mod skill;
mod solo;
mod versus;
mod view;
mod zombies;

pub use bot::Bot;
pub use bots::Bots;
pub use outside::{OutsideBot, OutsideSeats};
pub use random::Random;
pub use skill::Skill;
pub use solo::play_alone;
