//! One move of all snakes at once. Each stage reads only what earlier stages wrote, so no result
//! depends on the order of the snakes.

use super::tick::{Move, TickState};
use super::{Arena, Cause, Game, Power, Snake, maze};
use crate::{Direction, Square};

/// Turns each snake, finds where its head goes, and frees the square that its tail is leaving.
#[inline(always)]
pub(super) fn aim(game: &mut Game, tick: &mut TickState) {
    let Arena { board, snakes, taken, .. } = &mut game.arena;
    for (snake, snake_move) in snakes.iter_mut().zip(&mut *tick.moves) {
        let (head, tail) = (snake.head(), snake.tail());
        snake.ends_before = (head, tail);
        if !snake.is_alive() {
            continue;
        }
        if game.rules.is_maze {
            maze::take_turn(snake, board);
        } else {
            snake.take_turn();
        }
        snake_move.target = board.step(head, snake.heading);
        match snake_move.target {
            Some(_) if snake.owed == 0 => taken.set(board.size().index(tail), false),
            Some(_) => {}
            None if game.rules.is_maze => snake_move.waits = true,
            None => snake_move.died = true,
        }
    }
}

#[inline(always)]
pub(super) fn collide_and_move(game: &mut Game, tick: &mut TickState) {
    let (arena, moves) = (&mut game.arena, &mut *tick.moves);
    if arena.can_overlap || arena.may_kill(moves) {
        arena.remove_colliding(moves);
    }
    for (index, snake_move) in moves.iter().enumerate() {
        if let Some(target) = snake_move.target.filter(|_| !snake_move.died) {
            arena.move_head(index, target);
        }
    }
    arena.mark_overlaps();
}

/// Recomputes the reachable squares after a one-way portal, from which there may be no way back.
#[inline(always)]
pub(super) fn follow_one_way_portals(game: &mut Game, _: &mut TickState) {
    let Arena { board, snakes, .. } = &game.arena;
    let has_come_out = |exit: Square| {
        snakes.iter().any(|it| it.head() == exit && it.head_before().distance(exit) > 1)
            && board.is_open(exit)
    };
    if board.portals().iter().any(|portal| has_come_out(portal.to)) {
        game.arena.update_reachable();
    }
}

impl Arena {
    /// Where a step takes the head of the snake in `seat`, unless a wall, a lock or a body kills it.
    pub fn safe_step(&self, seat: usize, direction: Direction) -> Option<Square> {
        let target = self.board.step(self.snakes[seat].head(), direction)?;
        let may_be_taken = self.can_overlap || self.is_taken(target);
        let is_blocked = may_be_taken && self.is_body_in_way(seat, target);
        (!is_blocked && !self.is_locked(target)).then_some(target)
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

    /// Dead snakes are removed before any head moves, which may be to one of their squares.
    #[cold]
    fn remove_colliding(&mut self, moves: &mut [Move]) {
        // A snake that hits a wall blocks nobody.
        for (index, _) in moves.iter().enumerate().filter(|(_, it)| it.died) {
            self.kill(index, Cause::Wall);
        }
        let collision = |index| Some((index, self.collision(index, moves)?));
        for (index, cause) in Vec::from_iter((0..moves.len()).filter_map(collision)) {
            moves[index].died = true;
            self.kill(index, cause);
        }
    }

    /// What a snake runs into, besides a wall.
    fn collision(&self, index: usize, moves: &[Move]) -> Option<Cause> {
        let target = moves[index].target?;
        let snake = &self.snakes[index];
        let mut rivals = moves.iter().zip(&self.snakes).enumerate();
        let swaps = |(_, (theirs, rival)): (usize, (&Move, &Snake))| {
            theirs.target == Some(snake.head()) && rival.head() == target
        };
        // Heads on one square eat the same food, so the food cannot change which is longer.
        let outweighs = |(other, (theirs, rival)): (usize, (&Move, &Snake))| {
            other != index
                && theirs.target == Some(target)
                && rival.full_length() >= snake.full_length()
        };
        let hits_body = match self.can_overlap {
            true => self.is_body_in_way(index, target),
            false => self.is_taken(target),
        };
        // A portal can lead a lone head onto its own square. By Battlesnake's rules, heads that
        // swap squares hit each other's necks.
        let can_swap = (hits_body || target != snake.head()) && snake.health.is_none();
        if can_swap && rivals.clone().any(swaps) {
            Some(Cause::Head)
        } else if hits_body && snake.body.contains(&target) {
            Some(Cause::OwnBody)
        } else if hits_body {
            Some(Cause::Body)
        } else {
            rivals.any(outweighs).then_some(Cause::Head)
        }
    }

    fn is_body_in_way(&self, seat: usize, target: Square) -> bool {
        !self.snakes[seat].has(Power::Phase)
            && self.snakes.iter().any(|snake| snake.is_alive() && snake.blocks(target))
    }

    /// Kills a snake, whose squares then block nobody.
    pub(super) fn kill(&mut self, index: usize, cause: Cause) {
        self.snakes[index].death.get_or_insert(cause);
        for section in 0..self.snakes[index].body.len() {
            self.set_taken(self.snakes[index].body[section], false);
        }
    }

    /// Takes up to `count` sections off a snake, and first those that it has yet to grow.
    pub(super) fn shorten(&mut self, index: usize, count: u32) {
        let snake = &mut self.snakes[index];
        let unborn = count.min(snake.owed);
        snake.owed -= unborn;
        (unborn..count).for_each(|_| self.cut_tail(index));
        self.mark_overlaps();
    }

    /// A head is never cut off.
    pub(super) fn cut_tail(&mut self, index: usize) {
        let snake = &mut self.snakes[index];
        let tail = snake.tail();
        if snake.body.len() > 1 {
            snake.body.pop_back();
            snake.gaps.truncate(snake.body.len());
            snake.ends_before.1 = tail;
            self.set_taken(tail, false);
        }
    }

    /// Where sections can share a square, one that has left it may have freed it wrongly.
    #[inline]
    pub(super) fn mark_overlaps(&mut self) {
        if self.can_overlap {
            self.mark_bodies();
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
