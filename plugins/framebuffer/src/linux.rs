//! Hooks for what minifb does while it creates its window, and has no settings for. The linker
//! redirects `getenv` to this module, and `dlsym`, through which minifb finds the functions of Xlib and
//! libwayland: see `build.rs`.
#![allow(unsafe_code)]

use nibbler_desktop::x11::BUILT_IN_INPUT_METHOD;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::mem::transmute;
use std::ptr::null_mut;
use std::sync::OnceLock;

type SetLocaleModifiers = unsafe extern "C" fn(*const c_char) -> *mut c_char;
type MapRaised = unsafe extern "C" fn(*mut c_void, c_ulong) -> c_int;

static SET_LOCALE_MODIFIERS: OnceLock<SetLocaleModifiers> = OnceLock::new();
static MAP_RAISED: OnceLock<MapRaised> = OnceLock::new();

thread_local! {
    static IS_CREATING_X11_WINDOW: Cell<bool> = const { Cell::new(false) };
}

/// Calls `create`, which creates minifb's window. On X11 that window is then not mapped yet.
pub fn with_hooks<T>(create: impl FnOnce() -> T) -> T {
    IS_CREATING_X11_WINDOW.set(!nibbler_desktop::uses_wayland());
    let window = create();
    IS_CREATING_X11_WINDOW.set(false);
    window
}

unsafe extern "C" {
    fn __real_dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn __real_getenv(name: *const c_char) -> *mut c_char;
}

/// Hides the compositor from minifb, which would prefer it to X11.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_getenv(name: *const c_char) -> *mut c_char {
    // SAFETY: the argument is that of `getenv`.
    unsafe {
        let is_wayland = CStr::from_ptr(name).to_bytes().starts_with(b"WAYLAND_");
        if is_wayland && IS_CREATING_X11_WINDOW.get() { null_mut() } else { __real_getenv(name) }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the arguments are those of `dlsym`, and each hook has its original's signature.
    unsafe {
        let real = __real_dlsym(library, name);
        match CStr::from_ptr(name).to_bytes() {
            b"XSetLocaleModifiers" if !real.is_null() => {
                SET_LOCALE_MODIFIERS
                    .get_or_init(|| transmute::<*mut c_void, SetLocaleModifiers>(real));
                choose_built_in_input_method as _
            }
            b"XMapRaised" if !real.is_null() => {
                MAP_RAISED.get_or_init(|| transmute::<*mut c_void, MapRaised>(real));
                map_unless_creating as _
            }
            name if !real.is_null() => nibbler_desktop::wayland::hook(name, real).unwrap_or(real),
            _ => real,
        }
    }
}

/// minifb opens the input method that `XMODIFIERS` names, and crashes if that is not running.
extern "C" fn choose_built_in_input_method(_: *const c_char) -> *mut c_char {
    let set = SET_LOCALE_MODIFIERS.get();
    // SAFETY: Xlib stays loaded, and copies the string.
    set.map_or(null_mut(), |set| unsafe { set(BUILT_IN_INPUT_METHOD.as_ptr()) })
}

/// minifb would map its window before the window has its class, its icon and its place.
unsafe extern "C" fn map_unless_creating(display: *mut c_void, window: c_ulong) -> c_int {
    match MAP_RAISED.get() {
        // SAFETY: Xlib stays loaded, and the arguments are those for the real function.
        Some(map) if !IS_CREATING_X11_WINDOW.get() => unsafe { map(display, window) },
        _ => 1,
    }
}
