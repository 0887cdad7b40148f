//! When the next frame is due, while something moves.

use nibbler_session::FRAME;
use std::time::Duration;

#[derive(Default)]
pub struct FramePacer {
    /// The time between two refreshes of the display, if the front end has given it.
    pub refresh_interval: Option<Duration>,
    pub last_frame: Duration,
    pub due: Duration,
}

impl FramePacer {
    /// At a known rate the next frame is timed from when this one was due, so that lateness does not
    /// add up. After a rest or a stall it is timed from now.
    pub fn drawn(&mut self, now: Duration) {
        self.last_frame = now;
        self.due = match self.refresh_interval {
            Some(interval) if (self.due..self.due + interval).contains(&now) => self.due + interval,
            Some(interval) => now + interval,
            None => now + FRAME,
        };
    }
}
