//! The items on a stage.

use super::primitives::{Color, Point, Size};

/// A rectangle of `size`, with corners rounded by `corner`.
pub const SHAPE_BOX: u32 = 1;
/// A disc whose diameter is `size.width`.
pub const SHAPE_DISC: u32 = 2;
/// A circle whose outer diameter is `size.width`, and whose line is `stroke` wide.
pub const SHAPE_RING: u32 = 3;
/// An arrowhead that fills `size`, and points right before rotation.
pub const SHAPE_ARROW: u32 = 4;
/// A line `stroke` wide, with round ends, through `count` of the scene's points from `first`.
/// `at` repeats the first point. Between ticks only the two ends move, so that the line glides
/// round its corners. The first point is replaced by one that moves from `before` to it. The last
/// point stays, and one more segment follows it, to an end that moves from `end_before` to the last
/// point. That segment has no length at a blend of 1. For the points A, B and C:
///
/// ```text
///               blend 0        blend 0.5      blend 1
///               C====B    A    C====B==  A    C====B====A     `before` is at B
///               |              |
///               |
/// `end_before`  E              E              E
/// ```
pub const SHAPE_PATH: u32 = 5;
/// The scene's image number `image`, stretched to `size`. Without images, draw the shape
/// `fallback`, or nothing if `fallback` is 0.
pub const SHAPE_IMAGE: u32 = 6;
/// One line of `count` bytes of the scene's text from `first`, centred, at most `size` large.
pub const SHAPE_TEXT: u32 = 7;

/// The item moved to its position at once, so draw it as at a blend of 1. That covers its position,
/// its rotation and both ends of a path: ignore `before`, `rotation_before` and `end_before`. The
/// camera is blended all the same. An item without this flag can always be blended: where the item
/// crosses an edge or a portal, `before` is near `at`, and a path is split.
pub const ITEM_JUMPED: u32 = 1 << 0;
/// A solid object, which may be shaded and outlined to stand out.
pub const ITEM_RAISED: u32 = 1 << 1;
/// A box that is a floor, whose squares may be marked in `ink` to show distance and motion.
pub const ITEM_TILED: u32 = 1 << 2;
/// An image whose pixels are multiplied by `color`.
pub const ITEM_TINTED: u32 = 1 << 3;
/// The item may bob or pulse to attract attention.
pub const ITEM_LIVELY: u32 = 1 << 4;
/// A path that may narrow towards its end.
pub const ITEM_TAPERED: u32 = 1 << 5;
/// A path that is a creature's body, or a piece of it, from the head's end. The body may have bands
/// that point to the head. `corner` is the distance along the body from the head to the first
/// point.
pub const ITEM_BODY: u32 = 1 << 6;
/// A disc that is the head of the body with the same id, and faces along `rotation`.
pub const ITEM_HEAD: u32 = 1 << 7;
/// A plain face on the head with the same id. A renderer may draw eyes and a mouth of its own in
/// its place. `corner` is how far the mouth is open, from 0 to 1, and `stroke` is how far it was
/// one tick ago.
pub const ITEM_FACE: u32 = 1 << 8;
/// A face whose eyes are crosses.
pub const ITEM_KNOCKED_OUT: u32 = 1 << 9;
/// A disc on a point of the body with the same id. A renderer may widen the body there instead.
pub const ITEM_BULGE: u32 = 1 << 10;
/// The item stands on the floor and faces the viewer. Other items lie flat. On a stage without a
/// grid, a character display may write its glyph in place of its shape.
pub const ITEM_UPRIGHT: u32 = 1 << 11;
/// A square image that has partly sunk into the floor. Show as much of its top as `size` has room
/// for, or else stretch all of it to `size`.
pub const ITEM_SUNK: u32 = 1 << 12;
/// A box, an image or a path along the axes that is a wall, and may be given height and texture.
pub const ITEM_WALL: u32 = 1 << 13;
/// A floor or a wall that has grown, such as grass or a hedge, and is not made of tiles or bricks.
pub const ITEM_ROUGH: u32 = 1 << 14;
/// An item that a player watches: one for each person at this display who is in play, or else one in
/// all. A camera with perspective may lean towards their middle.
pub const ITEM_FOCUS: u32 = 1 << 15;
/// A box in front of the whole stage. Under perspective, stretch the camera's view over the display
/// to place it.
pub const ITEM_CURTAIN: u32 = 1 << 16;
/// An image that also exists as pixel art: `count` of the scene's images from `first` show the same
/// picture, from the smallest to the largest.
pub const ITEM_SPRITES: u32 = 1 << 17;

/// A decoration, which a character display leaves out. A text item with this style is written as
/// plain text.
pub const GLYPH_NONE: u32 = 0;
/// Write the glyph in the item's `color`, over what lies below.
pub const GLYPH_PLAIN: u32 = 1;
/// Fill with `color`, and write the glyph in `ink`.
pub const GLYPH_INKED: u32 = 2;
/// Fill with `color`. A display without colour shows the glyph in place of the fill.
pub const GLYPH_SOLID: u32 = 3;

/// How an item looks on a character display, in each square that the item covers. A square is two
/// columns wide. Where a square has only one column, use the first character of `ascii`. A glyph
/// never has a control character.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Glyph {
    /// A `GLYPH_` style.
    pub style: u32,
    /// Two code points of one column each, or one of two columns and then 0.
    pub unicode: [u32; 2],
    /// Two characters for a display without Unicode.
    pub ascii: [u8; 2],
}

/// One shape or image. Fields that its shape and its flags do not mention are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Item {
    /// Identifies an object from scene to scene. An object's parts share one id, and scenery has 0.
    pub id: u32,
    /// A `SHAPE_` kind.
    pub shape: u32,
    /// Higher layers cover lower ones.
    pub layer: u32,
    /// `ITEM_` flags.
    pub flags: u32,
    /// The centre now.
    pub at: Point,
    /// The centre one tick ago.
    pub before: Point,
    /// The size before rotation.
    pub size: Size,
    /// The rotation about the centre, in degrees clockwise.
    pub rotation: f32,
    /// The rotation one tick ago. Interpolate the shorter way round.
    pub rotation_before: f32,
    /// The main colour. For an image, the colour of its fallback and glyph.
    pub color: Color,
    /// A second colour, for glyphs and tiles.
    pub ink: Color,
    /// The strength of the glow around the item, from 0 to 1.
    pub glow: f32,
    /// Boxes: the radius of the corners.
    pub corner: f32,
    /// Rings and paths: the width of the line.
    pub stroke: f32,
    /// Images: the index into the scene's `images`.
    pub image: u32,
    /// Images: the `SHAPE_` kind to draw in place of the image, or 0.
    pub fallback: u32,
    /// Paths and text: the index of the first point or byte.
    pub first: u32,
    /// Paths and text: the number of points or bytes.
    pub count: u32,
    /// Paths: where the last point was one tick ago.
    pub end_before: Point,
    /// How the item looks on a character display.
    pub glyph: Glyph,
}
