//! Real time or lockstep: all that differs between the two.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Whether a game that is moving has a tick for each step, which waits for the bots. If not, the
    /// ticks go by the clock, and the bots think between them.
    pub ticks_by_step: bool,
    /// Whether a held key or button repeats.
    pub repeats_input: bool,
    /// Whether a round speeds up, and can be skipped, once every person is out.
    pub hurries_rounds: bool,
    /// Whether anything takes time: a countdown, a pause, a move, or a guard against a stray key.
    pub has_delays: bool,
}

impl Pace {
    pub const REAL_TIME: Self =
        Self { ticks_by_step: false, repeats_input: true, hurries_rounds: true, has_delays: true };
    /// Input alone advances the game, so that a script gives the same result on every machine.
    pub const LOCKSTEP: Self = Self {
        ticks_by_step: true,
        repeats_input: false,
        hurries_rounds: false,
        has_delays: false,
    };

    /// How long a delay lasts that takes `length` in real time.
    pub fn delay(self, length: Duration) -> Duration {
        if self.has_delays { length } else { Duration::ZERO }
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self::REAL_TIME
    }
}
