//! Caches the theme's images as textures, at several mip levels so that a small item does not
//! shimmer.

use macroquad::texture::Texture2D;
use nibbler_plugin_api::{Color, Image, Item, Scene};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

const MAX_TEXTURE_SIDE: u32 = 4096;

#[derive(Default)]
pub struct TextureCache {
    revision: Cell<u64>,
    by_image_and_mip_level: RefCell<BTreeMap<(u32, u32), Texture2D>>,
}

impl TextureCache {
    /// The smallest texture for the item that is at least `pixels` wide.
    pub fn get(&self, scene: &Scene, item: &Item, pixels: f32) -> Option<Texture2D> {
        let image =
            scene.image_of(item).filter(|it| it.width.max(it.height) <= MAX_TEXTURE_SIDE)?;
        let mut textures = self.by_image_and_mip_level.borrow_mut();
        if self.revision.replace(scene.images_revision) != scene.images_revision {
            textures.clear();
        }
        let mip_level = (image.width / (pixels as u32).max(1)).clamp(1, image.height).ilog2();
        let entry = textures.entry((item.image, mip_level));
        Some(entry.or_insert_with(|| upload(image, 1 << mip_level)).clone())
    }
}

fn upload(image: &Image, factor: u32) -> Texture2D {
    let (width, height) = (image.width / factor, image.height / factor);
    // Filtering mixes transparent pixels into the edge, so they get the mean colour: black would
    // darken the edge.
    let clear = Color { a: 0, ..mean(image.pixels.iter()) };
    let pixel = |index: u32| {
        let corner = (index / width * image.width + index % width) * factor;
        let row =
            |row: u32| &image.pixels[(corner + row * image.width) as usize..][..factor as usize];
        let color = mean((0..factor).flat_map(row));
        let Color { r, g, b, a } = if color.a > 0 { color } else { clear };
        [r, g, b, a]
    };
    let bytes: Vec<_> = (0..width * height).flat_map(pixel).collect();
    Texture2D::from_rgba8(width as u16, height as u16, &bytes)
}

/// The mean colour, weighted by alpha.
fn mean<'a>(pixels: impl Iterator<Item = &'a Color>) -> Color {
    let mut sums = [0_u64; 3];
    let mut weight = 0;
    let mut count = 0;
    for &Color { r, g, b, a } in pixels {
        for (sum, it) in sums.iter_mut().zip([r, g, b]) {
            *sum += u64::from(it) * u64::from(a);
        }
        weight += u64::from(a);
        count += 1;
    }
    let [r, g, b] = sums.map(|sum| (sum / weight.max(1)) as u8);
    Color { r, g, b, a: (weight / count.max(1)) as u8 }
}
