//! Every second square that a head lays is a gap, which any head may cross.

use super::{PLAIN, Twist, TwistRules};
use crate::snake::tick::TickState;
use crate::snake::{Event, Game, Snake};

pub(super) const RULES: TwistRules =
    TwistRules { after_move: lay_squares, lets_bodies_overlap: true, ..PLAIN };

fn lay_squares(game: &mut Game, tick: &mut TickState) {
    for (seat, snake_move) in tick.moves.iter().enumerate() {
        let Some(at) = snake_move.target.filter(|_| !snake_move.died) else { continue };
        game.arena.snakes[seat].lay_square();
        let living = game.arena.snakes.iter().filter(|snake| snake.is_alive());
        if living.flat_map(|snake| &snake.body).filter(|&&section| section == at).count() > 1 {
            tick.events.push(Event::Twisted { twist: Twist::Gaps, at });
        }
    }
}

impl Snake {
    /// Notes whether the square that the head has just moved onto is a gap.
    pub(in crate::snake) fn lay_square(&mut self) {
        self.gaps.push_front(self.lays_gap);
        self.gaps.resize(self.body.len(), false);
        self.lays_gap = !self.lays_gap;
    }
}
