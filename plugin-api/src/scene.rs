//! A scene that owns its data. [`crate::abi`] describes each field.

use crate::abi::{Camera, Color, Effect, Item, Point, Stage};
use std::sync::Arc;

/// What to show: the owned form of [`crate::abi::Scene`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scene {
    /// Changes whenever any field below changes.
    pub revision: u64,
    /// Changes whenever `images` does.
    pub images_revision: u64,
    /// The world.
    pub stage: Stage,
    /// The part in view.
    pub camera: Camera,
    /// Sorted by layer, lowest first.
    pub items: Vec<Item>,
    /// The points of all paths: see [`Scene::points_of`].
    pub points: Vec<Point>,
    /// The characters of all text items: see [`Scene::text_of`].
    pub text: String,
    /// The active effects.
    pub effects: Vec<Effect>,
    /// Text over and around the stage.
    pub panels: Vec<Panel>,
    /// An image's id is its index here.
    pub images: Arc<[Image]>,
}

impl Scene {
    /// The points of a path. The slice is empty if the path's range is outside `points`.
    pub fn points_of(&self, path: &Item) -> &[Point] {
        self.points.get(data_range(path)).unwrap_or_default()
    }

    /// The characters of a text item. The string is empty if the item's range is invalid.
    pub fn text_of(&self, text: &Item) -> &str {
        self.text.get(data_range(text)).unwrap_or_default()
    }

    /// The picture of an image item, if the scene has it.
    pub fn image_of(&self, image: &Item) -> Option<&Image> {
        self.images.get(image.image as usize).filter(|image| image.is_whole())
    }
}

fn data_range(item: &Item) -> std::ops::Range<usize> {
    item.first as usize..item.first.saturating_add(item.count) as usize
}

/// A picture from the theme.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Image {
    /// Pixels in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The pixels, row after row from the top.
    pub pixels: Vec<Color>,
}

impl Image {
    /// Whether the image has pixels, and as many as its size says.
    pub fn is_whole(&self) -> bool {
        let expected = u64::from(self.width) * u64::from(self.height);
        expected > 0 && self.pixels.len() as u64 == expected
    }
}

/// A group of lines: the owned form of [`crate::abi::Panel`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Panel {
    /// A `PANEL_` kind.
    pub kind: u32,
    /// Dialogs: the vertical position, from the top (0) to the bottom (1).
    pub position: f32,
    /// The colour behind the text.
    pub background: Color,
    /// The colour of the title, the edge and the cursor.
    pub accent: Color,
    /// The title, which may be empty.
    pub title: String,
    /// The lines, in order.
    pub lines: Vec<Line>,
}

/// One line of a panel: the owned form of [`crate::abi::Line`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// A sentence, or the label of `value`.
    pub label: String,
    /// The value, which may be empty.
    pub value: String,
    /// The colour of the label.
    pub label_color: Color,
    /// The colour of the value.
    pub value_color: Color,
    /// `LINE_` flags.
    pub flags: u32,
}
