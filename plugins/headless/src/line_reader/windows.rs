//! Windows cannot wait for a line of a pipe or a console with a timeout, so a thread reads those.

use super::line::{ReadOutcome, read_line, unreadable};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub const TERMINAL: &str = "CONOUT$";
pub const END_OF_INPUT_KEY: &str = "Ctrl-C";

/// The thread may be in a read when the plugin closes, so it lasts as long as the process.
static THREAD: Mutex<Option<ReaderThread>> = Mutex::new(None);

pub struct LineReader {
    /// `None` in a process that has no standard input.
    input: Option<File>,
}

impl Default for LineReader {
    fn default() -> Self {
        let handle = io::stdin().as_handle().try_clone_to_owned().ok();
        Self { input: handle.filter(|it| !it.as_raw_handle().is_null()).map(File::from) }
    }
}

impl LineReader {
    pub fn is_terminal(&self) -> bool {
        self.input.as_ref().is_some_and(File::is_terminal)
    }

    pub fn read(&mut self, timeout: Duration) -> Result<ReadOutcome, String> {
        let Some(input) = &self.input else { return Ok(ReadOutcome::EndOfInput) };
        let mut thread = THREAD.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *thread {
            Some(thread) => thread.read(timeout),
            None if !nibbler_system::can_block(input) => read_line(input, &mut Vec::new()),
            None => thread.insert(ReaderThread::start(input).map_err(unreadable)?).read(timeout),
        }
    }
}

/// Reads a line only when it is asked for one, so that it takes no keys from another front end.
struct ReaderThread {
    requests: Sender<()>,
    outcomes: Receiver<Result<ReadOutcome, String>>,
    is_reading: bool,
}

impl ReaderThread {
    fn start(input: &File) -> io::Result<Self> {
        nibbler_system::pin_library()?;
        let mut input: Box<dyn Read + Send> = if input.is_terminal() {
            // `io::stdin` gives UTF-8, whatever the console's code page.
            Box::new(io::stdin())
        } else {
            Box::new(input.try_clone()?)
        };
        let (requests, requested) = mpsc::channel();
        let (done, outcomes) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut partial_line = Vec::new();
            requested.iter().try_for_each(|()| done.send(read_line(&mut input, &mut partial_line)))
        })?;
        Ok(Self { requests, outcomes, is_reading: false })
    }

    fn read(&mut self, timeout: Duration) -> Result<ReadOutcome, String> {
        if !self.is_reading {
            _ = self.requests.send(());
        }
        let outcome = self.outcomes.recv_timeout(timeout).ok();
        self.is_reading = outcome.is_none();
        outcome.unwrap_or(Ok(ReadOutcome::Pending))
    }
}
