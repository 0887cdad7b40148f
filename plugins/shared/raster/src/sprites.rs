//! Turns the theme's images into sprites of a few dots.

use nibbler_plugin_api::{Color, Image, Item, Scene};
use std::collections::BTreeMap;
use std::ops::Range;

/// Resizing a window asks for many sizes; beyond this many the old ones go.
const MOST_SPRITES: usize = 256;

#[derive(Default)]
pub struct Sprites {
    revision: u64,
    by_image_and_size: BTreeMap<[u32; 3], Image>,
}

impl Sprites {
    pub fn get(&mut self, scene: &Scene, item: &Item, width: u32, height: u32) -> Option<&Image> {
        let image = scene.image_of(item)?;
        if self.revision != scene.images_revision || self.by_image_and_size.len() > MOST_SPRITES {
            *self = Self { revision: scene.images_revision, ..Self::default() };
        }
        let (width, height) = (width.clamp(1, image.width), height.clamp(1, image.height));
        let entry = self.by_image_and_size.entry([item.image, width, height]);
        Some(entry.or_insert_with(|| shrink(image, width, height)))
    }
}

fn shrink(image: &Image, width: u32, height: u32) -> Image {
    let block = |at: u32, dots: u32, pixels: u32| at * pixels / dots..(at + 1) * pixels / dots;
    let dot = |index: u32| {
        let columns = block(index % width, width, image.width);
        commonest(image, columns, block(index / width, height, image.height))
    };
    Image { width, height, pixels: (0..width * height).map(dot).collect() }
}

/// Averaging would blur. The commonest colour keeps flat colours flat and edges hard.
fn commonest(image: &Image, columns: Range<u32>, rows: Range<u32>) -> Color {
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
