//! Draws text. macroquad's text would outline every glyph at the start, and keep an atlas of tens
//! of megabytes. Here each string is a small texture, cached while it is visible.

use crate::shapes::{ShapePainter, corners};
use macroquad::texture::Texture2D;
use macroquad::window::screen_dpi_scale;
use nibbler_plugin_api::{Color, Point, Rect};
use nibbler_text::{Glyph, Shaper};
use std::cell::RefCell;
use std::collections::HashMap;

const MAX_TEXTURE_WIDTH: f32 = 4096.0;

/// Maps a string and its size in pixels to a texture, and whether that was used since the last
/// eviction.
type TextCache = HashMap<(String, u16), (Texture2D, bool)>;

#[derive(Default)]
pub struct TextPainter {
    shaper: Shaper,
    cache: RefCell<TextCache>,
}

impl TextPainter {
    pub fn width(&self, text: &str, size: f32) -> f32 {
        total_advance(&self.shaper.shape(text), f32::from(physical_font_size(size)))
            / screen_dpi_scale()
    }

    /// Draws with `left` at half the height of a capital, snapped to whole pixels to stay sharp.
    pub fn draw(&self, shapes: &ShapePainter, left: Point, text: &str, size: f32, color: Color) {
        if text.trim().is_empty() {
            return;
        }
        let pixels = physical_font_size(size);
        let scale = screen_dpi_scale();
        let mut cache = self.cache.borrow_mut();
        let (texture, is_used) = cache
            .entry((text.into(), pixels))
            .or_insert_with(|| (self.rasterise(text, pixels), true));
        *is_used = true;
        let origin = baseline_origin(text, pixels);
        let x = ((left.x * scale).round() - origin.x) / scale;
        let y = ((left.y * scale + 0.35 * f32::from(pixels)).round() - origin.y) / scale;
        let area = Rect::new(x, y, texture.width() / scale, texture.height() / scale);
        shapes.draw_texture(texture, corners(area), 1.0, color);
    }

    /// Drops the textures that have not been drawn since the last call.
    pub fn evict_unused(&self) {
        self.cache.borrow_mut().retain(|_, (_, is_used)| std::mem::take(is_used));
    }

    fn rasterise(&self, text: &str, pixels: u16) -> Texture2D {
        let glyphs = self.shaper.shape(text);
        let size = f32::from(pixels);
        let mut pen = baseline_origin(text, pixels);
        let width = (total_advance(&glyphs, size) + 2.0 * pen.x).min(MAX_TEXTURE_WIDTH) as i32;
        let height = (pen.y * if text.is_ascii() { 1.3 } else { 1.5 }) as i32;
        let mut texels = vec![[u8::MAX, u8::MAX, u8::MAX, 0]; (width * height) as usize];
        for glyph in &glyphs {
            self.shaper.rasterise(glyph, pen, size, |x, y, coverage| {
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let alpha = &mut texels[(y * width + x) as usize][3];
                    *alpha = alpha.saturating_add((coverage * 255.0) as u8);
                }
            });
            pen.x += glyph.advance * size;
            if pen.x > MAX_TEXTURE_WIDTH {
                break;
            }
        }
        Texture2D::from_rgba8(width as u16, height as u16, texels.as_flattened())
    }
}

fn total_advance(glyphs: &[Glyph], size: f32) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance * size).sum()
}

fn physical_font_size(size: f32) -> u16 {
    (size.clamp(4.0, 88.0).floor() * screen_dpi_scale()) as u16
}

/// Where the baseline begins in a texture, with room for accents and overhangs. Other scripts stack
/// their marks, and need more room than ASCII.
fn baseline_origin(text: &str, pixels: u16) -> Point {
    let (left, above) = if text.is_ascii() { (0.1, 1.05) } else { (0.3, 1.3) };
    Point::new((left * f32::from(pixels)).ceil(), (above * f32::from(pixels)).ceil())
}
