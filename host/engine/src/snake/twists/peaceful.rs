//! A snake whose move would kill it waits. While it has no way out, it loses a section each tick.

use super::{PLAIN, Twist, TwistRules};
use crate::Direction;
use crate::snake::tick::Move;
use crate::snake::tick::TickState;
use crate::snake::{Event, Game};

pub(super) const RULES: TwistRules =
    TwistRules { after_aim: wait, is_for_one_player: true, ..PLAIN };

fn wait(game: &mut Game, tick: &mut TickState) {
    let arena = &mut game.arena;
    let snake = &arena.snakes[0];
    // A waiting snake may face its neck, but never backs into it.
    let neck = snake.body.get(1).copied();
    let is_safe = |direction| arena.safe_step(0, direction).is_some_and(|to| Some(to) != neck);
    let waits = !is_safe(snake.heading);
    let is_trapped = waits && !Direction::ALL.into_iter().any(is_safe);
    if waits && !snake.is_waiting || is_trapped {
        tick.events.push(Event::Twisted { twist: Twist::Peaceful, at: snake.head() });
    }
    arena.snakes[0].is_waiting = waits;
    if waits {
        tick.moves[0] = Move { waits, ..Move::default() };
        arena.set_taken(arena.snakes[0].tail(), true);
    }
    if is_trapped {
        arena.cut_tail(0);
        arena.mark_overlaps();
    }
}
