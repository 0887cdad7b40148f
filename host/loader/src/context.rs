//! The state behind the `context` pointer, which a plugin passes to each of the host's functions.
#![allow(unsafe_code)]

use crate::instance::{OpenParams, UndoHandler};
use nibbler_plugin_api::Point;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::drawing::PanelCommand;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::layout::Layout;
use std::cell::RefCell;
use std::ffi::c_void;
use std::path::PathBuf;

/// What the host's functions read, and what the plugin has passed them during the current call.
pub struct Context {
    pub on_undo: UndoHandler,
    pub last_window: Option<WindowState>,
    pub lender: Option<PathBuf>,
    pub events: RefCell<Vec<InputEvent>>,
    pub error: RefCell<Option<String>>,
    pub drawing: RefCell<DrawingResults>,
}

/// The drawing extension's last results, which the plugin has pointers to.
#[derive(Default)]
pub struct DrawingResults {
    pub path: Vec<Point>,
    pub triangles: Vec<Point>,
    pub layout: Layout,
    /// The commands point to the text in `layout`.
    pub commands: Vec<PanelCommand>,
}

impl Context {
    pub fn new(on_undo: UndoHandler, params: &OpenParams) -> Self {
        Self {
            on_undo,
            last_window: params.window,
            lender: params.lender.clone().map(PathBuf::from),
            events: RefCell::default(),
            error: RefCell::default(),
            drawing: RefCell::default(),
        }
    }

    /// # Safety
    /// `context` is null, or the one in the host's table of an open plugin.
    pub unsafe fn from_raw<'a>(context: *mut c_void) -> Option<&'a Self> {
        // SAFETY: the caller guarantees that the pointer is valid.
        unsafe { context.cast::<Self>().as_ref() }
    }
}
