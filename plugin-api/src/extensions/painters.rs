//! Lends a front end the code of the game's own: the scene as pixels or as characters, and a
//! terminal's bytes as events.

use super::pointer::{Place, PointerEvent};
use crate::abi::{Array, Capacity, Color, Event, Image, Moment, Point, Scene, Size};
use crate::extension_list::Extension;
use crate::painter::lender::{Lender, table};
use std::ffi::c_void;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.painters";

/// The cells have only ASCII.
pub const CELLS_ASCII: u32 = 1 << 0;
/// The cells will be shown without their colours, so the symbols alone must tell things apart.
pub const CELLS_MONOCHROME: u32 = 1 << 1;

/// One column of one row of a character display.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// A code point that is no control character, or 0 if the wide character on its left covers it.
    pub symbol: u32,
    /// The colour of the symbol.
    pub foreground: Color,
    /// The colour behind it.
    pub background: Color,
}

/// What a terminal has sent. One of the two has the kind 0, and the other is ready to be pushed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TerminalEvent {
    /// For `push_event`.
    pub event: Event,
    /// For `push_pointer`, with its place in the painter's last picture.
    pub pointer: PointerEvent,
}

/// The table of the host's extension "nibbler.painters". The host loads the painters when a plugin
/// first asks for the table, and has none if its `headless` plugin is not installed.
///
/// `painter` comes from `create`. An array that a function returns lives until the next call of that
/// function, or of `destroy`. A function that is given a null pointer, or a side of 0 or of over 8192,
/// returns a result of zeros.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostPaintersTable {
    /// Makes a painter. Destroy it in `close` at the latest.
    pub create: extern "C" fn() -> *mut c_void,
    /// Frees a painter.
    pub destroy: unsafe extern "C" fn(painter: *mut c_void),
    /// The capacity of a picture with this many pixels.
    pub pixel_capacity: extern "C" fn(width: u32, height: u32) -> Capacity,
    /// The scene as the framebuffer window shows it, with its panels. Every pixel is opaque.
    pub pixels: unsafe extern "C" fn(
        painter: *mut c_void,
        scene: *const Scene,
        moment: *const Moment,
        width: u32,
        height: u32,
    ) -> Image,
    /// The capacity of a display with this many cells. `flags` holds `CELLS_` flags.
    pub cell_capacity: extern "C" fn(columns: u32, rows: u32, flags: u32) -> Capacity,
    /// The scene as the terminal shows it, with its panels, row after row from the top.
    pub cells: unsafe extern "C" fn(
        painter: *mut c_void,
        scene: *const Scene,
        columns: u32,
        rows: u32,
        flags: u32,
    ) -> Array<Cell>,
    /// What lies at a point of the painter's last picture, in its pixels or its cells.
    pub place_at: unsafe extern "C" fn(painter: *mut c_void, point: Point) -> Place,
    /// The events for the bytes that a terminal in raw mode has sent. Call this in every poll, with no
    /// bytes too, since a lone Esc is known only when nothing has followed it. `cell` is the size of the
    /// terminal's cells in the last picture, which is 1 x 1 for a picture of cells.
    pub decode: unsafe extern "C" fn(
        painter: *mut c_void,
        bytes: Array<u8>,
        cell: Size,
    ) -> Array<TerminalEvent>,
}

/// Only the plugin that the host borrows the painters from has this extension itself.
#[doc(hidden)]
pub const fn export<P: Lender>() -> Extension {
    Extension::new(NAME, const { &table::<P>() })
}
