//! Lays out the stage and the panels on a display, and finds what the pointer is on.
//!
//! The shipped front ends use this module. Lengths are in the display's own units: pixels or cells.
//!
//! ```
//! # use nibbler_plugin_api::{Point, Scene, Size, layout::Metrics};
//! # let (scene, blend) = (Scene::default(), 1.0);
//! let measure = &|text: &str| 8.0 * text.chars().count() as f32;
//! let screen = Size::new(800.0, 600.0);
//! let metrics =
//!     Metrics { screen, row: 16.0, gap: 16.0, padding: 4.0, inset: 8.0, title_scale: 2.0, measure };
//! let view = scene.camera.blended(blend);
//! let layout = metrics.layout(&scene.panels, metrics.fit_stage(view.size), view);
//! // Draw `layout.commands`, and keep the map for the next poll.
//! let place = layout.hit_map.place_at(Point::new(400.0, 300.0));
//! ```

mod controls;
mod dialog;
mod draw_command;
mod hit_map;
mod icons;
mod metrics;
mod panels;
mod rows;
#[cfg(test)]
mod tests;
mod wrap;

pub use draw_command::DrawCommand;
pub use hit_map::HitMap;
pub use metrics::Metrics;

/// The panels of one frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// What to draw over the stage, in order.
    pub commands: Vec<DrawCommand>,
    /// What lies where on the display.
    pub hit_map: HitMap,
}
