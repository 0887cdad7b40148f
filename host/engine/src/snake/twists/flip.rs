//! A snake that eats turns end for end.

use super::{PLAIN, Twist, TwistRules};
use crate::Direction;
use crate::snake::tick::TickState;
use crate::snake::{Arena, Event, Game};

pub(super) const RULES: TwistRules = TwistRules { after_meal: flip, ..PLAIN };

fn flip(game: &mut Game, tick: &mut TickState) {
    for (seat, food) in tick.eaten() {
        let snake = &mut game.arena.snakes[seat];
        if !food.kind.is_meal() || !snake.is_alive() {
            continue;
        }
        snake.body.make_contiguous().reverse();
        snake.gaps.make_contiguous().reverse();
        snake.drop_turns();
        snake.ends_before = (snake.head(), snake.tail());
        tick.events.push(Event::Twisted { twist: Twist::Flip, at: snake.head() });
        game.arena.snakes[seat].heading = away_from_neck(&game.arena, seat);
    }
}

/// If a warp has parted the head from its neck, any safe way will do.
fn away_from_neck(arena: &Arena, seat: usize) -> Direction {
    let snake = &arena.snakes[seat];
    let back = snake.heading.reversed();
    let Some(&neck) = snake.body.get(1) else { return back };
    let between =
        |from, to| Direction::ALL.into_iter().find(|&it| arena.board.step(from, it) == Some(to));
    let mut ways = [back].into_iter().chain(Direction::ALL);
    between(snake.head(), neck)
        .map(Direction::reversed)
        .or(between(neck, snake.head()))
        .or_else(|| ways.find(|&it| arena.safe_step(seat, it).is_some()))
        .unwrap_or(back)
}
