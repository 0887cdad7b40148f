//! What the networks are told of a position. Most features lie between -1 and 1, on any board.

use super::bits::Bits;
use super::flood::Region;
use super::position::{Position, SnakeState, Trails};
use super::terrain::Terrain;
use super::window::OUTSIDE;

const PER_SIDE: usize = 25;
pub const FEATURES: usize = 2 * PER_SIDE + 14;
pub type Features = [f32; FEATURES];

/// The features of our snake, of the rivals, and of the two sides together. There are none unless a
/// rival is in sight.
pub fn features<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
    [ours, theirs]: &[Region<N>; 2],
) -> Option<Features> {
    let us = &position.snakes[0];
    let rivals = || position.living().skip(1).map(|(_, rival)| rival);
    let in_sight = rivals().filter(|it| it.head != OUTSIDE);
    let (distance, nearest) =
        in_sight.map(|it| (terrain.distance(us.head, it.head), it)).min_by_key(|it| it.0)?;
    let lead = |length: u32| us.length as i32 - length as i32;
    let overall_lead = lead(rivals().map(|it| it.length).max()?);
    let meals = |region: &Region<N>| (region.cells & position.food).count();
    let lead_after_meals = overall_lead + meals(ours) - meals(theirs);
    let ticks_to_change = terrain.next_change.saturating_sub(position.ticks as u32) as i32;
    let shared = [
        ratio(overall_lead, 1),
        ratio(overall_lead, 3),
        ratio(overall_lead, 12),
        ratio(lead(nearest.length), 1),
        ratio(lead_after_meals, 2),
        f32::from(overall_lead == 0),
        2.0 / (distance + 1) as f32,
        (distance % 2) as f32,
        ratio(rivals().count() as i32 - 1, 4),
        f32::from(terrain.wraps),
        ratio(terrain.safe_cells, 400),
        11.0 / (terrain.safe_cells + 11) as f32,
        1.0 - ratio(ticks_to_change, 25),
        1.0 - ratio(ticks_to_change, 200),
    ];
    let mut all = [0.0; FEATURES];
    all[..PER_SIDE].copy_from_slice(&side(position, terrain, trails, us, ours));
    all[PER_SIDE..2 * PER_SIDE].copy_from_slice(&side(position, terrain, trails, nearest, theirs));
    all[2 * PER_SIDE..].copy_from_slice(&shared);
    Some(all)
}

#[inline(always)]
fn side<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
    snake: &SnakeState,
    region: &Region<N>,
) -> [f32; PER_SIDE] {
    let share = |count: i32| 2.0 * ratio(count, terrain.open_cells);
    let nearness = |ticks: Option<i32>| ticks.map_or(0.0, |it| 4.0 / (it + 3) as f32);
    let area = region.cells.count();
    // A fresh cell is free now, so it does not depend on a tail moving away.
    let fresh_cells = region.cells & !position.taken;
    let fresh = fresh_cells.count();
    let needed = snake.length.min(60) as i32 + 4;
    // A head changes colour with each step, so it cannot use a surplus of one colour.
    let dark = (fresh_cells & terrain.dark).count();
    let usable = fresh.min(2 * dark.min(fresh - dark) + 1);
    let wait =
        ticks_until_opening(position, terrain, trails, fresh_cells | terrain.single(snake.head));
    let site = terrain.sites[usize::from(snake.head)];
    let health = i32::from(snake.health);
    let has_hazards = terrain.safe_cells < terrain.open_cells;
    let safe = if has_hazards { (fresh_cells & terrain.safe).count() } else { usable };
    [
        share(area),
        share(fresh),
        share(terrain.blocks(fresh_cells).count()),
        2.0 * ratio(safe, terrain.safe_cells),
        1.0 - ratio(area, needed),
        1.0 - ratio(usable, needed),
        4.0 / (area + 4) as f32,
        f32::from(region.is_closed() && area < snake.length as i32),
        ratio(usable - wait, 8),
        nearness(Some(wait)),
        ratio(region.near[0].count(), 3),
        ratio((region.near[1] & terrain.safe).count(), 16),
        ratio(region.near[2].count(), 48),
        nearness(region.food_ticks),
        region.food_ticks.map_or(0.0, |ticks| 1.0 - ratio(ticks, 32)),
        ratio((region.cells & position.food).count(), 4),
        ratio(health, 100),
        8.0 / (health + 8) as f32,
        ratio(health - site.cost_to_safety - region.food_ticks.unwrap_or(20), 20),
        ratio(site.cost_to_safety, 45),
        2.0 * share(snake.length as i32),
        ratio(snake.owed as i32, 2),
        ratio(site.inset, 4),
        f32::from(site.inset == 0),
        site.remoteness,
    ]
}

/// The ticks until a tail leaves a cell that borders on `cells`, up to a limit.
#[inline]
fn ticks_until_opening<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
    cells: Bits<N>,
) -> i32 {
    const LIMIT: usize = 64;
    let border = terrain.neighbours(cells);
    let wait = |(index, snake): (usize, &SnakeState)| {
        let section = trails.body(index, snake).iter().position(|&cell| border.has(cell))?;
        Some(section + snake.owed as usize)
    };
    let waits = position.living().filter(|_| !terrain.constricts).filter_map(wait);
    waits.fold(LIMIT, usize::min) as i32
}

/// `part` over `whole`, from -1 to 1.
#[inline(always)]
fn ratio(part: i32, whole: i32) -> f32 {
    part.max(-whole).min(whole) as f32 * (1.0 / whole as f32)
}
