//! The other side of the painters' table, for the plugin that has their code.

use crate::abi::{self, Array, Capacity, Color, Moment, Point, Size};
use crate::extensions::painters::{Cell, HostPaintersTable, TerminalEvent};
use crate::extensions::pointer::Place;
use crate::panics::catch_panic;
use crate::scene::Scene;
use std::ffi::c_void;

const MAX_SIDE: u32 = 8192;

pub trait Lender {
    type Painter: Paint;
}

/// [`HostPaintersTable`] describes each function. Every side is within the limits.
pub trait Paint: Default {
    fn pixel_capacity(width: u16, height: u16) -> Capacity;
    fn pixels(&mut self, scene: &Scene, moment: Moment, width: u16, height: u16) -> Vec<Color>;
    fn cell_capacity(columns: u16, rows: u16, flags: u32) -> Capacity;
    fn cells(&mut self, scene: &Scene, columns: u16, rows: u16, flags: u32) -> Vec<Cell>;
    fn place_at(&self, point: Point) -> Place;
    fn decode(&mut self, bytes: &[u8], cell: Size) -> Vec<TerminalEvent>;
}

/// A painter, its last scene, and the results that the borrower has pointers to.
#[derive(Default)]
struct State<P> {
    painter: P,
    scene: Scene,
    pixels: Vec<Color>,
    cells: Vec<Cell>,
    events: Vec<TerminalEvent>,
}

pub const fn table<L: Lender>() -> HostPaintersTable {
    HostPaintersTable {
        create: create::<L::Painter>,
        destroy: destroy::<L::Painter>,
        pixel_capacity: pixel_capacity::<L::Painter>,
        pixels: pixels::<L::Painter>,
        cell_capacity: cell_capacity::<L::Painter>,
        cells: cells::<L::Painter>,
        place_at: place_at::<L::Painter>,
        decode: decode::<L::Painter>,
    }
}

fn sides(width: u32, height: u32) -> Option<(u16, u16)> {
    let side = |side| (1..=MAX_SIDE).contains(&side).then_some(side as u16);
    side(width).zip(side(height))
}

/// # Safety
/// `painter` is null, or has come from [`create`] and is not destroyed.
unsafe fn with_state<P, R>(
    painter: *mut c_void,
    work: impl FnOnce(&mut State<P>) -> Option<R>,
) -> Option<R> {
    // SAFETY: the caller guarantees that the pointer is valid.
    let state = unsafe { painter.cast::<State<P>>().as_mut() }?;
    catch_panic(|| work(state)).ok()?
}

extern "C" fn create<P: Paint>() -> *mut c_void {
    Box::into_raw(Box::<State<P>>::default()).cast()
}

unsafe extern "C" fn destroy<P: Paint>(painter: *mut c_void) {
    if !painter.is_null() {
        // SAFETY: the pointer came from `create`, and is destroyed once.
        drop(unsafe { Box::from_raw(painter.cast::<State<P>>()) });
    }
}

extern "C" fn pixel_capacity<P: Paint>(width: u32, height: u32) -> Capacity {
    sides(width, height).map(|(width, height)| P::pixel_capacity(width, height)).unwrap_or_default()
}

extern "C" fn cell_capacity<P: Paint>(columns: u32, rows: u32, flags: u32) -> Capacity {
    sides(columns, rows)
        .map(|(columns, rows)| P::cell_capacity(columns, rows, flags))
        .unwrap_or_default()
}

unsafe extern "C" fn pixels<P: Paint>(
    painter: *mut c_void,
    scene: *const abi::Scene,
    moment: *const Moment,
    width: u32,
    height: u32,
) -> abi::Image {
    // SAFETY: the borrower keeps the contract of `HostPaintersTable`.
    let image = unsafe {
        with_state::<P, _>(painter, |state| {
            let sides = sides(width, height)?;
            state.scene.update_from_abi(scene.as_ref()?);
            state.pixels = state.painter.pixels(&state.scene, *moment.as_ref()?, sides.0, sides.1);
            Some(abi::Image { width, height, pixels: Array::new(&state.pixels) })
        })
    };
    image.unwrap_or(abi::Image { width: 0, height: 0, pixels: Array::new(&[]) })
}

unsafe extern "C" fn cells<P: Paint>(
    painter: *mut c_void,
    scene: *const abi::Scene,
    columns: u32,
    rows: u32,
    flags: u32,
) -> Array<Cell> {
    // SAFETY: the borrower keeps the contract of `HostPaintersTable`.
    let cells = unsafe {
        with_state::<P, _>(painter, |state| {
            let (columns, rows) = sides(columns, rows)?;
            state.scene.update_from_abi(scene.as_ref()?);
            state.cells = state.painter.cells(&state.scene, columns, rows, flags);
            Some(Array::new(&state.cells))
        })
    };
    cells.unwrap_or(Array::new(&[]))
}

unsafe extern "C" fn place_at<P: Paint>(painter: *mut c_void, point: Point) -> Place {
    // SAFETY: the borrower keeps the contract of `HostPaintersTable`.
    unsafe { with_state::<P, _>(painter, |state| Some(state.painter.place_at(point))) }
        .unwrap_or_default()
}

unsafe extern "C" fn decode<P: Paint>(
    painter: *mut c_void,
    bytes: Array<u8>,
    cell: Size,
) -> Array<TerminalEvent> {
    // SAFETY: the borrower keeps the contract of `HostPaintersTable`.
    let events = unsafe {
        with_state::<P, _>(painter, |state| {
            state.events = state.painter.decode(&Vec::from_iter(bytes.read()), cell);
            Some(Array::new(&state.events))
        })
    };
    events.unwrap_or(Array::new(&[]))
}
