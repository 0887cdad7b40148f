//! The geometry of shapes, creatures and particles. The shipped front ends share this crate, and so behave
//! alike. Each front end draws the result in its own way.

#![forbid(unsafe_code)]

mod creature;
mod light;
mod noise;
mod occlusion;
mod particles;
mod shapes;
#[cfg(test)]
mod tests;

pub use creature::{Creatures, Face, SpinePoint, body_color};
pub use light::{brightness, lit_floor, scaled};
pub use noise::noise;
pub use occlusion::Occluders;
pub use particles::{Particle, particles, shake};
pub use shapes::{
    bounding_box, clamp_point, clip_rect, covers, distance_to_segment, opaque_rect, points_along,
    rects_around, wall_blocks,
};
