//! `--option log=frames`, which the benchmark reads.

use nibbler_plugin_api::Setup;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct FrameLog(bool);

impl FrameLog {
    pub fn new(setup: &Setup) -> Self {
        Self(setup.option("log") == Some("frames"))
    }

    /// Once a frame has been handed to the X server.
    pub fn note(self, began: Instant) {
        if self.0 {
            eprintln!("frame {} us", began.elapsed().as_micros());
        }
    }
}
