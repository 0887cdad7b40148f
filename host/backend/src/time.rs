//! A reading of a shell's clock. The standard `Instant` does not exist in a browser.

use std::ops::{Add, Sub};
use std::time::Duration;

/// Nanoseconds from an origin that the shell chooses. It may lie before that origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(i128);

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_nanos() as i128)
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_nanos() as i128)
    }
}

impl Sub for Time {
    type Output = Duration;

    /// The time since `earlier`, or zero if that is later.
    fn sub(self, earlier: Self) -> Duration {
        Duration::from_nanos((self.0 - earlier.0).clamp(0, u64::MAX.into()) as u64)
    }
}
