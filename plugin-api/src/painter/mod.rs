//! The safe form of the [painters](crate::extensions::painters) that the host lends.
#![allow(unsafe_code)]

#[doc(hidden)]
pub mod lender;

use crate::abi::{Array, Capacity, Moment, Point, Size};
use crate::events::InputEvent;
use crate::extensions::painters::{Cell, HostPaintersTable, TerminalEvent};
use crate::extensions::pointer::Place;
use crate::scene::{Image, Scene};
use std::ffi::c_void;

/// Paints scenes as the game's own front ends do. It comes from [`Setup::painter`](crate::Setup::painter).
/// A side of 0 or of over 8192 gives an empty result.
pub struct Painter {
    table: HostPaintersTable,
    painter: *mut c_void,
}

impl Painter {
    /// # Safety
    /// The table's functions stay loaded for as long as the result lives.
    #[doc(hidden)]
    pub unsafe fn new(table: HostPaintersTable) -> Self {
        Self { table, painter: (table.create)() }
    }

    /// The capacity of a picture with this many pixels.
    pub fn pixel_capacity(&self, width: u32, height: u32) -> Capacity {
        (self.table.pixel_capacity)(width, height)
    }

    /// The scene as the framebuffer window shows it.
    pub fn pixels(&mut self, scene: &Scene, moment: Moment, width: u32, height: u32) -> Image {
        // SAFETY: the painter is alive, and the pixels are copied before its next call.
        scene.lend(|lent| unsafe {
            let image = (self.table.pixels)(self.painter, lent, &moment, width, height);
            Image {
                width: image.width,
                height: image.height,
                pixels: image.pixels.read().collect(),
            }
        })
    }

    /// The capacity of a display with this many cells. `flags` holds `CELLS_` flags.
    pub fn cell_capacity(&self, columns: u32, rows: u32, flags: u32) -> Capacity {
        (self.table.cell_capacity)(columns, rows, flags)
    }

    /// The scene as the terminal shows it, row after row from the top.
    pub fn cells(&mut self, scene: &Scene, columns: u32, rows: u32, flags: u32) -> Vec<Cell> {
        // SAFETY: the painter is alive, and the cells are copied before its next call.
        scene.lend(|lent| unsafe {
            (self.table.cells)(self.painter, lent, columns, rows, flags).read().collect()
        })
    }

    /// What lies at a point of the last picture, in its pixels or its cells.
    pub fn place_at(&self, point: Point) -> Place {
        // SAFETY: the painter is alive.
        unsafe { (self.table.place_at)(self.painter, point) }
    }

    /// The events for the bytes that a terminal in raw mode has sent. Call this in every poll, with no
    /// bytes too. `cell` is the size of the terminal's cells in the last picture.
    pub fn decode(&mut self, bytes: &[u8], cell: Size) -> Vec<InputEvent> {
        let input = |TerminalEvent { event, pointer }| {
            if event.kind == 0 { pointer.into() } else { event.into() }
        };
        // SAFETY: the painter is alive, and the events are copied before its next call.
        unsafe {
            (self.table.decode)(self.painter, Array::new(bytes), cell).read().map(input).collect()
        }
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        // SAFETY: the painter is not used again.
        unsafe { (self.table.destroy)(self.painter) }
    }
}
