//! Iterative deepening with alpha-beta pruning. The moves of a tick are simultaneous, so the search
//! assumes the worst: that the rivals know our move when they choose theirs.

use super::bits::{Bits, Cell};
use super::evaluation::{UNIT, Weights, features};
use super::position::{MAX_DEPTH, Moves, Position, Trails};
use super::table::{Entry, Table};
use super::terrain::Terrain;
use super::window::OUTSIDE;
use nibbler_engine::MAX_SEATS;

const WIN: i32 = 100_000_000;
/// What a win loses in value, and a loss gains, for each tick that it lies ahead.
const TICK: i32 = 100_000;
/// A draw is worth as much as a position that is clearly worse than the rival's.
const DRAW: i32 = -4 * UNIT * UNIT;
/// The steps that a move and an evaluation cost, besides the flood fill.
const MOVE_COST: u64 = 4;
const EVALUATION_COST: u64 = 24;

pub struct Search<'a, const N: usize> {
    terrain: &'a Terrain<'a, N>,
    weights: &'a Weights,
    trails: Trails,
    table: Table,
    steps_left: u64,
}

/// The search has run out of steps.
struct Exhausted;

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(terrain: &'a Terrain<N>, weights: &'a Weights, trails: Trails) -> Self {
        Self { terrain, weights, trails, table: Table::new(), steps_left: u64::MAX }
    }

    /// The best cell for our head, and the depth to which all steps were searched.
    pub fn run(&mut self, root: &Position<N>, budget: u64) -> Option<(Cell, usize)> {
        let free = root.free_cells(self.terrain, &self.trails);
        let mut steps: Vec<_> = root.steps(0, free, self.terrain, &self.trails).collect();
        let mut depth = 0;
        while depth < MAX_DEPTH && steps.len() > 1 {
            let mut best = -2 * WIN;
            for index in 0..steps.len() {
                let Ok(value) =
                    self.worst_reply(root, free, steps[index], depth + 1, best, 2 * WIN)
                else {
                    return Some((steps[0], depth));
                };
                if value > best {
                    best = value;
                    steps[..=index].rotate_right(1);
                }
            }
            depth += 1;
            if best.abs() > WIN / 2 {
                break;
            }
            // The first depth is searched whatever it costs.
            self.steps_left = self.steps_left.min(budget);
        }
        Some((*steps.first()?, depth))
    }

    fn best_step(
        &mut self,
        position: &Position<N>,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        if depth == 0 {
            let (features, ticks) = features(position, self.terrain, &self.trails);
            self.spend(EVALUATION_COST + u64::from(ticks) * self.terrain.cost())?;
            return Ok(self.weights.value(&features));
        }
        let known = self.table.get(position.hash);
        match known.filter(|it| usize::from(it.depth) >= depth) {
            Some(it) if it.at_least >= beta || it.at_least == it.at_most => return Ok(it.at_least),
            Some(it) if it.at_most <= alpha => return Ok(it.at_most),
            _ => {}
        }
        let free = position.free_cells(self.terrain, &self.trails);
        let (mut steps, count) = self.ordered_steps(position, 0, free);
        if let Some(index) =
            known.and_then(|it| steps[..count].iter().position(|&step| step == it.best))
        {
            steps[..=index].rotate_right(1);
        }
        let mut best_value = -2 * WIN;
        let mut best_step = OUTSIDE;
        for &step in &steps[..count] {
            let value =
                self.worst_reply(position, free, step, depth, alpha.max(best_value), beta)?;
            if value > best_value {
                best_value = value;
                best_step = step;
            }
            if value >= beta {
                break;
            }
        }
        self.table.insert(Entry {
            hash: position.hash,
            at_least: if best_value > alpha { best_value } else { -2 * WIN },
            at_most: if best_value < beta { best_value } else { 2 * WIN },
            depth: depth as u8,
            best: best_step,
        });
        Ok(best_value)
    }

    /// The value of our `step` after the rivals' best reply. Several rivals have too many combinations of
    /// moves, so the search varies one nearby rival's step at a time, and gives the others their likeliest.
    fn worst_reply(
        &mut self,
        position: &Position<N>,
        free: Bits<N>,
        step: Cell,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let mut likeliest: Moves = [step; MAX_SEATS];
        let mut replies = [(0, step); 3 * MAX_SEATS];
        let mut count = 1;
        let is_duel = position.living().count() == 2;
        for (index, rival) in position.living().skip(1) {
            let (steps, choices) = self.ordered_steps(position, index, free);
            likeliest[index] = steps[0];
            if choices > 1
                && (is_duel
                    || self.terrain.distance(rival.head, position.snakes[0].head)
                        <= 2 * depth as i32 + 2)
            {
                for &step in &steps[1..choices] {
                    replies[count] = (index, step);
                    count += 1;
                }
            }
        }
        let hash = position.hash ^ (u64::from(step) + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let first = self.table.get(hash).map_or(0, |it| usize::from(it.best)).min(count - 1);
        let mut worst_value = 2 * WIN;
        let mut worst_reply = 0;
        for reply in [first].into_iter().chain((0..count).filter(|&it| it != first)) {
            let mut moves = likeliest;
            let (rival, rival_step) = replies[reply];
            moves[rival] = rival_step;
            let value = self.value_after(position, &moves, depth, alpha, beta.min(worst_value))?;
            if value < worst_value {
                worst_value = value;
                worst_reply = reply;
            }
            if value <= alpha {
                break;
            }
        }
        self.table.insert(Entry {
            hash,
            at_least: -2 * WIN,
            at_most: 2 * WIN,
            depth: depth as u8,
            best: worst_reply as Cell,
        });
        Ok(worst_value)
    }

    fn value_after(
        &mut self,
        position: &Position<N>,
        moves: &Moves,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.spend(MOVE_COST * (position.count + N) as u64)?;
        let next = position.after(moves, &mut self.trails);
        let ticks = TICK * next.ticks as i32;
        match (next.snakes[0].length > 0, next.living().any(|(index, _)| index > 0)) {
            (true, true) => self.best_step(&next, depth - 1, alpha, beta),
            (true, false) => Ok(WIN - ticks),
            (false, false) => Ok(DRAW),
            // A head-on collision is better than a wall, since the rival may choose another step.
            (false, true) => Ok(ticks - WIN + if moves[0] == OUTSIDE { 0 } else { 3 * TICK / 2 }),
        }
    }

    /// A snake's steps, with the likeliest first, and their number. A trapped snake gets one step,
    /// into a wall.
    fn ordered_steps(
        &self,
        position: &Position<N>,
        index: usize,
        free: Bits<N>,
    ) -> ([Cell; 4], usize) {
        let mut rated = [(0, OUTSIDE); 4];
        let mut count = 0;
        for step in position.steps(index, free, self.terrain, &self.trails) {
            let exits =
                self.terrain.exits[usize::from(step)].iter().filter(|&&it| free.has(it)).count()
                    as i32;
            let to_us =
                if index == 0 { 0 } else { self.terrain.distance(step, position.snakes[0].head) };
            rated[count] =
                (to_us - 3 * exits.min(2) - exits - 4 * i32::from(position.food.has(step)), step);
            count += 1;
        }
        rated[..count].sort_by_key(|it| it.0);
        (rated.map(|it| it.1), count.max(1))
    }

    fn spend(&mut self, steps: u64) -> Result<(), Exhausted> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Exhausted)?;
        Ok(())
    }
}
