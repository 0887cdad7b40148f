//! What lies round and under the board: a sky with stars, blocks that drift far below, and the board's own edge.

use super::walls::{Block, draw_block};
use crate::items::ItemPainter;
use crate::outline::rounded_box;
use crate::quality::Quality;
use crate::shapes::corners;
use nibbler_layout::{bounding_box, brightness, clamp_point, noise, scaled};
use nibbler_plugin_api::abi::STAGE_STILL;
use nibbler_plugin_api::{Color, Item, Point, Rect, Size};

const STARS: u32 = 150;
const DRIFTING_BLOCKS: u32 = 46;
/// The board's thickness, as a share of the view's height.
const THICKNESS: f32 = 0.055;

/// Paints the window round `board`. The sky takes a little of the colour `tint`.
pub fn draw(painter: &ItemPainter, board: Rect, tint: Color) {
    let &ItemPainter { screen, quality, .. } = painter;
    let night = Color { a: u8::MAX, ..painter.scene.stage.backdrop };
    // A theme with a black backdrop wants contrast, and no scenery.
    if quality == Quality::Low || night == Color::BLACK {
        return;
    }
    let horizon = scaled(night, if brightness(night) < 100.0 { 1.6 } else { 1.1 }).mix(tint, 0.1);
    let sky = |at: Point| (at, horizon.mix(night, (at.y / screen.height).clamp(0.0, 1.0)));
    let [inner, outer] = [
        corners(board).map(|at| painter.projection.project(at, 0.0).at),
        corners(Rect::of(screen)),
    ];
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let beyond = |corner: usize| {
            let (board, window) = (inner[corner], outer[corner]);
            let x =
                if matches!(corner, 0 | 3) { board.x.min(window.x) } else { board.x.max(window.x) };
            let y = if corner < 2 { board.y.min(window.y) } else { board.y.max(window.y) };
            Point::new(x, y)
        };
        painter.shapes.fill_quad([beyond(from), beyond(to), inner[to], inner[from]].map(sky));
    }
    if quality == Quality::High {
        // The bars of text stay clear too.
        let middle = 0.1 * screen.height..0.88 * screen.height;
        let is_clear = |at: Point| {
            middle.contains(&at.y) && !board.grown(-0.5).contains(painter.projection.unproject(at))
        };
        let margin = 0.12 * painter.scene.camera.view.size.height;
        draw_stars(painter, is_clear);
        draw_drifting_blocks(painter, tint, |at| {
            (is_clear(at) && !board.grown(margin).contains(painter.projection.unproject(at)))
                .then(|| sky(at).1)
        });
    }
}

fn draw_stars(painter: &ItemPainter, is_clear: impl Fn(Point) -> bool) {
    for [x, y, size] in (0..STARS).map(|index| noise(1, index)) {
        let at = Point::new(x * painter.screen.width, y * painter.screen.height);
        if is_clear(at) {
            let color = Color::WHITE.faded(0.25 + 0.55 * size);
            painter.rounded.draw_ball(at, 1.0 + 1.3 * size * size, color);
        }
    }
}

/// `sky` gives the colour at a point of the window, unless the board is in front of it.
fn draw_drifting_blocks(painter: &ItemPainter, tint: Color, sky: impl Fn(Point) -> Option<Color>) {
    let bounds = painter.scene.stage.bounds;
    let length = painter.scene.camera.view.size.half().length();
    let seconds =
        if painter.scene.stage.flags & STAGE_STILL == 0 { painter.moment.seconds } else { 0.0 };
    for index in 0..DRIFTING_BLOCKS {
        let [x, y, size] = noise(2, index);
        let nearness = index as f32 / DRIFTING_BLOCKS as f32;
        let at = bounds.centre()
            + Point::new(
                (x - 0.5) * (bounds.size.width + 2.4 * length),
                (y - 0.75) * (bounds.size.height + 0.8 * length),
            );
        let base = length
            * (0.6 * nearness - 0.85 + 0.012 * (0.6 * seconds + f64::from(index)).sin() as f32);
        let side = length * (0.03 + 0.05 * size);
        if let Some(sky) = sky(painter.projection.project(at, base).at) {
            let color = sky.mix(tint, 0.08 + 0.16 * nearness);
            let rect = Rect::around(at, Size::square(side));
            draw_block(painter, &Block { rect, height: side, color, is_rough: false }, base, true);
        }
    }
}

/// The board's near edge, which reaches under a `rim` of wall.
pub fn draw_slab(painter: &ItemPainter, board: &Item, rim: Option<&Item>, bounds: Rect) {
    let rect = bounding_box(board).grown(rim.map_or(0.0, |rim| rim.stroke));
    let color = rim.map_or(board.color.mix(Color::rgb(0x808090), 0.25), |rim| rim.color);
    let depth = THICKNESS * painter.scene.camera.view.size.height;
    let scale = painter.projection.scale;
    let outline = rounded_box(rect.centre(), rect.size * scale, board.corner * scale, 0.0);
    let edge: Vec<_> = outline
        .iter()
        .map(|ray| {
            let offset = ray.origin - rect.centre() + ray.direction * ray.length;
            clamp_point(rect.centre() + offset * scale.recip(), bounds)
        })
        .collect();
    for &[from, to] in edge.array_windows().filter(|[from, to]| to.x < from.x) {
        let corner =
            |at, height, light| (painter.projection.project(at, height).at, scaled(color, light));
        painter.shapes.fill_quad([
            corner(from, 0.0, 0.5),
            corner(to, 0.0, 0.5),
            corner(to, -depth, 0.2),
            corner(from, -depth, 0.2),
        ]);
    }
}
