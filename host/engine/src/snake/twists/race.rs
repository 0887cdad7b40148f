//! The 25th food wins the game, or the round.

use super::{PLAIN, Twist, TwistRules};
use crate::Status;
use crate::snake::tick::TickState;
use crate::snake::{Event, FoodKind, Game};

pub(super) const RULES: TwistRules = TwistRules { after_meal: judge, ..PLAIN };

pub const RACE_FOODS: u32 = 25;
pub const FOODS_PER_SPLIT: u32 = 5;

fn judge(game: &mut Game, tick: &mut TickState) {
    let mut finishers = Vec::new();
    for (seat, food) in tick.eaten() {
        let snake = &game.arena.snakes[seat];
        if food.kind != FoodKind::Normal || !snake.is_alive() {
            continue;
        }
        if snake.eaten >= RACE_FOODS {
            finishers.push(seat);
        } else if snake.eaten.is_multiple_of(FOODS_PER_SPLIT) {
            tick.events.push(Event::Twisted { twist: Twist::Race, at: food.at });
        }
    }
    match finishers[..] {
        [] => {}
        _ if game.arena.snakes.len() == 1 => game.status = Status::Won,
        [winner] => game.decide_round(Some(winner)),
        _ => game.decide_round(None),
    }
}
