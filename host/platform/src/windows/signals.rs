//! Turns the console's events into a flag that the game loop reads, and reports crashes.
#![allow(unsafe_code)]

use super::exit::exit_at_once;
use crate::crash_guard;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Diagnostics::Debug::*;
use windows_sys::core::BOOL;

/// If the loop has not ended this long after a request to quit, a plugin is stuck. Windows allows
/// five seconds after the console is closed.
const QUIT_TIMEOUT: Duration = Duration::from_secs(3);

/// The status of a relay whose console was closed. This status tells the game to quit too.
pub(super) const CONSOLE_CLOSED: NTSTATUS = DBG_CONTROL_C;

static QUIT: AtomicBool = AtomicBool::new(false);
/// Whether this process is the game, and no child of it.
static IS_GAME: AtomicBool = AtomicBool::new(false);

pub fn install() {
    /// This runs on a new thread.
    extern "system" fn on_console_event(_event: u32) -> BOOL {
        quit_and_wait()
    }
    IS_GAME.store(true, SeqCst);
    handle_events(on_console_event);
}

pub(super) fn is_game() -> bool {
    IS_GAME.load(SeqCst)
}

pub(super) fn request_quit() {
    QUIT.store(true, SeqCst);
}

/// Asks the game to quit, and blocks. If a handler returned, Windows would end the process before
/// the game was saved.
pub(super) fn quit_and_wait() -> ! {
    request_quit();
    std::thread::sleep(QUIT_TIMEOUT);
    crash_guard::report_and_exit(&["did not stop when asked"])
}

/// A relay shares the game's console, and so gets its events too. It leaves Ctrl-C to the game. When
/// the console closes, Windows tells the game only after the relay has ended, so the relay ends at
/// once. A crash ends a child with the exception as its status.
pub(super) fn install_in_child() {
    extern "system" fn on_console_event(event: u32) -> BOOL {
        match event {
            CTRL_C_EVENT | CTRL_BREAK_EVENT => TRUE,
            _ => exit_at_once(CONSOLE_CLOSED),
        }
    }
    handle_events(on_console_event);
}

fn handle_events(on_console_event: extern "system" fn(u32) -> BOOL) {
    unsafe extern "system" fn on_exception(it: *const EXCEPTION_POINTERS) -> i32 {
        // SAFETY: the system passes a valid record.
        crash(unsafe { (*(*it).ExceptionRecord).ExceptionCode })
    }
    extern "C" fn on_abort(_signal: libc::c_int) {
        crash(STATUS_FATAL_APP_EXIT)
    }
    // SAFETY: the handlers live as long as the process.
    unsafe {
        // Otherwise a crash or a bad DLL would wait for a click in a dialog.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
        SetConsoleCtrlHandler(Some(on_console_event), TRUE);
        SetUnhandledExceptionFilter(Some(on_exception));
        libc::signal(libc::SIGABRT, on_abort as *const () as libc::sighandler_t);
    }
}

fn crash(exception: NTSTATUS) -> ! {
    if is_game() {
        crash_guard::report_and_exit(&["crashed with ", describe(exception)])
    } else {
        exit_at_once(exception)
    }
}

pub fn quit_requested() -> bool {
    QUIT.load(SeqCst)
}

/// Whether a process's status is that of an exception, and not a number that it chose, such as -1.
pub(super) fn is_exception(status: NTSTATUS) -> bool {
    matches!(status as u32 >> 16, 0x4000 | 0x8000 | 0xc000 | 0xe06d)
}

pub(super) fn describe(exception: NTSTATUS) -> &'static str {
    match exception {
        STATUS_ACCESS_VIOLATION => "an access violation",
        STATUS_STACK_OVERFLOW => "a stack overflow",
        STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        // Rust and the newer C library abort with the second of these.
        STATUS_FATAL_APP_EXIT | STATUS_STACK_BUFFER_OVERRUN => "an abort",
        _ => "an exception",
    }
}

// Windows has no limit on file size and no job control, so the rest has nothing to do.

pub fn ignore_file_size_limit() {}

pub fn take_suspend_request() -> bool {
    false
}

pub fn take_continued() -> bool {
    false
}

#[derive(Clone, Copy)]
pub enum StopTarget {
    Process,
    Job,
}

pub fn stop(_: StopTarget) {}
