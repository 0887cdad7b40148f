//! The rules of Maze: corridors that steer the snake, a timer, and waves that grow faster.

use super::tick::TickState;
use super::{Board, Cause, Event, Game, Snake};
use crate::{Direction, Side};

/// The game is won after this many waves.
pub(super) const WAVES: usize = 99;
pub(super) const TIME_PER_WAVE: u32 = 600;
/// A tick in which the snake moves costs 1.
const COST_OF_STANDING: u32 = 3;
const WAVES_PER_LIFE: u64 = 4;
const MIN_TICK_MS: u32 = 20;

/// A new turn replaces one that still waits for an opening, unless the two make a U-turn.
#[inline(never)]
pub(super) fn press(snake: &mut Snake, board: &Board, direction: Direction) {
    let is_waiting = snake.turns[0].is_some_and(|turn| board.step(snake.head(), turn).is_none());
    if is_waiting && direction != snake.heading.reversed() {
        snake.drop_turns();
    }
    snake.steer(direction);
}

/// Takes the next turn if its way is open, and else follows a corner.
#[inline(never)]
pub(super) fn take_turn(snake: &mut Snake, board: &Board) {
    let (head, heading) = (snake.head(), snake.heading);
    let is_open = |direction: &Direction| board.step(head, *direction).is_some();
    if snake.turns[0].as_ref().is_some_and(is_open) {
        snake.take_turn();
    } else if !is_open(&heading) {
        let mut ways = [Side::Left, Side::Right].map(|it| heading.turned(it)).into_iter();
        if let (Some(only), None) = (ways.find(is_open), ways.find(is_open)) {
            snake.heading = only;
            snake.drop_turns();
        }
    }
}

/// Pays for the time that is left when the last food is eaten, and takes a life when none is left.
#[inline(always)]
pub(super) fn run_timer(game: &mut Game, tick: &mut TickState) {
    let Some(wave) = game.wave().filter(|_| !tick.moves[0].died) else { return };
    if game.is_cleared() {
        game.arena.snakes[0].score += u64::from(game.time_left) * wave;
        game.lives += u32::from(wave.is_multiple_of(WAVES_PER_LIFE));
        return;
    }
    let cost = if tick.moves[0].waits { COST_OF_STANDING } else { 1 };
    game.time_left = game.time_left.saturating_sub(cost);
    if game.time_left == 0 {
        game.arena.kill(0, Cause::Time);
        tick.events.push(Event::Died {
            snake: 0,
            at: game.arena.snakes[0].head(),
            cause: Cause::Time,
        });
    }
}

/// Each wave's ticks are a 32nd shorter than the last one's.
pub(super) fn tick_ms(first: u32, waves_cleared: usize) -> u32 {
    let faster = |ms: u32, _| ms.saturating_sub((ms / 32).max(1)).max(MIN_TICK_MS.min(first));
    (0..waves_cleared).fold(first, faster)
}
