//! The value of a position, as a weighted sum of its features.

use super::flood::{Region, partition};
use super::position::{Position, Trails};
use super::terrain::Terrain;
use super::window::OUTSIDE;

pub const FEATURES: usize = 24;
/// The fixed-point unit of the features, most of which stay within about one unit.
pub const UNIT: i32 = 256;

/// One weight for each feature, in a duel and with more rivals. The first feature is constant, so its
/// weights set what a duel is worth beside a crowd, and beside a draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub [[i32; FEATURES]; 2]);

#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Which row of the weights applies.
    pub row: usize,
    pub values: [i32; FEATURES],
}

impl Weights {
    pub fn value(&self, features: &Features) -> i32 {
        self.0[features.row].iter().zip(features.values).map(|(weight, value)| weight * value).sum()
    }
}

/// Returns the features of a position in which our snake and a rival are alive, and the ticks that its
/// flood fill took.
pub fn features<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
) -> (Features, u32) {
    let ([ours, theirs], ticks) = partition(position, terrain, trails);
    let us = position.snakes[0];
    let rivals = || position.living().skip(1).map(|(_, rival)| rival);
    let count = rivals().count() as i32;
    let longest = rivals().map(|it| it.length).max().unwrap_or(0);
    let lead = |length: u32| us.length as i32 - length as i32;
    let nearest = rivals()
        .filter(|it| it.head != OUTSIDE)
        .map(|it| (terrain.distance(us.head, it.head), it))
        .min_by_key(|it| it.0);
    let inset = |head: u16| terrain.insets[usize::from(head)];
    let (closeness, their_inset) = nearest.map_or((0, 0), |(steps, it)| {
        (lead(it.length).signum() * UNIT * 2 / (steps + 1), inset(it.head))
    });
    let [area, their_area] = [ours, theirs].map(|it| it.cells.count());
    let [inner, their_inner] = [ours, theirs].map(|it| (it.cells & terrain.inner).count());
    // A fresh cell is free now, so it does not depend on a tail moving away.
    let [fresh, their_fresh] = [ours, theirs].map(|it| (it.cells & !position.taken).count());
    let share =
        |ours: i32, theirs: i32| UNIT * (count * ours - theirs) / (count * ours + theirs + 1);
    let cramp = |area: i32, length: u32| (UNIT - UNIT * area / (length.min(60) as i32 + 4)).max(0);
    let doom = |it: Region<N>, area: i32, length: u32| {
        if it.is_closed() && area < length as i32 { UNIT + UNIT * 4 / (area + 4) } else { 0 }
    };
    // An earlier meal counts for more, or the search would put every meal off until its last tick.
    let food = |it: Region<N>, fed_at: u8| match fed_at {
        0 => it.food_ticks.map_or(0, |ticks| UNIT * 8 / (ticks + 8)),
        tick => UNIT + UNIT * (position.ticks as i32 - i32::from(tick)) / 8,
    };
    // The pull of food rises evenly with each step, as `food` is too flat far from it.
    let pull = match us.fed_at {
        0 => ours.food_ticks.map_or(0, |ticks| UNIT * (20 - ticks).max(0) / 20),
        _ => UNIT,
    };
    let values = [
        UNIT,
        UNIT * (count - 1),
        share(area, their_area),
        share(inner, their_inner),
        UNIT * ours.near.count() / 12,
        UNIT * theirs.near.count() / 12 / count,
        cramp(area, us.length),
        cramp(their_area, longest),
        doom(ours, area, us.length),
        doom(theirs, their_area, longest),
        share(fresh, their_fresh),
        cramp(fresh, us.length),
        UNIT * lead(longest).signum(),
        UNIT * lead(longest).clamp(-3, 3) / 3,
        UNIT * lead(longest).clamp(-12, 12) / 6,
        UNIT * rivals().map(|it| lead(it.length).clamp(-3, 3)).sum::<i32>() / (3 * count),
        food(ours, us.fed_at),
        food(theirs, rivals().map(|it| it.fed_at).max().unwrap_or(0)),
        UNIT * inset(us.head) / 4,
        UNIT * their_inset / 4,
        UNIT * i32::from(inset(us.head) == 0),
        closeness,
        pull,
        // Late in a round food counts for more, or our snake would circle beside the rival for ever.
        pull * terrain.lateness / 100,
    ];
    (Features { row: usize::from(count > 1), values }, ticks)
}
