//! One move of all snakes at once. Each stage reads only what earlier stages wrote, so no result
//! depends on the order of the snakes.

use super::{Arena, Cause, Snake};
use crate::Square;

/// The result of one snake's move.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// Where the head went. `None` if the snake was dead already, or hit a wall.
    pub target: Option<Square>,
    /// The index of the food on `target`, which has not been removed yet.
    pub food_index: Option<u8>,
    pub died: bool,
}

impl Arena {
    /// Moves every snake, and writes each result to the same index of `moves`.
    #[inline(always)]
    pub(super) fn advance(&mut self, moves: &mut [Move]) {
        for (index, snake_move) in moves.iter_mut().enumerate() {
            self.find_target(index, snake_move);
        }
        if self.may_kill(moves) {
            for index in 0..moves.len() {
                moves[index].died |= self.collides(index, moves);
            }
            self.remove_dead(moves);
        }
        for (index, snake_move) in moves.iter().enumerate() {
            if let Some(target) = snake_move.target.filter(|_| !snake_move.died) {
                self.move_head(index, target);
            }
        }
    }

    /// Finds where a head goes, and frees the squares that block nobody on this tick.
    #[inline(always)]
    fn find_target(&mut self, index: usize, snake_move: &mut Move) {
        let snake = &mut self.snakes[index];
        let (head, tail) = (snake.head(), snake.tail());
        snake.ends_before = (head, tail);
        if !snake.is_alive() {
            return;
        }
        snake.take_turn();
        let Some(target) = self.board.step(head, snake.heading) else {
            snake_move.died = true;
            return self.remove_from_board(index);
        };
        if snake.owed == 0 {
            self.set_taken(tail, false);
        }
        snake_move.target = Some(target);
        snake_move.food_index =
            self.foods.iter().position(|food| food.at == target).map(|index| index as u8);
    }

    /// A quick test that is false on most ticks, and true on every tick with a death.
    #[inline]
    fn may_kill(&self, moves: &[Move]) -> bool {
        // Two heads on one square set the same bit. A false match only costs the full test.
        let mut seen = [0_u64; 4];
        let mut may_kill = false;
        for (snake_move, snake) in moves.iter().zip(&self.snakes) {
            may_kill |= snake_move.died;
            if let Some(target) = snake_move.target {
                let index = self.board.size().index(target);
                let (word, bit) = (&mut seen[index / 64 % 4], 1 << (index % 64));
                // A lone head frees its square, and so can swap with another.
                may_kill |=
                    (*word & bit != 0) | self.taken.contains(index) | (snake.body.len() == 1);
                *word |= bit;
            }
        }
        may_kill
    }

    fn collides(&self, index: usize, moves: &[Move]) -> bool {
        let Some(target) = moves[index].target else { return false };
        let snake = &self.snakes[index];
        let loses_to = |(other, (theirs, rival)): (usize, (&Move, &Snake))| match theirs.target {
            // Heads on one square eat the same food, so the food cannot change which is longer.
            Some(theirs) if theirs == target => {
                other != index && rival.full_length() >= snake.full_length()
            }
            Some(theirs) => theirs == snake.head_before() && rival.head_before() == target,
            None => false,
        };
        self.is_taken(target) || moves.iter().zip(&self.snakes).enumerate().any(loses_to)
    }

    /// Dead snakes are removed first, because a living head may move to one of their squares.
    #[cold]
    fn remove_dead(&mut self, moves: &[Move]) {
        let dead = || moves.iter().enumerate().filter(|(_, snake_move)| snake_move.died);
        for (index, snake_move) in dead() {
            let cause = snake_move.target.map_or(Cause::Wall, |to| self.cause(index, to, moves));
            self.snakes[index].death = Some(cause);
        }
        for (index, _) in dead().filter(|(_, snake_move)| snake_move.target.is_some()) {
            self.remove_from_board(index);
        }
    }

    /// What killed a snake whose head moved to `target`, which is not a wall.
    fn cause(&self, index: usize, target: Square, moves: &[Move]) -> Cause {
        let snake = &self.snakes[index];
        let swaps = |(theirs, rival): (&Move, &Snake)| {
            theirs.target == Some(snake.head()) && rival.head() == target
        };
        if !self.is_taken(target) || moves.iter().zip(&self.snakes).any(swaps) {
            Cause::Head
        } else if snake.body.contains(&target) {
            Cause::OwnBody
        } else {
            Cause::Body
        }
    }

    fn remove_from_board(&mut self, index: usize) {
        for section in 0..self.snakes[index].body.len() {
            self.set_taken(self.snakes[index].body[section], false);
        }
    }

    #[inline(always)]
    pub(super) fn move_head(&mut self, index: usize, target: Square) {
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
