//! Restores the terminal when a plugin crashes or exits, and names the plugin.
//!
//! The host knows only a terminal's modes, and "undo bytes" from the plugin, which it does not read.
#![allow(unsafe_code)]

use crate::family::exit::{allow_terminal_in_background, exit_at_once};
use crate::family::terminal::{Modes, Terminal};
use crate::streams;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    FrontEnd,
    Audio,
    Input,
}

/// An open plugin that is being watched.
#[derive(Clone, Copy)]
pub struct Guard(u64);

struct Plugin {
    guard: u64,
    role: Role,
    /// How a crash message names the plugin, if it runs in this process.
    description: Option<String>,
    /// The terminal, and its modes before any plugin changed them.
    terminal: Option<(Terminal, Modes)>,
    undo_bytes: Option<Vec<u8>>,
}

pub const LOG_ADVICE: &str = "What a plugin prints is kept only in the file of --log FILE";

/// The front end comes first.
static PLUGINS: Mutex<Vec<Plugin>> = Mutex::new(Vec::new());
/// A child that a plugin forks inherits the handlers, and must leave the terminal alone.
static GAME_PROCESS: OnceLock<u32> = OnceLock::new();

/// Handles the two crashes that are not signals: a library that calls `exit`, and a panic of the
/// host. A panic is left alone if `will_be_caught` returns true on its thread.
pub fn install(will_be_caught: fn() -> bool) {
    extern "C" fn at_exit() {
        let is_suspect = |it: &Plugin| it.role == Role::FrontEnd && it.description.is_some();
        if !is_forked_child() && PLUGINS.try_lock().is_ok_and(|all| all.iter().any(is_suspect)) {
            report_and_exit(&["ended the process, as a window does when it loses its display"]);
        }
    }
    GAME_PROCESS.get_or_init(std::process::id);
    // SAFETY: the function lives as long as the process.
    unsafe { libc::atexit(at_exit) };
    std::panic::set_hook(Box::new(move |info| {
        if !will_be_caught() {
            // The host has panicked, so the message must blame no plugin.
            if let Ok(mut plugins) = PLUGINS.try_lock() {
                for plugin in plugins.iter_mut() {
                    plugin.description = None;
                }
            }
            report_and_exit(&[&info.to_string()]);
        }
    }));
}

/// Saves the terminal's modes before a plugin opens. Only a plugin that runs in this process has
/// a `name`.
pub fn watch(role: Role, name: Option<&str>) -> Guard {
    static NEXT_GUARD: AtomicU64 = AtomicU64::new(0);
    let mut plugins = plugins();
    let guard = NEXT_GUARD.fetch_add(1, Relaxed);
    let changed_by_another = plugins.iter().filter(|it| it.undo_bytes.is_some());
    let original =
        changed_by_another.filter_map(|it| it.terminal.as_ref()).map(|it| &it.1).next().cloned();
    let terminal = Terminal::open();
    let modes = original.or_else(|| terminal.as_ref()?.modes());
    let (kind, index) = match role {
        Role::FrontEnd => ("front end", 0),
        Role::Audio => ("sound plugin", plugins.len()),
        Role::Input => ("input plugin", plugins.len()),
    };
    let description =
        name.map(|name| format!("the {kind} `{}` ", name.replace(char::is_control, "?")));
    plugins.insert(
        index,
        Plugin { guard, role, description, terminal: terminal.zip(modes), undo_bytes: None },
    );
    Guard(guard)
}

impl Guard {
    pub fn set_undo_bytes(self, bytes: Vec<u8>) {
        if let Some(plugin) = plugins().iter_mut().find(|it| it.guard == self.0) {
            plugin.undo_bytes = Some(bytes);
        }
    }

    /// Stops watching the plugin, and undoes its changes unless it closed `cleanly`.
    pub fn release(self, cleanly: bool) {
        let mut plugins = plugins();
        let released: Vec<_> = plugins.extract_if(.., |it| it.guard == self.0).collect();
        for plugin in released.iter().filter(|it| !cleanly && it.is_in_foreground()) {
            // The modes stay as they are while a front end is using the terminal.
            let is_in_use =
                plugins.iter().any(|it| it.role == Role::FrontEnd && it.undo_bytes.is_some());
            plugin.undo(!is_in_use);
        }
    }
}

/// Ends a relay whose game has died. The shell has taken the terminal back by now, but the
/// terminal is restored all the same.
pub fn exit_orphaned_relay() -> ! {
    exit_orphaned_relay_once();
    loop {
        std::thread::park();
    }
}

/// A relay learns of the game's death twice: from its channel and from the system. The second call
/// returns, so that the first can finish with the terminal. A signal handler may call this.
pub(crate) fn exit_orphaned_relay_once() {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    if HAS_BEGUN.swap(true, Relaxed) {
        return;
    }
    allow_terminal_in_background();
    if let Ok(plugins) = PLUGINS.try_lock() {
        for plugin in plugins.iter() {
            plugin.undo(plugin.role == Role::FrontEnd);
        }
    }
    exit_at_once(0)
}

/// Restores the terminal, says what happened, and ends the process. The function neither allocates
/// nor waits for a lock, so a signal handler may call it.
pub(crate) fn report_and_exit(what_happened: &[&str]) -> ! {
    if !is_forked_child() {
        let locked = PLUGINS.try_lock().ok();
        let plugins = locked.as_ref().map_or(&[][..], |plugins| plugins);
        for plugin in plugins.iter().rev().filter(|it| it.is_in_foreground()) {
            plugin.undo(true);
        }
        let write = streams::write_to_stderr;
        let named = |role| {
            plugins
                .iter()
                .filter(move |it| it.role == role)
                .filter_map(|it| it.description.as_deref())
        };
        write("nibbler: ");
        write(named(Role::FrontEnd).next().unwrap_or("the game "));
        for description in named(Role::Audio).chain(named(Role::Input)) {
            write("or ");
            write(description);
        }
        for text in what_happened {
            write(text);
        }
        if plugins.iter().any(|it| it.description.is_some()) {
            write(". ");
            write(LOG_ADVICE);
        }
        write("\n");
    }
    exit_at_once(1)
}

fn plugins() -> MutexGuard<'static, Vec<Plugin>> {
    PLUGINS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_forked_child() -> bool {
    GAME_PROCESS.get().is_some_and(|&game| game != std::process::id())
}

impl Plugin {
    fn is_in_foreground(&self) -> bool {
        self.terminal.as_ref().is_some_and(|(terminal, _)| terminal.is_in_foreground())
    }

    /// A plugin that has given no undo bytes has not changed the terminal.
    fn undo(&self, restores_modes: bool) {
        if let (Some((terminal, modes)), Some(bytes)) = (&self.terminal, &self.undo_bytes) {
            terminal.write(bytes);
            if restores_modes {
                terminal.set_modes(modes);
            }
        }
    }
}
