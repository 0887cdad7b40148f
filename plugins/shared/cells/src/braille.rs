//! Draws a stage without a grid in braille characters, which have eight dots per cell.

use crate::charset::BRAILLE;
use crate::grid::Grid;
use nibbler_layout::{bounding_box, covers, points_along};
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::shapes::effective_shape;
use nibbler_plugin_api::{Color, Item, Point, Rect, Scene, Size};

/// The bit of each dot in a braille character, by row and column.
const DOT_BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
/// Braille is faint in many fonts, so a cell with this many dots is tinted too.
const MIN_DOTS_FOR_TINT: u32 = 5;

#[derive(Clone, Copy, Default)]
struct BrailleCell {
    bits: u8,
    color: Color,
    ascii: u8,
}

struct BrailleBuffer {
    origin: Point,
    dots_per_unit: f32,
    columns: i32,
    rows: i32,
    cells: Vec<BrailleCell>,
}

/// Draws the stage, and returns the cells that it occupies.
pub fn draw(grid: &mut Grid, scene: &Scene) -> Rect {
    let display = grid.display;
    let view = scene.camera.view;
    let room = display.metrics().available_size();
    let has_braille =
        display.charset.has(*BRAILLE.start()) && scene.stage.flags & STAGE_LETTERED == 0;
    let dots_per_unit =
        (2.0 * room.width / view.size.width).min(4.0 * room.height / view.size.height);
    let columns = (view.size.width * dots_per_unit / 2.0).ceil().min(room.width).max(0.0) as i32;
    let rows = (view.size.height * dots_per_unit / 4.0).ceil().min(room.height).max(0.0) as i32;
    let stage = display.metrics().place_stage(Size::new(columns as f32, rows as f32));
    let (left, top) = (stage.origin.x as i32, stage.origin.y as i32);
    let cells = vec![BrailleCell::default(); (columns * rows) as usize];
    let mut dots = BrailleBuffer { origin: view.origin, dots_per_unit, columns, rows, cells };
    let all_cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));

    let items = scene.items.iter().filter(|item| item.glyph.style != GLYPH_NONE);
    let (figures, shapes): (Vec<_>, Vec<_>) = items.partition(|item| is_figure(item));
    for item in shapes {
        match effective_shape(item) {
            SHAPE_BOX if item.glyph.style == GLYPH_SOLID => {
                for (x, y) in all_cells() {
                    if covers(item, dots.dot_origin(2 * x + 1, 4 * y + 2)) {
                        grid.fill(left + x, top + y, item.color);
                    }
                }
            }
            SHAPE_PATH => {
                for point in points_along(scene.points_of(item), dots_per_unit, 16384.0) {
                    dots.set(point, item);
                }
            }
            SHAPE_TEXT => dots.set(item.at, item),
            SHAPE_BOX | SHAPE_DISC | SHAPE_RING | SHAPE_ARROW => dots.add_shape(item, has_braille),
            _ => {}
        }
    }
    for ((x, y), cell) in all_cells().zip(&dots.cells).filter(|(_, cell)| cell.bits != 0) {
        let braille = char::from_u32(u32::from(*BRAILLE.start()) + u32::from(cell.bits));
        let symbol = match braille {
            Some(braille) if has_braille => braille,
            _ => cell.ascii.into(),
        };
        if cell.bits.count_ones() >= MIN_DOTS_FOR_TINT {
            grid.fill(left + x, top + y, cell.color.faded(0.3));
        }
        grid.put(left + x, top + y, symbol, cell.color);
    }
    for item in figures.into_iter().filter(|item| view.contains(item.at)) {
        let dot = (item.at - view.origin) * dots_per_unit;
        let column = ((dot.x / 2.0 - 0.5) as i32).min(columns - 2).max(0);
        write_figure(grid, left + column, top + ((dot.y / 4.0) as i32).min(rows - 1), item);
    }
    stage
}

/// In a few dots every figure would be the same blob, so a figure is written as its glyph.
fn is_figure(item: &Item) -> bool {
    item.shape != SHAPE_PATH && (item.has(ITEM_UPRIGHT) || item.glyph.style == GLYPH_INKED)
}

fn write_figure(grid: &mut Grid, column: i32, row: i32, item: &Item) {
    let is_inked = item.glyph.style == GLYPH_INKED;
    if is_inked {
        for column in column..column + 2 {
            grid.fill(column, row, item.color);
        }
    }
    let symbols = grid.display.charset.symbols(item.glyph);
    let color = if is_inked { item.ink } else { item.color };
    if grid.put(column, row, symbols[0], color) < 2 && symbols[1] != ' ' {
        grid.put(column + 1, row, symbols[1], color);
    }
}

impl BrailleBuffer {
    /// The top left corner of a dot, in stage units.
    fn dot_origin(&self, x: i32, y: i32) -> Point {
        self.origin + Point::new(x as f32, y as f32) * (1.0 / self.dots_per_unit)
    }

    /// Without braille, a small item is one character, since a cluster of characters shows no more.
    fn add_shape(&mut self, item: &Item, has_braille: bool) {
        let is_large = item.size.width > 2.0;
        if effective_shape(item) != SHAPE_RING || !(is_large || has_braille) {
            self.set(item.at, item);
        }
        if !is_large && !has_braille {
            return;
        }
        let dot = 1.0 / self.dots_per_unit;
        let item = &Item { stroke: item.stroke.max(dot), ..*item };
        let corner = |point: Point| (point - self.origin) * self.dots_per_unit;
        let (from, to) = (corner(bounding_box(item).origin), corner(bounding_box(item).end()));
        for y in (from.y as i32).max(0)..(to.y.ceil() as i32).min(4 * self.rows) {
            for x in (from.x as i32).max(0)..(to.x.ceil() as i32).min(2 * self.columns) {
                let centre = self.dot_origin(x, y) + Point::new(dot, dot) * 0.5;
                if covers(item, centre) {
                    self.set(centre, item);
                }
            }
        }
    }

    /// A cell has one colour, so an item of another colour replaces the whole cell.
    fn set(&mut self, point: Point, item: &Item) {
        let place = (point - self.origin) * self.dots_per_unit;
        let (x, y) = (place.x.floor() as i32, place.y.floor() as i32);
        if (0..2 * self.columns).contains(&x) && (0..4 * self.rows).contains(&y) {
            let cell = &mut self.cells[(y / 4 * self.columns + x / 2) as usize];
            let kept = if cell.color == item.color { cell.bits } else { 0 };
            let bits = kept | DOT_BITS[y as usize % 4][x as usize % 2];
            *cell = BrailleCell { bits, color: item.color, ascii: item.glyph.ascii[0] };
        }
    }
}
