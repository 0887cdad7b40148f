//! Gives miniquad the scale of the outputs that show its window. Left alone, miniquad takes the
//! scale of whichever output announced one last.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::OnceLock;
use wayland_sys::client::{wayland_client_handle, wl_proxy};

type SetScale = unsafe extern "C" fn(*mut c_void, *mut wl_proxy, i32);

/// The handlers of a `wl_output` of version 3, which miniquad binds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct OutputListener {
    others: [unsafe extern "C" fn(); 3],
    scale: SetScale,
}

static TOOLKIT_SCALE: OnceLock<SetScale> = OnceLock::new();
static LISTENER: OnceLock<OutputListener> = OnceLock::new();

thread_local! {
    /// The scale of each of the toolkit's outputs, by its id.
    static SCALES: RefCell<BTreeMap<u32, i32>> = const { RefCell::new(BTreeMap::new()) };
    /// The ids of the outputs that show the window.
    static SHOWN_ON: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
    /// The scale that the toolkit has.
    static APPLIED: Cell<Option<i32>> = const { Cell::new(None) };
    /// Makes the toolkit resize its buffer to that scale.
    pub static RESIZE: RefCell<Option<Box<dyn Fn()>>> = const { RefCell::new(None) };
}

/// The listener to use in place of the toolkit's.
pub fn listener(original: OutputListener) -> &'static OutputListener {
    TOOLKIT_SCALE.get_or_init(|| original.scale);
    LISTENER.get_or_init(|| OutputListener { scale: record_scale, ..original })
}

/// Whether the `wl_output` with this id shows the window.
pub fn is_on_output(id: u32) -> bool {
    SHOWN_ON.with_borrow(|outputs| outputs.contains(&id))
}

pub fn set_on_output(id: u32, is_on: bool) {
    SHOWN_ON.with_borrow_mut(|outputs| {
        outputs.retain(|&output| output != id);
        if is_on {
            outputs.push(id);
        }
    });
    apply();
}

unsafe extern "C" fn record_scale(_: *mut c_void, output: *mut wl_proxy, scale: i32) {
    // SAFETY: the output lives, as this is its event.
    let id = unsafe { (wayland_client_handle().wl_proxy_get_id)(output) };
    SCALES.with_borrow_mut(|scales| scales.insert(id, scale.max(1)));
    apply();
}

/// A window on several outputs gets the highest scale. A window that is on no output yet gets the
/// first output's scale.
fn apply() {
    let wanted = SCALES.with_borrow(|scales| {
        let shown = scales.iter().filter(|&(&id, _)| is_on_output(id)).map(|(_, &scale)| scale);
        shown.max().or(APPLIED.get()).or(scales.values().next().copied())
    });
    if let (Some(set_scale), Some(scale)) = (TOOLKIT_SCALE.get(), wanted)
        && APPLIED.replace(wanted) != wanted
    {
        // SAFETY: miniquad's handler uses neither its data nor its output.
        unsafe { set_scale(null_mut(), null_mut(), scale) };
        RESIZE.with_borrow(|resize| {
            if let Some(resize) = resize {
                resize();
            }
        });
    }
}
