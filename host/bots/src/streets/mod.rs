//! Play on an open board that cannot be lost: [`trail`] states the invariant.

mod map;
mod planner;
mod search;
#[cfg(test)]
mod tests;
mod trail;

pub use planner::{Route, Streets};
