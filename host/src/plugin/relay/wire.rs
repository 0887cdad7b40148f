//! The messages between the game and its relay. Both are the same executable, so there is no version.

use crate::plugin::{Greeting, Wait};
use crate::process::signals;
use nibbler_plugin_api::{Capacity, Cue, Event, Moment, Scene, Step};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

/// Waiting is counted in slices and not by a clock, so time spent suspended is at most one.
const SLICE: Duration = Duration::from_millis(100);
const LIMIT_WHEN_QUITTING: Duration = Duration::from_secs(1);
const LONGEST_MESSAGE: u32 = 128 << 20;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Open(Greeting),
    Poll(Wait),
    /// The scene if it has changed, with its images if they have.
    Draw(Option<Box<Scene>>, Moment),
    Play(Cue),
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Sent at once, since the call that it comes from may never end.
    Undo(Vec<u8>),
    Done {
        outcome: Result<Step, String>,
        events: Vec<Event>,
        capacity: Capacity,
    },
}

pub struct Wire {
    stream: UnixStream,
    limit: Option<Duration>,
    waited: Duration,
}

impl Wire {
    pub fn new(stream: UnixStream) -> Self {
        Self { stream, limit: None, waited: Duration::ZERO }
    }

    pub fn with_a_clock(stream: UnixStream) -> io::Result<Self> {
        stream.set_read_timeout(Some(SLICE))?;
        stream.set_write_timeout(Some(SLICE))?;
        Ok(Self::new(stream))
    }

    /// How long all that follows may wait in all.
    pub fn set_limit(&mut self, limit: Option<Duration>) {
        (self.limit, self.waited) = (limit, Duration::ZERO);
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut bytes = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
        let length = bytes.len() as u32 - 4;
        bytes[..4].copy_from_slice(&length.to_ne_bytes());
        self.transfer(bytes.len(), |mut stream, done| stream.write(&bytes[done..]))
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut length = [0; 4];
        self.transfer(4, |mut stream, done| stream.read(&mut length[done..]))?;
        let length = Some(u32::from_ne_bytes(length))
            .filter(|&it| it <= LONGEST_MESSAGE)
            .ok_or(ErrorKind::InvalidData)?;
        let mut bytes = vec![0; length as usize];
        self.transfer(bytes.len(), |mut stream, done| stream.read(&mut bytes[done..]))?;
        postcard::from_bytes(&bytes).map_err(|_| ErrorKind::InvalidData.into())
    }

    fn transfer(
        &mut self,
        length: usize,
        mut part: impl FnMut(&UnixStream, usize) -> io::Result<usize>,
    ) -> io::Result<()> {
        let mut done = 0;
        while done < length {
            match part(&self.stream, done).map_err(|error| error.kind()) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => done += count,
                Err(ErrorKind::Interrupted) => {}
                Err(ErrorKind::WouldBlock) => self.waited += SLICE,
                Err(other) => return Err(other.into()),
            }
            let limit =
                if signals::quit_requested() { Some(LIMIT_WHEN_QUITTING) } else { self.limit };
            if limit.is_some_and(|limit| self.waited >= limit) {
                return Err(ErrorKind::TimedOut.into());
            }
        }
        Ok(())
    }
}
