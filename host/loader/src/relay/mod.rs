//! Runs a plugin in a second copy of the executable, which relays the same calls to it.
//! The relay contains a crash, a hang or a leak, but is not a sandbox.

mod child;
mod parent;
mod protocol;

pub use child::serve;
pub use parent::{CRASHED, Ending, Relay, RelayOptions, SUBCOMMAND};
