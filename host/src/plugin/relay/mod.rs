//! A plugin in a second copy of the executable, which relays the same calls over a socket pair.
//! That contains a crash, a hang or a leak. It is no sandbox.

mod child;
mod wire;

use super::vet::{Fault, OWN_EXECUTABLE};
use super::{Greeting, Instance, UndoKeeper, Wait};
use crate::process::signals;
pub use child::serve;
use nibbler_plugin_api::{Capacity, Cue, Event, Moment, Scene, Step};
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use wire::{Reply, Request, Wire};

pub const SUBCOMMAND: &str = "internal-relay";
const FREEZE: Duration = Duration::from_secs(4);
/// A first start of OpenGL is slow.
const FREEZE_IN_OPEN: Duration = Duration::from_secs(10);
/// No keyboard sends this many in a second.
const FLOOD: usize = 10_000;

pub struct Relay {
    child: Child,
    wire: Wire,
    is_patient: bool,
    pub keep_undo: UndoKeeper,
    capacity: Capacity,
    /// The revisions of the scene and the images that the child has.
    sent: (u64, u64),
    /// When the current second began, and its events so far.
    recent: (Instant, usize),
}

impl Relay {
    /// With `terminal`, the child has that in place of ours.
    pub fn spawn(path: &Path, is_patient: bool, terminal: Option<File>) -> Result<Self, Fault> {
        let spawn = || {
            let (ours, theirs) = UnixStream::pair()?;
            let mut command = Command::new(OWN_EXECUTABLE);
            command.arg0("nibbler").arg(SUBCOMMAND).arg(path).stdout(OwnedFd::from(theirs));
            if let Some(terminal) = terminal {
                command.arg("--own-terminal").stdin(terminal).stderr(std::process::Stdio::null());
            }
            io::Result::Ok((Wire::with_a_clock(ours)?, command.spawn()?))
        };
        let (wire, child) = spawn().map_err(|error| Fault::NoProcess(error.to_string()))?;
        let (capacity, sent, recent) = (Capacity::default(), (0, 0), (Instant::now(), 0));
        Ok(Self { child, wire, is_patient, keep_undo: Box::new(drop), capacity, sent, recent })
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Loads the library and opens it. This may follow `unload`.
    pub fn open(&mut self, greeting: &Greeting) -> Result<(), String> {
        self.sent = (0, 0);
        self.call(&Request::Open(greeting.clone()), FREEZE_IN_OPEN).map(drop)
    }

    /// Closes the plugin and unloads its library, but keeps the process.
    pub fn unload(&mut self) -> Result<(), String> {
        self.call(&Request::Close, FREEZE).map(drop)
    }

    fn call(&mut self, request: &Request, limit: Duration) -> Result<(Step, Vec<Event>), String> {
        self.wire.set_limit((!self.is_patient).then_some(limit));
        let mut sent = self.wire.send(request);
        loop {
            match std::mem::replace(&mut sent, Ok(())).and_then(|()| self.wire.receive()) {
                Ok(Reply::Undo(bytes)) => (self.keep_undo)(bytes),
                Ok(Reply::Done { outcome, events, capacity }) => {
                    self.capacity = capacity;
                    return outcome.map(|step| (step, events));
                }
                Err(error) => return Err(self.end(&error, limit)),
            }
        }
    }

    /// Ends the process, and says what became of it.
    fn end(&mut self, error: &io::Error, limit: Duration) -> String {
        _ = self.child.kill();
        let status = self.child.wait().ok();
        match (error.kind(), status.and_then(|it| it.code()), status.and_then(|it| it.signal())) {
            (io::ErrorKind::TimedOut, ..) => {
                format!("it froze for {} seconds, and was ended", limit.as_secs())
            }
            (io::ErrorKind::InvalidData, ..) => "it garbled its answers, and was ended".into(),
            (_, Some(code), _) => {
                format!("it exited with status {code}, as a window does when it loses its display")
            }
            (_, _, Some(libc::SIGKILL | libc::SIGTERM)) => "it was killed".into(),
            (_, _, signal) => format!("it crashed with {}", signals::name(signal.unwrap_or(0))),
        }
    }
}

impl Instance for Relay {
    fn capacity(&self) -> Capacity {
        self.capacity
    }

    fn poll(&mut self, wait: Wait, events: &mut Vec<Event>) -> Result<Step, String> {
        let (step, mut fresh) = self.call(&Request::Poll(wait), FREEZE)?;
        if self.recent.0.elapsed() > Duration::from_secs(1) {
            self.recent = (Instant::now(), 0);
        }
        self.recent.1 += fresh.len();
        if self.recent.1 > FLOOD && !self.is_patient {
            return Err(format!("it flooded the game with more than {FLOOD} events a second"));
        }
        events.append(&mut fresh);
        Ok(step)
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String> {
        let (revision, images_revision) =
            std::mem::replace(&mut self.sent, (scene.revision, scene.images_revision));
        let news = (revision != scene.revision).then(|| {
            let images = if images_revision == scene.images_revision {
                Default::default()
            } else {
                scene.images.clone()
            };
            Box::new(Scene { images, ..scene.clone() })
        });
        self.call(&Request::Draw(news, moment), FREEZE).map(drop)
    }

    fn play(&mut self, cue: &Cue) -> Result<(), String> {
        self.call(&Request::Play(cue.clone()), FREEZE).map(drop)
    }

    fn close(mut self: Box<Self>) -> Result<(), String> {
        self.unload()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
