//! Solves a position in which our snake is walled off from the rivals. Each snake then plays alone,
//! and a search of one snake's moves sees much further than a search of all.

use super::bits::{Bits, Cell};
use super::position::{MAX_DEPTH, Position, SnakeState, Trails};
use super::terrain::Terrain;
use super::window::OUTSIDE;
use nibbler_engine::MAX_SEATS;

pub struct Endgame<'a, const N: usize> {
    pub terrain: &'a Terrain<'a, N>,
    pub trails: &'a mut Trails,
    pub moves_left: u64,
}

impl<const N: usize> Endgame<'_, N> {
    /// The ticks that our snake lives after `step`, if it is then sure to die before a rival must.
    pub fn doom(&mut self, root: &Position<N>, step: Cell) -> Option<usize> {
        let mut moves = [OUTSIDE; MAX_SEATS];
        moves[0] = step;
        let mut after = alone(root, 0).after(moves, self.terrain, self.trails);
        if after.snakes[0].length == 0 {
            return Some(0);
        } else if !self.is_walled_off(root, step) {
            return None;
        }
        // Food may yet appear, so hunger proves nothing.
        after.snakes[0].health = u8::MAX;
        let ticks = self.longest_life(&after, 0, MAX_DEPTH);
        let mut rivals = root.living().skip(1).peekable();
        let outlives = |(index, rival): (usize, &SnakeState)| {
            rival.head == OUTSIDE
                || self.longest_life(&alone(root, index), index, ticks + 1) > ticks
        };
        (ticks < MAX_DEPTH && (rivals.peek().is_none() || rivals.any(outlives))).then_some(ticks)
    }

    fn is_walled_off(&self, root: &Position<N>, step: Cell) -> bool {
        let free = self.terrain.open_after(1) & !root.taken;
        let mut cells = self.terrain.single(step);
        let mut front = cells;
        while !front.is_empty() {
            front = self.terrain.neighbours(front) & free & !cells;
            cells = cells | front;
        }
        let heads: Bits<N> = root.living().skip(1).map(|(_, rival)| rival.head).collect();
        (self.terrain.neighbours(heads) & cells).is_empty()
    }

    /// The last tick up to `goal` that a snake can live to. With no moves left, the answer is `goal`.
    fn longest_life(&mut self, position: &Position<N>, index: usize, goal: usize) -> usize {
        if position.snakes[index].length == 0 {
            return position.ticks - 1;
        } else if position.ticks >= goal || self.moves_left == 0 {
            return goal;
        }
        let free = position.free_cells(self.terrain, self.trails);
        let mut steps: Vec<_> = position.steps(index, free, self.terrain, self.trails).collect();
        // A step with few ways on wastes the least room.
        steps.sort_by_key(|&step| self.terrain.ways_on(step, free));
        let mut longest = position.ticks;
        for step in steps {
            self.moves_left = self.moves_left.saturating_sub(1);
            let mut moves = [OUTSIDE; MAX_SEATS];
            moves[index] = step;
            let next = position.after(moves, self.terrain, self.trails);
            longest = longest.max(self.longest_life(&next, index, goal));
            if longest == goal {
                break;
            }
        }
        longest
    }
}

/// The position in which only the tails of the other snakes move.
fn alone<const N: usize>(root: &Position<N>, index: usize) -> Position<N> {
    let mut position = *root;
    position.snakes.iter_mut().for_each(|snake| snake.head = OUTSIDE);
    position.snakes[index].head = root.snakes[index].head;
    position
}
