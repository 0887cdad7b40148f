//! `cargo install` and `cargo run` deliver only an executable, so that has to carry the plugins.
//! They stay libraries of their own, which the game unpacks and opens like any other.

#![forbid(unsafe_code)]

/// Each library's file name and bytes.
pub static LIBRARIES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/libraries.rs"));

/// It changes when any of them does.
pub const DIGEST: &str = env!("NIBBLER_LUGGAGE_DIGEST");
