//! Chooses between X11 and Wayland. Both need hooks for functions that miniquad calls and has no
//! settings for. miniquad finds each function through `dlsym`, which the linker redirects to this
//! module: see `build.rs`.
#![allow(unsafe_code)]

use super::{wayland, x11};
use macroquad::miniquad::conf::Platform;
use nibbler_desktop::{APP_ID, NativeHandles};
use nibbler_plugin_api::Result;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};

#[derive(Clone, Copy)]
enum Backend {
    X11,
    Wayland,
}

thread_local! {
    /// Enables the hooks for later lookups on this thread. Earlier lookups keep the real functions.
    static BACKEND: Cell<Option<Backend>> = const { Cell::new(None) };
}

pub fn prepare() -> Platform {
    let (backend, platform) = if nibbler_desktop::uses_wayland() {
        (Backend::Wayland, wayland::platform_conf())
    } else {
        (Backend::X11, x11::platform_conf())
    };
    BACKEND.set(Some(backend));
    Platform { linux_wm_class: APP_ID, ..platform }
}

/// # Safety
/// miniquad keeps the window open for `'a`.
pub unsafe fn window_handles<'a>() -> Result<NativeHandles<'a>> {
    // SAFETY: the caller guarantees the lifetime.
    unsafe {
        match BACKEND.get() {
            Some(Backend::Wayland) => wayland::window_handles(),
            _ => x11::window_handles(),
        }
    }
}

pub fn opengl_advice() -> &'static str {
    match BACKEND.get() {
        Some(Backend::Wayland) => {
            "it needs EGL and a driver, on Debian libegl-mesa0 and libgl1-mesa-dri"
        }
        _ => "it needs GLX and a driver, on Debian libglx-mesa0 and libgl1-mesa-dri",
    }
}

unsafe extern "C" {
    fn __real_dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the arguments are those of `dlsym`, and `real` is the function of that name.
    unsafe {
        let real = __real_dlsym(library, name);
        let name = CStr::from_ptr(name).to_bytes();
        let hook = match BACKEND.get() {
            Some(Backend::X11) if !real.is_null() => x11::hook(name),
            Some(Backend::Wayland) if !real.is_null() => wayland::hook(name, real),
            _ => None,
        };
        hook.unwrap_or(real)
    }
}
