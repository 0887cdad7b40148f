//! In a browser the system's fonts cannot be read, so the shell has them draw whole runs of text.

use crate::built_in::BuiltInFonts;
use crate::glyph::{Form, Glyph};
use nibbler_plugin_api::Point;
use std::collections::HashMap;
use std::sync::OnceLock;

pub const MAX_CHARACTERS: usize = 400;
const MAX_CACHED_RUNS: usize = 1024;

static FONT: OnceLock<&dyn SystemFont> = OnceLock::new();

/// A byte for each pixel, row by row.
pub type Coverage = Vec<u8>;

pub trait SystemFont: Sync {
    /// The width of `text`, in ems.
    fn advance(&self, text: &str) -> f32;

    /// Draws `text` from the point `baseline` of an area of this width and height. `size` is the em.
    fn draw(&self, text: &str, size: f32, area: [usize; 2], baseline: [usize; 2]) -> Coverage;
}

pub fn set_system_font(font: &'static dyn SystemFont) {
    _ = FONT.set(font);
}

#[derive(Default)]
pub struct SystemFonts {
    advances: HashMap<String, f32>,
    pictures: HashMap<(String, u32), Coverage>,
}

impl SystemFonts {
    pub fn scan() -> Self {
        Self::default()
    }

    pub fn shape(&mut self, text: &str, built_in: &BuiltInFonts) -> Vec<Glyph> {
        if self.advances.len().max(self.pictures.len()) > MAX_CACHED_RUNS {
            *self = Self::default();
        }
        let characters: Vec<_> =
            text.chars().take(MAX_CHARACTERS).map(|it| (it, built_in.glyph(it))).collect();
        let glyph = |run: &[(char, Option<Glyph>)]| {
            run[0].1.clone().unwrap_or_else(|| {
                let run: String = run.iter().map(|it| it.0).collect();
                let measure = |run: &String| FONT.get().map_or(0.0, |font| font.advance(run));
                let advance = *self.advances.entry(run.clone()).or_insert_with_key(measure);
                Glyph { character: None, advance, form: Form::Run(run) }
            })
        };
        characters
            .chunk_by(|left, right| left.1.is_none() && right.1.is_none())
            .map(glyph)
            .collect()
    }

    pub fn rasterise(
        &mut self,
        run: &str,
        advance: f32,
        pen: Point,
        size: f32,
        mut paint: impl FnMut(i32, i32, f32),
    ) {
        let [width, height, left, top] =
            [advance + 0.6, 1.8, 0.3, 1.3].map(|ems| (ems * size) as usize + 1);
        let draw = || {
            FONT.get()
                .map(|font| font.draw(run, size, [width, height], [left, top]))
                .unwrap_or_default()
        };
        let picture = self.pictures.entry((run.into(), size.to_bits())).or_insert_with(draw);
        for (index, &coverage) in picture.iter().enumerate().filter(|(_, coverage)| **coverage > 0)
        {
            let x = pen.x as i32 + (index % width) as i32 - left as i32;
            let y = pen.y as i32 + (index / width) as i32 - top as i32;
            paint(x, y, f32::from(coverage) / 255.0);
        }
    }
}
