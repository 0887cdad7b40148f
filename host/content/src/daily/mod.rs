//! The daily challenge: a level, rules and a seed that depend on nothing but the date.
//!
//! Players of different versions compare their scores, so the game of a date must never change.

mod challenge;
mod date;
mod generate;

pub use challenge::{date_of, has_daily_level, options};
pub use date::Date;
