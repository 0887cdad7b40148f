//! Sheds effects while frames run late, and brings them back once there is time for them.

use std::time::Duration;

/// A frame is late if it takes this much longer than one refresh, or than a 60th of a second.
const TOLERANCE: f32 = 1.1;
/// How many more frames must be late than on time before effects are shed.
const LATE_FRAMES: u32 = 12;
/// How many frames in a row must be on time before effects come back. The number doubles at each return,
/// so that the picture does not keep changing.
const FIRST_PATIENCE: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Quality {
    /// Like `Medium`, and also without the sky and the floor's light.
    Low,
    /// Without shadows, glow and decorations.
    Medium,
    #[default]
    High,
}

#[derive(Default)]
pub struct QualityGovernor {
    quality: Quality,
    late: u32,
    on_time: u32,
    /// How often effects have come back.
    returns: u32,
}

impl QualityGovernor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Takes the time that a frame took to draw and to present.
    pub fn record(&mut self, time: Duration, refresh_rate: Option<f32>) {
        let budget = TOLERANCE / refresh_rate.unwrap_or(60.0).min(60.0);
        if time.as_secs_f32() > budget {
            self.late += 1;
            self.on_time = 0;
        } else {
            self.late = self.late.saturating_sub(1);
            self.on_time = self.on_time.saturating_add(1);
        }
        let quality = match self.quality {
            Quality::High if self.late >= LATE_FRAMES => Quality::Medium,
            _ if self.late >= LATE_FRAMES => Quality::Low,
            _ if self.on_time < FIRST_PATIENCE << self.returns.min(8) => return,
            Quality::Low => Quality::Medium,
            Quality::Medium => Quality::High,
            Quality::High => return,
        };
        eprintln!("quality {quality:?}");
        if quality > self.quality {
            self.returns += 1;
        }
        self.quality = quality;
        self.late = 0;
        self.on_time = 0;
    }
}
