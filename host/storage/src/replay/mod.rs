//! A recorded game: how it began, the entries that were applied, and its outcome.

mod code;
mod error;
pub mod format;
mod keeping;
mod list;
mod recording;
mod target;

pub use error::{MAX_TICKS, ReplayError};
pub use format::{MAGIC, MAX_FILE_SIZE, decode, open};
pub use list::{ListedReplay, ReplayPage};
pub use recording::{Header, Replay};
pub use target::RecordTarget;
