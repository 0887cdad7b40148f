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
    /// The walls that have been raised in play, each with the `closed_rings` of that time.
    pub(super) raised_walls: Vec<(Square, u16)>,
    /// Normal foods eaten on this board, by all snakes.
    pub(super) eaten: u32,
    pub(super) next_food_id: u32,
    /// Whether two sections can be on one square.
    pub(super) can_overlap: bool,
    /// The health that each square's hazard takes, in row-major order. Empty while there is none.
    pub(super) damage: Vec<u8>,
}

impl Arena {
    pub(super) fn new(board: Board, snakes: Vec<Snake>) -> Self {
        let area = board.size().area();
        let mut arena = Self {
            board,
            snakes,
            foods: Vec::new(),
            food_sites: vec![FoodSite::Unreachable; area],
            taken: SquareSet::empty(area),
            preferred_sites: SquareSet::empty(area),
            playable: 0,
            closed_rings: 0,
            reachable_from: Vec::new(),
            raised_walls: Vec::new(),
            eaten: 0,
            next_food_id: 0,
            can_overlap: false,
            damage: Vec::new(),
        };
        arena.mark_bodies();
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

    #[inline]
    pub fn food_at(&self, square: Square) -> Option<&Food> {
        self.foods.iter().find(|food| food.at == square)
    }

    /// The other food of a pair.
    pub fn twin_of(&self, food: &Food) -> Option<&Food> {
        let is_twin = |it: &&Food| (it.id, it.kind) == (food.id, food.kind) && it.at != food.at;
        self.foods.iter().find(is_twin)
    }

    pub(super) fn is_locked(&self, square: Square) -> bool {
        self.food_at(square).is_some_and(|food| food.is_locked)
    }

    pub(super) fn is_preferred(&self, square: Square) -> bool {
        self.preferred_sites.contains(self.board.size().index(square))
    }

    /// The open squares that could be reached at the start, less the walls that have been raised.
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

    /// Marks every living snake's squares as taken.
    pub(super) fn mark_bodies(&mut self) {
        for &square in self.snakes.iter().filter(|it| it.is_alive()).flat_map(|it| &it.body) {
            self.taken.set(self.board.size().index(square), true);
        }
    }

    /// The wall must change no other square's reach: see [`Self::can_block`].
    pub(super) fn raise_wall(&mut self, square: Square) {
        let index = self.board.size().index(square);
        self.board.build_wall(square);
        self.food_sites[index] = FoodSite::Unreachable;
        self.preferred_sites.set(index, false);
        self.playable = self.playable.saturating_sub(1);
        self.raised_walls.push((square, self.closed_rings));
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
        raised_walls: &[(Square, u16)],
        closed_rings: u16,
        reachable_from: Vec<Square>,
    ) {
        for &(square, closed_rings) in raised_walls {
            self.fill_rings_up_to(closed_rings);
            self.raise_wall(square);
        }
        self.fill_rings_up_to(closed_rings);
        self.closed_rings = closed_rings;
        self.snakes = snakes;
        self.taken = SquareSet::empty(self.board.size().area());
        self.mark_bodies();
        self.update_reachable_from(reachable_from);
    }

    fn fill_rings_up_to(&mut self, end: u16) {
        let size = self.board.size();
        for ring in self.closed_rings..end.min(size.ring(size.centre()) + 1) {
            self.fill_ring(ring);
        }
    }

    fn fill_ring(&mut self, ring: u16) {
        let size = self.board.size();
        for square in size.squares().filter(|&square| size.ring(square) == ring) {
            self.board.build_wall(square);
        }
        self.closed_rings = ring.saturating_add(1);
    }
}
