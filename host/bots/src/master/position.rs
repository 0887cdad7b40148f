//! The snakes and the food at one node of the search, and the move of all snakes at once.

use super::bits::{Bits, Cell};
use super::terrain::Terrain;
use super::window::{OUTSIDE, Window};
use crate::view::GameView;
use nibbler_engine::snake::{Ruleset, Snake};
use nibbler_engine::{MAX_SEATS, Square};

/// No search looks more ticks ahead than this.
pub const MAX_DEPTH: usize = 48;
/// The tail leaves fewer cells than this in a search and its flood fill, so of a longer body only the ends are kept.
const KEPT_TAIL: usize = 256;

/// Where each snake's head goes. `OUTSIDE` is a wall.
pub type Moves = [Cell; MAX_SEATS];

/// Each snake's cells from its tail on, with room for the cells that its head takes in the search. The
/// nodes on one line of play share the trails, since a node only appends to those of its parent.
pub struct Trails(pub Vec<Vec<Cell>>);

#[derive(Clone, Copy, Default)]
pub struct SnakeState {
    pub head: Cell,
    /// The indices of the tail and the head in the snake's trail.
    pub first: u16,
    last: u16,
    pub owed: u32,
    /// The length with the owed sections, or 0 for a snake that is out.
    pub length: u32,
    /// The tick of the snake's first meal in the search, or 0.
    pub fed_at: u8,
    pub health: u8,
}

/// Our own snake is the first.
#[derive(Clone, Copy)]
pub struct Position<const N: usize> {
    pub snakes: [SnakeState; MAX_SEATS],
    pub count: usize,
    pub taken: Bits<N>,
    pub food: Bits<N>,
    /// The ticks since the search's root.
    pub ticks: usize,
    /// Positions with the same bodies and lengths have the same hash, in whatever order the moves came.
    pub hash: u64,
}

impl<const N: usize> Position<N> {
    /// If a rival's head is outside the window, the search moves only that rival's tail.
    pub fn new(view: GameView, window: Window, seat: usize) -> (Self, Trails) {
        let all = view.arena.snakes();
        let board = view.arena.board();
        let rivals =
            all.iter().enumerate().filter(|&(index, snake)| index != seat && snake.is_alive());
        let snakes: Vec<&Snake> = [&all[seat]].into_iter().chain(rivals.map(|it| it.1)).collect();
        let foods: Vec<Square> = view
            .arena
            .foods()
            .iter()
            .filter(|food| !food.is_harmful())
            .map(|food| food.at)
            .collect();
        let mut position = Self {
            snakes: Default::default(),
            count: snakes.len(),
            taken: (0..window.cells())
                .filter(|&cell| view.arena.is_taken(window.square(cell)))
                .collect(),
            food: foods.iter().map(|&at| window.cell(at)).collect(),
            ticks: 0,
            hash: 0,
        };
        if position.food.is_empty() {
            position.food = window.waypoint(board, snakes[0].head(), &foods).into_iter().collect();
        }
        let mut trails = Vec::new();
        for (state, snake) in position.snakes.iter_mut().zip(snakes) {
            let body = snake.body();
            let kept = (0..body.len())
                .rev()
                .take(KEPT_TAIL)
                .chain((0..body.len().saturating_sub(KEPT_TAIL).min(2)).rev());
            let mut trail: Vec<_> = kept.map(|index| window.cell(body[index])).collect();
            *state = SnakeState {
                head: window.cell(snake.head()),
                first: 0,
                last: trail.len() as u16 - 1,
                owed: snake.owed(),
                length: snake.full_length() as u32,
                fed_at: 0,
                health: snake.health().unwrap_or(Ruleset::MAX_HEALTH),
            };
            trail.extend([OUTSIDE; MAX_DEPTH + 1]);
            trails.push(trail);
        }
        (position, Trails(trails))
    }

    #[inline]
    pub fn living(&self) -> impl Iterator<Item = (usize, &SnakeState)> {
        self.snakes[..self.count].iter().enumerate().filter(|(_, snake)| snake.length > 0)
    }

    /// The cells that a head can enter on the next tick.
    pub fn free_cells(&self, terrain: &Terrain<N>, trails: &Trails) -> Bits<N> {
        let mut taken = self.taken;
        // A snake of one section frees its square too, but two heads that swap squares both die.
        for (index, snake) in self.living().filter(|(_, it)| it.owed == 0 && it.first < it.last) {
            taken.set(trails.0[index][usize::from(snake.first)], false);
        }
        terrain.open_after(self.ticks + 1) & !taken
    }

    /// The cells of `free` that this snake's head can step on.
    pub fn steps(
        &self,
        index: usize,
        free: Bits<N>,
        terrain: &Terrain<N>,
        trails: &Trails,
    ) -> impl Iterator<Item = Cell> + use<N> {
        let SnakeState { head, first, last, .. } = self.snakes[index];
        let neck = if first < last { trails.0[index][usize::from(last) - 1] } else { OUTSIDE };
        let exits = terrain.exits.get(usize::from(head)).copied().unwrap_or([OUTSIDE; 4]);
        let behind = terrain.behind(neck, head);
        exits.into_iter().filter(move |&cell| cell != behind && free.has(cell))
    }

    /// The position after these moves, each of which is one of [`Self::steps`] or a wall.
    pub fn after(&self, mut moves: Moves, terrain: &Terrain<N>, trails: &mut Trails) -> Self {
        let mut next = Self {
            ticks: self.ticks + 1,
            hash: self.hash.wrapping_add(link_hash(0, 0, 0)),
            ..*self
        };
        for (index, snake) in self.living() {
            let health = snake.health.saturating_sub(terrain.toll(moves[index]));
            next.snakes[index].health = health;
            if health == 0 && !self.food.has(moves[index]) {
                moves[index] = OUTSIDE;
            }
        }
        for (index, snake) in self.living() {
            let loses_to = |(other, rival): (usize, &SnakeState)| {
                other != index && moves[other] == moves[index] && rival.length >= snake.length
            };
            let trail = &trails.0[index];
            if snake.head != OUTSIDE && (moves[index] == OUTSIDE || self.living().any(loses_to)) {
                trails.body(index, snake).iter().for_each(|&cell| next.taken.set(cell, false));
                next.snakes[index].length = 0;
                next.hash = next.hash.wrapping_add(link_hash(index, OUTSIDE, snake.head));
            } else if snake.owed > 0 {
                next.snakes[index].owed -= 1;
            } else {
                let tail = usize::from(snake.first);
                next.taken.set(trail[tail], false);
                next.snakes[index].first += 1;
                next.hash = next.hash.wrapping_sub(link_hash(index, trail[tail], trail[tail + 1]));
            }
        }
        for (index, snake) in
            next.snakes[..self.count].iter_mut().enumerate().filter(|(_, it)| it.length > 0)
        {
            let head = moves[index];
            let eats = next.food.has(head);
            // The tail takes back only a plain link's hash, so meals and hazards leave their mark.
            let mark = usize::from(eats) + 2 * usize::from(terrain.toll(head) > 1);
            let hash_index = index + MAX_SEATS * mark;
            next.hash = next.hash.wrapping_add(link_hash(hash_index, snake.head, head));
            snake.head = head;
            snake.last += 1;
            if eats || terrain.constricts && snake.owed == 0 {
                snake.owed += 1;
                snake.length += 1;
            }
            if eats {
                snake.health = snake.health.max(Ruleset::MAX_HEALTH);
                if snake.fed_at == 0 {
                    snake.fed_at = next.ticks as u8;
                }
            }
            trails.0[index][usize::from(snake.last)] = head;
            next.taken.set(head, true);
            next.food.set(head, false);
        }
        next
    }
}

impl Trails {
    /// This snake's cells, in the order in which its tail leaves them.
    #[inline]
    pub fn body(&self, index: usize, snake: &SnakeState) -> &[Cell] {
        &self.0[index][snake.first.into()..=snake.last.into()]
    }
}

/// The hash of one link of a snake's body.
fn link_hash(snake: usize, from: Cell, to: Cell) -> u64 {
    let bits = ((snake as u64 + 1) << 32 | u64::from(from) << 16 | u64::from(to))
        .wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}
