//! High scores: a file that only grows, with a line for each score, and the tables made from it.

mod bests;
mod cache;
mod conditions;
mod ranking;
mod score;
mod standing;
mod tables;

pub use bests::Bests;
pub(crate) use bests::CachedBests;
pub use conditions::Conditions;
pub use ranking::{RankedScore, ScoreTable, Totals};
pub use score::Score;
pub use standing::{Standing, is_race};
pub(crate) use tables::Scores;
pub use tables::TOP_RANKS;
