//! The terminal's picture, as runs of characters for a canvas.

use super::Display;
use crate::page;
use nibbler_cells::{Cell, Charset, TextDisplay};
use nibbler_plugin_api::abi::CAN_DO_WITHOUT_IMAGES;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::{Capacity, Color, Moment, Point, Scene, Size};

const MIN_CELL_WIDTH: f32 = 8.0;

#[derive(Default)]
pub struct Text {
    cell_width: f32,
    hit_map: HitMap,
}

/// A cell is twice as high as wide. A large screen has about 80 x 24 of them.
fn measure(screen: Size) -> (f32, TextDisplay) {
    let width = (screen.width / 80.0).min(screen.height / 48.0).floor().max(MIN_CELL_WIDTH);
    let [columns, rows] = [screen.width, screen.height / 2.0].map(|it| (it / width) as u16);
    (width, TextDisplay { columns, rows, charset: Charset::Unicode, color: true })
}

impl Display for Text {
    fn capacity(&self, screen: Size) -> Capacity {
        Capacity { flags: CAN_DO_WITHOUT_IMAGES, ..measure(screen).1.capacity() }
    }

    fn draw(&mut self, scene: &Scene, _: Moment, screen: Size) {
        let (cell_width, display) = measure(screen);
        let (grid, hit_map) = display.draw_with_hit_map(scene);
        let css = |Color { r, g, b, .. }| format!("#{r:02x}{g:02x}{b:02x}");
        let run = |cells: &[Cell]| {
            let symbols = String::from_iter(cells.iter().map(|cell| cell.symbol));
            (symbols, css(cells[0].foreground), css(cells[0].background))
        };
        let is_alike =
            |a: &Cell, b: &Cell| (a.foreground, a.background) == (b.foreground, b.background);
        let rows: Vec<Vec<_>> =
            grid.rows().map(|row| row.chunk_by(is_alike).map(run).collect()).collect();
        page::send("drawCells", (cell_width, css(scene.stage.backdrop), rows));
        *self = Self { cell_width, hit_map };
    }

    fn animates(&self, _: &Scene) -> bool {
        false
    }

    fn place_at(&self, Point { x, y }: Point) -> Place {
        self.hit_map.place_at(Point::new(x, y / 2.0) * self.cell_width.max(1.0).recip())
    }
}
