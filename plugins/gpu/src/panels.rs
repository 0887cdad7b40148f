//! Lays out a frame, and paints its text.

use crate::brush::Brush;
use crate::context::clear;
use crate::outline::rounded_box;
use crate::stage::StagePainter;
use crate::text::Typeface;
use nibbler_layout::{Mark, Metrics};
use nibbler_plugin_api::{Capacity, Color, Moment, Point, Rect, Scene, Size};

fn font_size(screen: Size) -> f32 {
    (screen.width / 48.0).min(screen.height / 36.0).clamp(11.0, 23.0).floor()
}

fn metrics(screen: Size, measure: &dyn Fn(&str) -> f32) -> Metrics<'_> {
    let size = font_size(screen);
    let [row, gap, padding, inset] = [1.45, 1.4, 0.2, 0.9].map(|times: f32| (times * size).round());
    Metrics { screen, row, gap, padding, inset, title_scale: 2.0, measure }
}

pub fn capacity(screen: Size) -> Capacity {
    let at = |pixels_a_unit: f32| metrics(screen, &|_| 0.0).room() * (1.0 / pixels_a_unit);
    Capacity {
        comfortable: at(24.0),
        playable: at(8.0),
        lettered: at(8.0),
        most: at(2.0),
        flags: 0,
    }
}

pub fn draw_frame(
    painter: &mut StagePainter,
    typeface: &Typeface,
    scene: &Scene,
    moment: Moment,
    screen: Size,
) {
    typeface.sweep();
    let size = font_size(screen);
    let measure = |text: &str| typeface.width(text, size);
    let metrics = metrics(screen, &measure);
    let (room, view) = (metrics.room(), scene.camera.view.size);
    let scale = (room.width / view.width).min(room.height / view.height);
    let drawable = scale.is_finite() && scale > 0.0;
    let stage = metrics.place_stage(if drawable { view * scale } else { room });
    if drawable {
        painter.draw(scene, moment, stage, screen, typeface);
    } else {
        clear(scene.stage.backdrop);
    }
    let brush = &painter.brush;
    for mark in metrics.arrange(&scene.panels, stage) {
        match mark {
            Mark::Plate { rect, fill, edge: None } => plate(brush, rect, 0.0, fill),
            Mark::Plate { rect, fill, edge: Some(edge) } => {
                let outline = rounded_box(rect.centre(), rect.size, 0.8 * size, 0.0);
                brush.glow(&outline, edge.faded(0.22), size);
                plate(brush, rect, 0.8 * size, fill.faded(0.95));
                brush.rim(&outline, edge.faded(0.8), 1.5);
            }
            Mark::Cursor { rect, color } => plate(brush, rect, 0.4 * size, color.faded(0.25)),
            Mark::Text { at, text, color, scale } => {
                let left = at + Point::new(0.0, metrics.row * scale / 2.0);
                // A size is rounded down, and the layout does not know by how much.
                let slack = measure(&text) * scale - typeface.width(&text, size * scale);
                typeface.write(left + Point::new(slack / 2.0, 0.0), &text, size * scale, color);
            }
        }
    }
}

fn plate(brush: &Brush, rect: Rect, corner: f32, color: Color) {
    let outline = rounded_box(rect.centre(), rect.size, corner, 0.0);
    brush.flat(&outline, color);
    brush.core(&outline, rect.centre(), color);
}
