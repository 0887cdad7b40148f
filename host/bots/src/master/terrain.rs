//! What no move changes during a search: where each step leads, and when each cell becomes wall.

use super::bits::{Bits, Cell};
use super::window::{OUTSIDE, Window};
use crate::view::GameView;
use nibbler_engine::snake::{Board, Ruleset};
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
    /// The health that a step onto each cell takes.
    tolls: Vec<u8>,
    pub sites: Vec<Site>,
    /// The open cells that have no hazard.
    pub safe: Bits<N>,
    /// The dark squares of a chessboard.
    pub dark: Bits<N>,
    /// The numbers of open and of safe cells, each at least 1.
    pub open_cells: i32,
    pub safe_cells: i32,
    /// The ticks until walls or hazards next close in.
    pub next_change: u32,
    pub ruleset: Option<Ruleset>,
    pub wraps: bool,
    /// Whether tails never move.
    pub constricts: bool,
}

/// How good a cell is for a head to be on.
#[derive(Clone, Copy)]
pub struct Site {
    /// The distance from the nearest solid edge.
    pub inset: i32,
    /// The distance from the middle of the safe cells, from 0 to about 1.
    pub remoteness: f32,
    /// About how much health it takes to leave the hazards.
    pub cost_to_safety: i32,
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
        let damage = |cell: Cell| view.arena.damage_at(squares[usize::from(cell)]);
        let has_food = |cell: Cell| view.arena.food_at(squares[usize::from(cell)]).is_some();
        let is_open = |&cell: &Cell| {
            !board.is_wall(squares[usize::from(cell)])
                && (damage(cell) < Ruleset::MAX_HEALTH - 1 || has_food(cell))
        };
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
        let safe = floor & cells().filter(|&cell| damage(cell) == 0).collect();
        let safe_squares = || cells().filter(|&it| safe.has(it)).map(|it| squares[usize::from(it)]);
        let columns = span(safe_squares().map(|it| it.x));
        let rows = span(safe_squares().map(|it| it.y));
        let site = |cell: Cell| {
            let Square { x, y } = squares[usize::from(cell)];
            let [(across, outside_x), (down, outside_y)] = [place(x, columns), place(y, rows)];
            let is_bounded = is_solid || safe != floor;
            let inset = if is_solid { ring(cell).saturating_sub(edge) } else { MAX_INSET };
            Site {
                inset: inset.min(MAX_INSET).into(),
                remoteness: if is_bounded { ((across + down) / 2.0).min(2.0) } else { 0.0 },
                cost_to_safety: i32::from(damage(cell)) * (outside_x + outside_y).max(1),
            }
        };
        let ruleset = view.rules.ruleset;
        let constricts = ruleset == Some(Ruleset::Constrictor);
        let hunger = u8::from(ruleset.is_some() && !constricts);
        let next_change = match (ruleset, view.closing) {
            (Some(Ruleset::Royale), _) => {
                Ruleset::TURNS_PER_SHRINK - view.tick % Ruleset::TURNS_PER_SHRINK
            }
            (_, Some((_, due))) => due - view.tick,
            _ => Tick::MAX,
        };
        let is_dark = |&cell: &Cell| {
            let Square { x, y } = squares[usize::from(cell)];
            (x + y) % 2 == 0
        };
        Self {
            tolls: cells().map(|cell| damage(cell).saturating_add(hunger)).collect(),
            sites: cells().map(site).collect(),
            safe,
            dark: cells().filter(is_dark).collect(),
            open_cells: floor.count().max(1),
            safe_cells: safe.count().max(1),
            next_change: next_change.min(1000) as u32,
            ruleset,
            wraps: !is_solid,
            constricts,
            singles: cells().map(|cell| Bits::from_iter([cell])).collect(),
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

    #[inline]
    pub fn toll(&self, cell: Cell) -> u8 {
        self.tolls.get(usize::from(cell)).copied().unwrap_or(0)
    }

    /// How many of the steps from `cell` lead to a free cell.
    #[inline]
    pub fn ways_on(&self, cell: Cell, free: Bits<N>) -> i32 {
        self.exits[usize::from(cell)].iter().filter(|&&it| free.has(it)).count() as i32
    }

    /// The top left cell of each block of 2 x 2 in `cells`. A snake can turn round in such a block.
    #[inline]
    pub fn blocks(&self, cells: Bits<N>) -> Bits<N> {
        let pairs = cells & cells.lowered(1) & self.plain_steps[Direction::Right as usize];
        pairs & pairs.lowered(self.window.width.into())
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

    /// The cost of one tick of a flood fill, in the search's steps. Large boards do not fit in registers.
    pub fn cost(&self) -> u64 {
        (N * (3 + N / 3 + self.jumps.len().min(4) + self.jumps.len() / 4)) as u64
    }

    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        self.board.distance(self.squares[usize::from(from)], self.squares[usize::from(to)]) as i32
    }
}

/// The least and the greatest of some coordinates.
fn span(coordinates: impl Iterator<Item = u16>) -> (u16, u16) {
    coordinates.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

/// How far a coordinate is from the middle of a span, in halves of that, and how many steps outside.
fn place(at: u16, (first, last): (u16, u16)) -> (f32, i32) {
    let from_middle = f32::from((2 * at).abs_diff(first + last)) / f32::from(last - first + 1);
    (from_middle, at.abs_diff(at.clamp(first, last)).into())
}
