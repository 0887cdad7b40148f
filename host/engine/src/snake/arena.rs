//! A board with snakes and food on it.

use super::vacancies::Vacancies;
use super::{Board, Food, Snake};
use crate::Square;

/// What a square is good for, walls and portals aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Soil {
    /// No snake can get here.
    Barren,
    /// Eating here is death, so food comes only when all else is full.
    BlindAlley,
    Fertile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub(super) board: Board,
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Food>,
    pub(super) soil: Vec<Soil>,
    /// Whether a living snake is on each square.
    taken: Vec<bool>,
    /// The fertile squares that are not taken.
    pub(super) vacancies: Vacancies,
    playable: usize,
    /// With the level, these two give the walls and the soil.
    pub(super) closed_rings: u16,
    pub(super) surveyed_from: Vec<Square>,
}

impl Arena {
    pub(super) fn new(board: Board, snakes: Vec<Snake>) -> Self {
        let area = board.size().area();
        let mut taken = vec![false; area];
        for &square in snakes.iter().flat_map(|snake| &snake.body) {
            taken[board.size().index(square)] = true;
        }
        let (soil, vacancies) = (vec![Soil::Barren; area], Vacancies::empty(area));
        let mut arena = Self {
            board,
            snakes,
            foods: Vec::new(),
            soil,
            taken,
            vacancies,
            playable: 0,
            closed_rings: 0,
            surveyed_from: Vec::new(),
        };
        arena.survey();
        arena.playable = arena.soil.iter().filter(|&&soil| soil != Soil::Barren).count();
        arena
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    /// The open squares that could be reached at the start.
    pub fn playable(&self) -> usize {
        self.playable
    }

    /// Whether a living snake is on `square`.
    pub fn is_taken(&self, square: Square) -> bool {
        self.taken[self.board.size().index(square)]
    }

    #[inline(always)]
    pub(super) fn set_taken(&mut self, square: Square, taken: bool) {
        let index = self.board.size().index(square);
        self.taken[index] = taken;
        self.vacancies.set(index, !taken && self.soil[index] == Soil::Fertile);
    }

    /// Finds where the living snakes can go from here, and removes the food that lies elsewhere.
    pub(super) fn survey(&mut self) {
        let heads = self.snakes.iter().filter(|snake| snake.alive).map(Snake::head);
        self.survey_from(heads.collect());
    }

    fn survey_from(&mut self, heads: Vec<Square>) {
        let size = self.board.size();
        let (distances, blind) =
            (self.board.distances(heads.iter().copied()), self.board.blind_alleys());
        self.surveyed_from = heads;
        for (index, square) in size.squares().enumerate() {
            self.soil[index] = match distances[index] {
                Some(_) if !self.board.is_open(square) => Soil::Barren,
                Some(_) if blind[index] => Soil::BlindAlley,
                Some(_) => Soil::Fertile,
                None => Soil::Barren,
            };
            self.set_taken(square, self.taken[index]);
        }
        self.foods.retain(|food| self.soil[size.index(food.at)] != Soil::Barren);
    }

    /// Turns a ring of squares to wall. A snake that lies on it lives if its head gets off.
    pub(super) fn close_ring(&mut self, ring: u16) {
        self.wall_up(ring);
        self.survey();
    }

    /// Takes an arena from its start to where another has come.
    pub(super) fn rebuild(
        &mut self,
        snakes: Vec<Snake>,
        closed_rings: u16,
        surveyed_from: Vec<Square>,
    ) {
        let size = self.board.size();
        (0..closed_rings.min(size.ring(size.centre()) + 1)).for_each(|ring| self.wall_up(ring));
        self.taken.fill(false);
        for &square in snakes.iter().filter(|snake| snake.alive).flat_map(|snake| &snake.body) {
            self.taken[size.index(square)] = true;
        }
        (self.snakes, self.closed_rings) = (snakes, closed_rings);
        self.survey_from(surveyed_from);
    }

    fn wall_up(&mut self, ring: u16) {
        let size = self.board.size();
        for square in size.squares().filter(|&square| size.ring(square) == ring) {
            self.board.build_wall(square);
        }
        self.closed_rings = ring.saturating_add(1);
    }
}
