//! The built-in images as pixel art, which is drawn dot by dot in `assets/sprites.txt`.

use crate::assets::SPRITES;
use nibbler_plugin_api::{Color, Image};

/// The sprites of the built-in image with this file name, from the smallest.
///
/// Empty lines separate the file's blocks. The first block is the palette, with a character and a colour
/// on each line. Every other block has an image's name, and under it that image's sprites side by side.
pub fn sprites(name: &str) -> Vec<Image> {
    let palette: Vec<_> =
        SPRITES.lines().take_while(|line| !line.is_empty()).filter_map(palette_entry).collect();
    let color = |dot| palette.iter().find(|it| it.0 == dot).map_or(Color::default(), |it| it.1);
    let rows = SPRITES.lines().skip_while(|&line| line != name).skip(1);
    let mut sprites = Vec::<Image>::new();
    for row in rows.take_while(|line| !line.is_empty()) {
        // The largest sprite is on the left, as it has the most rows.
        for (index, dots) in row.split_whitespace().enumerate() {
            if index == sprites.len() {
                sprites.push(Image { width: dots.len() as u32, ..Image::default() });
            }
            sprites[index].height += 1;
            sprites[index].pixels.extend(dots.chars().map(color));
        }
    }
    sprites.reverse();
    sprites
}

fn palette_entry(line: &str) -> Option<(char, Color)> {
    let (dot, hex) = line.split_once(" #")?;
    Some((dot.parse().ok()?, Color::rgb(u32::from_str_radix(hex, 16).ok()?)))
}
