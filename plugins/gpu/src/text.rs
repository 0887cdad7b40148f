//! The plugin's one font.

use crate::mesh::native;
use macroquad::text::{Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text};
use nibbler_plugin_api::{Color, Point, Result};

pub struct Typeface(Font);

impl Typeface {
    pub fn load() -> Result<Self> {
        let file = include_bytes!("../../../assets/fonts/Quicksand-Bold.ttf");
        Ok(Self(load_ttf_font_from_bytes(file)?))
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        measure_text(text, Some(&self.0), stock_size(size), 1.0).width
    }

    /// Writes with the middle of the capitals' height at `left`, on whole pixels to stay sharp.
    pub fn write(&self, left: Point, text: &str, size: f32, color: Color) {
        let (font_size, scale) = (stock_size(size), macroquad::window::screen_dpi_scale());
        let [x, y] =
            [left.x, left.y + 0.35 * f32::from(font_size)].map(|at| (at * scale).round() / scale);
        let style = TextParams {
            font: Some(&self.0),
            font_size,
            color: native(color),
            ..TextParams::default()
        };
        draw_text_ex(text, x, y, style);
    }
}

/// Each size stays in the font's atlas for good, so large ones come in few steps.
fn stock_size(size: f32) -> u16 {
    match size as u16 {
        small @ ..24 => small.max(4),
        large => large.min(88) / 4 * 4,
    }
}
