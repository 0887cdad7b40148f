//! The painters that the host lends to other plugins. This library has their code already.

use nibbler_cells::{Charset, TextDisplay};
use nibbler_plugin_api::extensions::painters::{
    CELLS_ASCII, CELLS_MONOCHROME, Cell, TerminalEvent,
};
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::painter::lender::Paint;
use nibbler_plugin_api::{Capacity, Color, Moment, Point, Scene, Size};
use nibbler_raster::Rasterizer;
use nibbler_terminal_input::Input;
use nibbler_terminal_input::report::Report;
use std::time::Instant;

#[derive(Default)]
pub struct Painter {
    rasterizer: Option<Rasterizer>,
    /// What lies where in the last picture.
    hit_map: HitMap,
    input: Option<Input>,
}

fn display(columns: u16, rows: u16, flags: u32) -> TextDisplay {
    let charset = if flags & CELLS_ASCII == 0 { Charset::Unicode } else { Charset::Ascii };
    TextDisplay { columns, rows, charset, color: flags & CELLS_MONOCHROME == 0 }
}

impl Paint for Painter {
    fn pixel_capacity(width: u16, height: u16) -> Capacity {
        Rasterizer::capacity(width.into(), height.into())
    }

    fn pixels(&mut self, scene: &Scene, moment: Moment, width: u16, height: u16) -> Vec<Color> {
        let rasterizer = self.rasterizer.get_or_insert_default();
        let canvas = rasterizer.draw(scene, moment, width.into(), height.into());
        let pixels = canvas.pixels().iter().map(|&pixel| Color::rgb(pixel)).collect();
        self.hit_map.clone_from(rasterizer.hit_map());
        pixels
    }

    fn cell_capacity(columns: u16, rows: u16, flags: u32) -> Capacity {
        display(columns, rows, flags).capacity()
    }

    fn cells(&mut self, scene: &Scene, columns: u16, rows: u16, flags: u32) -> Vec<Cell> {
        let (grid, hit_map) = display(columns, rows, flags).draw_with_hit_map(scene);
        self.hit_map = hit_map;
        let cell = |&nibbler_cells::Cell { symbol, foreground, background, .. }| Cell {
            symbol: symbol.into(),
            foreground,
            background,
        };
        grid.rows().flatten().map(cell).collect()
    }

    fn place_at(&self, point: Point) -> Place {
        self.hit_map.place_at(point)
    }

    fn decode(&mut self, bytes: &[u8], cell: Size) -> Vec<TerminalEvent> {
        let now = Instant::now();
        let event = |report| match report {
            Report::Event(event) => TerminalEvent { event, ..TerminalEvent::default() },
            Report::Mouse(mouse) => TerminalEvent {
                pointer: mouse.locate(cell, &self.hit_map),
                ..TerminalEvent::default()
            },
        };
        self.input
            .get_or_insert_with(|| Input::new(now))
            .decode(bytes, now)
            .into_iter()
            .map(event)
            .collect()
    }
}
