//! Draws a scene as a grid of characters, for the terminal and for the headless plugin's text.

#![forbid(unsafe_code)]

mod braille;
mod charset;
mod display;
mod grid;
mod squares;
#[cfg(test)]
mod tests;

pub use charset::Charset;
pub use display::TextDisplay;
pub use grid::{Cell, Grid};
use nibbler_plugin_api::abi::{GLYPH_NONE, SHAPE_TEXT, STAGE_GRID};
use nibbler_plugin_api::layout::{DrawCommand, HitMap, Layout};
use nibbler_plugin_api::{Color, Point, Rect, Scene};
use unicode_width::UnicodeWidthStr;

impl TextDisplay {
    pub fn draw(self, scene: &Scene) -> Grid {
        self.draw_with_hit_map(scene).0
    }

    /// Also returns what lies where, in units of cells.
    pub fn draw_with_hit_map(self, scene: &Scene) -> (Grid, HitMap) {
        let mut grid = Grid::new(self, scene.stage.backdrop);
        let stage = if scene.stage.flags & STAGE_GRID == 0 {
            braille::draw(&mut grid, scene)
        } else {
            squares::draw(&mut grid, scene)
        };
        write_text_items(&mut grid, scene, stage);
        let (mut marker, mut is_marked) = (None, false);
        let Layout { commands, hit_map, .. } =
            self.metrics().layout(&scene.panels, stage, scene.camera.view);
        for command in commands {
            match command {
                DrawCommand::Background { rect, fill, edge } => {
                    grid.draw_background(rect, fill, edge)
                }
                DrawCommand::Selection { rect, color } => {
                    grid.draw_selection(rect, color);
                    marker = Some(color).filter(|_| !std::mem::replace(&mut is_marked, true));
                }
                DrawCommand::Text { at, text, color, .. } => {
                    // The marker stands by the label, as the marker may be the only sign of the selection.
                    if let Some(color) = marker.take() {
                        grid.write(at - Point::new(2.0, 0.0), ">", color);
                    }
                    grid.write(at, &text, color);
                }
            }
        }
        (grid, hit_map)
    }
}

fn write_text_items(grid: &mut Grid, scene: &Scene, stage: Rect) {
    let view = scene.camera.view;
    let texts =
        scene.items.iter().filter(|item| item.shape == SHAPE_TEXT && view.contains(item.at));
    for item in texts.filter(|item| item.glyph.style == GLYPH_NONE) {
        let text = scene.text_of(item);
        let mut at = item.at - view.origin;
        at.x = (at.x * stage.size.width / view.size.width - text.width() as f32 / 2.0).round();
        at.y = (at.y * stage.size.height / view.size.height).floor();
        grid.write(stage.origin + at, text, Color { a: 255, ..item.color });
    }
}
