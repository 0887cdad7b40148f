//! Minimax with alpha-beta pruning against the nearest rival, who is assumed to know our moves.

use super::territory::{Contender, Region, Territory};
use crate::view::GameView;
use nibbler_engine::Square;
use nibbler_engine::snake::Ruleset;

const DEEP_SEARCH_DISTANCE: u32 = 6;
/// A snake that would reach its food with less health than this is hungry.
const RESERVE: i64 = 40;
const WIN: i64 = 1_000_000;
pub const DRAW: i64 = -WIN / 4;

struct Minimax<'a> {
    territory: &'a mut Territory,
    view: GameView<'a>,
    /// Our snake, the nearest rival, and then the other rivals, who are assumed to stand still.
    contenders: Vec<Contender>,
    eaten: Vec<Square>,
    depth: u32,
}

/// The minimax value of a step to `head`.
pub fn value(
    territory: &mut Territory,
    view: GameView,
    me: Contender,
    head: Square,
    rivals: &[Contender],
) -> i64 {
    let Some(nearest) = rivals.first() else { return 0 };
    // Traps need a nearby rival, so only then is the search deeper.
    let depth = if nearest.head.distance(me.head) <= DEEP_SEARCH_DISTANCE { 2 } else { 1 };
    let contenders = [me].into_iter().chain(rivals.iter().copied()).collect();
    let mut search = Minimax { territory, view, contenders, eaten: Vec::new(), depth };
    search.after_our_step(head, 1, -2 * WIN, 2 * WIN)
}

impl Minimax<'_> {
    fn steps_of(&self, contender: usize, step: u32) -> Vec<Square> {
        let exits = self.view.arena.board().exits(self.contenders[contender].head);
        // A meal keeps a tail where it is for one more step.
        let step = step.saturating_sub(self.eaten.len() as u32).max(1);
        exits.filter(|&exit| self.territory.is_open(self.view, exit, step)).collect()
    }

    fn best_step(&mut self, step: u32, mut alpha: i64, beta: i64) -> i64 {
        if step > self.depth {
            return self.evaluate(step - 1);
        }
        let mut best = if self.steps_of(1, step).is_empty() { DRAW } else { i64::from(step) - WIN };
        for ours in self.steps_of(0, step) {
            best = best.max(self.after_our_step(ours, step, alpha, beta));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        best
    }

    fn after_our_step(&mut self, ours: Square, step: u32, alpha: i64, mut beta: i64) -> i64 {
        let mut worst = WIN - i64::from(step);
        for theirs in self.steps_of(1, step) {
            let value = match self.contenders[0].length.cmp(&self.contenders[1].length) {
                _ if ours != theirs => self.after_both_steps([ours, theirs], step, alpha, beta),
                std::cmp::Ordering::Less => i64::from(step) - WIN / 2,
                std::cmp::Ordering::Equal => DRAW,
                std::cmp::Ordering::Greater => continue,
            };
            worst = worst.min(value);
            beta = beta.min(worst);
            if alpha >= beta {
                break;
            }
        }
        worst
    }

    fn after_both_steps(&mut self, heads: [Square; 2], step: u32, alpha: i64, beta: i64) -> i64 {
        let before = [self.contenders[0], self.contenders[1]];
        let meals = self.eaten.len();
        let undo = [0, 1].map(|contender| {
            let head = heads[contender];
            let eats = self.view.arena.foods().iter().any(|food| food.at == head)
                && !self.eaten.contains(&head);
            if eats {
                self.eaten.push(head);
            }
            let Contender { length, health, .. } = before[contender];
            let left = health - i64::from(self.view.arena.damage_at(head));
            let health = if eats { Ruleset::MAX_HEALTH.into() } else { left };
            self.contenders[contender] =
                Contender { head, length: length + u32::from(eats), health };
            self.territory.occupy(self.view, self.contenders[contender], step)
        });
        let value = self.best_step(step + 1, alpha, beta);
        undo.into_iter().for_each(|undo| self.territory.restore(undo));
        self.contenders[..2].copy_from_slice(&before);
        self.eaten.truncate(meals);
        value
    }

    fn evaluate(&mut self, step: u32) -> i64 {
        let [ours, theirs, ..] = self.territory.partition(self.view, &self.contenders, step);
        let shortage = |region: Region, contender: Contender| {
            i64::from(contender.length.saturating_sub(region.squares))
                * if region.opens_up { 40 } else { 1000 }
        };
        let room = i64::from(ours.squares) - i64::from(theirs.squares);
        // A small lead in length wins every head-on collision, and more length only takes up room.
        let lead =
            (i64::from(self.contenders[0].length) - i64::from(self.contenders[1].length)).min(4);
        let food_distance = if lead < 4 && self.eaten.is_empty() {
            ours.steps_to_food.unwrap_or(0).min(40)
        } else {
            0
        };
        let Contender { head, health, .. } = self.contenders[0];
        let steps_to_food = i64::from(ours.steps_to_food.unwrap_or(0).min(40));
        let hunger = (RESERVE + steps_to_food - health).max(0);
        let exposure = i64::from(self.territory.exposure(self.view, head));
        room - 200 * hunger - 100 * exposure + 1500 * lead
            - 30 * i64::from(food_distance)
            - 2 * shortage(ours, self.contenders[0])
            + shortage(theirs, self.contenders[1])
    }
}
