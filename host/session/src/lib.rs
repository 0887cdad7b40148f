//! A game in progress: its clock, its autosave, and the driver that its entries come from.
//!
//! A session takes [`Command`]s and reports [`SessionEvent`]s. It knows no screen or key.

#![forbid(unsafe_code)]

mod clock;
mod command;
mod driver;
mod event;
mod ghost;
mod interlude;
mod pace;
mod records;
mod session;
mod skill;
mod source;
mod state;

pub use clock::{FRAME, ROUND_BREAK, TickClock};
pub use command::Command;
pub use driver::{Hosting, Invitation, NETWORK_COUNTDOWN, NetworkGame, NetworkStatus, Playback};
pub use event::SessionEvent;
pub use ghost::Ghost;
pub use interlude::{Interlude, InterludeKind};
pub use pace::Pace;
pub use records::{Records, Unlocked};
pub use session::Session;
pub use skill::{opponent_skill, seat_skill};
pub use source::{GameSource, OpenError};

// Every name that the settings allow can be sent to a host.
const _: () = assert!(nibbler_storage::settings::MAX_NAME_LENGTH <= nibbler_net::MAX_NAME_LENGTH);
