//! Battlesnake's rules: the stages in which they differ from ours.

mod food;
mod hazards;
mod starts;

pub(super) use food::spawn_food;
pub(super) use hazards::spread_hazards;
pub(super) use starts::deal_starts;

use super::tick::TickState;
use super::{Cause, Game, Ruleset};

/// Takes health for the turn and for a hazard. A meal in this turn makes up for both.
#[inline(always)]
pub(super) fn starve(game: &mut Game, tick: &mut TickState) {
    if game.rules.ruleset == Some(Ruleset::Constrictor) {
        return;
    }
    for (seat, snake_move) in tick.moves.iter_mut().enumerate() {
        let damage = snake_move.target.map_or(0, |at| game.arena.damage_at(at));
        let snake = &mut game.arena.snakes[seat];
        let (Some(health), None) = (&mut snake.health, snake.death) else { continue };
        *health = health.saturating_sub(damage).saturating_sub(1);
        if *health == 0 && snake_move.target.and_then(|at| game.arena.food_at(at)).is_none() {
            game.arena.kill(seat, if damage > 0 { Cause::Hazard } else { Cause::Hunger });
            snake_move.target = None;
            snake_move.died = true;
        }
    }
}

/// In `constrictor` a tail never moves.
#[inline(always)]
pub(super) fn constrict(game: &mut Game, _: &mut TickState) {
    if game.rules.ruleset == Some(Ruleset::Constrictor) {
        for snake in game.arena.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            snake.owed = snake.owed.max(1);
        }
    }
}
