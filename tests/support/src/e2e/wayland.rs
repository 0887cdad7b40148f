//! A private Wayland compositor for one test. It is a window on a private X server, through which it
//! gets real keys and its picture can be read.

use crate::{Desktop, RunningGame, detached, nibbler, wait_for};
use rustix::process::{Pid, Signal, geteuid, kill_process};
use serde_json::Value;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// sway refuses to run as root, so root runs it as the user `nobody`.
const NOBODY: u32 = 65534;

pub struct Compositor {
    process: Child,
    pub desktop: Desktop,
    /// The compositor's own window on the desktop.
    pub window: String,
    pub socket: PathBuf,
    /// The compositor's `XDG_RUNTIME_DIR`.
    folder: TempDir,
}

impl Compositor {
    /// Starts weston, with keyboard layouts such as `fr,ru`.
    pub fn weston(layouts: &str) -> Self {
        let (desktop, folder) = (Desktop::start(1280, 900), private_folder());
        desktop.set_layout(layouts);
        // Without the animations, each picture is the game's own.
        let config = folder.path().join("weston.ini");
        let effects = "startup-animation=none\nclose-animation=none\npanel-position=none";
        fs::write(&config, format!("[shell]\n{effects}\nbackground-image=\n")).unwrap();
        let mut weston = desktop.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--idle-time=0"]);
        weston.args(["--width=1200", "--height=800", "--socket=wayland-1"]);
        weston.arg(format!("--config={}", config.display()));
        Self::start(weston, "Weston", desktop, folder)
    }

    /// Starts sway, with keyboard layouts such as `fr,ru`.
    pub fn sway(layouts: &str) -> Self {
        let (desktop, folder) = (Desktop::start(1280, 900), private_folder());
        let config = folder.path().join("config");
        let keyboard = format!("input * xkb_layout {layouts}");
        fs::write(&config, format!("xwayland disable\nswaybg_command -\n{keyboard}\n")).unwrap();
        let mut sway = desktop.command("setpriv");
        if geteuid().is_root() {
            for path in [folder.path(), &config] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            sway.arg(format!("--reuid={NOBODY}")).arg(format!("--regid={NOBODY}"));
            sway.arg("--clear-groups");
        }
        sway.args(["sway", "--config"]).arg(config).env("SWAYSOCK", folder.path().join("sway"));
        sway.env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman");
        Self::start(sway, "wlroots", desktop, folder)
    }

    fn start(mut command: Command, title: &str, desktop: Desktop, folder: TempDir) -> Self {
        command.env("XDG_RUNTIME_DIR", folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let process = command.spawn().unwrap();
        let socket = folder.path().join("wayland-1");
        let mut this = Self { process, desktop, window: String::new(), socket, folder };
        wait_for("the compositor's socket", || {
            assert!(this.process.try_wait().unwrap().is_none(), "{command:?} failed");
            this.socket.exists().then_some(())
        });
        this.window = this.desktop.window(title);
        this
    }

    /// A command for the game, which has this compositor and no X display.
    pub fn nibbler(&self, arguments: &str) -> Command {
        let mut command = nibbler(arguments);
        command.env("WAYLAND_DISPLAY", &self.socket);
        command
    }

    /// Starts the game, and waits until its board is on the screen.
    pub fn play(&self, renderer: &str, arguments: &str) -> RunningGame {
        self.start_game(&mut self.nibbler(&format!("--renderer {renderer} --seed 7 {arguments}")))
    }

    pub fn start_game(&self, command: &mut Command) -> RunningGame {
        self.wait_for_empty_screen();
        let game = RunningGame::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_for("the board", || self.desktop.board_bounds());
        game
    }

    pub fn wait_for_empty_screen(&self) {
        wait_for("the last board to go", || self.desktop.board_bounds().is_none().then_some(()));
    }

    /// Sends sway a command, and returns its answer.
    #[track_caller]
    pub fn swaymsg(&self, arguments: &str) -> Value {
        let mut swaymsg = detached(&[], "swaymsg");
        swaymsg.args(arguments.split(' ')).env("SWAYSOCK", self.folder.path().join("sway"));
        let output = swaymsg.output().unwrap();
        assert!(output.status.success(), "`swaymsg {arguments}` failed: {output:?}");
        serde_json::from_slice(&output.stdout).unwrap_or_default()
    }

    pub fn stop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            // SIGTERM, unlike SIGKILL, lets weston end its helpers.
            _ = kill_process(Pid::from_child(&self.process), Signal::TERM);
            _ = self.process.wait();
        }
    }
}

impl Drop for Compositor {
    fn drop(&mut self) {
        self.stop();
    }
}

fn private_folder() -> TempDir {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir().unwrap()
}
