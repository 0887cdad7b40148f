//! A glyph and its outline. Lengths are in ems.

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve, OutlinedGlyph, PxScaleFactor, point};
use nibbler_plugin_api::Point;
use std::sync::Arc;

#[derive(Clone)]
pub struct Glyph {
    /// The character, if the glyph does not depend on its neighbours, so that a front end may draw
    /// it in a font of its own. It is U+FFFD for a character that no font has.
    pub character: Option<char>,
    /// The distance to the next glyph, in ems.
    pub advance: f32,
    pub(crate) form: Form,
}

#[derive(Clone)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub(crate) enum Form {
    /// The index of a built-in font, and a glyph in it. Measuring such text reads no outline.
    BuiltIn(usize, GlyphId),
    Shaped(Arc<Outline>),
    /// Text that a browser draws.
    #[cfg(target_family = "wasm")]
    Run(String),
    Missing,
    Blank,
}

impl Glyph {
    pub(crate) const MISSING: Self =
        Self { character: Some(char::REPLACEMENT_CHARACTER), advance: 0.7, form: Form::Missing };
}

#[derive(Clone)]
pub(crate) struct Outline {
    curves: ab_glyph::Outline,
    units_per_em: f32,
    /// The outline's distance from the pen, to the right and downwards.
    offset: Point,
}

impl Outline {
    /// `None` for a space, and for a glyph that is only a picture, such as a colour emoji.
    pub fn read(font: &FontRef, id: GlyphId, offset: Point) -> Option<Self> {
        let curves = font.outline(id)?;
        let units_per_em = font.units_per_em()?;
        // A damaged font could otherwise ask for a bitmap of any size.
        let is_sane = [curves.bounds.min, curves.bounds.max]
            .iter()
            .all(|corner| corner.x.abs().max(corner.y.abs()) <= 16.0 * units_per_em);
        is_sane.then_some(Self { curves, units_per_em, offset })
    }

    /// An empty box, as high as a capital.
    pub fn missing() -> Self {
        let outer = [(10.0, 0.0), (10.0, 70.0), (60.0, 70.0), (60.0, 0.0)];
        let inner = [(19.0, 9.0), (51.0, 9.0), (51.0, 61.0), (19.0, 61.0)];
        let sides = |corners: [(f32, f32); 4]| {
            (0..4)
                .map(move |at| OutlineCurve::Line(corners[at].into(), corners[(at + 1) % 4].into()))
        };
        let curves = ab_glyph::Outline {
            // ab_glyph's `min` is the top left corner, though y runs upwards.
            bounds: ab_glyph::Rect { min: point(10.0, 70.0), max: point(60.0, 0.0) },
            curves: sides(outer).chain(sides(inner)).collect(),
        };
        Self { curves, units_per_em: 100.0, offset: Point::default() }
    }

    pub fn rasterise(self, pen: Point, size: f32, mut paint: impl FnMut(i32, i32, f32)) {
        let at = pen + self.offset * size;
        let factor = size / self.units_per_em;
        let outlined = OutlinedGlyph::new(
            GlyphId(0).with_scale_and_position(size, point(at.x, at.y)),
            self.curves,
            PxScaleFactor { horizontal: factor, vertical: factor },
        );
        let corner = outlined.px_bounds().min;
        outlined.draw(|x, y, coverage| {
            let x = (corner.x as i32).saturating_add_unsigned(x);
            paint(x, (corner.y as i32).saturating_add_unsigned(y), coverage.min(1.0));
        });
    }
}
