//! Chooses an item's sprite, and draws it with one dot for each of its pixels.

use crate::canvas::Canvas;
use crate::scaling::{double, shrink};
use nibbler_plugin_api::abi::{ITEM_SPRITES, ITEM_SUNK, ITEM_TINTED, ITEM_UPRIGHT};
use nibbler_plugin_api::{Image, Item, Point, Rect, Scene, Size};
use std::collections::btree_map::{BTreeMap, Entry};

/// Resizing a window asks for many sizes, so the cache is emptied beyond this many sprites.
const MAX_SPRITES: usize = 256;
/// A sprite may be this many times as wide as its item.
const OVERSIZE: f32 = 1.2;
/// The same limit for an image's smallest sprite, when no sprite meets `OVERSIZE`.
const MAX_OVERSIZE: f32 = 1.8;
/// A doubled sprite is no wider than this.
const MAX_WIDTH: f32 = 256.0;

#[derive(Default)]
pub struct SpritePainter {
    revision: u64,
    by_image_and_size: BTreeMap<[u32; 3], Sprite>,
}

struct Sprite {
    image: Image,
    /// The size on the canvas, which only an image without sprites is stretched to.
    size: Size,
    /// The image four times as fine. A turned sprite is taken from this, which keeps its lines whole.
    fine: Option<Image>,
}

impl SpritePainter {
    /// `item` is in dots. Returns `None` if it has no image, or is too small for any sprite.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, item: &Item) -> Option<()> {
        let Sprite { image, size, fine } = self.get(scene, item)?;
        // A figure that stands is never turned, and hops where it would lean.
        let is_upright = item.has(ITEM_UPRIGHT);
        let rotation = if is_upright { 0.0 } else { item.rotation };
        let hop = if is_upright && item.rotation > 0.0 { 1.0 } else { 0.0 };
        let image = if rotation % 90.0 == 0.0 {
            &*image
        } else {
            fine.get_or_insert_with(|| double(&double(image)))
        };
        let share = if item.has(ITEM_SUNK) { item.size.height / item.size.width } else { 1.0 };
        let shown = Size::new(size.width, (size.height * share).round());
        // The sprite is snapped to whole dots, or it would shimmer as it moves.
        let corner = item.at - shown.half();
        let centre = Point::new(corner.x.round(), corner.y.round() - hop) + shown.half();
        let reach = if rotation == 0.0 { shown } else { Size::square(2.0 * shown.half().length()) };
        let across = Point::new(1.0, 0.0).rotated(-rotation);
        canvas.shade(Rect::around(centre, reach), |dot| {
            let offset = dot - centre;
            let local =
                across * offset.x + Point::new(-across.y, across.x) * offset.y + shown.half();
            let column = (local.x * image.width as f32 / size.width) as u32;
            let row = (local.y * image.height as f32 / size.height) as u32;
            let index = Rect::of(shown).contains(local).then(|| row * image.width + column)?;
            let pixel = image.pixels.get(index as usize)?;
            Some(if item.has(ITEM_TINTED) { pixel.tinted(item.color) } else { *pixel })
        });
        Some(())
    }

    fn get(&mut self, scene: &Scene, item: &Item) -> Option<&mut Sprite> {
        if self.revision != scene.images_revision || self.by_image_and_size.len() > MAX_SPRITES {
            *self = Self { revision: scene.images_revision, ..Self::default() };
        }
        let height = if item.has(ITEM_SUNK) { item.size.width } else { item.size.height };
        let key = [item.image, item.size.width.round() as u32, height.round() as u32];
        if let Entry::Vacant(entry) = self.by_image_and_size.entry(key) {
            let sprite = if item.has(ITEM_SPRITES) {
                largest_sprite(scene, item)?
            } else {
                shrunk(scene.image_of(item)?, key[1], key[2])
            };
            entry.insert(sprite);
        }
        self.by_image_and_size.get_mut(&key)
    }
}

fn largest_sprite(scene: &Scene, item: &Item) -> Option<Sprite> {
    let room = (OVERSIZE * item.size.width).min(MAX_WIDTH);
    let sprites = scene.images.iter().skip(item.first as usize).take(item.count as usize);
    let mut sprites = sprites.filter(|it| it.is_whole());
    let smallest =
        sprites.clone().next().filter(|it| it.width as f32 <= MAX_OVERSIZE * item.size.width);
    let mut image = sprites.rfind(|it| it.width as f32 <= room).or(smallest)?.clone();
    while 2.0 * image.width as f32 <= room {
        image = double(&image);
    }
    Some(Sprite { size: Size::new(image.width as f32, image.height as f32), image, fine: None })
}

fn shrunk(image: &Image, width: u32, height: u32) -> Sprite {
    let size = Size::new(width as f32, height as f32);
    Sprite {
        image: shrink(image, width.clamp(1, image.width), height.clamp(1, image.height)),
        size,
        fine: None,
    }
}
