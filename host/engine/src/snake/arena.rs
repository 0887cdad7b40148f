//! A board with snakes and food on it.

use super::square_set::SquareSet;
use super::{Board, Food, Snake};
use crate::Square;

/// Whether food may appear on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FoodSite {
    /// No snake can get here.
    Unreachable,
    /// A snake that eats here dies, so food appears here only when all other squares are full.
    DeadEnd,
    Preferred,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub(super) board: Board,
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Food>,
    pub(super) food_sites: Vec<FoodSite>,
    /// The squares that a living snake is on.
    pub(super) taken: SquareSet,
    pub(super) preferred_sites: SquareSet,
    playable: usize,
    /// How many rings have become wall. A snapshot rebuilds the walls from this and the level.
    pub(super) closed_rings: u16,
    /// The heads from which the food sites were last worked out.
    pub(super) reachable_from: Vec<Square>,
}

impl Arena {
    pub(super) fn new(board: Board, snakes: Vec<Snake>) -> Self {
        let area = board.size().area();
        let mut taken = SquareSet::empty(area);
        for &square in snakes.iter().flat_map(|snake| &snake.body) {
            taken.set(board.size().index(square), true);
        }
        let mut arena = Self {
            board,
            snakes,
            foods: Vec::new(),
            food_sites: vec![FoodSite::Unreachable; area],
            taken,
            preferred_sites: SquareSet::empty(area),
            playable: 0,
            closed_rings: 0,
            reachable_from: Vec::new(),
        };
        arena.update_reachable();
        arena.playable =
            arena.food_sites.iter().filter(|&&site| site != FoodSite::Unreachable).count();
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
    #[inline]
    pub fn is_taken(&self, square: Square) -> bool {
        self.taken.contains(self.board.size().index(square))
    }

    #[inline(always)]
    pub(super) fn set_taken(&mut self, square: Square, taken: bool) {
        self.taken.set(self.board.size().index(square), taken);
    }

    /// Finds where the living snakes can go from here, and removes the food that lies elsewhere.
    pub(super) fn update_reachable(&mut self) {
        let heads = self.snakes.iter().filter(|snake| snake.is_alive()).map(Snake::head);
        self.update_reachable_from(heads.collect());
    }

    fn update_reachable_from(&mut self, heads: Vec<Square>) {
        let size = self.board.size();
        let distances = self.board.distances(heads.iter().copied());
        let is_dead_end = self.board.dead_ends();
        self.reachable_from = heads;
        for (index, square) in size.squares().enumerate() {
            self.food_sites[index] = match distances[index] {
                Some(_) if !self.board.is_open(square) => FoodSite::Unreachable,
                Some(_) if is_dead_end[index] => FoodSite::DeadEnd,
                Some(_) => FoodSite::Preferred,
                None => FoodSite::Unreachable,
            };
            self.preferred_sites.set(index, self.food_sites[index] == FoodSite::Preferred);
        }
        self.foods.retain(|food| self.food_sites[size.index(food.at)] != FoodSite::Unreachable);
    }

    /// Turns a ring of squares to wall. A snake that lies on it lives if its head gets off.
    pub(super) fn close_ring(&mut self, ring: u16) {
        self.fill_ring(ring);
        self.update_reachable();
    }

    /// Brings a newly created arena to the state that a snapshot describes.
    pub(super) fn rebuild(
        &mut self,
        snakes: Vec<Snake>,
        closed_rings: u16,
        reachable_from: Vec<Square>,
    ) {
        let size = self.board.size();
        (0..closed_rings.min(size.ring(size.centre()) + 1)).for_each(|ring| self.fill_ring(ring));
        self.taken = SquareSet::empty(size.area());
        for &square in snakes.iter().filter(|snake| snake.is_alive()).flat_map(|snake| &snake.body)
        {
            self.set_taken(square, true);
        }
        self.snakes = snakes;
        self.closed_rings = closed_rings;
        self.update_reachable_from(reachable_from);
    }

    fn fill_ring(&mut self, ring: u16) {
        let size = self.board.size();
        for square in size.squares().filter(|&square| size.ring(square) == ring) {
            self.board.build_wall(square);
        }
        self.closed_rings = ring.saturating_add(1);
    }
}
