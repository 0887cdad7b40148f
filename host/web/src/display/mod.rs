//! The three views, which the plugins' own painters draw.

mod mesh;
pub mod painter;
mod pixels;
mod text;

use crate::page;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::{Capacity, Moment, Point, Scene, Size};

pub const NAMES: [&str; 3] = ["terminal", "framebuffer", "gpu"];

/// Lengths are in CSS pixels.
pub trait Display {
    fn capacity(&self, screen: Size) -> Capacity;

    fn draw(&mut self, scene: &Scene, moment: Moment, screen: Size);

    /// Whether this scene's picture changes between two ticks.
    fn animates(&self, scene: &Scene) -> bool;

    /// What lay at a point in the last frame.
    fn place_at(&self, point: Point) -> Place;
}

/// Returns `None` for an unknown name, and for 3D without WebGL.
pub fn open(name: &str) -> Option<Box<dyn Display>> {
    let display: Box<dyn Display> = match name {
        "terminal" => Box::<text::Text>::default(),
        "framebuffer" => Box::<pixels::Pixels>::default(),
        "gpu" => Box::new(mesh::Mesh::open()?),
        _ => return None,
    };
    page::send("showView", name);
    Some(display)
}
