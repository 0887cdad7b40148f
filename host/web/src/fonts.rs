//! Has a canvas draw the scripts that the built-in fonts lack.

use crate::page;
use nibbler_text::{Coverage, SystemFont};

pub struct Canvas;

impl SystemFont for Canvas {
    fn advance(&self, text: &str) -> f32 {
        page::get("measureText", text)
    }

    fn draw(&self, text: &str, size: f32, area: [usize; 2], baseline: [usize; 2]) -> Coverage {
        let pixels = page::bytes("drawText", (text, size, area, baseline));
        pixels.as_chunks::<4>().0.iter().map(|[.., alpha]| *alpha).collect()
    }
}
