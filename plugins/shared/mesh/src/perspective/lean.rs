//! Eases the camera towards the items that the players watch.

use nibbler_plugin_api::abi::{ITEM_FOCUS, STAGE_STILL};
use nibbler_plugin_api::{Moment, Point, Scene};

/// The time in which the camera does about two thirds of a move, in seconds.
const LAG: f32 = 0.6;
/// The most seconds that one frame counts for, so that the camera does not jump after a pause.
const MAX_STEP: f32 = 0.1;

#[derive(Default)]
pub struct Lean {
    /// How far the camera leans, from -1 to 1 on each axis.
    lean: Point,
    seconds: f64,
}

impl Lean {
    pub fn follow(&mut self, scene: &Scene, moment: Moment) -> Point {
        let elapsed = (moment.seconds - self.seconds) as f32;
        self.seconds = moment.seconds;
        let view = scene.camera.blended(moment.blend);
        let watched = scene.items.iter().filter(|item| item.has(ITEM_FOCUS));
        let offsets = watched.clone().map(|item| item.blended(moment.blend).at - view.centre());
        let sum = offsets.fold(Point::default(), |sum, offset| sum + offset);
        let offset = sum * (watched.count().max(1) as f32).recip();
        let share = |offset: f32, side: f32| (2.0 * offset / side).clamp(-1.0, 1.0);
        let goal = Point::new(share(offset.x, view.size.width), share(offset.y, view.size.height));
        let lean = self.lean.towards(goal, elapsed.clamp(0.0, MAX_STEP) / LAG);
        let is_moving = scene.stage.flags & STAGE_STILL == 0 && lean.length().is_finite();
        self.lean = if is_moving { lean } else { Point::default() };
        self.lean
    }
}
