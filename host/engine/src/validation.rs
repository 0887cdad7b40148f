//! Range checks for setups and snapshots, and the errors that they give.

use crate::{BoardSize, MAX_SEATS, Square};
use std::ops::RangeInclusive;

/// The largest count that a snapshot may hold, so that no sum overflows.
pub(crate) const MAX_COUNT: i64 = 1 << 30;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there is no level to play")]
    NoLevel,
    #[error("its state is that of another kind of game")]
    WrongGameKind,
    #[error("the twist `{0}` is for one player: leave it out, or play alone")]
    TwistForOne(&'static str),
    #[error("Battlesnake's rules are for Versus on an open board, with no twist and no level")]
    RulesetAltered,
    #[error("health and hazards go with a `ruleset`, and only with one")]
    NoRuleset,
    #[error("{0} snakes cannot play: there can be from 1 to {MAX_SEATS}")]
    SnakeCount(usize),
    #[error(
        "{snakes} snakes of length {length} need a board of at least {} x {snakes}, not {size}: \
         make the board larger, or the snakes fewer or shorter", 2 * u64::from(*.length)
    )]
    NoRoom { snakes: usize, length: u32, size: BoardSize },
    #[error(
        "the level `{level}` has starts for {starts} of the {snakes} snakes: choose another level, or fewer snakes"
    )]
    TooFewStarts { level: String, starts: usize, snakes: usize },
    #[error("a snake of length {length} does not suit {playable} squares: use 1 to {}", .playable - 1)]
    Length { length: u32, playable: usize },
    #[error("the start at [{}, {}] of the level `{level}` is walled in", .head.x, .head.y)]
    Blocked { level: String, head: Square },
    #[error("[{}, {}] is not on a board of {size}", .square.x, .square.y)]
    OffBoard { square: Square, size: BoardSize },
    #[error("[{}, {}] has two things on it, or something in a wall", .0.x, .0.y)]
    Occupied(Square),
    #[error("{what} is {value}, beyond the limit of {} to {}", .range.start(), .range.end())]
    OutOfRange { what: &'static str, value: i128, range: RangeInclusive<i64> },
}

pub(crate) fn check_on_board(
    size: BoardSize,
    squares: impl IntoIterator<Item = Square>,
) -> Result<(), SetupError> {
    match squares.into_iter().find(|&square| !size.contains(square)) {
        Some(square) => Err(SetupError::OffBoard { square, size }),
        None => Ok(()),
    }
}

pub(crate) fn check_range(
    what: &'static str,
    value: impl TryInto<i128>,
    range: RangeInclusive<i64>,
) -> Result<(), SetupError> {
    let value = value.try_into().unwrap_or(i128::MAX);
    let is_within = i64::try_from(value).is_ok_and(|value| range.contains(&value));
    if is_within { Ok(()) } else { Err(SetupError::OutOfRange { what, value, range }) }
}
