//! Signals become flags that the game loop reads.
#![allow(unsafe_code)]

use super::rescue;
use libc::c_int;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// If the loop has not ended by then, a plugin is stuck, and the process ends without it.
const SECONDS_TO_QUIT: u32 = 3;

static QUIT: AtomicBool = AtomicBool::new(false);
static SUSPEND: AtomicBool = AtomicBool::new(false);
static CONTINUED: AtomicBool = AtomicBool::new(false);

pub fn install() {
    use libc::*;
    for signal in [SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGTSTP, SIGCONT]
    {
        handle(signal, note);
    }
    // Under nohup, a hang-up stays ignored.
    if handle(SIGHUP, note) == SIG_IGN {
        set_action(SIGHUP, SIG_IGN);
    }
    for signal in [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGALRM] {
        handle(signal, give_up);
    }
}

/// A file beyond the limit on size is then an error like any other.
pub fn survive_file_limits() {
    set_action(libc::SIGXFSZ, libc::SIG_IGN);
}

/// A relay shares the game's terminal, and so gets its signals too. It leaves them to the game, and
/// ends only when that does.
pub fn install_in_relay() {
    extern "C" fn leave(_: c_int) {
        rescue::leave()
    }
    for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP, libc::SIGTSTP] {
        set_action(signal, libc::SIG_IGN);
    }
    // Rust's own handler would swallow the first of these that is sent by `raise` or `kill`.
    for signal in [libc::SIGSEGV, libc::SIGBUS] {
        set_action(signal, libc::SIG_DFL);
    }
    handle(libc::SIGRTMIN(), leave);
    // SAFETY: it only asks for a signal when the parent dies.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGRTMIN()) };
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

#[derive(PartialEq)]
pub enum Stop {
    Process,
    /// Ctrl-Z in raw mode sends no signal, so the rest of the job, such as `make`, is told too.
    Job,
}

/// Returns when the process is continued.
pub fn stop(what: Stop) {
    set_action(libc::SIGTSTP, libc::SIG_DFL);
    // SAFETY: it only sends a signal.
    unsafe {
        libc::kill(if what == Stop::Job { 0 } else { libc::getpid() }, libc::SIGTSTP);
    }
    handle(libc::SIGTSTP, note);
    take_continued();
}

extern "C" fn note(signal: c_int) {
    match signal {
        libc::SIGTSTP => SUSPEND.store(true, SeqCst),
        libc::SIGCONT => CONTINUED.store(true, SeqCst),
        _ if QUIT.swap(true, SeqCst) => {}
        // SAFETY: `alarm` may be called in a signal handler.
        _ => _ = unsafe { libc::alarm(SECONDS_TO_QUIT) },
    }
}

extern "C" fn give_up(signal: c_int) {
    match signal {
        libc::SIGALRM => rescue::abandon(&["did not stop when asked"]),
        _ => rescue::abandon(&["crashed with ", name(signal)]),
    }
}

pub fn name(signal: c_int) -> &'static str {
    match signal {
        libc::SIGSEGV => "a segmentation fault (SIGSEGV)",
        libc::SIGBUS => "a bus error (SIGBUS)",
        libc::SIGILL => "an illegal instruction (SIGILL)",
        libc::SIGFPE => "an arithmetic error (SIGFPE)",
        libc::SIGABRT => "an abort (SIGABRT)",

        _ => "a fatal signal",
    }
}

fn handle(signal: c_int, handler: extern "C" fn(c_int)) -> libc::sighandler_t {
    set_action(signal, handler as libc::sighandler_t)
}

/// A signal ends a plugin's wait, except `SIGCONT`: after `bg` and `fg`, the call that stopped the
/// process must go on. Returns the previous handler.
fn set_action(signal: c_int, handler: libc::sighandler_t) -> libc::sighandler_t {
    // SAFETY: the actions are plain data, and the handlers here do only what handlers may.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = std::mem::zeroed();
        action.sa_sigaction = handler;
        action.sa_flags =
            libc::SA_ONSTACK | if signal == libc::SIGCONT { libc::SA_RESTART } else { 0 };
        libc::sigaction(signal, &action, &mut previous);
        previous.sa_sigaction
    }
}
