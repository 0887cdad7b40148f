//! Draws text in the pixel font, with proportional spacing. Other scripts need more detail than
//! eight dots give, so they are drawn from outlines, at the resolution of the screen.

use crate::bitmap_font::{Bitmap, BitmapFont, HEADROOM};
use crate::canvas::Canvas;
use crate::scaling::double;
use nibbler_plugin_api::{Color, Image, Point, Rect, Size};
use nibbler_text::{Glyph, Shaper};

/// The height of a capital, in dots.
const BASELINE: f32 = 7.0;
/// The em of an outline font, in dots.
const EM: f32 = 11.0;

/// The height of the small capitals, in dots.
const SMALL_HEIGHT: f32 = 5.0;

/// Every style has dots of one size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextStyle {
    Small,
    /// The usual letters, doubled this many times.
    Doubled(u8),
}

impl TextStyle {
    pub const PLAIN: Self = Self::Doubled(0);

    fn factor(self) -> f32 {
        match self {
            Self::Small => 1.0,
            Self::Doubled(times) => f32::from(1_u8 << times),
        }
    }
}

enum Letter {
    Bitmap(Bitmap),
    Outline(Glyph),
}

impl Letter {
    fn advance(&self) -> f32 {
        match self {
            Self::Bitmap(bitmap) => bitmap.advance as f32,
            Self::Outline(glyph) => glyph.advance * EM,
        }
    }
}

#[derive(Default)]
pub struct Font {
    bitmaps: BitmapFont,
    shaper: Shaper,
}

impl Font {
    /// The width of `text` in dots.
    pub fn width(&self, text: &str) -> f32 {
        self.letters(text, TextStyle::PLAIN).iter().map(Letter::advance).sum::<f32>().ceil()
    }

    /// The size of the capitals of `text`, in dots.
    pub fn size(&self, text: &str, style: TextStyle) -> Size {
        let width = self.letters(text, style).iter().map(Letter::advance).sum::<f32>();
        let height = if style == TextStyle::Small { SMALL_HEIGHT } else { BASELINE };
        Size::new(width.ceil() - 1.0, height) * style.factor()
    }

    pub fn has_small_letters(&self, text: &str) -> bool {
        text.chars().all(|symbol| self.bitmaps.small_bitmap(symbol).is_some())
    }

    /// A dot is `dot` pixels wide, and the text is snapped to the grid of such dots.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        text: &str,
        color: Color,
        style: TextStyle,
        dot: f32,
    ) {
        let mut pen = snap(corner, dot);
        let zoom = dot * style.factor();
        let reach = 2.0 * EM * zoom;
        let visible = -reach..canvas.width() as f32 + reach;
        for letter in self.letters(text, style) {
            match &letter {
                _ if !visible.contains(&pen.x) => {}
                Letter::Bitmap(bitmap) => {
                    draw_bitmap(canvas, snap(pen, dot), bitmap, color, zoom, dot)
                }
                Letter::Outline(glyph) => self.draw_outline(canvas, pen, glyph, color, zoom),
            }
            pen.x += letter.advance() * zoom;
        }
    }

    fn letters(&self, text: &str, style: TextStyle) -> Vec<Letter> {
        if style == TextStyle::Small {
            let bitmaps = text.chars().filter_map(|symbol| self.bitmaps.small_bitmap(symbol));
            return bitmaps.map(Letter::Bitmap).collect();
        }
        let bitmap = |symbol| self.bitmaps.bitmap(symbol).map(Letter::Bitmap);
        text.chars().map(bitmap).collect::<Option<_>>().unwrap_or_else(|| {
            let letter =
                |glyph: Glyph| glyph.character.and_then(bitmap).unwrap_or(Letter::Outline(glyph));
            self.shaper.shape(text).into_iter().map(letter).collect()
        })
    }

    fn draw_outline(
        &self,
        canvas: &mut Canvas,
        pen: Point,
        glyph: &Glyph,
        color: Color,
        zoom: f32,
    ) {
        let pen = Point::new(pen.x.round(), pen.y + BASELINE * zoom);
        self.shaper.rasterise(glyph, pen, EM * zoom, |x, y, coverage| {
            // More contrast sharpens the edges, and thickens strokes towards the pixel font's.
            let coverage = (coverage * 1.8 - 0.15).min(1.0);
            if coverage > 0.0 {
                canvas.blend(x, y, color.faded(coverage));
            }
        });
    }
}

/// The nearest corner of a dot that is `dot` pixels wide.
pub fn snap(point: Point, dot: f32) -> Point {
    Point::new((point.x / dot).round(), (point.y / dot).round()) * dot
}

/// Each of the bitmap's dots becomes `zoom` pixels wide, in dots of `dot` pixels.
fn draw_bitmap(
    canvas: &mut Canvas,
    pen: Point,
    bitmap: &Bitmap,
    color: Color,
    zoom: f32,
    dot: f32,
) {
    let width = u16::BITS - bitmap.rows.iter().fold(0, |used, row| used | row).leading_zeros();
    let dots = |row: u16| {
        (0..width).map(move |x| if row >> x & 1 == 1 { Color::WHITE } else { Color::default() })
    };
    let pixels = bitmap.rows.into_iter().flat_map(dots).collect();
    let mut image = Image { width, height: bitmap.rows.len() as u32, pixels };
    for _ in 0..((zoom / dot) as u32).ilog2() {
        image = double(&image);
    }
    let corner = pen - Point::new(0.0, HEADROOM as f32 * zoom);
    for (index, _) in (0..).zip(&image.pixels).filter(|(_, pixel)| pixel.a > 0) {
        let origin =
            corner + Point::new((index % image.width) as f32, (index / image.width) as f32) * dot;
        canvas.fill(Rect { origin, size: Size::square(dot) }, color);
    }
}
