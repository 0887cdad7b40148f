//! Chooses a path to the food that keeps the invariant, is short, and ends near the rest of the
//! board.

use super::graph::{Index, Lattice};
use super::search::Search;
use super::trail::{Time, Trail};
use crate::random::Random;
use nibbler_engine::{BoardSize, Square};
use std::collections::VecDeque;

/// The most variations that are tried for a food. A large board gets fewer, as each costs more.
const MAX_VARIATIONS: usize = 150;
const SQUARES_TO_SEARCH: usize = 250_000;
/// The most random steps in a variation, and how much longer than the best path it may be.
const MAX_RANDOM_STEPS: usize = 5;
const MAX_EXTRA_STEPS: Time = 9;

pub struct Route {
    /// The squares from the first step to the food.
    pub squares: Vec<Square>,
    /// Whether the route is a long detour from a limited search, so that a later search may do
    /// better.
    pub is_fallback: bool,
}

pub struct LatticePlanner {
    lattice: Lattice,
    /// The lattice with every direction reversed, which is built on first use.
    reverse: Option<Lattice>,
    trail: Trail,
    search: Search,
    random: Random,
    path: Vec<Index>,
}

impl LatticePlanner {
    pub fn new(size: BoardSize) -> Self {
        // A snake starts on the middle row, heading right.
        let lattice = Lattice::new(size, size.centre().y.is_multiple_of(2));
        let trail = Trail::new(&lattice);
        let search = Search::new(&lattice);
        Self { lattice, reverse: None, trail, search, random: Random::default(), path: Vec::new() }
    }

    /// Loads a body, head first, on the orientation of the lattice that fits better. Returns
    /// whether the body keeps the invariant.
    pub fn load_body(&mut self, body: &VecDeque<Square>, full_length: usize) -> bool {
        let load = |planner: &mut Self| {
            let lattice = &planner.lattice;
            let squares = body.iter().rev().map(|&square| lattice.size.index(square) as Index);
            planner.trail.load(lattice, squares, full_length);
            planner.trail.invalid_sections()
        };
        let load_reversed = |planner: &mut Self| {
            planner.trail.rewind(&planner.lattice, 0);
            let Self { lattice, reverse, .. } = planner;
            let reverse =
                reverse.get_or_insert_with(|| Lattice::new(lattice.size, !lattice.clockwise));
            std::mem::swap(lattice, reverse);
            load(planner)
        };
        let invalid = load(self);
        if invalid > 0 && load_reversed(self) >= invalid {
            load_reversed(self);
        }
        self.trail.invalid_sections() == 0
    }

    /// Whether the loaded snake may step to `square` next.
    pub fn allows(&self, square: Square) -> bool {
        self.trail.options(&self.lattice).any(|option| option == self.index(square))
    }

    /// Finds a route for the loaded snake, which always exists if the body keeps the invariant. If
    /// the length cannot change on the way (`is_predictable`), only the final body must keep it.
    pub fn route(&mut self, goal: Square, is_predictable: bool) -> Option<Route> {
        let goal = self.index(goal);
        let start = self.trail.now();
        let is_direct = self.extend_to(goal, Time::MAX);
        if !is_direct {
            self.trail.rewind(&self.lattice, start);
            self.walk_a_tour(goal)?;
        }
        let mut best: Vec<_> = self.trail.since(start).collect();
        let mut lowest = self.cost(start);
        let variations = (SQUARES_TO_SEARCH / self.lattice.size.area()).min(MAX_VARIATIONS);
        let is_fallback = !is_direct && variations < MAX_VARIATIONS;
        let looks_ahead = is_predictable && !is_fallback;
        let tries = if variations > 1 { variations } else { 0 };
        for _ in 0..tries {
            let end = start + best.len() as Time;
            self.trail.rewind(&self.lattice, start);
            if looks_ahead {
                self.trail.look_ahead_to(end - self.random.below(best.len() / 2 + 1) as Time);
            }
            if self.branch_off(&best, goal)
                && self.extend_to(goal, end + MAX_EXTRA_STEPS)
                && (!looks_ahead || self.is_valid_at_end(start))
            {
                let cost = self.cost(start);
                if cost <= lowest {
                    best = self.trail.since(start).collect();
                    lowest = cost;
                }
            }
        }
        self.trail.rewind(&self.lattice, start);
        self.trail.look_ahead_to(start);
        Some(Route { squares: self.squares(best), is_fallback })
    }

    /// Searches once for a path of fewer than `steps` for the loaded snake.
    pub fn shortcut(&mut self, goal: Square, steps: usize) -> Option<Vec<Square>> {
        let start = self.trail.now();
        let is_found = self.extend_to(self.index(goal), start + steps as Time - 1);
        is_found.then(|| self.squares(self.trail.since(start)))
    }

    fn index(&self, square: Square) -> Index {
        self.lattice.size.index(square) as Index
    }

    fn squares(&self, indices: impl IntoIterator<Item = Index>) -> Vec<Square> {
        indices.into_iter().map(|index| self.lattice.size.square(index as usize)).collect()
    }

    /// Extends the trail to the goal by a shortest path. The search can miss that a path blocks
    /// itself, so a second search continues from where the first path failed.
    fn extend_to(&mut self, goal: Index, deadline: Time) -> bool {
        let Self { lattice, trail, search, random, path, .. } = self;
        for _ in 0..2 {
            if trail.head() == goal
                || !search.path_to(lattice, trail, goal, deadline, random.below(1 << 31), path)
            {
                break;
            }
            for &square in path.iter().rev() {
                if !trail.try_step(lattice, square) {
                    break;
                }
            }
        }
        trail.head() == goal
    }

    /// Whether the body at the end of the steps since `start` keeps the invariant.
    fn is_valid_at_end(&mut self, start: Time) -> bool {
        let Self { lattice, trail, path, .. } = self;
        path.clear();
        path.extend(trail.since(start));
        trail.look_ahead_to(trail.now());
        trail.rewind(lattice, start);
        path.iter().all(|&square| trail.try_step(lattice, square))
    }

    /// Follows a tour to the goal. With the tail held still, the allowed steps form one tour, so
    /// they pass every free square. The exception is the corner of an odd board, whose alternative
    /// square may be under the body. Then the tail is released, and the next lap reaches the goal.
    fn walk_a_tour(&mut self, goal: Index) -> Option<()> {
        let Self { lattice, trail, .. } = self;
        let target = lattice.size.square(goal as usize);
        let step = |trail: &mut Trail| {
            let nearest = trail
                .options(lattice)
                .min_by_key(|&it| lattice.size.square(it as usize).distance(target));
            nearest.map(|square| trail.step(lattice, square))
        };
        let latest = trail.now() + 3 * lattice.size.area() as Time;
        loop {
            trail.with_growth(
                Time::MAX,
                |trail| while trail.head() != goal && step(trail).is_some() {},
            );
            if trail.head() != goal {
                step(trail).filter(|()| trail.now() < latest)?;
            }
            if trail.head() == goal {
                return Some(());
            }
        }
    }

    /// Follows `route` to a random fork, takes the other exit, and adds a few random steps.
    fn branch_off(&mut self, route: &[Index], goal: Index) -> bool {
        let Self { lattice, trail, random, .. } = self;
        let earliest = random.below(route.len());
        let fork = route.iter().enumerate().find_map(|(index, &planned)| {
            let other = (index >= earliest)
                .then(|| trail.options(lattice).find(|&it| it != planned))
                .flatten();
            trail.step(lattice, other.unwrap_or(planned));
            other
        });
        for _ in 0..random.below(MAX_RANDOM_STEPS + 1) {
            let options = trail.options(lattice).take(1 + random.below(2));
            match options.last() {
                Some(square) if trail.head() != goal => trail.step(lattice, square),
                _ => break,
            }
        }
        fork.is_some()
    }

    /// The steps since `start` plus the expected steps to the next food, in 256ths. Squares that
    /// the search does not reach are assumed to lie along a winding path beyond the furthest
    /// square.
    fn cost(&mut self, start: Time) -> u64 {
        let Self { lattice, trail, search, .. } = self;
        let now = trail.now();
        let free = lattice.size.area() as u64 - u64::from(now - trail.tail_at(now) + 1);
        let reach = trail.with_growth(1, |trail| search.reach(lattice, trail));
        let missed = free - reach.squares;
        let total = reach.total_distance + missed * (reach.furthest + 4 + missed / 2);
        256 * u64::from(now - start) + 256 * total / free.max(1)
    }
}
