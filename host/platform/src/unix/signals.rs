//! Turns signals into flags that the game loop reads, and reports crashes.
#![allow(unsafe_code)]

use crate::crash_guard;
use libc::*;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// If the loop has not ended this long after a signal to quit, a plugin is stuck.
const QUIT_TIMEOUT_SECONDS: u32 = 3;

const QUIT_SIGNALS: [c_int; 7] = [SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM];
const CRASH_SIGNALS: [c_int; 7] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS];

static QUIT: AtomicBool = AtomicBool::new(false);
static SUSPEND: AtomicBool = AtomicBool::new(false);
static CONTINUED: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // Under nohup, a hang-up stays ignored.
    let hang_up = (current_action(SIGHUP).sa_sigaction != SIG_IGN).then_some(SIGHUP);
    for signal in QUIT_SIGNALS.into_iter().chain(hang_up) {
        // SAFETY: `request_quit` makes only calls that are allowed in a signal handler.
        _ = unsafe { signal_hook::low_level::register(signal, request_quit) };
        let_interrupt(signal);
    }
    _ = signal_hook::flag::register(SIGTSTP, &SUSPEND);
    let_interrupt(SIGTSTP);
    // After `bg` and `fg`, the call that stopped the process must go on, so this signal
    // interrupts no call.
    _ = signal_hook::flag::register(SIGCONT, &CONTINUED);

    for signal in CRASH_SIGNALS.into_iter().chain([SIGALRM]) {
        set_handler(signal, report_crash);
    }
}

/// Makes a write beyond the limit on file size an ordinary error, where it would end the process.
pub fn ignore_file_size_limit() {
    set_disposition(SIGXFSZ, SIG_IGN);
}

/// A relay shares the game's terminal, and so gets its signals too. The relay leaves them to the
/// game, and ends only when the game does.
pub(super) fn install_in_relay() {
    extern "C" fn exit(_: c_int) {
        crash_guard::exit_orphaned_relay_once();
    }
    for signal in [SIGINT, SIGQUIT, SIGHUP, SIGTSTP] {
        set_disposition(signal, SIG_IGN);
    }
    // Rust's own handler would swallow the first of these that is sent by `raise` or `kill`.
    for signal in [SIGSEGV, SIGBUS] {
        set_disposition(signal, SIG_DFL);
    }
    crate::process::signal_parent_death(|signal| set_handler(signal, exit));
}

/// Makes `signal` interrupt a system call, and do nothing else.
pub(super) fn only_interrupt(signal: c_int) {
    extern "C" fn do_nothing(_: c_int) {}
    set_handler(signal, do_nothing);
    let_interrupt(signal);
}

/// Has the system reap each child that ends from now on.
pub(super) fn leave_no_zombies() {
    set_disposition(SIGCHLD, SIG_IGN);
}

pub fn quit_requested() -> bool {
    QUIT.load(SeqCst)
}

pub fn take_suspend_request() -> bool {
    SUSPEND.swap(false, SeqCst)
}

/// Whether the process has been stopped and continued, perhaps by a signal that cannot be caught.
pub fn take_continued() -> bool {
    CONTINUED.swap(false, SeqCst)
}

#[derive(Clone, Copy)]
pub enum StopTarget {
    Process,
    /// Ctrl-Z in raw mode sends no signal, so the rest of the job, such as `make`, is stopped too.
    Job,
}

/// Stops the process, and returns when it is continued.
pub fn stop(target: StopTarget) {
    let handler = current_action(SIGTSTP);
    set_disposition(SIGTSTP, SIG_DFL);
    let signal = rustix::process::Signal::TSTP;
    _ = match target {
        StopTarget::Process => rustix::process::kill_process(rustix::process::getpid(), signal),
        StopTarget::Job => rustix::process::kill_current_process_group(signal),
    };
    set_action(SIGTSTP, &handler);
    take_continued();
}

pub(super) fn describe(signal: c_int) -> &'static str {
    match signal {
        SIGSEGV => "a segmentation fault (SIGSEGV)",
        SIGBUS => "a bus error (SIGBUS)",
        SIGILL => "an illegal instruction (SIGILL)",
        SIGFPE => "an arithmetic error (SIGFPE)",
        SIGABRT => "an abort (SIGABRT)",
        _ => "a fatal signal",
    }
}

fn request_quit() {
    if !QUIT.swap(true, SeqCst) {
        // SAFETY: `alarm` only starts a timer.
        unsafe { alarm(QUIT_TIMEOUT_SECONDS) };
    }
}

extern "C" fn report_crash(signal: c_int) {
    match signal {
        SIGALRM => crash_guard::report_and_exit(&["did not stop when asked"]),
        _ => crash_guard::report_and_exit(&["crashed with ", describe(signal)]),
    }
}

/// signal-hook restarts interrupted calls, but this signal must end a plugin's blocking read.
fn let_interrupt(signal: c_int) {
    let mut action = current_action(signal);
    action.sa_flags &= !SA_RESTART;
    set_action(signal, &action);
}

fn set_handler(signal: c_int, handler: extern "C" fn(c_int)) {
    set_disposition(signal, handler as sighandler_t);
}

/// A handler runs on the alternate stack, so that it can report a stack overflow.
fn set_disposition(signal: c_int, disposition: sighandler_t) {
    let mut action = current_action(signal);
    action.sa_sigaction = disposition;
    action.sa_flags = SA_ONSTACK;
    set_action(signal, &action);
}

fn current_action(signal: c_int) -> sigaction {
    // SAFETY: an action is plain data, and the call only fills it in.
    unsafe {
        let mut action = std::mem::zeroed();
        sigaction(signal, std::ptr::null(), &mut action);
        action
    }
}

fn set_action(signal: c_int, action: &sigaction) {
    // SAFETY: the handlers of this module make only calls that are allowed in a signal handler.
    unsafe { sigaction(signal, action, std::ptr::null_mut()) };
}
