//! Draws a scene as meshes of triangles, flat or in perspective, into macroquad's current frame.
//!
//! This crate opens no window and reads no input or clock. The caller starts macroquad with the
//! settings of [`macroquad_conf`], calls a [`Painter`] from macroquad's loop, and presents the frames.

mod context;
mod creature;
mod flat;
mod grid;
mod items;
mod outline;
mod painter;
mod panels;
mod perspective;
mod projection;
mod quality;
mod rounded;
mod shading;
mod shapes;
#[cfg(test)]
mod tests;
mod text;
mod texture_cache;

pub use context::{clear, flush};
pub use painter::Painter;
pub use shapes::macroquad_conf;
