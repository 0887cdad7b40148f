//! The shape of a theme's TOML file.

use super::sounds::{Sound, SoundKey};
use super::values::{Ascii, Coordinate, FileName, Hex, Plain, Symbols};
use nibbler_plugin_api::{Color, Glyph};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFile {
    pub lettered: bool,
    pub palette: BTreeMap<Shade, Hex>,
    pub things: BTreeMap<Thing, Look>,
    pub snakes: Vec<SnakeLook>,
    pub foods: Vec<FoodSet>,
    pub frame: Vec<Part>,
    pub texts: BTreeMap<Saying, Plain>,
    pub sounds: BTreeMap<SoundKey, Arc<Sound>>,
}

pub type FoodSet = BTreeMap<FoodKey, Look>;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum Shade {
    Backdrop,
    Floor,
    Tiles,
    Panel,
    Text,
    Dim,
    Accent,
    Danger,
    Crash,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    Border,
    Gap,
    Wall,
    Portal,
    Exit,
    Face,
    FaceOut,
    Ship,
    Orb,
    FirstZombie,
    SecondZombie,
    Bomb,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum FoodKey {
    Normal,
    Bonus,
    Special,
    Winning,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum Saying {
    Over,
    Won,
    CrashTitle,
    Crash,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    color: Hex,
    pub image: Option<FileName>,
    glyph: Option<Symbols>,
    ascii: Ascii,
}

impl Look {
    pub fn color(&self) -> Color {
        self.color.0
    }

    pub fn glyph(&self, style: u32) -> Glyph {
        glyph(style, self.glyph, self.ascii)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakeLook {
    body: Hex,
    head: Hex,
    /// A pattern on each section, by which players differ without colour.
    pub mark: Option<FileName>,
    glyph: Option<Symbols>,
    ascii: Ascii,
    /// For the headings right, down, left and up.
    heads: Option<[Ascii; 4]>,
}

impl SnakeLook {
    pub fn body(&self) -> Color {
        self.body.0
    }

    pub fn head(&self) -> Color {
        self.head.0
    }

    pub fn body_glyph(&self, style: u32) -> Glyph {
        glyph(style, self.glyph, self.ascii)
    }

    pub fn head_glyph(&self, style: u32, heading: nibbler_engine::Direction) -> Glyph {
        let heads = self.heads.unwrap_or([*b">>", *b"vv", *b"<<", *b"^^"].map(Ascii));
        glyph(style, None, heads[heading as usize])
    }
}

fn glyph(style: u32, symbols: Option<Symbols>, Ascii(ascii): Ascii) -> Glyph {
    Glyph { style, unicode: symbols.map_or(ascii.map(u32::from), |symbols| symbols.0), ascii }
}

/// One piece of the frame round the board.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub shape: PartShape,
    pub from: [Coordinate; 2],
    pub to: [Coordinate; 2],
    pub color: Hex,
    #[serde(default)]
    pub corner: f32,
    pub image: Option<FileName>,
    #[serde(default)]
    pub text: Plain,
    /// Without this, a display of characters leaves out a box or an image.
    ascii: Option<Ascii>,
    glyph: Option<Symbols>,
}

impl Part {
    pub fn glyph(&self, style: u32) -> Glyph {
        self.ascii.map(|ascii| glyph(style, self.glyph, ascii)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum PartShape {
    Box,
    Image,
    Text,
}

impl ThemeFile {
    pub fn pictures(&mut self) -> impl Iterator<Item = &mut FileName> {
        let looks =
            self.things.values_mut().chain(self.foods.iter_mut().flat_map(FoodSet::values_mut));
        let marks = self.snakes.iter_mut().map(|snake| &mut snake.mark);
        let parts = self.frame.iter_mut().map(|part| &mut part.image);
        looks.map(|look| &mut look.image).chain(marks).chain(parts).flatten()
    }

    /// Takes what `layer` has. A set of foods keeps from the first set here what it leaves out.
    pub fn overlay(&mut self, mut layer: Self) {
        self.lettered = layer.lettered;
        self.frame = layer.frame;
        self.palette.append(&mut layer.palette);
        self.things.append(&mut layer.things);
        self.texts.append(&mut layer.texts);
        self.sounds.append(&mut layer.sounds);
        self.snakes.splice(..layer.snakes.len().min(self.snakes.len()), layer.snakes);
        if !layer.foods.is_empty() {
            let complete = |set: FoodSet| self.foods[0].clone().into_iter().chain(set).collect();
            self.foods = layer.foods.into_iter().map(complete).collect();
        }
    }
}
