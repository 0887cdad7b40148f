//! The game's side of a relay.

use super::protocol::{Connection, Reply, Request};
use crate::error::LoadError;
use crate::instance::{DisplayInfo, Instance, OpenParams, UndoHandler, Wait};
use crate::padding::Padding;
use nibbler_platform::child::{ChildProcess, ChildTerminal, Exit};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Cue, Meaning, Moment, Scene, Step};
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// The executable must answer `SUBCOMMAND PATH [--own-terminal] [--own-process]` by calling `serve`.
pub const SUBCOMMAND: &str = "internal-relay";
/// How the reason begins if a plugin has crashed its relay.
pub const CRASHED: &str = "it crashed with";
const CALL_TIMEOUT: Duration = Duration::from_secs(4);
/// A first start of OpenGL is slow.
const OPEN_TIMEOUT: Duration = Duration::from_secs(10);
/// No keyboard sends this many.
const MAX_EVENTS_PER_SECOND: usize = 10_000;

/// Dropping the value kills the relay's process.
pub struct Relay {
    pub process: ChildProcess,
    connection: Connection,
    lockstep: bool,
    pub(crate) on_undo: UndoHandler,
    display: DisplayInfo,
    /// Whether the child has the library in memory, which it may have after `unload` too.
    pub is_library_loaded: bool,
    has_extension: bool,
    pub ending: Option<Ending>,
    /// The revisions of the scene and the images that the child has.
    sent: (u64, u64),
    second_began: Instant,
    events_this_second: usize,
}

pub struct RelayOptions {
    /// Whether the plugin may take as long as it likes.
    pub lockstep: bool,
    /// Whether the plugin has asked for a process of its own, which then opens it only once.
    pub own_process: bool,
    pub terminal: ChildTerminal,
}

/// Why a relay's process is gone.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Froze,
    /// The process crashed, exited or was killed.
    Died,
}

impl Relay {
    pub fn spawn(path: &Path, options: RelayOptions) -> Result<Self, LoadError> {
        let RelayOptions { lockstep, own_process, terminal } = options;
        let mut arguments: Vec<&OsStr> = vec![SUBCOMMAND.as_ref(), path.as_ref()];
        if matches!(terminal, ChildTerminal::Dummy(..)) {
            arguments.push("--own-terminal".as_ref());
        }
        if own_process {
            arguments.push("--own-process".as_ref());
        }
        let (process, connection) = ChildProcess::spawn(&arguments, terminal)
            .and_then(|(process, channel)| {
                let connection = Connection::with_timeouts(channel, process.id())?;
                Ok((process, connection))
            })
            .map_err(|error| LoadError::NoProcess(error.to_string()))?;
        Ok(Self {
            process,
            connection,
            lockstep,
            on_undo: Box::new(drop),
            display: DisplayInfo::default(),
            is_library_loaded: false,
            has_extension: false,
            ending: None,
            sent: (0, 0),
            second_began: Instant::now(),
            events_this_second: 0,
        })
    }

    /// Loads the library and opens it, with this padding until it closes. This may follow `unload`.
    pub fn open(&mut self, params: &OpenParams, padding: &Padding) -> Result<(), String> {
        self.sent = (0, 0);
        self.call(&Request::Open(params.clone(), padding.clone()), OPEN_TIMEOUT).map(drop)
    }

    /// Polls for a step, and interrupts the plugin with a signal after each `interval`.
    pub fn interrupted_step(
        &mut self,
        interval: Duration,
    ) -> Result<(Vec<InputEvent>, Step), String> {
        self.call(&Request::InterruptedStep(interval), CALL_TIMEOUT)
    }

    /// Whether the plugin returns a table for `name`.
    pub fn has_extension(&mut self, name: &str) -> Result<bool, String> {
        self.call(&Request::FindExtension(name.into()), CALL_TIMEOUT).map(|_| self.has_extension)
    }

    /// Closes the plugin and unloads its library, but keeps the process.
    pub fn unload(&mut self) -> Result<(), String> {
        self.call(&Request::Close, CALL_TIMEOUT).map(drop)
    }

    fn call(
        &mut self,
        request: &Request,
        timeout: Duration,
    ) -> Result<(Vec<InputEvent>, Step), String> {
        self.connection.set_timeout((!self.lockstep).then_some(timeout));
        if let Err(error) = self.connection.send(request) {
            return Err(self.kill(&error, timeout));
        }
        loop {
            match self.connection.receive() {
                Ok(Reply::Undo(bytes)) => (self.on_undo)(bytes),
                Ok(Reply::HasExtension(answer)) => self.has_extension = answer,
                Ok(Reply::Done { outcome, display, is_library_loaded }) => {
                    self.display = display;
                    self.is_library_loaded = is_library_loaded;
                    return outcome;
                }
                Err(error) => return Err(self.kill(&error, timeout)),
            }
        }
    }

    /// Kills the process after the connection has failed with `error`, and says what happened.
    fn kill(&mut self, error: &io::Error, timeout: Duration) -> String {
        let has_frozen = error.kind() == io::ErrorKind::TimedOut;
        self.ending = Some(if has_frozen { Ending::Froze } else { Ending::Died });
        match (error.kind(), self.process.kill()) {
            (io::ErrorKind::TimedOut, _) => {
                format!("it froze for {} seconds, and was ended", timeout.as_secs())
            }
            (io::ErrorKind::InvalidData, _) => "it garbled its answers, and was ended".into(),
            (_, Ok(Exit::Status(code))) => {
                format!("it exited with status {code}, as a window does when it loses its display")
            }
            (_, Ok(Exit::Killed)) => "it was killed".into(),
            (_, Ok(Exit::Crashed(cause))) => format!("{CRASHED} {cause}"),
            (_, Err(_)) => format!("its connection failed: {error}"),
        }
    }
}

impl Instance for Relay {
    fn display(&self) -> DisplayInfo {
        self.display
    }

    fn poll(&mut self, wait: Wait) -> Result<(Vec<InputEvent>, Step), String> {
        let (events, step) = self.call(&Request::Poll(wait), CALL_TIMEOUT)?;
        if self.second_began.elapsed() > Duration::from_secs(1) {
            self.second_began = Instant::now();
            self.events_this_second = 0;
        }
        self.events_this_second += events.len();
        if self.events_this_second > MAX_EVENTS_PER_SECOND && !self.lockstep {
            return Err(format!(
                "it flooded the game with more than {MAX_EVENTS_PER_SECOND} events a second"
            ));
        }
        Ok((events, step))
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String> {
        let (revision, images_revision) =
            std::mem::replace(&mut self.sent, (scene.revision, scene.images_revision));
        let changed = (revision != scene.revision).then(|| {
            let images = if images_revision == scene.images_revision {
                Default::default()
            } else {
                scene.images.clone()
            };
            Box::new(Scene { images, ..scene.clone() })
        });
        self.call(&Request::Draw(changed, moment), CALL_TIMEOUT).map(drop)
    }

    fn describe(&mut self, meaning: &Meaning) -> Result<(), String> {
        self.call(&Request::Describe(meaning.clone().into()), CALL_TIMEOUT).map(drop)
    }

    fn play(&mut self, cue: &Cue) -> Result<(), String> {
        self.call(&Request::Play(cue.clone()), CALL_TIMEOUT).map(drop)
    }

    fn set_full_screen(&mut self, is_on: bool) -> Result<(), String> {
        self.call(&Request::SetFullScreen(is_on), CALL_TIMEOUT).map(drop)
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.call(&Request::Copy(text.into()), CALL_TIMEOUT).map(drop)
    }

    fn check_letters(&mut self, letters: &str) -> Result<(), String> {
        self.call(&Request::CheckLetters(letters.into()), CALL_TIMEOUT).map(drop)
    }

    fn close(mut self: Box<Self>) -> Result<(), String> {
        self.unload()
    }
}
