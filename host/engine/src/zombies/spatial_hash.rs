//! Finds the zombie in a bullet's path without testing every zombie.

use super::{PIXEL, Position, Zombie};

const CELL: i32 = 32 * PIXEL;
const END: u32 = u32::MAX;

/// A spatial hash whose size follows the number of zombies, not the field. Each bucket is a linked
/// list.
pub(super) struct SpatialHash<'a> {
    zombies: &'a [Zombie],
    /// How near a bullet must pass to hit a zombie.
    reach: i32,
    /// Each bucket's first zombie, and each zombie's successor in its bucket.
    first: Vec<u32>,
    next: Vec<u32>,
}

impl<'a> SpatialHash<'a> {
    pub fn new(zombies: &'a [Zombie], reach: i32) -> Self {
        let first = vec![END; zombies.len().next_power_of_two()];
        let mut hash = Self { zombies, reach, first, next: Vec::with_capacity(zombies.len()) };
        for (index, zombie) in (0..).zip(zombies) {
            let bucket = hash.bucket(zombie.at.x.div_euclid(CELL), zombie.at.y.div_euclid(CELL));
            hash.next.push(std::mem::replace(&mut hash.first[bucket], index));
        }
        hash
    }

    fn bucket(&self, column: i32, row: i32) -> usize {
        row.wrapping_mul(331).wrapping_add(column) as usize & (self.first.len() - 1)
    }

    /// The first zombie that a bullet hits between `from` and `to`, ignoring the `dead`.
    pub fn first_hit(&self, from: Position, to: Position, dead: &[bool]) -> Option<usize> {
        let cells = |a: i32, b: i32| {
            (a.min(b) - self.reach).div_euclid(CELL)..=(a.max(b) + self.reach).div_euclid(CELL)
        };
        let buckets = cells(from.y, to.y)
            .flat_map(|row| cells(from.x, to.x).map(move |column| self.bucket(column, row)));
        let link = |index: u32| (index != END).then_some(index as usize);
        let members = |bucket: usize| {
            std::iter::successors(link(self.first[bucket]), move |&index| link(self.next[index]))
        };
        let travel = to - from;
        let is_hit = |&index: &usize| {
            let offset = self.zombies[index].at - from;
            let nearest =
                travel.scaled(offset.dot(travel).clamp(0, travel.squared()), travel.squared());
            !dead[index] && offset.is_within(self.reach, nearest)
        };
        let mut nearest = None;
        for index in buckets.flat_map(members).filter(is_hit) {
            // A zombie that the bullet already touches is first. Returning now keeps a dense crowd
            // cheap.
            if self.zombies[index].at.is_within(self.reach, from) {
                return Some(index);
            }
            let hit = ((self.zombies[index].at - from).squared(), index);
            nearest = Some(nearest.map_or(hit, |nearest| hit.min(nearest)));
        }
        nearest.map(|(_, index)| index)
    }
}
