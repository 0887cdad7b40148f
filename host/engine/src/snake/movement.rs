//! One move of all snakes at once. Each stage reads only what earlier stages wrote, so no result
//! depends on the order of the snakes.

use super::{Arena, Snake};
use crate::Square;

/// What became of one snake.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// Where its head went, unless it was out already or hit a wall.
    pub target: Option<Square>,
    /// The index of the food there. It is still on the board.
    pub meal: Option<u8>,
    pub died: bool,
}

impl Arena {
    /// `moves` has a place for each snake.
    pub(super) fn advance(&mut self, moves: &mut [Move]) {
        for (index, step) in moves.iter_mut().enumerate() {
            self.aim(index, step);
        }
        let mut any_died = false;
        for index in 0..moves.len() {
            moves[index].died |= self.collides(index, moves);
            any_died |= moves[index].died;
        }
        // The dead leave before the living arrive, since a head may take a square of theirs.
        if any_died {
            for (index, step) in moves.iter().enumerate().filter(|(_, step)| step.died) {
                self.snakes[index].alive = false;
                if step.target.is_some() {
                    self.lift(index);
                }
            }
        }
        for (index, step) in moves.iter().enumerate() {
            if let Some(target) = step.target.filter(|_| !step.died) {
                self.arrive(index, target);
            }
        }
    }

    /// Finds where a head goes, and frees the squares that block nobody on this tick.
    fn aim(&mut self, index: usize, step: &mut Move) {
        let snake = &mut self.snakes[index];
        let (head, tail) = (snake.head(), snake.tail());
        snake.ends_before = (head, tail);
        if !snake.alive {
            return;
        }
        snake.take_turn();
        let Some(target) = self.board.step(head, snake.heading) else {
            step.died = true;
            return self.lift(index);
        };
        if snake.owed == 0 {
            self.set_taken(tail, false);
        }
        step.target = Some(target);
        step.meal = self.foods.iter().position(|food| food.at == target).map(|index| index as u8);
    }

    fn collides(&self, index: usize, moves: &[Move]) -> bool {
        let Some(target) = moves[index].target else { return false };
        let snake = &self.snakes[index];
        let loses_to = |(other, (theirs, rival)): (usize, (&Move, &Snake))| match theirs.target {
            // Heads on one square eat the same food, so it does not change which is longer.
            Some(theirs) if theirs == target => {
                other != index && rival.full_length() >= snake.full_length()
            }
            Some(theirs) => theirs == snake.head_before() && rival.head_before() == target,
            None => false,
        };
        self.is_taken(target) || moves.iter().zip(&self.snakes).enumerate().any(loses_to)
    }

    fn lift(&mut self, index: usize) {
        for section in 0..self.snakes[index].body.len() {
            self.set_taken(self.snakes[index].body[section], false);
        }
    }

    pub(super) fn arrive(&mut self, index: usize, target: Square) {
        let snake = &mut self.snakes[index];
        if snake.owed == 0 {
            snake.vacated = snake.body.pop_back();
        } else {
            snake.owed -= 1;
        }
        snake.body.push_front(target);
        self.set_taken(target, true);
    }
}
