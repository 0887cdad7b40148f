//! The rules, each shown on a board drawn as text.

mod arcade;
mod battlesnake;
mod classic;
mod maze;
mod mixes;
mod picture;
mod properties;
mod square_set;
mod themed;
mod twists;
mod versus;
