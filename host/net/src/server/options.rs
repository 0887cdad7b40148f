//! What a server is started with, and what it hands back.

use crate::Ticket;
use nibbler_backend::Background;
use nibbler_bots::{OutsideSeats, Skill};
use nibbler_engine::{Outcome, Setup, Tape};
use std::sync::Arc;
use std::time::Duration;

pub struct ServerOptions {
    /// A Versus or Zombies game whose tick length is not zero.
    pub setup: Setup,
    /// Gives the seed of each game after the first.
    pub next_seed: Box<dyn Fn() -> u64 + Send>,
    /// The number of people. People have the first seats, and bots the rest.
    pub people: usize,
    /// The skill of the bots, including a bot that replaces an absent player.
    pub skill: Skill,
    pub outside: OutsideSeats,
    /// Where the masters search.
    pub background: Arc<dyn Background>,
    /// The ticket of the host's own client. The first seat is reserved for it if `owner_plays`.
    pub owner: Ticket,
    pub owner_plays: bool,
    /// Whether a full lobby waits until everybody is ready.
    pub awaits_ready: bool,
    /// The wait before a round, and the wait after one.
    pub countdown: Duration,
    pub round_break: Duration,
}

/// A game that has ended, or was cut short, to be stored as a replay.
pub struct Recording {
    pub setup: Setup,
    pub names: Vec<String>,
    pub tape: Tape,
    pub outcome: Outcome,
}
