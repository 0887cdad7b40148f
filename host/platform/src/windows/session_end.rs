//! Hears that the user is signing out. Once a process has loaded `user32.dll`, as most front ends
//! do, Windows tells only its windows of that, and no longer its console handler.
#![allow(unsafe_code)]

use super::child::SPAWNING;
use super::signals;
use libloading::os::windows::Library;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::{Once, OnceLock};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::core::{BOOL, PCWSTR};
use windows_sys::w;

/// A run that is shorter than this, as most scripts are, is spared the cost of a window.
const DELAY: Duration = Duration::from_secs(1);
const WM_ENDSESSION: u32 = 0x16;
const GWLP_WNDPROC: i32 = -4;

type Procedure = unsafe extern "system" fn(HWND, u32, WPARAM, LPARAM) -> LRESULT;
type Pointer = *mut c_void;
#[rustfmt::skip]
type CreateWindow = unsafe extern "system" fn(
    u32, PCWSTR, PCWSTR, u32, i32, i32, i32, i32, HWND, Pointer, Pointer, Pointer,
) -> HWND;
type SetProcedure = unsafe extern "system" fn(HWND, i32, Procedure) -> isize;
/// Room for a `MSG`, which is never looked into.
type Message = [usize; 8];
type GetMessage = unsafe extern "system" fn(*mut Message, HWND, u32, u32) -> BOOL;

static DEFAULT_PROCEDURE: OnceLock<Procedure> = OnceLock::new();

/// Opens a hidden window if `user32.dll` is loaded. The host does not link that library itself.
pub fn watch() {
    static WATCHING: Once = Once::new();
    if signals::is_game()
        && let Ok(user32) = Library::open_already_loaded("user32.dll")
    {
        // SAFETY: this is the system's library.
        let listen = move || unsafe { run(&user32) };
        WATCHING.call_once(|| _ = std::thread::Builder::new().spawn(listen));
    }
}

/// # Safety
/// The library is `user32.dll`.
unsafe fn run(user32: &Library) -> Result<(), libloading::Error> {
    std::thread::sleep(DELAY);
    // SAFETY: the functions of these names have these types, and the message has room.
    unsafe {
        let default = *user32.get::<Procedure>("DefWindowProcW")?;
        DEFAULT_PROCEDURE.get_or_init(|| default);
        let create = user32.get::<CreateWindow>("CreateWindowExW")?;
        let none = null_mut();
        // Under Wine, the first window starts a process.
        let spawning = SPAWNING.lock();
        let window = create(0, w!("STATIC"), null(), 0, 0, 0, 0, 0, none, none, none, none);
        drop(spawning);
        user32.get::<SetProcedure>("SetWindowLongPtrW")?(window, GWLP_WNDPROC, procedure);
        // Windows sends the message, so it reaches the procedure during this call.
        let get_message = user32.get::<GetMessage>("GetMessageW")?;
        while !window.is_null() && get_message(&mut Message::default(), window, 0, 0) > 0 {}
    }
    Ok(())
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && w != 0 {
        signals::quit_and_wait();
    }
    // SAFETY: the arguments are those of a message.
    DEFAULT_PROCEDURE.get().map_or(0, |default| unsafe { default(window, message, w, l) })
}
