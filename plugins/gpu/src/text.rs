//! The plugin's one font. macroquad's own text would outline every glyph at the start, and keep an
//! atlas of tens of megabytes. Here each piece of text is a small texture, for as long as it shows.

use crate::brush::stamp;
use ab_glyph::{Font, FontRef, Glyph, PxScaleFont, ScaleFont, point};
use macroquad::texture::Texture2D;
use macroquad::window::screen_dpi_scale;
use nibbler_plugin_api::{Color, Point, Rect, Result};
use std::cell::RefCell;
use std::collections::HashMap;

const WIDEST_TEXTURE: f32 = 4096.0;

/// By text and size in pixels, each with whether it has been used since the last sweep.
type Pieces = HashMap<(String, u16), (Texture2D, bool)>;

pub struct Typeface {
    font: FontRef<'static>,
    pieces: RefCell<Pieces>,
}

impl Typeface {
    pub fn load() -> Result<Self> {
        let font =
            FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Quicksand-Bold.ttf"))?;
        Ok(Self { font, pieces: RefCell::default() })
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.lay_out(text, pixels_of(size)).1 / screen_dpi_scale()
    }

    /// Writes with the middle of the capitals' height at `left`, on whole pixels to stay sharp.
    pub fn write(&self, left: Point, text: &str, size: f32, color: Color) {
        if text.trim().is_empty() {
            return;
        }
        let (pixels, scale, mut pieces) =
            (pixels_of(size), screen_dpi_scale(), self.pieces.borrow_mut());
        let (texture, is_used) = pieces
            .entry((text.into(), pixels))
            .or_insert_with(|| (self.rasterise(text, pixels), true));
        *is_used = true;
        let origin = origin_of(pixels);
        let x = ((left.x * scale).round() - origin.x) / scale;
        let y = ((left.y * scale + 0.35 * f32::from(pixels)).round() - origin.y) / scale;
        stamp(
            texture,
            Rect::new(x, y, texture.width() / scale, texture.height() / scale),
            0.0,
            color,
        );
    }

    /// Forgets what has not been written since the last call.
    pub fn sweep(&self) {
        self.pieces.borrow_mut().retain(|_, (_, is_used)| std::mem::take(is_used));
    }

    fn at(&self, pixels: u16) -> PxScaleFont<&FontRef<'static>> {
        let height = self.font.height_unscaled() / self.font.units_per_em().unwrap_or(1000.0);
        self.font.as_scaled(f32::from(pixels) * height)
    }

    /// The glyphs, and their width together.
    fn lay_out(&self, text: &str, pixels: u16) -> (Vec<Glyph>, f32) {
        let (font, origin, mut width) = (self.at(pixels), origin_of(pixels), 0.0);
        let place = |character| {
            let glyph = Glyph {
                position: point(origin.x + width, origin.y),
                ..font.scaled_glyph(character)
            };
            width += font.h_advance(glyph.id);
            glyph
        };
        (text.chars().map(place).collect(), width)
    }

    fn rasterise(&self, text: &str, pixels: u16) -> Texture2D {
        let ((glyphs, width), origin) = (self.lay_out(text, pixels), origin_of(pixels));
        let (width, height) =
            ((width + 2.0 * origin.x).min(WIDEST_TEXTURE) as u32, (1.3 * origin.y) as u32);
        let mut dots = vec![[u8::MAX, u8::MAX, u8::MAX, 0]; (width * height) as usize];
        for outline in glyphs.into_iter().filter_map(|glyph| self.font.outline_glyph(glyph)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (
                    x.wrapping_add_signed(corner.x as i32),
                    y.wrapping_add_signed(corner.y as i32),
                );
                if x < width && y < height {
                    let alpha = &mut dots[(y * width + x) as usize][3];
                    *alpha = alpha.saturating_add((cover * 255.0) as u8);
                }
            });
        }
        Texture2D::from_rgba8(width as u16, height as u16, dots.as_flattened())
    }
}

fn pixels_of(size: f32) -> u16 {
    (size.clamp(4.0, 88.0).floor() * screen_dpi_scale()) as u16
}

/// Where the baseline begins in a texture, with room for accents and overhangs.
fn origin_of(pixels: u16) -> Point {
    Point::new((0.1 * f32::from(pixels)).ceil(), (1.05 * f32::from(pixels)).ceil())
}
