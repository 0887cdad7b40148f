//! Chooses, of the ways to the food that keep the invariant, one that is short and also leaves the
//! rest of the board near.

use super::map::{Index, Map};
use super::search::Search;
use super::trail::{Time, Trail};
use crate::dice::Dice;
use nibbler_engine::{BoardSize, Square};
use std::collections::VecDeque;

/// The variations that are tried for a food: fewer on a large board, where each costs more.
const MOST_VARIATIONS: usize = 150;
const SQUARES_TO_SEARCH: usize = 250_000;
/// A variation takes up to this many steps at random, and may be this much longer.
const LONGEST_WANDER: usize = 5;
const SLACK: Time = 9;

pub struct Route {
    /// From the first step to the food.
    pub squares: Vec<Square>,
    /// It goes a long way round for want of effort, so a later search may do better.
    pub is_makeshift: bool,
}

pub struct Streets {
    map: Map,
    /// The same streets the other way, once they have been wanted.
    reverse: Option<Map>,
    trail: Trail,
    search: Search,
    dice: Dice,
    path: Vec<Index>,
}

impl Streets {
    pub fn new(size: BoardSize) -> Self {
        // A snake starts on the middle row, heading right.
        let map = Map::new(size, size.centre().y.is_multiple_of(2));
        let (trail, search) = (Trail::new(&map), Search::new(&map));
        Self { map, reverse: None, trail, search, dice: Dice::default(), path: Vec::new() }
    }

    /// Takes a body, head first, on the map that suits it better. Says if it keeps the invariant.
    pub fn adopt(&mut self, body: &VecDeque<Square>, full_length: usize) -> bool {
        let lay = |streets: &mut Self| {
            let map = &streets.map;
            let squares = body.iter().rev().map(|&square| map.size.index(square) as Index);
            streets.trail.lay(map, squares, full_length);
            streets.trail.stray_sections()
        };
        let lay_reversed = |streets: &mut Self| {
            streets.trail.rewind(&streets.map, 0);
            let Self { map, reverse, .. } = streets;
            let reverse = reverse.get_or_insert_with(|| Map::new(map.size, !map.clockwise));
            std::mem::swap(map, reverse);
            lay(streets)
        };
        let strays = lay(self);
        if strays > 0 && lay_reversed(self) >= strays {
            lay_reversed(self);
        }
        self.trail.stray_sections() == 0
    }

    /// Whether the adopted snake's next step may be to `square`.
    pub fn allows(&self, square: Square) -> bool {
        self.trail.options(&self.map).any(|option| option == self.index(square))
    }

    /// A way for the adopted snake. There always is one if it keeps the invariant. If nothing can
    /// happen on the way, `is_undisturbed`, then only the body at the end has to keep it.
    pub fn route(&mut self, goal: Square, is_undisturbed: bool) -> Option<Route> {
        let (goal, start) = (self.index(goal), self.trail.now());
        let is_direct = self.finish(goal, Time::MAX);
        if !is_direct {
            self.trail.rewind(&self.map, start);
            self.walk_a_tour(goal)?;
        }
        let mut best: Vec<_> = self.trail.since(start).collect();
        let mut lowest = self.cost(start);
        let variations = (SQUARES_TO_SEARCH / self.map.size.area()).min(MOST_VARIATIONS);
        let is_makeshift = !is_direct && variations < MOST_VARIATIONS;
        let looks_ahead = is_undisturbed && !is_makeshift;
        for _ in 0..if variations > 1 { variations } else { 0 } {
            let end = start + best.len() as Time;
            self.trail.rewind(&self.map, start);
            if looks_ahead {
                self.trail.look_ahead_to(end - self.dice.below(best.len() / 2 + 1) as Time);
            }
            if self.branch_off(&best, goal)
                && self.finish(goal, end + SLACK)
                && (!looks_ahead || self.ends_well(start))
            {
                let cost = self.cost(start);
                if cost <= lowest {
                    (best, lowest) = (self.trail.since(start).collect(), cost);
                }
            }
        }
        self.trail.rewind(&self.map, start);
        self.trail.look_ahead_to(start);
        Some(Route { squares: self.squares(best), is_makeshift })
    }

    /// A way for the adopted snake of fewer than `steps`, if one search finds it.
    pub fn shortcut(&mut self, goal: Square, steps: usize) -> Option<Vec<Square>> {
        let start = self.trail.now();
        let is_found = self.finish(self.index(goal), start + steps as Time - 1);
        is_found.then(|| self.squares(self.trail.since(start)))
    }

    fn index(&self, square: Square) -> Index {
        self.map.size.index(square) as Index
    }

    fn squares(&self, indices: impl IntoIterator<Item = Index>) -> Vec<Square> {
        indices.into_iter().map(|index| self.map.size.square(index as usize)).collect()
    }

    /// Extends the trail to the goal by a shortest way. Where the search has overlooked that its
    /// path is in its own way, it searches again from there.
    fn finish(&mut self, goal: Index, deadline: Time) -> bool {
        let Self { map, trail, search, dice, path, .. } = self;
        for _ in 0..2 {
            if trail.head() == goal
                || !search.path_to(map, trail, goal, deadline, dice.below(1 << 31), path)
            {
                break;
            }
            _ = path.iter().rev().all(|&square| trail.try_step(map, square));
        }
        trail.head() == goal
    }

    /// Whether the body at the end of the steps since `start` keeps the invariant.
    fn ends_well(&mut self, start: Time) -> bool {
        let Self { map, trail, path, .. } = self;
        path.clear();
        path.extend(trail.since(start));
        trail.look_ahead_to(trail.now());
        trail.rewind(map, start);
        path.iter().all(|&square| trail.try_step(map, square))
    }

    /// With the tail held still, allowed steps are those of one tour, so they pass every free square.
    /// Only in the corner of an odd board can the goal's stand-in be under the body; then the tail
    /// is let go, and another round comes to it.
    fn walk_a_tour(&mut self, goal: Index) -> Option<()> {
        let Self { map, trail, .. } = self;
        let target = map.size.square(goal as usize);
        let step = |trail: &mut Trail| {
            let nearest =
                trail.options(map).min_by_key(|&it| map.size.square(it as usize).distance(target));
            nearest.map(|square| trail.step(map, square))
        };
        let latest = trail.now() + 3 * map.size.area() as Time;
        loop {
            trail.grown(Time::MAX, |trail| while trail.head() != goal && step(trail).is_some() {});
            if trail.head() != goal {
                step(trail).filter(|()| trail.now() < latest)?;
            }
            if trail.head() == goal {
                return Some(());
            }
        }
    }

    /// Follows `route` to a random fork, takes the other way, and wanders a little.
    fn branch_off(&mut self, route: &[Index], goal: Index) -> bool {
        let Self { map, trail, dice, .. } = self;
        let earliest = dice.below(route.len());
        let fork = route.iter().enumerate().find_map(|(index, &planned)| {
            let other =
                (index >= earliest).then(|| trail.options(map).find(|&it| it != planned)).flatten();
            trail.step(map, other.unwrap_or(planned));
            other
        });
        for _ in 0..dice.below(LONGEST_WANDER + 1) {
            let options = trail.options(map).take(1 + dice.below(2));
            match options.last() {
                Some(square) if trail.head() != goal => trail.step(map, square),
                _ => break,
            }
        }
        fork.is_some()
    }

    /// The steps since `start`, and those to be expected for the next food, in 256ths. Squares that
    /// the search does not reach are taken to lie along a winding way beyond the furthest.
    fn cost(&mut self, start: Time) -> u64 {
        let Self { map, trail, search, .. } = self;
        let now = trail.now();
        let free = map.size.area() as u64 - u64::from(now - trail.tail_at(now) + 1);
        let reach = trail.grown(1, |trail| search.reach(map, trail));
        let missed = free - reach.squares;
        let total = reach.total_distance + missed * (reach.furthest + 4 + missed / 2);
        256 * u64::from(now - start) + 256 * total / free.max(1)
    }
}
