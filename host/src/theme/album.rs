//! The images that scenes have shown so far. It only grows, so its length can serve as a revision.

use super::images::Images;
use nibbler_plugin_api::abi::SHAPE_IMAGE;
use nibbler_plugin_api::{Image, Item};
use std::sync::Arc;

pub struct Album {
    images: Images,
    /// The id in the theme of each page.
    ids: Vec<u32>,
    pages: Arc<[Image]>,
}

impl Album {
    pub fn new(images: Images) -> Self {
        // A plugin starts afresh at each new page. The user's images may be large, so then all come at once.
        Self { ids: images.all_if_customised(), images, pages: Arc::default() }
    }

    /// The images for a scene of `items`, whose ids are changed to indices of the result.
    pub fn gather_for(&mut self, items: &mut [Item]) -> Arc<[Image]> {
        for item in items.iter_mut().filter(|item| item.shape == SHAPE_IMAGE) {
            let page = self.ids.iter().position(|&id| id == item.image).unwrap_or_else(|| {
                self.ids.push(item.image);
                self.ids.len() - 1
            });
            item.image = page as u32;
        }
        if self.ids.len() > self.pages.len() {
            let new = self.ids[self.pages.len()..].iter().map(|&id| self.images.take(id));
            self.pages = self.pages.iter().cloned().chain(new).collect();
        }
        self.pages.clone()
    }
}
