//! Scale2x, which doubles pixel art without making its pixels larger: it rounds the steps of each edge.

use nibbler_plugin_api::{Color, Image};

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
