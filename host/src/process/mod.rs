//! The process as a whole: its signals, its standard streams, and its last words.

pub mod rescue;
pub mod signals;
pub mod streams;
pub mod terminal;
