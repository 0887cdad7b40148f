//! Draws a stage that has a grid. A square takes two columns, or half a cell or one cell when space
//! is short.

use crate::display::{HALF_BLOCK, TextDisplay};
use crate::grid::Grid;
use nibbler_layout::{bounding_box, covers, points_along};
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::{Color, Item, Point, Rect, Scene, Size};

/// A floor that scrolls has a dot every this many squares, so that motion can be seen.
const MARKER_SPACING: i32 = 4;
const MARKER: Glyph =
    Glyph { style: GLYPH_PLAIN, unicode: ['·' as u32, ' ' as u32], ascii: *b". " };

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Wide,
    Half,
    Narrow,
}

#[derive(Clone, Copy)]
struct Square {
    background: Color,
    foreground: Color,
    glyph: Glyph,
}

impl Square {
    /// The square's colour when it is drawn as a half block.
    fn color(self) -> Color {
        if self.glyph.style == GLYPH_PLAIN { self.foreground } else { self.background }
    }

    fn symbols(self, display: TextDisplay, scale: Scale) -> [char; 2] {
        match self.glyph.style {
            GLYPH_NONE => [' '; 2],
            GLYPH_SOLID if display.color => [' '; 2],
            _ if scale == Scale::Wide => display.charset.symbols(self.glyph),
            _ => self.glyph.ascii.map(char::from),
        }
    }
}

struct SquareBuffer {
    /// Whether a line can be drawn along a solid path.
    has_centre_lines: bool,
    view: Rect,
    columns: i32,
    rows: i32,
    squares: Vec<Square>,
}

/// Draws the stage, and returns the cells that it occupies.
pub fn draw(grid: &mut Grid, scene: &Scene) -> Rect {
    let display = grid.display;
    let view = scene.camera.view;
    let room = display.max_stage_size();
    let lettered = scene.stage.flags & STAGE_LETTERED != 0 && view.size.fits(room);
    let (scale, (square_width, square_height)) = match view.size {
        size if Size { width: 2.0 * size.width, ..size }.fits(room) => (Scale::Wide, (2.0, 1.0)),
        _ if display.squares_per_row() > 1.0 && !lettered => (Scale::Half, (1.0, 0.5)),
        _ => (Scale::Narrow, (1.0, 1.0)),
    };
    let columns = view.size.width.min(room.width / square_width).max(0.0) as i32;
    let rows = view.size.height.min(room.height / square_height).max(0.0) as i32;
    let backdrop = scene.stage.backdrop;
    let blank = Square { background: backdrop, foreground: backdrop, glyph: Glyph::default() };
    let mut buffer = SquareBuffer {
        has_centre_lines: display.color && display.charset.has('─') && scale == Scale::Wide,
        view,
        columns,
        rows,
        squares: vec![blank; (columns * rows) as usize],
    };
    scene.items.iter().for_each(|item| buffer.add(scene, item));

    let size = Size::new(columns as f32 * square_width, (rows as f32 * square_height).ceil());
    let stage = display.metrics().place_stage(size);
    let (left, top) = (stage.origin.x as i32, stage.origin.y as i32);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let square = buffer.squares[(y * columns + x) as usize];
        if scale != Scale::Half {
            let column = left + x * square_width as i32;
            let width = square_width as i32;
            for offset in 0..width {
                grid.fill(column + offset, top + y, square.background);
            }
            let [first, second] = square.symbols(display, scale);
            if grid.put(column, top + y, first, square.foreground) < width {
                grid.put(column + 1, top + y, second, square.foreground);
            }
        } else if y % 2 == 0 {
            let lower =
                buffer.squares.get(((y + 1) * columns + x) as usize).unwrap_or(&blank).color();
            grid.fill(left + x, top + y / 2, lower);
            let symbol = if square.color() == lower { ' ' } else { HALF_BLOCK };
            grid.put(left + x, top + y / 2, symbol, square.color());
        }
    }
    stage
}

impl SquareBuffer {
    fn add(&mut self, scene: &Scene, item: &Item) {
        if !matches!(item.glyph.style, GLYPH_PLAIN | GLYPH_INKED | GLYPH_SOLID) {
            return;
        }
        match item.shape {
            SHAPE_PATH => {
                self.add_path(scene.points_of(item), item);
                if self.has_centre_lines && item.has(ITEM_RAISED) && item.glyph.style == GLYPH_SOLID
                {
                    self.add_centre_line(scene.points_of(item), item);
                }
            }
            SHAPE_BOX | SHAPE_DISC | SHAPE_RING | SHAPE_ARROW | SHAPE_IMAGE | SHAPE_TEXT => {
                if item.size.fits(Size::square(1.9)) {
                    self.set(item.at, item);
                } else {
                    self.add_area(item, scene.stage.bounds.size != self.view.size);
                }
            }
            _ => {}
        }
    }

    fn add_path(&mut self, points: &[Point], item: &Item) {
        // A line that is wider than a square takes those on either side of its middle.
        let reach = (item.stroke - 1.0).min(1.0) / 2.0;
        let offsets = [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)];
        for at in points_along(points, 1.0, 4096.0) {
            if reach > 0.0 {
                offsets.iter().for_each(|&(x, y)| self.set(at + Point::new(x, y), item));
            } else {
                self.set(at, item);
            }
        }
    }

    /// Without a centre line, neighbouring parts of a path would merge into one block.
    fn add_centre_line(&mut self, points: &[Point], item: &Item) {
        // The index is the sum of a square's neighbours: 1 right, 2 below, 4 left and 8 above.
        const JUNCTIONS: [char; 16] =
            [' ', '╶', '╷', '╭', '╴', '─', '╮', '┬', '╵', '╰', '│', '├', '╯', '┴', '┤', '┼'];
        for (index, &point) in points.iter().enumerate() {
            let side = |other: &Point| match *other - point {
                Point { x, .. } if x > 0.0 => 1,
                Point { y, .. } if y > 0.0 => 2,
                Point { x, .. } if x < 0.0 => 4,
                _ => 8,
            };
            let neighbours = [index.wrapping_sub(1), index + 1]
                .into_iter()
                .filter_map(|index| points.get(index));
            let sides = neighbours.map(side).fold(0, |sides, side| sides | side);
            let unicode = [JUNCTIONS[sides], if sides & 1 == 1 { '─' } else { ' ' }].map(u32::from);
            let glyph = Glyph { style: GLYPH_INKED, unicode, ..item.glyph };
            self.set(point, &Item { glyph, ..*item });
        }
    }

    fn add_area(&mut self, item: &Item, scrolls: bool) {
        let from = bounding_box(item).origin - self.view.origin;
        let to = bounding_box(item).end() - self.view.origin;
        let marker =
            Item { glyph: MARKER, color: item.ink.mix(Color::rgb(0x808080), 0.3), ..*item };
        for y in (from.y as i32).max(0)..(to.y.ceil() as i32).min(self.rows) {
            for x in (from.x as i32).max(0)..(to.x.ceil() as i32).min(self.columns) {
                let centre = self.view.origin + Point::new(x as f32 + 0.5, y as f32 + 0.5);
                if covers(item, centre) {
                    self.set(centre, item);
                    let has_marker =
                        [centre.x, centre.y].map(|at| at as i32 % MARKER_SPACING) == [0, 0];
                    if scrolls && item.has(ITEM_TILED) && has_marker {
                        self.set(centre, &marker);
                    }
                }
            }
        }
    }

    fn set(&mut self, point: Point, item: &Item) {
        let place = point - self.view.origin;
        let (x, y) = (place.x.floor() as i32, place.y.floor() as i32);
        if (0..self.columns).contains(&x) && (0..self.rows).contains(&y) {
            let square = &mut self.squares[(y * self.columns + x) as usize];
            let color = item.color.over(square.background);
            *square = match item.glyph.style {
                GLYPH_PLAIN => Square { foreground: color, glyph: item.glyph, ..*square },
                _ => Square { background: color, foreground: item.ink, glyph: item.glyph },
            };
        }
    }
}
