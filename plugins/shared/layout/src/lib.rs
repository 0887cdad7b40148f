//! Where things go on a display, measured in its pixels or its characters. The shipped front ends
//! share this, and so behave alike; each paints the result in its own way.

#![forbid(unsafe_code)]

mod dialog;
mod panels;
mod particles;
mod shapes;
mod wrap;

pub use panels::{Mark, Metrics};
pub use particles::{Particle, particles, shake};
pub use shapes::{arrow_outline, covers, distance_to_segment, extent, plain_shape};
