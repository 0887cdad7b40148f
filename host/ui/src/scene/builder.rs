//! Collects the items of a scene. Under a lettered theme they are turned into characters.

use crate::state::AppState;
use nibbler_content::language::Language;
use nibbler_content::theme::{FileName, Scenery, Style, Theme};
use nibbler_engine::Square;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;
use nibbler_session::Session;
use std::collections::BTreeSet;

/// The colour of a head that the autopilot steers, in every theme.
pub const AUTOPILOT_COLOR: Color = Color::rgb(0xCC006D);

/// The least margin round the view, since the camera moves by up to two squares in a tick and an
/// item is up to two wide.
pub const MIN_MARGIN: f32 = 4.0;

/// The layers of a scene, from the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    UnderFrame,
    Frame,
    Floor,
    Scenery,
    Food,
    Body,
    Mark,
    Head,
    Face,
    Overlay,
    Curtain,
    /// This layer and those after it are for a screen's picture.
    TileFrame,
    Tile,
    TileFloor,
    Art,
    ArtHead,
    ArtFace,
    Caption,
}

pub struct SceneBuilder<'a> {
    pub theme: &'a Theme,
    pub language: &'a Language,
    pub scenery: Scenery,
    /// How far beyond the camera's view things can be seen during a tick.
    pub margin: f32,
    /// In the dark, the squares on which things are shown.
    pub lit: Option<BTreeSet<Square>>,
    scene: Scene,
}

/// A still item of `side` by `side`, which a text display leaves out unless it is given a glyph.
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

/// A box that fills `rect`, and that a display without colour leaves empty.
pub fn block(rect: Rect, layer: Layer, color: Color) -> Item {
    let glyph = Glyph { style: GLYPH_SOLID, ..plain_glyph(' ', b' ') };
    Item { size: rect.size, glyph, ..item(SHAPE_BOX, layer, rect.centre(), 0.0, color) }
}

pub fn flag_if(is_set: bool, flag: u32) -> u32 {
    if is_set { flag } else { 0 }
}

/// The colour that marks a person's snake or ship while the autopilot steers it.
pub fn autopilot_color(session: &Session, seat: usize) -> Option<Color> {
    let is_person = seat < session.options().people && !session.is_demo();
    (is_person && session.playthrough().is_bot_controlled(seat)).then_some(AUTOPILOT_COLOR)
}

/// The id of all the parts of a player's snake or ship.
pub fn player_id(player: usize) -> u32 {
    player as u32 + 1
}

/// Shows the item as `image`, if there is one, and keeps its shape as the fallback.
pub fn with_image(item: Item, image: Option<&FileName>) -> Item {
    image.map_or(item, |image| Item {
        shape: SHAPE_IMAGE,
        fallback: item.shape,
        image: image.id,
        ..item
    })
}

/// An item in one of the theme's styles: with its image or else `shape`, and with its glyph.
pub fn styled_item(style: &Style, shape: u32, layer: Layer, at: Point, side: f32) -> Item {
    let plain = item(shape, layer, at, side, style.color());
    with_image(Item { glyph: style.glyph(GLYPH_PLAIN), ..plain }, style.image.as_ref())
}

/// A glyph that is the same in every theme.
pub fn plain_glyph(unicode: char, ascii: u8) -> Glyph {
    Glyph { style: GLYPH_PLAIN, unicode: [unicode.into(), ' '.into()], ascii: [ascii, b' '] }
}

impl<'a> SceneBuilder<'a> {
    pub fn new(state: &'a AppState, stage: Stage, camera: Camera) -> Self {
        let (theme, language) = (state.theme(), &state.language);
        let scene = Scene { stage, camera, ..Scene::default() };
        Self { theme, language, scenery: theme.scenery(""), margin: MIN_MARGIN, lit: None, scene }
    }

    pub fn camera(&self) -> Camera {
        self.scene.camera
    }

    /// Whether something small at `point` can be seen during this tick.
    pub fn is_visible(&self, point: Point) -> bool {
        let square = Square::new(point.x as u16, point.y as u16);
        self.scene.camera.view.grown(self.margin).contains(point)
            && self.lit.as_ref().is_none_or(|lit| lit.contains(&square))
    }

    /// Adds an item of about a square in size, if it is visible.
    pub fn add(&mut self, item: Item) {
        // An arrow to what is out of view stands at the view's edge, where no light may reach.
        let is_pointer = item.shape == SHAPE_ARROW && item.layer == Layer::Overlay as u32;
        if !is_pointer && !self.is_visible(item.at) {
            return;
        }
        match item.glyph {
            _ if !self.theme.is_lettered() => self.scene.items.push(item),
            Glyph { style: GLYPH_NONE, .. } => {}
            Glyph { ascii: [letter, _], .. } => {
                // Letters on a grid step from square to square, as in a terminal.
                let flags = if self.scene.stage.flags & STAGE_GRID == 0 { 0 } else { ITEM_JUMPED };
                let glyph = plain_glyph(letter.into(), letter);
                let size = Size::square(1.0);
                let item = Item { glyph, size, flags, rotation: 0.0, rotation_before: 0.0, ..item };
                self.add_text(item, char::from(letter).encode_utf8(&mut [0; 4]));
            }
        }
    }

    /// Adds an item whether or not it is visible, and unchanged by a lettered theme.
    pub fn add_as_is(&mut self, item: Item) {
        self.scene.items.push(item);
    }

    /// Sets `flags` on the items with this id in `layer`.
    pub fn add_flags(&mut self, id: u32, layer: Layer, flags: u32) {
        for item in &mut self.scene.items {
            if item.id == id && item.layer == layer as u32 {
                item.flags |= flags;
            }
        }
    }

    pub fn add_text(&mut self, item: Item, text: &str) {
        let (first, count) = (self.scene.text.len() as u32, text.len() as u32);
        self.scene.text.push_str(text);
        self.scene.items.push(Item { shape: SHAPE_TEXT, first, count, ..item });
    }

    /// Adds a path. Without a `before` or an `end_before`, that end stays still.
    pub fn add_path(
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

    /// An id that no other item has, for a snake that is only a picture.
    pub fn unused_id(&self) -> u32 {
        u32::MAX - self.scene.items.len() as u32
    }

    /// Mixes this share of `color` into all that has been added, so that it stays in the background.
    pub fn dim(&mut self, color: Color, share: f32) {
        for item in &mut self.scene.items {
            if item.shape == SHAPE_IMAGE && !item.has(ITEM_TINTED) {
                item.color = Color::WHITE;
                item.flags |= ITEM_TINTED;
            }
            item.color = item.color.mix(color, share);
            item.ink = item.ink.mix(color, share);
            item.glow = 0.0;
            item.flags &= !(ITEM_LIVELY | ITEM_FACE);
        }
    }

    /// Scales all that is on the layers of art, and moves its origin to `origin`.
    pub fn place_art(&mut self, origin: Point, scale: f32) {
        let place = |point: &mut Point| *point = origin + *point * scale;
        for item in self.scene.items.iter_mut().filter(|item| item.layer >= Layer::Art as u32) {
            [&mut item.at, &mut item.before, &mut item.end_before].into_iter().for_each(place);
            item.size = item.size * scale;
            if item.shape == SHAPE_PATH {
                item.stroke *= scale;
                let points = &mut self.scene.points[item.first as usize..][..item.count as usize];
                points.iter_mut().for_each(place);
            }
        }
    }

    pub fn finish(mut self) -> Scene {
        // Within a layer, items with one image go together, which saves a GPU many calls.
        self.scene.items.sort_by_key(|item| {
            (item.layer, if item.layer == Layer::Frame as u32 { 0 } else { item.image })
        });
        self.scene
    }
}
