//! Changes the size of an image, and keeps its edges hard.

use nibbler_plugin_api::{Color, Image};
use std::ops::Range;

/// Scale2x, which doubles pixel art without making its pixels larger: it rounds the steps of each edge.
pub fn double(image: &Image) -> Image {
    let (width, height) = (image.width as i32, image.height as i32);
    let at = |x: i32, y: i32| {
        if (0..width).contains(&x) && (0..height).contains(&y) {
            image.pixels[(y * width + x) as usize]
        } else {
            Color::default()
        }
    };
    let dot = |index: i32| {
        let (column, row) = (index % (2 * width), index / (2 * width));
        let x = column / 2;
        let y = row / 2;
        let dx = column % 2 * 2 - 1;
        let dy = row % 2 * 2 - 1;
        let (beside, above) = (at(x + dx, y), at(x, y + dy));
        let is_step = beside == above && beside != at(x, y - dy) && above != at(x - dx, y);
        if is_step { beside } else { at(x, y) }
    };
    Image {
        width: 2 * image.width,
        height: 2 * image.height,
        pixels: (0..4 * width * height).map(dot).collect(),
    }
}

/// Shrinks a theme's own image, which has no sprites, to a few dots.
pub fn shrink(image: &Image, width: u32, height: u32) -> Image {
    let block = |at: u32, dots: u32, pixels: u32| at * pixels / dots..(at + 1) * pixels / dots;
    let dot = |index: u32| {
        let columns = block(index % width, width, image.width);
        dominant_color(image, columns, block(index / width, height, image.height))
    };
    Image { width, height, pixels: (0..width * height).map(dot).collect() }
}

/// The most common colour keeps flat areas flat and edges hard, where an average would blur.
fn dominant_color(image: &Image, columns: Range<u32>, rows: Range<u32>) -> Color {
    let area = columns.len() * rows.len();
    let pixels = rows.flat_map(|y| columns.clone().map(move |x| (y * image.width + x) as usize));
    let mut solid: Vec<_> =
        pixels.map(|at| image.pixels[at]).filter(|pixel| pixel.a >= 128).collect();
    if solid.len() * 5 < area * 2 {
        return Color::default();
    }
    solid.sort_unstable();
    let run = solid.chunk_by(Color::eq).max_by_key(|run| run.len());
    run.map_or(Color::default(), |run| Color { a: 255, ..run[0] })
}
