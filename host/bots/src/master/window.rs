//! The part of the board that the search sees: all of a small board, or what lies round the head.

use super::bits::Cell;
use nibbler_engine::snake::Board;
use nibbler_engine::{BoardSize, Edges, Square};
use std::collections::{HashMap, VecDeque};

/// A board of 30 x 20 fits whole.
pub const MAX_CELLS: u16 = 640;
/// The cell of every square that is not in the window.
pub const OUTSIDE: Cell = Cell::MAX;
/// A bitboard moves by a row in one shift, which must be shorter than a word.
const MAX_WIDTH: u16 = 63;
const SQUARE_SIDE: u16 = 25;
/// How many squares are searched for food that is outside the window.
const MAX_SEARCHED_SQUARES: usize = 4000;

#[derive(Clone, Copy)]
pub struct Window {
    board: BoardSize,
    origin: Square,
    pub width: u16,
    height: u16,
}

impl Window {
    pub fn around(board: &Board, head: Square) -> Self {
        let size = board.size();
        let width = size.width().min(MAX_WIDTH).min((MAX_CELLS / size.height()).max(SQUARE_SIDE));
        let height = size.height().min(MAX_CELLS / width);
        let first = |at: u16, side: u16, whole: u16| match board.edges() {
            Edges::Wrap | Edges::WrapInsideBorder if side < whole => {
                (at + whole - side / 2) % whole
            }
            _ => at.saturating_sub(side / 2).min(whole - side),
        };
        let origin =
            Square::new(first(head.x, width, size.width()), first(head.y, height, size.height()));
        Self { board: size, origin, width, height }
    }

    pub fn cells(self) -> u16 {
        self.width * self.height
    }

    pub fn cell(self, square: Square) -> Cell {
        let offset = |at: u16, first: u16, whole: u16| {
            if at < first { at + whole - first } else { at - first }
        };
        let x = offset(square.x, self.origin.x, self.board.width());
        let y = offset(square.y, self.origin.y, self.board.height());
        if x < self.width && y < self.height { y * self.width + x } else { OUTSIDE }
    }

    pub fn square(self, cell: Cell) -> Square {
        let (x, y) = (self.origin.x + cell % self.width, self.origin.y + cell / self.width);
        Square::new(x % self.board.width(), y % self.board.height())
    }

    /// The last cell in the window on the way from `head` to the nearest of `goals`. If the search
    /// reaches no goal, the way leads to the searched square that is nearest to one.
    pub fn waypoint(self, board: &Board, head: Square, goals: &[Square]) -> Option<Cell> {
        let gap = |square: Square| goals.iter().map(|&goal| board.distance(square, goal)).min();
        let mut nearest = (gap(head)?, head);
        let mut frontier = VecDeque::from([head]);
        // For each square reached: the last square of its path before the path left the window, and
        // whether the path is still inside.
        let mut last_inside = HashMap::from([(self.board.index(head), (head, true))]);
        while let Some(square) = frontier
            .pop_front()
            .filter(|_| nearest.0 > 0 && last_inside.len() < MAX_SEARCHED_SQUARES)
        {
            let (waypoint, is_inside) = last_inside[&self.board.index(square)];
            for next in board.exits(square) {
                last_inside.entry(self.board.index(next)).or_insert_with(|| {
                    frontier.push_back(next);
                    if let Some(gap) = gap(next).filter(|&gap| gap < nearest.0) {
                        nearest = (gap, next);
                    }
                    if is_inside && self.cell(next) != OUTSIDE {
                        (next, true)
                    } else {
                        (waypoint, false)
                    }
                });
            }
        }
        Some(self.cell(last_inside[&self.board.index(nearest.1)].0))
    }
}
