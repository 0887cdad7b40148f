//! Puts text on the clipboard of a private desktop, and pastes it into the game's name field.

use crate::{Desktop, Home, wait_for};
use rustix::process::{Pid, Signal, kill_process};
use std::io::Write;
use std::process::{Child, Command, Stdio};

/// The keys that lead from a game to its name field.
pub const OPEN_NAME_FIELD: &str = "Tab Up Up Up Return Down Return";

/// The process that owns the clipboard, until it is dropped.
pub struct ClipboardOwner(Child);

impl ClipboardOwner {
    pub fn on_x11(desktop: &Desktop, text: &str) -> Self {
        let mut xclip = desktop.command("xclip");
        let owner = Self::start(xclip.args(["-quiet", "-selection", "clipboard"]), text);
        wait_for("the clipboard", || desktop.try_run("xclip -o -selection clipboard -t TARGETS"));
        owner
    }

    pub fn on_wayland(socket: &std::path::Path, text: &str) -> Self {
        let command = |program| {
            let mut command = Command::new(program);
            command.env("WAYLAND_DISPLAY", socket);
            command
        };
        let owner =
            Self::start(command("wl-copy").args(["--foreground", "--type=text/plain"]), text);
        let has_text =
            || command("wl-paste").arg("--list-types").output().unwrap().status.success();
        wait_for("the clipboard", || has_text().then_some(()));
        owner
    }

    fn start(command: &mut Command, text: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut owner = Self(command.spawn().unwrap());
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        owner
    }

    /// Stops the process, so that it answers no request.
    pub fn freeze(&self) {
        kill_process(Pid::from_child(&self.0), Signal::STOP).unwrap();
    }
}

impl Drop for ClipboardOwner {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Presses `shortcut` in the open name field, until the saved name has `expected`. The owner answers
/// in its own time, so Enter can overtake a paste.
pub fn paste_name(desktop: &Desktop, home: &Home, shortcut: &str, expected: &str) {
    wait_for("the pasted name", || {
        desktop.press(shortcut);
        desktop.press("Return Return");
        home.read("settings.toml").contains(expected).then_some(())
    });
}
