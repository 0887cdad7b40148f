//! A day's level, which depends on nothing but the day's number.

mod board;
mod random;
mod variety;

pub use board::level_and_seed;
pub use variety::vary;
