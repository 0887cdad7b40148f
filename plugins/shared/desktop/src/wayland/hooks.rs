//! Hears the events of the toolkit's `xdg_toplevel` and `wl_surface`. Neither toolkit exposes them,
//! and an object can have only one handler, so these hooks replace the functions that set it. minifb
//! sets a dispatcher, and miniquad a listener.
#![allow(unsafe_code)]

use super::{scale, toplevel};
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use wayland_client::protocol::wl_data_device;
use wayland_sys::client::{wayland_client_handle, wl_proxy};
use wayland_sys::common::{wl_argument, wl_array, wl_dispatcher_func_t as Dispatcher, wl_message};

type AddDispatcher =
    unsafe extern "C" fn(*mut wl_proxy, Dispatcher, *const c_void, *mut c_void) -> c_int;
type AddListener = unsafe extern "C" fn(*mut wl_proxy, *const c_void, *mut c_void) -> c_int;
type Configure = unsafe extern "C" fn(*mut c_void, *mut wl_proxy, i32, i32, *const wl_array);
type SurfaceConfigure = unsafe extern "C" fn(*mut c_void, *mut wl_proxy, u32);

/// The handlers of an `xdg_toplevel` of version 1, which both toolkits bind.
#[repr(C)]
#[derive(Clone, Copy)]
struct ToplevelListener {
    configure: Configure,
    close: unsafe extern "C" fn(*mut c_void, *mut wl_proxy),
}

/// The opcodes of events.
const TOPLEVEL_CONFIGURE: u32 = 0;
const SURFACE_ENTER: u32 = 0;
const SURFACE_LEAVE: u32 = 1;
/// The opcode of a request of `xdg_surface`.
const ACK_CONFIGURE: u32 = 4;

static ADD_DISPATCHER: OnceLock<AddDispatcher> = OnceLock::new();
static ADD_LISTENER: OnceLock<AddListener> = OnceLock::new();
static TOOLKIT_DISPATCHER: OnceLock<Dispatcher> = OnceLock::new();
static TOOLKIT_CONFIGURE: OnceLock<Configure> = OnceLock::new();
static TOOLKIT_SURFACE_CONFIGURE: OnceLock<SurfaceConfigure> = OnceLock::new();
/// An `xdg_surface` has this one handler.
static SURFACE_LISTENER: SurfaceConfigure = configure_surface;
static LISTENER: OnceLock<ToplevelListener> = OnceLock::new();

thread_local! {
    /// The window's surface. minifb has another for its cursor.
    static SURFACE: Cell<*mut wl_proxy> = const { Cell::new(null_mut()) };
}

/// The replacement for a function of libwayland, which has the same signature. A plugin calls this
/// from its wrapper of `dlsym`.
///
/// # Safety
/// `real` is the function `name`.
pub unsafe fn hook(name: &[u8], real: *mut c_void) -> Option<*mut c_void> {
    // SAFETY: the functions of these names have these types.
    unsafe {
        match name {
            b"wl_proxy_add_dispatcher" => {
                ADD_DISPATCHER.get_or_init(|| transmute::<*mut c_void, AddDispatcher>(real));
                Some(add_dispatcher as _)
            }
            b"wl_proxy_add_listener" => {
                ADD_LISTENER.get_or_init(|| transmute::<*mut c_void, AddListener>(real));
                Some(add_listener as _)
            }
            _ => None,
        }
    }
}

/// Follows which outputs show the window. miniquad gives its surface no handler to replace.
///
/// # Safety
/// `surface` is a live `wl_surface`.
pub unsafe fn watch_surface(surface: *mut wl_proxy) {
    let client = wayland_client_handle();
    SURFACE.set(surface);
    // SAFETY: the proxy lives, and the dispatcher uses no data.
    unsafe {
        if (client.wl_proxy_get_listener)(surface).is_null() {
            (client.wl_proxy_add_dispatcher)(surface, dispatch_surface, null(), null_mut());
        }
    }
}

/// # Safety
/// The proxy lives.
unsafe fn interface_name<'a>(proxy: *mut wl_proxy) -> &'a [u8] {
    // SAFETY: the proxy lives, and the name of its interface is static.
    unsafe { CStr::from_ptr((wayland_client_handle().wl_proxy_get_class)(proxy)).to_bytes() }
}

unsafe extern "C" fn add_dispatcher(
    proxy: *mut wl_proxy,
    dispatcher: Dispatcher,
    implementation: *const c_void,
    data: *mut c_void,
) -> c_int {
    // SAFETY: the arguments are those for the real function.
    unsafe {
        let dispatcher = match interface_name(proxy) {
            b"xdg_toplevel" => {
                toplevel::record(proxy);
                TOOLKIT_DISPATCHER.get_or_init(|| dispatcher);
                dispatch_toplevel
            }
            // minifb ignores a surface's events.
            b"wl_surface" => dispatch_surface,
            _ => dispatcher,
        };
        ADD_DISPATCHER.get().map_or(-1, |add| add(proxy, dispatcher, implementation, data))
    }
}

unsafe extern "C" fn add_listener(
    proxy: *mut wl_proxy,
    mut listener: *const c_void,
    data: *mut c_void,
) -> c_int {
    // SAFETY: the arguments are those for the real function, so each listener has its interface's type.
    // miniquad's data device has a version with `release`, and the game makes no request of it.
    unsafe {
        if interface_name(proxy) == b"xdg_toplevel" {
            let original = *listener.cast::<ToplevelListener>();
            toplevel::record(proxy);
            TOOLKIT_CONFIGURE.get_or_init(|| original.configure);
            let ours = LISTENER.get_or_init(|| ToplevelListener { configure, ..original });
            listener = std::ptr::from_ref(ours).cast();
            scale::RESIZE.set(Some(Box::new(move || {
                let (width, height) = toplevel::current_size();
                let no_states = wl_array { size: 0, alloc: 0, data: null_mut() };
                (original.configure)(data, proxy, width, height, &no_states);
            })));
        }
        if interface_name(proxy) == b"xdg_surface" {
            TOOLKIT_SURFACE_CONFIGURE.get_or_init(|| *listener.cast());
            listener = std::ptr::from_ref(&SURFACE_LISTENER).cast();
        }
        if interface_name(proxy) == b"wl_output" {
            listener = std::ptr::from_ref(scale::listener(*listener.cast())).cast();
        }
        // weston honours only the last offer that it makes, which would go to miniquad's device.
        if interface_name(proxy) == b"wl_data_device" {
            let release = wl_data_device::REQ_RELEASE_OPCODE.into();
            (wayland_client_handle().wl_proxy_marshal_array)(proxy, release, null_mut());
        }
        ADD_LISTENER.get().map_or(-1, |add| add(proxy, listener, data))
    }
}

unsafe extern "C" fn dispatch_toplevel(
    implementation: *const c_void,
    proxy: *mut c_void,
    opcode: u32,
    message: *const wl_message,
    arguments: *const wl_argument,
) -> c_int {
    let Some(dispatch) = TOOLKIT_DISPATCHER.get() else { return 0 };
    // SAFETY: the arguments are those of an event, and `configure` has two integers and an array.
    unsafe {
        if opcode != TOPLEVEL_CONFIGURE {
            return dispatch(implementation, proxy, opcode, message, arguments);
        }
        let [width, height, states] = arguments.cast::<[wl_argument; 3]>().read();
        let (width, height) = toplevel::configure(width.i, height.i, to_slice(states.a));
        let arguments = [wl_argument { i: width }, wl_argument { i: height }, states];
        dispatch(implementation, proxy, opcode, message, arguments.as_ptr())
    }
}

unsafe extern "C" fn configure(
    data: *mut c_void,
    proxy: *mut wl_proxy,
    width: i32,
    height: i32,
    states: *const wl_array,
) {
    let Some(configure) = TOOLKIT_CONFIGURE.get() else { return };
    // SAFETY: the arguments are those of a `configure` event.
    unsafe {
        let (width, height) = toplevel::configure(width, height, to_slice(states));
        configure(data, proxy, width, height, states);
    }
}

/// miniquad commits its old buffer with the answer, which is a protocol error if the size is fixed. The
/// commit is then left to the next frame, which has the new size.
unsafe extern "C" fn configure_surface(data: *mut c_void, proxy: *mut wl_proxy, serial: u32) {
    // SAFETY: the arguments are those of a `configure` event, and the request takes its serial.
    unsafe {
        if toplevel::is_size_fixed() {
            let mut serial = wl_argument { u: serial };
            (wayland_client_handle().wl_proxy_marshal_array)(proxy, ACK_CONFIGURE, &mut serial);
        } else if let Some(configure) = TOOLKIT_SURFACE_CONFIGURE.get() {
            configure(data, proxy, serial);
        }
    }
}

unsafe extern "C" fn dispatch_surface(
    _: *const c_void,
    proxy: *mut c_void,
    opcode: u32,
    _: *const wl_message,
    arguments: *const wl_argument,
) -> c_int {
    if proxy.cast() != SURFACE.get() || !matches!(opcode, SURFACE_ENTER | SURFACE_LEAVE) {
        return 0;
    }
    // SAFETY: the argument of these events is an output's proxy, or null once that is destroyed.
    let id = unsafe {
        let output = (*arguments).o.cast_mut();
        (!output.is_null()).then(|| (wayland_client_handle().wl_proxy_get_id)(output.cast()))
    };
    if let Some(id) = id {
        scale::set_on_output(id, opcode == SURFACE_ENTER);
    }
    0
}

/// # Safety
/// The array holds `u32` values, and lives for `'a`.
unsafe fn to_slice<'a>(array: *const wl_array) -> &'a [u32] {
    // SAFETY: the caller guarantees the array, whose data may be null only if it is empty.
    unsafe {
        match (*array).size / size_of::<u32>() {
            0 => &[],
            count => std::slice::from_raw_parts((*array).data.cast(), count),
        }
    }
}
