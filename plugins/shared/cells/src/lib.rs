//! Draws a scene as a grid of characters, for the terminal and for the headless plugin's text.

#![forbid(unsafe_code)]

mod dots;
mod grid;
mod squares;
#[cfg(test)]
mod tests;

pub use grid::{Cell, Grid};
use nibbler_layout::{Mark, Metrics};
use nibbler_plugin_api::abi::{GLYPH_NONE, SHAPE_TEXT, STAGE_GRID};
use nibbler_plugin_api::{Capacity, Color, Rect, Scene, Size};
use unicode_width::UnicodeWidthStr;

/// A display of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub columns: u16,
    pub rows: u16,
    pub unicode: bool,
    pub color: bool,
}

impl Display {
    pub fn capacity(self) -> Capacity {
        let (room, fullest) = (self.metrics().room(), self.fullest());
        let most = Size { height: fullest.height * self.squares_a_row(), ..fullest };
        let comfortable = Size { width: (room.width / 2.0).floor(), ..room };
        Capacity { comfortable, playable: most, lettered: fullest, most, flags: 0 }
    }

    pub fn draw(self, scene: &Scene) -> Grid {
        let mut grid = Grid::new(self, scene.stage.backdrop);
        let stage = if scene.stage.flags & STAGE_GRID == 0 {
            dots::draw(&mut grid, scene)
        } else {
            squares::draw(&mut grid, scene)
        };
        write_text_items(&mut grid, scene, stage);
        for mark in self.metrics().arrange(&scene.panels, stage) {
            match mark {
                Mark::Plate { rect, fill, edge } => grid.plate(rect, fill, edge),
                Mark::Cursor { rect, color } => grid.cursor(rect, color),
                Mark::Text { at, text, color, .. } => grid.write(at, &text, color),
            }
        }
        grid
    }

    fn metrics(self) -> Metrics<'static> {
        let screen = Size::new(self.columns.into(), self.rows.into());
        let measure = &|text: &str| text.width() as f32;
        Metrics { screen, row: 1.0, gap: 2.0, padding: 0.0, inset: 1.0, title_scale: 1.0, measure }
    }

    /// The cells that a stage can have, if the hints give way.
    fn fullest(self) -> Size {
        Size::new(self.columns.into(), self.rows.saturating_sub(1).into())
    }

    /// Half blocks tell squares apart by colour alone.
    fn squares_a_row(self) -> f32 {
        if self.unicode && self.color { 2.0 } else { 1.0 }
    }
}

fn write_text_items(grid: &mut Grid, scene: &Scene, stage: Rect) {
    let view = scene.camera.view;
    let texts =
        scene.items.iter().filter(|item| item.shape == SHAPE_TEXT && view.contains(item.at));
    for item in texts.filter(|item| item.glyph.style == GLYPH_NONE) {
        let (text, mut at) = (scene.text_of(item), item.at - view.origin);
        at.x = (at.x * stage.size.width / view.size.width - text.width() as f32 / 2.0).round();
        at.y = (at.y * stage.size.height / view.size.height).floor();
        grid.write(stage.origin + at, text, Color { a: 255, ..item.color });
    }
}
