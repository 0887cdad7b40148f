//! Lays out and draws the panels.

use crate::outline::rounded_box;
use crate::shapes::ShapePainter;
use crate::text::TextPainter;
use nibbler_plugin_api::layout::{DrawCommand, HitMap, Metrics};
use nibbler_plugin_api::{Color, Panel, Point, Rect, Size};

fn font_size(screen: Size) -> f32 {
    // Beyond 23 pixels the text grows more slowly, and still keeps up with a display of 4K.
    let size = (screen.width / 48.0).min(screen.height / 36.0);
    size.clamp(13.0, 23.0).max(size * 0.75).floor()
}

pub fn metrics(screen: Size, measure: &dyn Fn(&str) -> f32) -> Metrics<'_> {
    let size = font_size(screen);
    let [row, gap, padding, inset] = [1.45, 1.4, 0.2, 0.9].map(|times: f32| (times * size).round());
    Metrics { screen, row, gap, padding, inset, title_scale: 2.0, measure }
}

/// `stage` is the stage's area of the screen.
pub fn draw(
    shapes: &ShapePainter,
    text_painter: &TextPainter,
    panels: &[Panel],
    stage: Rect,
    screen: Size,
) -> HitMap {
    let size = font_size(screen);
    let measure = |text: &str| text_painter.width(text, size);
    let metrics = metrics(screen, &measure);
    let layout = metrics.layout(panels, stage, stage);
    for command in layout.commands {
        match command {
            DrawCommand::Background { rect, fill, edge: None } => {
                // A message spans the screen, and an icon has thin rows. The rest are controls.
                let corner = (rect.size.width.min(rect.size.height) / 2.0).min(0.5 * size);
                let is_square = rect.size.width >= screen.width || rect.size.height < size / 4.0;
                fill_rounded_rect(shapes, rect, if is_square { 0.0 } else { corner }, fill)
            }
            DrawCommand::Background { rect, fill, edge: Some(edge) } => {
                let outline = rounded_box(rect.centre(), rect.size, 0.8 * size, 0.0);
                shapes.draw_glow(&outline, edge.faded(0.22), size);
                fill_rounded_rect(shapes, rect, 0.8 * size, fill);
                shapes.draw_border(&outline, edge.faded(0.8), 1.5);
            }
            DrawCommand::Selection { rect, color } => {
                fill_rounded_rect(shapes, rect, 0.4 * size, color.faded(0.25))
            }
            DrawCommand::Text { at, text, color, scale } => {
                // The font size is rounded down, so the text may be narrower than the layout
                // assumed.
                let slack = measure(&text) * scale - text_painter.width(&text, size * scale);
                let left = at + Point::new(slack / 2.0, metrics.row * scale / 2.0);
                text_painter.draw(shapes, left, &text, size * scale, color);
            }
        }
    }
    layout.hit_map
}

fn fill_rounded_rect(shapes: &ShapePainter, rect: Rect, corner: f32, color: Color) {
    let outline = rounded_box(rect.centre(), rect.size, corner, 0.0);
    shapes.fill_flat(&outline, color);
    shapes.fill_interior(&outline, rect.centre(), color);
}
