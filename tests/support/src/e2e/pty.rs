//! A pseudo-terminal, with an emulator to read its screen.

use crate::{detached, executable, try_wait_for, wait_for};
use rustix::fs::{Mode, OFlags, fcntl_setfl, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};

pub struct Pty {
    inner: Arc<Mutex<Inner>>,
    device: File,
}

struct Inner {
    /// `None` once the terminal has hung up.
    master: Option<File>,
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

impl Inner {
    fn drain(&mut self) {
        let mut fresh = Vec::new();
        if let Some(master) = &mut self.master {
            // The read fails with "would block", but keeps the bytes that it has read.
            _ = master.read_to_end(&mut fresh);
        }
        self.emulator.process(&fresh);
        self.bytes.append(&mut fresh);
    }
}

impl Pty {
    pub fn new(columns: u16, rows: u16) -> Self {
        let master =
            openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        grantpt(&master)
            .and(unlockpt(&master))
            .and(fcntl_setfl(&master, OFlags::NONBLOCK))
            .unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device =
            open(ptsname(&master, Vec::new()).unwrap(), flags, Mode::empty()).unwrap().into();
        let inner =
            Inner { master: Some(master.into()), emulator: Default::default(), bytes: Vec::new() };
        let pty = Self { inner: Arc::new(Mutex::new(inner)), device };
        pty.resize(columns, rows);
        // The game would block on a terminal that nobody reads.
        let weak = Arc::downgrade(&pty.inner);
        std::thread::spawn(move || {
            while weak.upgrade().map(|inner| inner.lock().map(|mut inner| inner.drain()).is_ok())
                == Some(true)
            {
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
        });
        pty
    }

    /// A command that has this pseudo-terminal as its controlling terminal.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = detached(&["--ctty"], program);
        let device = || self.device.try_clone().unwrap();
        command.stdin(device()).stdout(device()).stderr(device());
        command
    }

    pub fn nibbler(&self, arguments: &str) -> Command {
        let mut command = self.command(executable());
        command.args(arguments.split_whitespace());
        command
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.inner
            .lock()
            .unwrap()
            .emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        tcsetwinsize(
            &self.device,
            Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
    }

    /// Sends input, and waits while the terminal's buffer is full.
    pub fn write(&self, bytes: &(impl AsRef<[u8]> + ?Sized)) {
        let mut rest = bytes.as_ref();
        wait_for("the terminal to take its input", || {
            while !rest.is_empty() {
                match self.inner.lock().unwrap().master.as_ref().unwrap().write(rest) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
                    written => rest = &rest[written.unwrap()..],
                }
            }
            Some(())
        });
    }

    /// Types keys, by the names that xdotool has for them.
    pub fn press(&self, keys: &str) {
        let bytes = |key| match key {
            "Up" => "\x1b[A",
            "Down" => "\x1b[B",
            "Right" => "\x1b[C",
            "Left" => "\x1b[D",
            "Escape" => "\x1b",
            "space" => " ",
            "F4" => "\x1bOS",
            "ctrl+c" => "\x03",
            "ctrl+z" => "\x1a",
            key => key,
        };
        self.write(&keys.split(' ').map(bytes).collect::<String>());
    }

    pub fn hang_up(&self) {
        self.inner.lock().unwrap().master = None;
    }

    /// All that has been written to the terminal.
    pub fn bytes(&self) -> Vec<u8> {
        let mut inner = self.inner.lock().unwrap();
        inner.drain();
        inner.bytes.clone()
    }

    #[track_caller]
    pub fn until(&self, what: &str, wanted: impl Fn(&vt100::Screen) -> bool) -> vt100::Screen {
        let screen = || self.inner.lock().unwrap().emulator.screen().clone();
        try_wait_for(|| Some(screen()).filter(&wanted))
            .unwrap_or_else(|| panic!("no {what} in:\n{}", screen().contents()))
    }

    #[track_caller]
    pub fn until_text(&self, text: &str) -> String {
        self.until_texts(&[text])
    }

    /// Waits until all `texts` are on the screen at once, because a frame can arrive in pieces.
    #[track_caller]
    pub fn until_texts(&self, texts: &[&str]) -> String {
        self.until(&texts.join(" and "), |screen| {
            texts.iter().all(|text| screen.contents().contains(text))
        })
        .contents()
    }

    /// Waits until the terminal takes single keys, or whole lines. Wine's console changes that on
    /// its own, some time after a program's first read and after its exit.
    #[track_caller]
    pub fn until_raw(&self, is_raw: bool) {
        let modes = || tcgetattr(&self.device).unwrap().local_modes;
        wait_for("the mode", || (modes().contains(LocalModes::ICANON) != is_raw).then_some(()));
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        self.until("usable screen", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !screen.alternate_screen() && !screen.hide_cursor() && !has_mouse
        });
        let modes = tcgetattr(&self.device).unwrap().local_modes;
        assert!(
            modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG),
            "{modes:?}"
        );
    }
}
