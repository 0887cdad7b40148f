//! One frame, as plain data that names no game concept.

use super::item::Item;
use super::memory::{Array, Text};
use super::panel::Panel;
use super::primitives::{Color, Point, Rect};

/// Items sit on whole squares, centred at n + 0.5, and the camera's corner is a whole number.
/// Without this flag, items move freely, so draw them at the finest resolution available.
pub const STAGE_GRID: u32 = 1 << 0;
/// The picture is made of characters, so prefer a scale at which each square holds one.
pub const STAGE_LETTERED: u32 = 1 << 1;
/// The stage is a board with things on it, and may be shown in perspective.
pub const STAGE_DEPTH: u32 = 1 << 2;
/// The player has asked for reduced motion, so add no motion of your own.
pub const STAGE_STILL: u32 = 1 << 3;

/// The whole world of a scene, including what is out of view.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stage {
    /// The stage's bounds. The origin may be negative.
    pub bounds: Rect,
    /// Fills the display behind the items.
    pub backdrop: Color,
    /// `STAGE_` flags.
    pub flags: u32,
}

/// The part of the stage to show: as large as fits, centred, with square units, and clipped.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Camera {
    /// The part in view now.
    pub view: Rect,
    /// The origin of `view` one tick ago.
    pub before: Point,
}

/// Sparks fly out to `radius`.
pub const EFFECT_BURST: u32 = 1;
/// A ring widens to `radius` and fades.
pub const EFFECT_RIPPLE: u32 = 2;
/// Confetti of many colours is thrown up, and falls within about `radius`.
pub const EFFECT_CONFETTI: u32 = 3;
/// The stage shakes by up to `radius`.
pub const EFFECT_SHAKE: u32 = 4;
/// A ball of `radius` bursts into a few drops.
pub const EFFECT_POP: u32 = 5;
/// A plus sign and the whole number `radius` float up.
pub const EFFECT_NUMBER: u32 = 6;

/// A short visual effect. An effect stays in the scene while it lasts, so drawing one needs no
/// state. A renderer may leave effects out, since they carry nothing that a player needs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Effect {
    /// The start time, on the clock of `Moment.seconds`.
    pub start: f64,
    /// The duration in seconds.
    pub duration: f32,
    /// An `EFFECT_` kind.
    pub kind: u32,
    /// Differs between effects, and can seed their particles.
    pub id: u32,
    /// The centre.
    pub at: Point,
    /// How far the effect reaches from its centre.
    pub radius: f32,
    /// The main colour.
    pub color: Color,
}

/// A picture from the theme.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Image {
    /// Pixels in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The pixels, row after row from the top.
    pub pixels: Array<Color>,
}

/// What to show. Draw the backdrop, the items, the effects and the panels, in that order.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Scene {
    /// Changes whenever any field below changes. Never 0.
    pub revision: u64,
    /// Changes whenever `images` does, so that textures can be kept until then. Never 0.
    pub images_revision: u64,
    /// The world.
    pub stage: Stage,
    /// The part in view.
    pub camera: Camera,
    /// Sorted by layer, lowest first. Most of what is out of view is left out.
    pub items: Array<Item>,
    /// The points of all paths.
    pub points: Array<Point>,
    /// The characters of all text items.
    pub text: Text,
    /// The active effects.
    pub effects: Array<Effect>,
    /// Text over and around the stage.
    pub panels: Array<Panel>,
    /// An image's id is its index here.
    pub images: Array<Image>,
}

/// The instant at which to show a scene. A renderer that does not animate can ignore it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Moment {
    /// Counts the calls of `draw` in this run, from 0, over all renderers.
    pub frame: u64,
    /// The clock of effects. It never runs backwards.
    pub seconds: f64,
    /// The interpolation factor, from positions one tick ago (0) to positions now (1).
    pub blend: f32,
    /// How fast `blend` grows until it is 1, for a renderer that shows the frame a little later.
    pub blend_per_second: f32,
}
