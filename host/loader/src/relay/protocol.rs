//! The messages between the game and its relay. Both are the same executable, so there is no version.

use crate::instance::{DisplayInfo, OpenParams, Wait};
use crate::padding::Padding;
use nibbler_platform::child::{self, Channel};
use nibbler_platform::{process, signals};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Cue, Meaning, Moment, Scene, Step};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

/// Waiting is counted in slices and not by a clock, so that a suspension counts as one slice.
const WAIT_SLICE: Duration = Duration::from_millis(100);
const TIMEOUT_WHEN_QUITTING: Duration = Duration::from_secs(1);
const MAX_MESSAGE_SIZE: u32 = 128 << 20;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Open(OpenParams, Padding),
    Poll(Wait),
    /// The scene if it has changed, with its images only if those have changed too.
    Draw(Option<Box<Scene>>, Moment),
    Describe(Box<Meaning>),
    Play(Cue),
    SetFullScreen(bool),
    Copy(String),
    CheckLetters(String),
    Close,
    /// A poll for a step, which a signal interrupts after each such interval.
    InterruptedStep(Duration),
    FindExtension(String),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The undo bytes are sent at once, since the call that set them may never end.
    Undo(Vec<u8>),
    /// The answer to `FindExtension`, which `Done` follows.
    HasExtension(bool),
    Done {
        outcome: Result<(Vec<InputEvent>, Step), String>,
        display: DisplayInfo,
        is_library_loaded: bool,
    },
}

pub struct Connection {
    channel: Channel,
    timeout: Option<Duration>,
    waited: Duration,
    /// The id of the process at the other end, if this end has timeouts.
    peer: Option<u32>,
}

impl Connection {
    pub fn new(channel: Channel) -> Self {
        Self { channel, timeout: None, waited: Duration::ZERO, peer: None }
    }

    pub fn with_timeouts(channel: Channel, peer: u32) -> io::Result<Self> {
        Ok(Self { peer: Some(peer), ..Self::new(child::with_timeout(channel, WAIT_SLICE)?) })
    }

    /// Limits the total wait of all the calls that follow.
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
        self.waited = Duration::ZERO;
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut bytes = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
        let length = bytes.len() as u32 - 4;
        bytes[..4].copy_from_slice(&length.to_ne_bytes());
        self.transfer(bytes.len(), |channel, done| channel.write(&bytes[done..]))
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut length = [0; 4];
        self.transfer(4, |channel, done| channel.read(&mut length[done..]))?;
        let length = u32::from_ne_bytes(length);
        if length > MAX_MESSAGE_SIZE {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut bytes = vec![0; length as usize];
        self.transfer(bytes.len(), |channel, done| channel.read(&mut bytes[done..]))?;
        postcard::from_bytes(&bytes).map_err(|_| ErrorKind::InvalidData.into())
    }

    fn transfer(
        &mut self,
        length: usize,
        mut part: impl FnMut(&mut Channel, usize) -> io::Result<usize>,
    ) -> io::Result<()> {
        let mut done = 0;
        while done < length {
            match part(&mut self.channel, done) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => done += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                // A plugin may stand at a breakpoint for as long as its author likes.
                Err(_)
                    if self.peer.is_some_and(process::is_debugged)
                        && !signals::quit_requested() => {}
                Err(_) => self.waited += WAIT_SLICE,
            }
            let timeout =
                if signals::quit_requested() { Some(TIMEOUT_WHEN_QUITTING) } else { self.timeout };
            if timeout.is_some_and(|timeout| self.waited >= timeout) {
                return Err(ErrorKind::TimedOut.into());
            }
        }
        Ok(())
    }
}
