//! The structure of a theme's TOML file. Field and variant names are those of the file.

use super::sounds::{Sound, SoundKey};
use super::values::{Ascii, Coordinate, FileName, HexColor, PlainText, Symbols};
use crate::file::ValueKind;
use nibbler_plugin_api::{Color, Glyph};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFile {
    pub lettered: bool,
    pub palette: BTreeMap<ColorRole, HexColor>,
    pub things: BTreeMap<Element, Style>,
    pub snakes: Vec<SnakeStyle>,
    pub foods: Vec<FoodSet>,
    pub frame: Vec<FramePart>,
    pub scenery: BTreeMap<String, SceneryStyle>,
    pub texts: BTreeMap<TextKey, PlainText>,
    pub sounds: BTreeMap<SoundKey, Arc<Sound>>,
}

/// What a key's value is, for advice on one that cannot be parsed.
pub fn value_kind(key: &str) -> ValueKind {
    match key {
        "lettered" | "rough" | "upright" => ValueKind::Switch,
        "ms" | "volume" | "corner" => ValueKind::Number,
        "heads" | "from" | "to" => ValueKind::List,
        "snakes" | "foods" | "frame" | "voices" => ValueKind::Tables,
        _ => ValueKind::Text,
    }
}

pub type FoodSet = BTreeMap<FoodKey, Style>;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum ColorRole {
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
pub enum Element {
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
    Trophy,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum FoodKey {
    Normal,
    Bonus,
    Special,
    Winning,
    Poison,
    Key,
    Locked,
    Phase,
    Slow,
    Magnet,
    Shrink,
    Double,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub enum TextKey {
    Over,
    Won,
    CrashTitle,
    Crash,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(expecting = r##"a look like `{ color = "#FFD23F", ascii = "C", image = "pizza.png" }`"##)]
pub struct Style {
    color: HexColor,
    pub image: Option<FileName>,
    glyph: Option<Symbols>,
    ascii: Ascii,
    /// A zombie's image is seen from the front, and not from above.
    #[serde(default)]
    pub upright: bool,
}

impl Style {
    pub fn color(&self) -> Color {
        self.color.0
    }

    pub fn glyph(&self, glyph_style: u32) -> Glyph {
        glyph(glyph_style, self.glyph, self.ascii)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(expecting = r##"a snake like `{ body = "#3C6", head = "#9F9", ascii = "o" }`"##)]
pub struct SnakeStyle {
    body: HexColor,
    head: HexColor,
    /// A pattern on each section, by which players differ without colour.
    pub mark: Option<FileName>,
    glyph: Option<Symbols>,
    ascii: Ascii,
    /// The head's characters for the headings right, down, left and up.
    heads: Option<[Ascii; 4]>,
}

impl SnakeStyle {
    pub fn body(&self) -> Color {
        self.body.0
    }

    pub fn head(&self) -> Color {
        self.head.0
    }

    pub fn body_glyph(&self, glyph_style: u32) -> Glyph {
        glyph(glyph_style, self.glyph, self.ascii)
    }

    pub fn head_glyph(&self, glyph_style: u32, heading: nibbler_engine::Direction) -> Glyph {
        let heads = self.heads.unwrap_or([*b">>", *b"vv", *b"<<", *b"^^"].map(Ascii));
        glyph(glyph_style, None, heads[heading as usize])
    }
}

fn glyph(glyph_style: u32, symbols: Option<Symbols>, Ascii(ascii): Ascii) -> Glyph {
    Glyph {
        style: glyph_style,
        unicode: symbols.map_or(ascii.map(u32::from), |symbols| symbols.0),
        ascii,
    }
}

/// The colours of one level, in place of the theme's own.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(expecting = r##"a scenery like `{ floor = "#203040", wall = "#8899AA" }`"##)]
pub struct SceneryStyle {
    pub backdrop: Option<HexColor>,
    pub floor: Option<HexColor>,
    pub tiles: Option<HexColor>,
    pub wall: Option<HexColor>,
    pub rough: bool,
}

/// One piece of the frame round the board.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FramePart {
    pub shape: FrameShape,
    pub from: [Coordinate; 2],
    pub to: [Coordinate; 2],
    pub color: HexColor,
    #[serde(default)]
    pub corner: f32,
    pub image: Option<FileName>,
    #[serde(default)]
    pub text: PlainText,
    /// A text display leaves out a box or an image that has no `ascii`.
    ascii: Option<Ascii>,
    glyph: Option<Symbols>,
}

impl FramePart {
    pub fn glyph(&self, glyph_style: u32) -> Glyph {
        self.ascii.map(|ascii| glyph(glyph_style, self.glyph, ascii)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum FrameShape {
    Box,
    Image,
    Text,
}

impl ThemeFile {
    pub fn image_names(&mut self) -> impl Iterator<Item = &mut FileName> {
        let styles =
            self.things.values_mut().chain(self.foods.iter_mut().flat_map(FoodSet::values_mut));
        let marks = self.snakes.iter_mut().map(|snake| &mut snake.mark);
        let parts = self.frame.iter_mut().map(|part| &mut part.image);
        styles.map(|style| &mut style.image).chain(marks).chain(parts).flatten()
    }

    /// Takes every entry that `layer` has. A food set that leaves a food out takes that
    /// food from this theme's first set.
    pub fn overlay(&mut self, mut layer: Self) {
        self.lettered = layer.lettered;
        self.frame = layer.frame;
        // The default theme's scenery would hide the colours that `layer` chooses.
        self.scenery = layer.scenery;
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
