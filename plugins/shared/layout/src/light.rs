//! Brightness and light.

use nibbler_plugin_api::Color;

/// A darker floor is lit up towards this brightness, by no more than this factor.
const LIT_BRIGHTNESS: f32 = 58.0;
const MAX_GAIN: f32 = 2.1;

/// How bright a colour looks, from 1 to 255.
pub fn brightness(Color { r, g, b, .. }: Color) -> f32 {
    (0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b)).max(1.0)
}

pub fn scaled(color: Color, factor: f32) -> Color {
    let [r, g, b] = [color.r, color.g, color.b].map(|it| (f32::from(it) * factor) as u8);
    Color { r, g, b, ..color }
}

/// A floor's colour under a lamp, on which shadows and textures can be seen. Black stays black.
pub fn lit_floor(color: Color) -> Color {
    scaled(color, (LIT_BRIGHTNESS / brightness(color)).clamp(1.0, MAX_GAIN))
}
