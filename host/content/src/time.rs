//! The game's clock, which counts moves at the game's first speed.

use nibbler_engine::Tick;

/// A tick of 0 ms lasts a frame.
const MIN_TICK_MS: u32 = 16;

pub fn game_ms(ticks: Tick, tick_ms: u32) -> u64 {
    ticks.saturating_mul(if tick_ms == 0 { MIN_TICK_MS } else { tick_ms }.into())
}

/// A time such as `1:07.4`. It is rounded up, so that a time over par never reads as par.
pub fn format_time(ticks: Tick, tick_ms: u32) -> String {
    let tenths = game_ms(ticks, tick_ms).div_ceil(100);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
