//! The process as a whole: its heap, its signals, its standard streams, and its last words.

pub mod heap;
pub mod rescue;
pub mod signals;
pub mod streams;
pub mod terminal;
