//! Collects the items of a scene. Under a lettered theme it turns them into characters.

use crate::theme::{FileName, Look, Theme};
use nibbler_engine::Square;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;

/// From the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    Frame,
    Floor,
    Scenery,
    Food,
    Body,
    Mark,
    Head,
    Face,
    Overlay,
}

pub struct Easel<'a> {
    pub theme: &'a Theme,
    scene: Scene,
}

pub fn centre_of(square: Square) -> Point {
    Point::new(f32::from(square.x) + 0.5, f32::from(square.y) + 0.5)
}

/// A still item of `side` by `side`, which a display of characters leaves out until it has a glyph.
pub fn item(shape: u32, layer: Layer, at: Point, side: f32, color: Color) -> Item {
    Item {
        shape,
        layer: layer as u32,
        at,
        before: at,
        size: Size::square(side),
        color,
        ..Item::default()
    }
}

/// The item as `picture`, if there is one, with its shape to fall back on.
pub fn pictured(item: Item, picture: Option<&FileName>) -> Item {
    picture.map_or(item, |picture| Item {
        shape: SHAPE_IMAGE,
        fallback: item.shape,
        image: picture.id,
        ..item
    })
}

/// A thing of the theme: its image or else `shape`, and its glyph.
pub fn thing(look: &Look, shape: u32, layer: Layer, at: Point, side: f32) -> Item {
    pictured(
        Item { glyph: look.glyph(GLYPH_PLAIN), ..item(shape, layer, at, side, look.color()) },
        look.image.as_ref(),
    )
}

/// A glyph that is the same in every theme.
pub fn plain_glyph(unicode: char, ascii: u8) -> Glyph {
    Glyph { style: GLYPH_PLAIN, unicode: [unicode.into(), ' '.into()], ascii: [ascii, b' '] }
}

impl<'a> Easel<'a> {
    pub fn new(theme: &'a Theme, stage: Stage, camera: Camera) -> Self {
        Self { theme, scene: Scene { stage, camera, ..Scene::default() } }
    }

    pub fn camera(&self) -> Camera {
        self.scene.camera
    }

    /// Whether something small at `point` can be seen during this tick.
    pub fn sees(&self, point: Point) -> bool {
        self.scene.camera.view.grown(4.0).contains(point)
    }

    /// Adds something of about a square.
    pub fn put(&mut self, item: Item) {
        if !self.sees(item.at) {
            return;
        }
        match item.glyph {
            _ if !self.theme.is_lettered() => self.scene.items.push(item),
            Glyph { style: GLYPH_NONE, .. } => {}
            Glyph { ascii: [letter, _], .. } => {
                // Letters on a grid step from square to square, as in a terminal.
                let flags = if self.scene.stage.flags & STAGE_GRID == 0 { 0 } else { ITEM_JUMPED };
                let (glyph, size) = (plain_glyph(letter.into(), letter), Size::square(1.0));
                let item = Item { glyph, size, flags, rotation: 0.0, rotation_before: 0.0, ..item };
                self.write(item, char::from(letter).encode_utf8(&mut [0; 4]));
            }
        }
    }

    /// Adds something as it is, in view or not, and in any theme.
    pub fn put_large(&mut self, item: Item) {
        self.scene.items.push(item);
    }

    pub fn write(&mut self, item: Item, text: &str) {
        let (first, count) = (self.scene.text.len() as u32, text.len() as u32);
        self.scene.text.push_str(text);
        self.scene.items.push(Item { shape: SHAPE_TEXT, first, count, ..item });
    }

    /// Adds a path as it is. Without a `before` or an `end_before`, that end stays still.
    pub fn line(
        &mut self,
        item: Item,
        points: &[Point],
        before: Option<Point>,
        end_before: Option<Point>,
    ) {
        let (Some(&at), Some(&last)) = (points.first(), points.last()) else { return };
        let (first, count) = (self.scene.points.len() as u32, points.len() as u32);
        let (before, end_before) = (before.unwrap_or(at), end_before.unwrap_or(last));
        self.scene.points.extend(points);
        self.scene.items.push(Item {
            shape: SHAPE_PATH,
            at,
            before,
            end_before,
            first,
            count,
            size: Size::default(),
            ..item
        });
    }

    pub fn finish(mut self) -> Scene {
        // Within a layer, items with one image go together, which saves a GPU many calls.
        self.scene.items.sort_by_key(|item| {
            (item.layer, if item.layer == Layer::Frame as u32 { 0 } else { item.image })
        });
        self.scene
    }
}
