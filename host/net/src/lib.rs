//! Network play: one authoritative [`Server`], and a [`Client`] for each player and spectator.
//!
//! The engine is deterministic, so the server sends only each tick's entries and a checksum. It
//! sends the whole state only to a client that is new or out of sync. `docs/network.md` describes
//! the protocol and its limits.

#![forbid(unsafe_code)]

// The tests share a file with the benchmark, which knows this crate by name.
#[cfg(test)]
extern crate self as nibbler_net;

mod client;
mod code;
mod endpoint;
mod greeting;
mod link;
mod message;
mod server;
#[cfg(test)]
mod tests;

pub use client::{Client, ClientError, ClientEvent, Handshake, JoinedGame};
pub use code::{Key, Ticket, new_code, new_secret};
pub use endpoint::{DEFAULT_PORT, Endpoint};
pub use message::{Controller, Hello, MAX_NAME_LENGTH, MAX_SPECTATORS, Person, Refusal, Roster};
pub use server::{Recording, Server, ServerOptions};
