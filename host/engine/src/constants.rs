//! Constants and units that every mode shares.

/// Increase this when the same [`Setup`](crate::Setup) and [`Tape`](crate::Tape) would give a
/// different game. Every earlier version must then stay playable, because each replay names its
/// version. Version 2 only adds rules, which a setup of version 1 does not ask for.
pub const RULES_VERSION: u16 = 2;

/// The most players in one game.
pub const MAX_SEATS: usize = 8;

/// A count of ticks.
pub type Tick = u64;
