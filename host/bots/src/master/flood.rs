//! Shares the board out among the heads, by who reaches each cell first while the tails move on.

use super::bits::Bits;
use super::position::{Position, Trails};
use super::terrain::Terrain;
use nibbler_engine::MAX_SEATS;
use std::cmp::Ordering;

const MAX_TICKS: u32 = 48;
/// The cells that a side reaches in these numbers of ticks are its room to manoeuvre.
const NEAR_TICKS: [u32; 3] = [1, 3, 6];

/// The cells that one side reaches first. The sides are our snake, and all rivals together.
#[derive(Clone, Copy)]
pub struct Region<const N: usize> {
    pub cells: Bits<N>,
    /// The cells reached within each of `NEAR_TICKS`.
    pub near: [Bits<N>; 3],
    /// The ticks to the region's nearest food.
    pub food_ticks: Option<i32>,
    /// The cells reached on the last tick. The fill grows only from these, since a snake cannot stand still.
    front: Bits<N>,
}

impl<const N: usize> Region<N> {
    /// Whether the region has nowhere left to spread.
    pub fn is_closed(&self) -> bool {
        self.front.is_empty()
    }

    #[inline]
    fn add(&mut self, front: Bits<N>, food: Bits<N>, ticks: u32) {
        self.front = front;
        self.cells = self.cells | front;
        for (near, limit) in self.near.iter_mut().zip(NEAR_TICKS) {
            if ticks <= limit {
                *near = self.cells;
            }
        }
        if !(front & food).is_empty() {
            self.food_ticks.get_or_insert(ticks as i32);
        }
    }

    /// Whether the fill goes on: it found free cells, or the snake does not fit in it yet.
    #[inline]
    fn is_growing(&self, taken: Bits<N>, length: u32) -> bool {
        !(self.front & !taken).is_empty() || !self.is_closed() && self.cells.count() < length as i32
    }
}

/// Returns our region, that of all rivals together, and the number of ticks that were filled.
pub fn partition<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
) -> ([Region<N>; 2], u32) {
    let us = position.snakes[0];
    let taken = position.taken;
    // A cell that two sides reach at once goes to the longer snake, or to both if neither is.
    let [mut shorter, mut equal, mut longer] = [Bits::EMPTY; 3];
    let mut own = terrain.single(us.head);
    let mut longest = 0;
    for (_, rival) in position.living().skip(1) {
        longest = longest.max(rival.length);
        let head = terrain.single(rival.head);
        match rival.length.cmp(&us.length) {
            Ordering::Less => shorter = shorter | head,
            Ordering::Equal => equal = equal | head,
            Ordering::Greater => longer = longer | head,
        }
    }
    let mut bodies = [(0, &[][..]); MAX_SEATS];
    let mut count = 0;
    for (index, snake) in position.living().filter(|_| !terrain.constricts) {
        bodies[count] = (snake.owed, trails.body(index, snake));
        count += 1;
    }
    let empty =
        Region { cells: Bits::EMPTY, near: [Bits::EMPTY; 3], food_ticks: None, front: Bits::EMPTY };
    let [mut ours, mut theirs] = [empty; 2];
    let mut unclaimed = !taken;
    let mut ticks = 0;
    let mut is_growing = [true; 2];
    while (is_growing != [false; 2] || ticks < NEAR_TICKS[1]) && ticks < MAX_TICKS {
        ticks += 1;
        for &(owed, body) in &bodies[..count] {
            // While a snake still grows, its tail stays, and the index wraps past the body's end.
            if let Some(&cell) = body.get(ticks.wrapping_sub(owed + 1) as usize) {
                unclaimed = unclaimed | terrain.single(cell);
            }
        }
        unclaimed = unclaimed & terrain.open_after(position.ticks + ticks as usize);
        longer = spread(longer, &mut unclaimed, terrain);
        let mut contested = unclaimed;
        equal = spread(equal, &mut contested, terrain);
        own = spread(own, &mut unclaimed, terrain);
        unclaimed = unclaimed & contested;
        shorter = spread(shorter, &mut unclaimed, terrain);
        ours.add(own, position.food, ticks);
        theirs.add(longer | equal | shorter, position.food, ticks);
        is_growing[0] &= ours.is_growing(taken, us.length);
        is_growing[1] &= theirs.is_growing(taken, longest);
    }
    ([ours, theirs], ticks)
}

/// Claims the cells that are one step from `front`, and returns them.
#[inline(always)]
fn spread<const N: usize>(
    front: Bits<N>,
    unclaimed: &mut Bits<N>,
    terrain: &Terrain<N>,
) -> Bits<N> {
    if front.is_empty() {
        return front;
    }
    let next = terrain.neighbours(front) & *unclaimed;
    *unclaimed = *unclaimed & !next;
    next
}
