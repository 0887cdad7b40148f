//! The autopilot for twists and mazes. It takes the shortest way to something worth eating, if a copy
//! of the game shows that the snake can get away afterwards. So it needs to know little of each rule.

mod goals;
mod search;

use crate::random::Random;
use goals::Goal;
use nibbler_engine::Direction;
use nibbler_engine::snake::{FoodKind, Game, Twist};
use search::{Passage, Search};
use std::ops::ControlFlow;

/// The most ways that are tried on a copy of the game, for one move.
const MAX_TRIED_PATHS: usize = 6;

#[derive(Default)]
pub struct Forager {
    to_food: Search,
    to_safety: Search,
}

impl Forager {
    pub fn choose(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        let twists = game.rules().twists;
        let goals = goals::standing(game);
        let meeting = twists.has(Twist::Drift).then(|| goals::drifting(game));
        let through_poison = twists.has(Twist::Poison).then_some(Passage::OverPoison);
        meeting
            .and_then(|goals| self.first_step(game, seat, &goals, Passage::Clean))
            .or_else(|| self.first_step(game, seat, &goals, Passage::Clean))
            .or_else(|| self.first_step(game, seat, &goals, through_poison?))
            .or_else(|| self.stall(game, seat))
    }

    /// Whether a step kills at once, or is a meal that leaves no way out.
    pub fn is_blunder(&mut self, game: &Game, seat: usize, direction: Direction) -> bool {
        match game.arena().safe_step(seat, direction) {
            Some(to) if game.arena().food_at(to).is_some() => {
                self.survival(&after(game, seat, &[direction]), seat) < u32::MAX
            }
            target => target.is_none(),
        }
    }

    /// The first step of the shortest safe way to a goal.
    fn first_step(
        &mut self,
        game: &Game,
        seat: usize,
        goals: &[Goal],
        passage: Passage,
    ) -> Option<Direction> {
        let mut search = std::mem::take(&mut self.to_food);
        let mut tried = 0;
        let found = search.run(game, seat, passage, |search, node| {
            if !goals::is_reached(goals, node.square, node.steps) {
                return ControlFlow::Continue(());
            }
            let path = search.path_to(node);
            tried += 1;
            match self.survival(&after(game, seat, &path), seat) {
                u32::MAX => ControlFlow::Break(Some(path[0])),
                _ if tried == MAX_TRIED_PATHS => ControlFlow::Break(None),
                _ => ControlFlow::Continue(()),
            }
        });
        self.to_food = search;
        found.flatten()
    }

    /// The step that lasts longest. Chance decides between equal ones, which breaks loops.
    fn stall(&mut self, game: &Game, seat: usize) -> Option<Direction> {
        let arena = game.arena();
        let mut random = Random::new(game.tick());
        let rate = |direction| {
            let food = arena.food_at(arena.safe_step(seat, direction)?);
            let is_clean = food.is_none_or(|food| food.kind != FoodKind::Poison);
            let survival = self.survival(&after(game, seat, &[direction]), seat);
            Some(((survival, is_clean, random.below(1 << 16)), direction))
        };
        let rated = arena.snakes()[seat].directions().filter_map(rate);
        rated.max_by_key(|it| it.0).map(|(_, direction)| direction)
    }

    /// For how many steps the snake can live. `u32::MAX` means that it can follow its tail, or has won.
    fn survival(&mut self, game: &Game, seat: usize) -> u32 {
        let snake = &game.arena().snakes()[seat];
        let has_won = game.level().quota.is_some_and(|quota| game.eaten() >= quota)
            || snake.full_length() >= game.arena().playable();
        if !snake.is_alive() {
            return 0;
        } else if has_won || game.status().is_over() {
            return u32::MAX;
        }
        let mut steps = 0;
        let escape = self.to_safety.run(game, seat, Passage::Escape, |_, node| {
            steps = node.steps;
            match node.follows_tail || node.steps as usize > snake.full_length() {
                true => ControlFlow::Break(u32::MAX),
                false => ControlFlow::Continue(()),
            }
        });
        escape.unwrap_or(steps + 1)
    }
}

/// The game at the end of `path`, or at the first meal on it.
fn after(game: &Game, seat: usize, path: &[Direction]) -> Game {
    let mut copy = game.clone();
    for &direction in path {
        copy.preview(seat, direction);
        if copy.arena().snakes()[seat].eaten() > game.arena().snakes()[seat].eaten() {
            break;
        }
    }
    copy
}
