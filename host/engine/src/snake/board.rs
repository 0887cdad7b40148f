//! Walls, portals and edges: where a step leads.

use crate::{BoardSize, Direction, Edges, Level, Portal, Square};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Open,
    Wall,
    Portal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: BoardSize,
    edges: Edges,
    ground: Vec<Ground>,
    walls: Vec<Square>,
    portals: Vec<Portal>,
}

impl Board {
    pub fn new(level: &Level) -> Self {
        let Level { size, edges, .. } = *level;
        let ground = vec![Ground::Open; size.area()];
        let mut board =
            Self { size, edges, ground, walls: Vec::new(), portals: level.portals.clone() };
        for portal in &level.portals {
            board.ground[size.index(portal.from)] = Ground::Portal;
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

    pub fn is_wall(&self, square: Square) -> bool {
        self.ground[self.size.index(square)] == Ground::Wall
    }

    /// Whether it is neither a wall nor the way into a portal.
    pub fn is_open(&self, square: Square) -> bool {
        self.ground[self.size.index(square)] == Ground::Open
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
        match self.ground[self.size.index(next)] {
            Ground::Open => Some(next),
            Ground::Wall => None,
            Ground::Portal => {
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
    pub fn exits(&self, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(square, direction))
    }

    /// The fewest steps from any of `sources` to each square, in reading order, snakes aside.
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

    /// Whether each square, in reading order, is in a blind alley too narrow to turn round in.
    pub(super) fn blind_alleys(&self) -> Vec<bool> {
        let mut blind = vec![false; self.size.area()];
        let mut suspects: Vec<_> = self.walls.iter().flat_map(|&wall| self.exits(wall)).collect();
        while let Some(square) = suspects.pop() {
            let ways = self.exits(square).filter(|&next| !blind[self.size.index(next)]).count();
            if ways < 2 && self.is_open(square) && !blind[self.size.index(square)] {
                blind[self.size.index(square)] = true;
                suspects.extend(self.exits(square));
            }
        }
        blind
    }

    pub(super) fn build_wall(&mut self, square: Square) {
        if !self.is_wall(square) {
            self.ground[self.size.index(square)] = Ground::Wall;
            self.walls.push(square);
        }
    }
}
