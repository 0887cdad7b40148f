//! Iterative deepening with alpha-beta pruning. The moves of a tick are simultaneous, so the search
//! assumes the worst: that the rivals know our move when they choose theirs.
//!
//! A tick uses up depth by the choices that the snakes have in it, so forced lines are searched far.

use super::bits::{Bits, Cell};
use super::endgame::Endgame;
use super::evaluation::{MAX_VALUE, evaluate};
use super::network::Networks;
use super::position::{MAX_DEPTH, Moves, Position, Trails};
use super::table::{Entry, Table};
use super::terrain::Terrain;
use super::window::OUTSIDE;
use nibbler_engine::MAX_SEATS;

const WIN: i32 = 30_000;
/// What a win loses in value, and a loss gains, for each tick that it lies ahead.
const TICK: i32 = 100;
/// What a draw on this very tick is worth. A later one counts as even, so that our snake contests a
/// square until the last moment, and a timid rival gives way.
const DRAW_NOW: i32 = -200;
/// A ruleset starts with a race for the centre, in which two bold snakes would draw every other game.
const DRAW_NOW_BY_RULESET: i32 = -1500;
/// The depth that a side uses up in a tick, by its number of choices.
const DEPTH_OF_CHOICE: [i32; 4] = [0, 0, 3, 5];
/// The depth of a tick in which both sides have a free choice.
pub const DEPTH_OF_TICK: i32 = 1 + 2 * DEPTH_OF_CHOICE[3];
/// Each round of the search goes this much deeper. A step or a reply that was not the best is first
/// tried with this much less, and searched in full only if it then looks better.
const STRIDE: i32 = 7;
/// The steps that a move and an evaluation cost, besides the flood fill.
const MOVE_COST: u64 = 4;
const EVALUATION_COST: u64 = 60;
/// The clock is read once in this many steps.
const STEPS_PER_GLANCE: u64 = 1 << 14;

pub struct Search<'a, const N: usize> {
    pub terrain: &'a Terrain<'a, N>,
    pub networks: &'a Networks,
    pub trails: Trails,
    pub table: &'a Table,
    pub is_time_up: &'a dyn Fn() -> bool,
    /// `None` until the first depth is done, which is searched whatever it costs.
    pub steps_left: Option<u64>,
}

/// The search has run out of steps or of time.
struct Exhausted;

impl<const N: usize> Search<'_, N> {
    /// The best cell for our head, the depth to which all steps were searched, and its value there.
    pub fn run(
        &mut self,
        root: &Position<N>,
        budget: u64,
        head_start: i32,
    ) -> Option<(Cell, i32, Option<i32>)> {
        let free = root.free_cells(self.terrain, &self.trails);
        let mut steps: Vec<_> = root.steps(0, free, self.terrain, &self.trails).collect();
        let budget = budget - self.drop_doomed(root, &mut steps, budget / 4);
        let (mut searched, mut found) = (0, None);
        let depths = (1 + STRIDE + head_start..).step_by(STRIDE as usize);
        for depth in [1].into_iter().chain(depths) {
            if steps.len() < 2 || depth > DEPTH_OF_TICK * MAX_DEPTH as i32 * 3 / 4 {
                break;
            }
            let mut best = -WIN;
            for index in 0..steps.len() {
                let Ok(value) = self.worst_reply(root, free, steps[index], depth, best, WIN) else {
                    return Some((steps[0], searched, found));
                };
                if value > best {
                    best = value;
                    steps[..=index].rotate_right(1);
                }
            }
            (searched, found) = (depth, Some(best));
            if best.abs() > MAX_VALUE {
                break;
            }
            self.steps_left.get_or_insert(budget);
        }
        Some((*steps.first()?, searched, found))
    }

    /// Keeps the steps that are not sure to lose, or else those that lose last. Returns its cost.
    fn drop_doomed(&mut self, root: &Position<N>, steps: &mut Vec<Cell>, budget: u64) -> u64 {
        const MAX_MOVES: u64 = 10_000;
        let move_cost = MOVE_COST * (root.count + N) as u64;
        let moves = (budget / move_cost / 3).min(MAX_MOVES);
        let mut spent = 0;
        let life = |&step: &Cell| {
            let (terrain, trails) = (self.terrain, &mut self.trails);
            let mut endgame = Endgame { terrain, trails, moves_left: moves };
            let doom = endgame.doom(root, step);
            spent += (moves - endgame.moves_left) * move_cost;
            (step, doom.unwrap_or(usize::MAX))
        };
        if steps.len() > 1 && moves > 0 {
            let lives: Vec<_> = steps.iter().map(life).collect();
            let longest = lives.iter().map(|it| it.1).max();
            *steps = lives.iter().filter(|it| Some(it.1) == longest).map(|it| it.0).collect();
        }
        spent
    }

    fn best_step(
        &mut self,
        position: &Position<N>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        if depth <= 0 || position.ticks == MAX_DEPTH {
            return self.evaluate(position);
        }
        let known = self.table.get(position.hash);
        if let Some(it) = known.filter(|it| it.depth >= depth)
            && (it.is_floor || it.value <= alpha)
            && (it.is_ceiling || it.value >= beta)
        {
            return Ok(it.value);
        }
        let free = position.free_cells(self.terrain, &self.trails);
        let (steps, count) = self.ordered_steps(position, 0, free);
        let rest = depth - DEPTH_OF_CHOICE[count.min(3)];
        let (mut value, mut best) = (-WIN, 0);
        for index in best_first(known, count) {
            let floor = alpha.max(value);
            let step = steps[index];
            let mut found = WIN;
            if value > -MAX_VALUE && rest > STRIDE + 1 {
                found = self.worst_reply(position, free, step, rest - STRIDE, floor, floor + 1)?;
            }
            if found > floor {
                found = self.worst_reply(position, free, step, rest, floor, beta)?;
            }
            if found > value {
                (value, best) = (found, index);
            }
            if value >= beta {
                break;
            }
        }
        let (is_floor, is_ceiling) = (value > alpha, value < beta);
        self.table.insert(position.hash, Entry { value, is_floor, is_ceiling, depth, best });
        Ok(value)
    }

    /// The value of our `step` after the rivals' best reply. Several rivals have too many combinations of
    /// moves, so the search varies one nearby rival's step at a time, and gives the others their likeliest.
    fn worst_reply(
        &mut self,
        position: &Position<N>,
        free: Bits<N>,
        step: Cell,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let mut likeliest: Moves = [step; MAX_SEATS];
        let mut replies = [(0, step); 3 * MAX_SEATS];
        let mut count = 1;
        let is_duel = position.living().count() == 2;
        let reach = 4 + 2 * depth / DEPTH_OF_TICK;
        for (index, rival) in position.living().skip(1) {
            let (steps, choices) = self.ordered_steps(position, index, free);
            likeliest[index] = steps[0];
            if choices > 1
                && (is_duel || self.terrain.distance(rival.head, position.snakes[0].head) <= reach)
            {
                for &step in &steps[1..choices] {
                    replies[count] = (index, step);
                    count += 1;
                }
            }
        }
        let hash = position.hash ^ (u64::from(step) + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let rest = depth - 1 - DEPTH_OF_CHOICE[count.min(3)];
        let (mut value, mut best) = (WIN, 0);
        for index in best_first(self.table.get(hash), count) {
            let mut moves = likeliest;
            let (rival, rival_step) = replies[index];
            moves[rival] = rival_step;
            let ceiling = beta.min(value);
            let mut found = -WIN;
            if value < MAX_VALUE && rest > STRIDE + 1 {
                found = self.value_after(position, moves, rest - STRIDE, ceiling - 1, ceiling)?;
            }
            if found < ceiling {
                found = self.value_after(position, moves, rest, alpha, ceiling)?;
            }
            if found < value {
                (value, best) = (found, index);
            }
            if value <= alpha {
                break;
            }
        }
        self.table.insert(hash, Entry { value, is_floor: false, is_ceiling: false, depth, best });
        Ok(value)
    }

    fn value_after(
        &mut self,
        position: &Position<N>,
        moves: Moves,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.spend(MOVE_COST * (position.count + N) as u64)?;
        let next = position.after(moves, self.terrain, &mut self.trails);
        let ticks = TICK * next.ticks as i32;
        let has_won = next.count > 1 && next.living().all(|(index, _)| index == 0);
        match (next.snakes[0].length > 0, has_won) {
            (true, false) => self.best_step(&next, depth, alpha, beta),
            (true, true) => Ok(WIN - ticks),
            (false, true) if next.ticks > 1 => Ok(0),
            (false, true) => Ok(self.terrain.ruleset.map_or(DRAW_NOW, |_| DRAW_NOW_BY_RULESET)),
            // A head-on collision is better than a wall, since the rival may choose another step.
            (false, false) if moves[1..next.count].contains(&moves[0]) && moves[0] != OUTSIDE => {
                Ok(ticks - WIN + 3 * TICK / 2)
            }
            (false, false) => Ok(ticks - WIN),
        }
    }

    fn evaluate(&mut self, position: &Position<N>) -> Result<i32, Exhausted> {
        let hash = !position.hash;
        if let Some(known) = self.table.get(hash) {
            return Ok(known.value);
        }
        let (value, ticks) = evaluate(position, self.terrain, &self.trails, self.networks);
        self.spend(EVALUATION_COST + u64::from(2 + ticks) * self.terrain.cost())?;
        self.table
            .insert(hash, Entry { value, is_floor: true, is_ceiling: true, depth: 0, best: 0 });
        Ok(value)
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
            let exits = self.terrain.ways_on(step, free);
            let to_us =
                if index == 0 { 0 } else { self.terrain.distance(step, position.snakes[0].head) };
            let lure =
                if position.food.has(step) { 4 } else { -i32::from(self.terrain.toll(step) / 4) };
            rated[count] = (to_us - 3 * exits.min(2) - exits - lure, step);
            count += 1;
        }
        rated[..count].sort_by_key(|it| it.0);
        (rated.map(|it| it.1), count.max(1))
    }

    fn spend(&mut self, steps: u64) -> Result<(), Exhausted> {
        let Some(left) = &mut self.steps_left else { return Ok(()) };
        let is_glance_due = *left % STEPS_PER_GLANCE < steps;
        *left = left.checked_sub(steps).ok_or(Exhausted)?;
        if is_glance_due && (self.is_time_up)() { Err(Exhausted) } else { Ok(()) }
    }
}

/// The indices below `count`, and first the one that was best in an earlier search.
fn best_first(known: Option<Entry>, count: usize) -> impl Iterator<Item = usize> {
    let first = known.map_or(0, |it| it.best).min(count - 1);
    [first].into_iter().chain((0..count).filter(move |&it| it != first))
}
