//! Walls, portals and edges: where a step leads.

use crate::{BoardSize, Direction, Edges, Level, Portal, Square};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Open,
    Wall,
    Portal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: BoardSize,
    edges: Edges,
    tiles: Vec<Tile>,
    walls: Vec<Square>,
    portals: Vec<Portal>,
}

impl Board {
    pub fn new(level: &Level) -> Self {
        let Level { size, edges, .. } = *level;
        let tiles = vec![Tile::Open; size.area()];
        let mut board =
            Self { size, edges, tiles, walls: Vec::new(), portals: level.portals.clone() };
        for portal in &level.portals {
            board.tiles[size.index(portal.from)] = Tile::Portal;
        }
        level.walls.iter().for_each(|&wall| board.build_wall(wall));
        board
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn walls(&self) -> &[Square] {
        &self.walls
    }

    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    #[inline]
    pub fn is_wall(&self, square: Square) -> bool {
        self.tiles[self.size.index(square)] == Tile::Wall
    }

    /// Whether `square` is neither a wall nor a portal's entrance.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.tiles[self.size.index(square)] == Tile::Open
    }

    /// Where a head on `from` is after a step, or `None` if it hits a wall or a solid edge.
    #[inline(always)]
    pub fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        let next = match (self.size.neighbour(from, direction), self.edges) {
            (Some(next), Edges::WrapInsideBorder) if self.size.ring(next) == 0 => {
                self.far_side(from, direction, 1)
            }
            (Some(next), _) => next,
            (None, Edges::Solid) => return None,
            (None, _) => self.far_side(from, direction, 0),
        };
        match self.tiles[self.size.index(next)] {
            Tile::Open => Some(next),
            Tile::Wall => None,
            Tile::Portal => {
                let portal = self.portals.iter().find(|portal| portal.from == next)?;
                (!self.is_wall(portal.to)).then_some(portal.to)
            }
        }
    }

    fn far_side(&self, from: Square, direction: Direction, inset: u16) -> Square {
        match direction {
            Direction::Right => Square { x: inset, ..from },
            Direction::Down => Square { y: inset, ..from },
            Direction::Left => Square { x: self.size.width() - 1 - inset, ..from },
            Direction::Up => Square { y: self.size.height() - 1 - inset, ..from },
        }
    }

    /// The squares one step from `square`.
    #[inline]
    pub fn exits(&self, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(square, direction))
    }

    /// The steps between two squares if nothing is in the way.
    #[inline]
    pub fn distance(&self, from: Square, to: Square) -> u32 {
        let along = |from: u16, to: u16, side: u16| match from.abs_diff(to) {
            steps if self.edges == Edges::Solid => u32::from(steps),
            steps => u32::from(steps.min(side - steps)),
        };
        along(from.x, to.x, self.size.width()) + along(from.y, to.y, self.size.height())
    }

    /// The fewest steps from any of `sources` to each square, in row-major order, ignoring snakes.
    pub fn distances(&self, sources: impl IntoIterator<Item = Square>) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.size.area()];
        let mut frontier: VecDeque<_> = sources.into_iter().map(|source| (source, 0)).collect();
        frontier.iter().for_each(|&(source, _)| distances[self.size.index(source)] = Some(0));
        while let Some((square, distance)) = frontier.pop_front() {
            for next in self.exits(square) {
                if distances[self.size.index(next)].is_none() {
                    distances[self.size.index(next)] = Some(distance + 1);
                    frontier.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// Whether each square, in row-major order, is in a dead end too narrow to turn round in.
    pub(super) fn dead_ends(&self) -> Vec<bool> {
        let mut is_dead_end = vec![false; self.size.area()];
        let mut candidates: Vec<_> = self.walls.iter().flat_map(|&wall| self.exits(wall)).collect();
        while let Some(square) = candidates.pop() {
            let exits =
                self.exits(square).filter(|&next| !is_dead_end[self.size.index(next)]).count();
            if exits < 2 && self.is_open(square) && !is_dead_end[self.size.index(square)] {
                is_dead_end[self.size.index(square)] = true;
                candidates.extend(self.exits(square));
            }
        }
        is_dead_end
    }

    pub(super) fn build_wall(&mut self, square: Square) {
        if !self.is_wall(square) {
            self.tiles[self.size.index(square)] = Tile::Wall;
            self.walls.push(square);
        }
    }
}
