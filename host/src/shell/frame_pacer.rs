//! When the next frame is due, while something moves.

use nibbler_session::FRAME;
use std::time::Duration;

#[derive(Default)]
pub struct FramePacer {
    /// The time between two refreshes of the display, if the front end has given it.
    pub refresh_interval: Option<Duration>,
    last_frame: Duration,
    due: Duration,
}

impl FramePacer {
    pub fn last_frame(&self) -> Duration {
        self.last_frame
    }

    pub fn next_frame(&self) -> Duration {
        self.due
    }

    /// Whether a changed scene waits for the next frame, since one in between would not be shown.
    pub fn holds_back_changes(&self) -> bool {
        self.refresh_interval.is_some()
    }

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
