//! The date and the seeds, which a shell supplies.

use crate::date::Date;
pub use chrono::{DateTime, FixedOffset};
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

pub trait System: Send + Sync {
    /// The local time, with its offset from UTC.
    fn now(&self) -> DateTime<FixedOffset>;

    /// A number that nobody can predict.
    fn seed(&self) -> u64;

    /// The name of the user's account, which is the default for the player's.
    fn user_name(&self) -> Option<String> {
        None
    }

    /// The date in UTC, which is the same for everybody.
    fn today(&self) -> Date {
        self.now().to_utc().date_naive().into()
    }

    /// The local time, as RFC 3339.
    fn timestamp(&self) -> String {
        self.now().format("%FT%T%:z").to_string()
    }
}

/// A system for tests. Its time moves only when it is set, and its seeds count up from 0.
#[derive(Default)]
pub struct FakeSystem {
    pub unix_time: AtomicI64,
    seeds: AtomicU64,
}

impl System for FakeSystem {
    fn now(&self) -> DateTime<FixedOffset> {
        DateTime::from_timestamp_secs(self.unix_time.load(Relaxed)).unwrap_or_default().into()
    }

    fn seed(&self) -> u64 {
        self.seeds.fetch_add(1, Relaxed)
    }
}
