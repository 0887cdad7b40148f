//! Draws a QR code: as boxes, and for a display of characters as half blocks.

use super::builder::{Layer, SceneBuilder, block};
use crate::picture::QUIET_MODULES;
use nibbler_plugin_api::abi::*;
use qrcodegen::QrCode;

pub fn draw(builder: &mut SceneBuilder, code: &QrCode, room: Size) {
    let squares = (code.size() + 2 * QUIET_MODULES + 1) / 2;
    let left = ((room.width - squares as f32) / 2.0).floor();
    let is_dark = |x, y| code.get_module(x - QUIET_MODULES, y - QUIET_MODULES);
    let paper = Rect::new(left, 0.0, squares as f32, squares as f32);
    builder.add_as_is(block(paper, Layer::Tile, Color::WHITE));
    for (x, y) in (0..squares).flat_map(|y| (0..squares).map(move |x| (x, y))) {
        let column = |x| match [2 * y, 2 * y + 1].map(|y| is_dark(x, y)) {
            [false, false] => ' ',
            [true, false] => '▀',
            [false, true] => '▄',
            [true, true] => '█',
        };
        let unicode = [2 * x, 2 * x + 1].map(|x| column(x).into());
        let glyph = Glyph { style: GLYPH_INKED, unicode, ascii: *b"  " };
        let square = Rect::new(left + x as f32, y as f32, 1.0, 1.0);
        builder.add_as_is(Item {
            glyph,
            ink: Color::BLACK,
            ..block(square, Layer::TileFloor, Color::WHITE)
        });
    }
    for (x, y) in (0..2 * squares).flat_map(|y| (0..2 * squares).map(move |x| (x, y))) {
        if is_dark(x, y) {
            let module = Rect::new(left + x as f32 / 2.0, y as f32 / 2.0, 0.5, 0.5);
            builder.add_as_is(Item {
                glyph: Glyph::default(),
                ..block(module, Layer::Art, Color::BLACK)
            });
        }
    }
}
