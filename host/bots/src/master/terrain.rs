//! What no move changes during a search: where each step leads, and when each cell becomes wall.

use super::bits::{Bits, Cell};
use super::window::{OUTSIDE, Window};
use crate::view::GameView;
use nibbler_engine::snake::Board;
use nibbler_engine::{Direction, Edges, Square, Tick};
use std::collections::BTreeMap;

/// How many ticks ahead the closing walls are known.
const HORIZON: usize = 64;
/// Further from the edge than this, one square is as good as another.
const MAX_INSET: u16 = 5;

pub struct Terrain<'a, const N: usize> {
    board: &'a Board,
    pub window: Window,
    squares: Vec<Square>,
    /// Each cell as a set of its own.
    singles: Vec<Bits<N>>,
    /// Where a step in each direction leads from each cell.
    pub exits: Vec<[Cell; 4]>,
    /// For each direction, the cells from which a step leads to the neighbouring cell.
    plain_steps: [Bits<N>; 4],
    /// The steps across an edge or through a portal: how far they move, and the cells that they start from.
    jumps: Vec<(i32, Bits<N>)>,
    /// The cells that are not walls, by the number of ticks from now.
    open: Vec<Bits<N>>,
    /// Each cell's distance from the nearest solid edge.
    pub insets: Vec<i32>,
    /// The cells that have a way out on all four sides.
    pub inner: Bits<N>,
    /// From 0 to 100 over the second half of the time before the walls close, and otherwise 0.
    pub lateness: i32,
}

impl<'a, const N: usize> Terrain<'a, N> {
    pub fn new(view: GameView<'a>, window: Window) -> Self {
        let board = view.arena.board();
        let cells = || 0..window.cells();
        let squares: Vec<_> = cells().map(|cell| window.square(cell)).collect();
        let exit =
            |square, direction| board.step(square, direction).map_or(OUTSIDE, |it| window.cell(it));
        let exits: Vec<_> =
            squares.iter().map(|&square| Direction::ALL.map(|it| exit(square, it))).collect();
        let mut plain_steps = [Bits::EMPTY; 4];
        let mut jumps = BTreeMap::new();
        let offsets = [1, window.width.into(), -1, -i32::from(window.width)];
        for (cell, exits) in cells().zip(&exits) {
            for (direction, &exit) in exits.iter().enumerate().filter(|it| *it.1 != OUTSIDE) {
                match i32::from(exit) - i32::from(cell) {
                    offset if offset == offsets[direction] => {
                        plain_steps[direction].set(cell, true)
                    }
                    offset => jumps.entry(offset).or_insert(Bits::EMPTY).set(cell, true),
                }
            }
        }
        let ring = |cell: Cell| board.size().ring(squares[usize::from(cell)]);
        let is_open = |&cell: &Cell| !board.is_wall(squares[usize::from(cell)]);
        let mut floor = cells().filter(is_open).collect::<Bits<N>>();
        let harmful = view.arena.foods().iter().filter(|food| food.is_harmful());
        for cell in harmful.map(|food| window.cell(food.at)).filter(|&cell| cell != OUTSIDE) {
            floor.set(cell, false);
        }
        let mut open = vec![floor; HORIZON];
        if let Some(((first_ring, due), rules)) = view.closing.zip(view.rules.match_rules) {
            let closings = (first_ring..=Cell::MAX)
                .zip((due - view.tick..HORIZON as Tick).step_by(rules.ticks_per_ring as usize));
            for (closed, ticks) in closings {
                let kept = cells().filter(|&cell| ring(cell) > closed).collect();
                open[ticks as usize..].iter_mut().for_each(|open| *open = *open & kept);
            }
        }
        // The first ring to close, or the first that is still open, is the edge.
        let edge = view.closing.map_or(0, |(ring, _)| ring);
        let is_solid = board.edges() == Edges::Solid || open[0] != open[HORIZON - 1] || edge > 0;
        let inset = |cell| {
            if is_solid { ring(cell).saturating_sub(edge).min(MAX_INSET) } else { MAX_INSET }
        };
        Self {
            insets: cells().map(|cell| inset(cell).into()).collect(),
            inner: cells()
                .filter(|&cell| board.exits(squares[usize::from(cell)]).count() == 4)
                .collect(),
            singles: cells().map(|cell| Bits::from_iter([cell])).collect(),
            lateness: match view.closing {
                Some((0, due)) => (200 * view.tick / due).saturating_sub(100) as i32,
                _ => 0,
            },
            jumps: jumps.into_iter().collect(),
            board,
            window,
            squares,
            exits,
            plain_steps,
            open,
        }
    }

    #[inline]
    pub fn open_after(&self, ticks: usize) -> Bits<N> {
        self.open[ticks.min(HORIZON - 1)]
    }

    /// The set of this cell alone, which is empty if it is outside the window.
    #[inline]
    pub fn single(&self, cell: Cell) -> Bits<N> {
        self.singles.get(usize::from(cell)).copied().unwrap_or(Bits::EMPTY)
    }

    /// The cells that are one step from any of `cells`.
    #[inline(always)]
    pub fn neighbours(&self, cells: Bits<N>) -> Bits<N> {
        let [right, down, left, up] = self.plain_steps;
        let row = self.window.width.into();
        let plain = (cells & right).raised(1)
            | (cells & left).lowered(1)
            | (cells & down).raised(row)
            | (cells & up).lowered(row);
        self.jumps.iter().fold(plain, |all, &(offset, from)| match cells & from {
            from if from.is_empty() => all,
            from => all | from.shifted(offset),
        })
    }

    /// The cell that a head would reach by reversing. Just beyond a portal, that is not its neck.
    #[inline]
    pub fn behind(&self, neck: Cell, head: Cell) -> Cell {
        if self.jumps.is_empty() || neck == OUTSIDE || head == OUTSIDE {
            return neck;
        }
        let heading = self.exits[usize::from(neck)].iter().position(|&it| it == head);
        heading.map_or(neck, |it| {
            self.exits[usize::from(head)][Direction::ALL[it].reversed() as usize]
        })
    }

    /// The cost of [`Self::neighbours`], in the search's steps.
    pub fn cost(&self) -> u64 {
        (N * (3 + self.jumps.len().min(4) + self.jumps.len() / 4)) as u64
    }

    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        self.board.distance(self.squares[usize::from(from)], self.squares[usize::from(to)]) as i32
    }
}
