//! The value of a position: the logarithm of our odds of winning it, in thousandths.

use super::features::features;
use super::flood::partition;
use super::network::Networks;
use super::position::{Position, Trails};
use super::terrain::Terrain;

/// No position that is still open is worth more than this.
pub const MAX_VALUE: i32 = 20_000;
/// What a meal gains for each tick that it comes sooner. Without this, the search would put every
/// meal off until its last tick.
const HASTE: i32 = 10;
/// Food that is further away than this, or in a rival's region, counts as this far.
const MAX_FOOD_TICKS: i32 = 48;

/// Returns the value of a position in which our snake lives, and the ticks that its flood fill took.
pub fn evaluate<const N: usize>(
    position: &Position<N>,
    terrain: &Terrain<N>,
    trails: &Trails,
    networks: &Networks,
) -> (i32, u32) {
    let (regions, ticks) = partition(position, terrain, trails);
    let (us, ours) = (&position.snakes[0], &regions[0]);
    let ticks_since_meal = (us.fed_at > 0).then(|| position.ticks as i32 - i32::from(us.fed_at));
    let value = match features(position, terrain, trails, &regions) {
        Some(features) => {
            let network = networks.get(terrain.ruleset, position.living().count() - 1);
            (1000.0 * network.run(&features).2) as i32 + HASTE * ticks_since_meal.unwrap_or(0)
        }
        // With no rival in sight, a snake needs only room and food.
        None => {
            let shortage = (us.length.min(60) as i32 + 4 - ours.cells.count()).max(0);
            let to_food = ours.food_ticks.unwrap_or(MAX_FOOD_TICKS);
            let danger = terrain.sites[usize::from(us.head)].cost_to_safety;
            HASTE * (ticks_since_meal.unwrap_or(-to_food) - danger) - 300 * shortage
        }
    };
    (value.clamp(-MAX_VALUE, MAX_VALUE), ticks)
}
