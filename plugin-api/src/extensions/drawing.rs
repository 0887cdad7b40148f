//! Gives a plugin in C the camera, blending, and the layout of panels that the shipped windows use.
//!
//! A Rust plugin calls that code directly: see [`layout`](crate::layout), [`Item::blended`] and
//! [`Scene::blended_path`](crate::Scene::blended_path).

use super::pointer::Place;
use crate::abi::{Array, Color, Item, Point, Rect, Scene, Size, Text};
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.drawing";

/// Fill `rect` with `color`, as the background of a dialog or a message.
pub const COMMAND_FILL: u32 = 1;
/// Draw a line in `color` round the inside of `rect`, as the edge of a dialog.
pub const COMMAND_BORDER: u32 = 2;
/// Highlight `rect`, which is behind the selected line. Fade `color`, so that the text stays legible.
pub const COMMAND_SELECTION: u32 = 3;
/// Write `text` in `color`, so that the text fills `rect`. The height of `rect` is one row, times
/// `title_scale` for a dialog's title.
pub const COMMAND_TEXT: u32 = 4;

/// A display and its font, in the display's own units: pixels, or cells. A length that is negative
/// or not a number counts as 0, and `row` and `title_scale` count as at least 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DisplayMetrics {
    /// The size of the whole display.
    pub screen: Size,
    /// The height of a line of text.
    pub row: f32,
    /// The space between two pieces of text on one line.
    pub gap: f32,
    /// The space above and below the text of a bar.
    pub padding: f32,
    /// The distance from a dialog's top or bottom edge to its text.
    pub inset: f32,
    /// How much larger a dialog's title is.
    pub title_scale: f32,
    /// The first argument of `measure`.
    pub font: *mut c_void,
    /// Returns the width of `text` at the height of one row. The host calls this function only
    /// during `layout_panels`. If the function is null, each character is half a row wide.
    pub measure: Option<unsafe extern "C" fn(font: *mut c_void, text: Text) -> f32>,
}

/// Where the stage is in one frame. The stage's point p is at `area.origin + (p - view.origin) *
/// scale` on the display.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// The stage's area of the display. Clip the items to it.
    pub area: Rect,
    /// The part of the stage that is in view.
    pub view: Rect,
    /// The display's units for each unit of the stage, or 0 if the view has no size.
    pub scale: f32,
    /// The blend that `view` is for, from 0 to 1.
    pub blend: f32,
}

/// One part of a panel to draw, in the display's units.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PanelCommand {
    /// A `COMMAND_` kind.
    pub kind: u32,
    /// The area to draw in.
    pub rect: Rect,
    /// The colour to draw with.
    pub color: Color,
    /// For `COMMAND_TEXT`, at least one character, and otherwise empty.
    pub text: Text,
}

/// The table of the host's extension "nibbler.drawing". Its functions may be used during any call
/// from the host. `context` is the one in the host's table. Given a null pointer, a function returns
/// a result that is all zeros.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostDrawingTable {
    /// The room for the stage between the two bars. Each size of the capacity is this room divided
    /// by a scale.
    pub stage_room: unsafe extern "C" fn(metrics: *const DisplayMetrics) -> Size,
    /// The scene's camera at `blend`, as large as fits between the bars, and centred.
    pub viewport: unsafe extern "C" fn(
        metrics: *const DisplayMetrics,
        scene: *const Scene,
        blend: f32,
    ) -> Viewport,
    /// The item as it is in this frame: `at` and `rotation` are blended, and every position and
    /// length is in the display's units.
    pub blend_item: unsafe extern "C" fn(viewport: *const Viewport, item: *const Item) -> Item,
    /// The line of one of the scene's paths in this frame, in the display's units, with no point
    /// twice in a row. Any other item has no points. The array lives until this function is called
    /// again, or `close` returns.
    pub blend_path: unsafe extern "C" fn(
        context: *mut c_void,
        viewport: *const Viewport,
        scene: *const Scene,
        item: *const Item,
    ) -> Array<Point>,
    /// For a library that has no shapes of its own: triangles that cover the item in this frame,
    /// as three points each, in the display's units. An image has those of its `fallback`, and text
    /// has none. The triangles overlap at the corners of a path. The array lives until this
    /// function is called again, or `close` returns.
    pub triangles: unsafe extern "C" fn(
        context: *mut c_void,
        viewport: *const Viewport,
        scene: *const Scene,
        item: *const Item,
    ) -> Array<Point>,
    /// What to draw over the stage for the scene's panels, in order. The array and its text live
    /// until this function is called again, or `close` returns.
    pub layout_panels: unsafe extern "C" fn(
        context: *mut c_void,
        metrics: *const DisplayMetrics,
        viewport: *const Viewport,
        scene: *const Scene,
    ) -> Array<PanelCommand>,
    /// What lay at a point of the display in the last `layout_panels`, for `push_pointer`. Before
    /// the first layout, the result is `PLACE_NOWHERE`.
    pub place_at: unsafe extern "C" fn(context: *mut c_void, point: Point) -> Place,
}
