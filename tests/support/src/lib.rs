//! Helpers for tests: building, running and observing the game, and fuzzing.

mod assertions;
#[cfg(target_os = "linux")]
mod e2e;
pub mod fuzz;
mod proxy;
mod scripted;
mod trace;
mod wait;

pub use assertions::assert_has;
#[cfg(target_os = "linux")]
pub use e2e::*;
pub use proxy::{LinkQuality, UdpProxy};
pub use scripted::Scripted;
pub use serde_json::{Value, json};
pub use trace::TraceLine;
pub use wait::{try_wait_for, wait_for};
