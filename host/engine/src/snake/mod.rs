//! Every snake mode: one engine, and [`Rules`] that differ.

mod arena;
mod battlesnake;
mod board;
mod body;
mod closing;
mod ending;
mod extras;
mod feeding;
mod food;
mod food_placement;
mod game;
mod maze;
mod movement;
mod obstacles;
mod position;
mod rules;
mod ruleset;
mod square_set;
mod stages;
mod starts;
mod steering;
mod sync;
#[cfg(test)]
mod tests;
mod tick;
mod twists;

pub use arena::Arena;
pub use board::Board;
pub use body::{Cause, Snake};
pub use food::{Food, FoodKind, Power};
pub use game::{Event, Game};
pub use position::{PlacedSnake, Position};
pub use rules::{Bonus, MAX_FOODS, MatchRules, Rules, Special, Speedup};
pub use ruleset::Ruleset;
pub(crate) use sync::Snapshot;
pub use twists::{FOODS_PER_SPLIT, Light, RACE_FOODS, Twist, Twists};
