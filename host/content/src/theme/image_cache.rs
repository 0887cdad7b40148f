//! Decodes a built-in image when a scene first shows it, so that a start pays for few of them.

use super::images::Source;
use super::load::Theme;
use nibbler_plugin_api::abi::{ITEM_SPRITES, SHAPE_IMAGE};
use nibbler_plugin_api::{Image, Item};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A cache serves one theme. It only grows, so the number of its images can serve as a revision.
#[derive(Default)]
pub struct ImageCache {
    /// For each of the theme's ids, where its image and then that image's sprites are in `images`.
    places: BTreeMap<u32, Range<u32>>,
    images: Arc<[Image]>,
}

impl ImageCache {
    /// Returns the images for a scene, and changes the ids in `items` to indices of the result.
    pub fn resolve(&mut self, theme: &Theme, items: &mut [Item]) -> Arc<[Image]> {
        let mut new = Vec::new();
        let mut place = |id: u32| {
            let add = || {
                let first = self.images.len() + new.len();
                new.extend(theme.images[id as usize].images());
                first as u32..(self.images.len() + new.len()) as u32
            };
            self.places.entry(id).or_insert_with(add).clone()
        };
        // A plugin reloads every image when one is added. The user's images may be large, so a theme
        // that has any gives all its images at once.
        if theme.images.iter().any(|source| matches!(source, Source::User(_))) {
            for id in 0..theme.images.len() as u32 {
                place(id);
            }
        }
        for item in items.iter_mut().filter(|item| item.shape == SHAPE_IMAGE) {
            let Range { start, end } = place(item.image);
            item.image = start;
            if end > start + 1 {
                item.first = start + 1;
                item.count = end - start - 1;
                item.flags |= ITEM_SPRITES;
            }
        }
        if !new.is_empty() {
            self.images = self.images.iter().cloned().chain(new).collect();
        }
        self.images.clone()
    }
}
