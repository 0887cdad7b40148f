//! The two tables of functions: the plugin's and the host's.

use super::input::{Capacity, Event};
use super::memory::{Array, Text};
use super::primitives::Size;
use super::scene::{Moment, Scene};
use super::sound::Cue;
use std::ffi::{CStr, c_void};

/// The name of the one function that a plugin exports.
/// cbindgen:ignore
pub const ENTRY_SYMBOL: &CStr = c"nibbler_plugin";

/// The version that this file describes.
pub const ABI_VERSION: u32 = 1;

/// A plugin that shows scenes and reports keys.
pub const KIND_RENDERER: u32 = 1;
/// A plugin that plays sounds.
pub const KIND_AUDIO: u32 = 2;
/// A plugin that only reports events, such as those of gamepads. The plugin runs beside any
/// renderer, on a thread of its own, and has `open`, `poll` and `close`. Its poll never gets
/// `POLL_STEP`.
pub const KIND_INPUT: u32 = 3;

/// The call worked.
pub const STATUS_OK: u32 = 0;
/// The call failed. Report the cause through `report_error` first. The host then closes the
/// instance.
pub const STATUS_FAILED: u32 = 1;
/// Only from a poll with `POLL_STEP`: the step's input is not complete yet, so poll again.
pub const STATUS_PENDING: u32 = 2;

/// The game runs one tick for each poll that returns `STATUS_OK`. The poll may block until it has
/// that tick's input, but must return when a signal interrupts it. `patience_ms` is then 0, and
/// does not apply. The host sets this flag under `--lockstep`, unless it has a `--script`.
///
/// A window waits for its events for a short time, such as 50 ms, and reports them as usual. The
/// poll returns `STATUS_OK` if an event was a press of a key or a button, or `EVENT_CLOSE`, and
/// otherwise `STATUS_PENDING`. The host handles the events of a pending poll too, so `EVENT_RESIZE`
/// still gets a `draw`. A window that ignores this flag runs the game as fast as it can draw.
pub const POLL_STEP: u32 = 1 << 0;

/// The table that `nibbler_plugin()` returns. The table lives as long as the library stays loaded.
///
/// The host calls every function from one thread, one call at a time, in the order `open`, then
/// any of the others, then `close`. The host may then unload the library or open it again, so
/// `open` resets all state. A plugin never runs the game loop, and never lets an exception or panic
/// escape. Pointers that the host passes live until the call returns, unless stated otherwise.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Plugin {
    /// `ABI_VERSION`. First in every version, so that any host can read it.
    pub abi_version: u32,
    /// The size of this struct in bytes.
    pub size: u32,
    /// `KIND_RENDERER`, `KIND_AUDIO` or `KIND_INPUT`.
    pub kind: u32,
    /// One line for the list of plugins. The plugin's name comes from its file.
    pub about: Text,
    /// Optional: writes a description of every struct's layout, which the host compares with its
    /// own. Copies at most `capacity` bytes to `buffer` and returns the full length. May be called
    /// at any time. A C plugin leaves it null.
    pub manifest: Option<unsafe extern "C" fn(buffer: *mut u8, capacity: usize) -> usize>,
    /// Creates an instance. On failure, undoes its work, calls `report_error` and returns null.
    /// `host` lives until `close` returns.
    pub open: Option<unsafe extern "C" fn(host: *const Host, setup: *const Setup) -> *mut c_void>,
    /// Renderers: reports how much of a stage can be shown. Called after `open` and after each
    /// poll.
    pub capacity:
        Option<unsafe extern "C" fn(instance: *mut c_void, capacity: *mut Capacity) -> u32>,
    /// Renderers and input plugins: reports new events, oldest first, through `push_event`. If
    /// there are none, the call may block, with `patience_ms` as the timeout. Blocking is optional,
    /// since the host sleeps for the remaining time. `flags` holds `POLL_` flags. Returns a
    /// `STATUS_`.
    pub poll:
        Option<unsafe extern "C" fn(instance: *mut c_void, patience_ms: u32, flags: u32) -> u32>,
    /// Renderers: shows the scene. Called when the scene changed, after `EVENT_RESIZE`, and with
    /// `CAN_ANIMATE` about 60 times a second while something moves. Returns a `STATUS_`.
    pub draw: Option<
        unsafe extern "C" fn(
            instance: *mut c_void,
            scene: *const Scene,
            moment: *const Moment,
        ) -> u32,
    >,
    /// Audio plugins: starts a sound, without waiting for it. Returns a `STATUS_`.
    pub play: Option<unsafe extern "C" fn(instance: *mut c_void, cue: *const Cue) -> u32>,
    /// Frees the instance, whatever the status that it returns. After `STATUS_FAILED` the host
    /// restores the terminal itself.
    pub close: Option<unsafe extern "C" fn(instance: *mut c_void) -> u32>,
    /// Optional: the table of the extension `name`, or null. May be called at any time, before
    /// `open` too. The extensions are at the end of `nibbler.h`.
    pub extension: Option<unsafe extern "C" fn(name: Text) -> *const c_void>,
}

/// The functions that the host offers a plugin. Call them only during a call from the host, on the
/// host's thread. Each function copies its arguments.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Host {
    /// The first argument of each function below.
    pub context: *mut c_void,
    /// Queues one event. For use in `poll`.
    pub push_event: unsafe extern "C" fn(context: *mut c_void, event: *const Event),
    /// Reports why the current call is about to fail: the cause, and what the player can do.
    pub report_error: unsafe extern "C" fn(context: *mut c_void, message: Text),
    /// Call this before changing the terminal, with at most 256 bytes that undo the changes. After
    /// a crash the host writes them to `/dev/tty` and restores the terminal's modes. A plugin
    /// draws on `/dev/tty` too, because its standard output and error go to the log. On Windows,
    /// the terminal is `CONOUT$` and `CONIN$`.
    pub set_terminal_undo: unsafe extern "C" fn(context: *mut c_void, bytes: Array<u8>),
    /// The table of the host's extension `name`, or null if the host does not know the
    /// extension. The table lives until `close` returns.
    pub extension: unsafe extern "C" fn(context: *mut c_void, name: Text) -> *const c_void,
}

/// One `--option KEY=VALUE`. Every plugin gets all of them, and ignores keys it does not know.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Setting {
    /// The part before the first `=`.
    pub key: Text,
    /// The part after the first `=`.
    pub value: Text,
}

/// What a plugin is told when it opens.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Setup {
    /// A title for a window.
    pub title: Text,
    /// The size of the first stage, from which to choose the size of a window.
    pub stage: Size,
    /// The options, in the order given. Where a key is repeated, the last value counts.
    pub options: Array<Setting>,
}
