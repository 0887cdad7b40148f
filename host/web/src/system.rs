//! The browser's clocks and random numbers.

use crate::page;
use nibbler_content::system::{DateTime, FixedOffset, System};
use std::time::Duration;

getrandom::register_custom_getrandom!(fill_randomly);

pub struct Browser;

impl System for Browser {
    fn now(&self) -> DateTime<FixedOffset> {
        let (milliseconds, minutes_west): (i64, i32) = page::get("date", ());
        let time = DateTime::from_timestamp_millis(milliseconds).unwrap_or_default();
        FixedOffset::west_opt(60 * minutes_west).map_or(time.into(), |it| time.with_timezone(&it))
    }

    fn seed(&self) -> u64 {
        u64::from_le_bytes(page::bytes("random", 8).try_into().unwrap_or_default())
    }
}

/// The time since the page began to load.
pub fn uptime() -> Duration {
    Duration::from_secs_f64(page::get::<f64>("uptime", ()) / 1000.0)
}

fn fill_randomly(buffer: &mut [u8]) -> Result<(), getrandom::Error> {
    let bytes =
        page::call("random", buffer.len(), &[]).map_err(|_| getrandom::Error::WEB_CRYPTO)?;
    buffer.copy_from_slice(&bytes);
    Ok(())
}
