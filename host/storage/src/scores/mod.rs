//! High scores: a file that only grows, with a line for each score, and the tables made from it.

mod conditions;
mod ranking;
mod score;
mod tables;

pub use conditions::Conditions;
pub use ranking::{RankedScore, ScoreTable};
pub use score::Score;
pub use tables::{Scores, TOP_RANKS};
