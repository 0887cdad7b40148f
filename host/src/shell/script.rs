//! The input of `--script`: a line for each step.

use super::expectation::Expectation;
use crate::disk;
use crate::error::Error;
use nibbler_content::file::{self, FileError, Location, ParseError};
use nibbler_platform::streams;
use nibbler_plugin_api::abi::EVENT_CLOSE;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::script::{self, ScriptReader};
use nibbler_plugin_api::{Event, Panel, Step};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

const MAX_FILE_SIZE: u64 = 16 << 20;
/// How long a pipe is given to show that it has another line, once the game has ended.
const LAST_LINE_TIMEOUT: Duration = Duration::from_millis(200);
/// A pipe may never run out of empty lines.
const MAX_TRAILING_LINES: usize = 1000;
const MAX_LINE_BYTES: usize = 1 << 16;

pub struct Script {
    path: PathBuf,
    lines: Lines,
    reader: ScriptReader,
}

enum Lines {
    Whole(io::Lines<Cursor<String>>),
    /// A pipe is read on another thread, since its writer may wait for the trace.
    Stream(Receiver<Result<String, String>>),
}

impl Script {
    /// A file with a wrong word is refused before the game starts.
    pub fn open(path: &Path) -> Result<Self, Error> {
        // A front end that reads standard input must neither take the script nor find other input.
        let stdin = streams::take_stdin().map_err(|error| unreadable(error).in_file(path))?;
        let (path, lines) = if path == Path::new("-") {
            ("standard input".into(), stream(stdin))
        } else if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            let pipe = File::open(path).map_err(|error| unreadable(error).in_file(path))?;
            (path.into(), stream(pipe))
        } else {
            let text = read_and_check(path).map_err(|it| it.in_file(path))?;
            (path.into(), Lines::Whole(Cursor::new(text).lines()))
        };
        Ok(Self { path, lines, reader: ScriptReader::default() })
    }

    /// The events of the next line. The script's end closes the game. `panels` are those on the
    /// screen, whose lines a click can name.
    pub fn poll(
        &mut self,
        panels: &[Panel],
        timeout: Duration,
    ) -> Result<(Vec<InputEvent>, Step), FileError> {
        if self.reader.take_wait() {
            return Ok((Vec::new(), Step::Complete));
        }
        let line = match self.next_line(timeout) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok((Vec::new(), Step::Pending)),
            Err(_) => return Ok((vec![Event::new(EVENT_CLOSE).into()], Step::Complete)),
        };
        let number = self.reader.line_number() as usize + 1;
        let read = line.and_then(|line| {
            check(&line)?;
            self.reader.read(&line, panels).map_err(|error| error.to_string())
        });
        read.map_err(|cause| at_line(number, cause).in_file(&self.path))
    }

    /// The number of the first line that the game has not come to, unless those are all empty or comments.
    pub fn first_unread_line(&mut self) -> Option<usize> {
        let first = self.reader.line_number() as usize + 1;
        let lines = std::iter::from_fn(|| self.next_line(LAST_LINE_TIMEOUT).ok());
        let is_blank = |line: &String| line.trim().is_empty() || script::is_comment(line);
        lines
            .take(MAX_TRAILING_LINES)
            .position(|line| !line.as_ref().is_ok_and(is_blank))
            .map(|it| first + it)
    }

    fn next_line(&mut self, timeout: Duration) -> Result<Result<String, String>, RecvTimeoutError> {
        match &mut self.lines {
            Lines::Whole(lines) => {
                Ok(lines.next().ok_or(RecvTimeoutError::Disconnected)?.map_err(|it| it.to_string()))
            }
            Lines::Stream(lines) => lines.recv_timeout(timeout),
        }
    }
}

fn check(line: &str) -> Result<(), String> {
    match script::expectation(line) {
        Some(text) => Expectation::parse(text).map(drop),
        None => script::check(line).map_err(|error| error.to_string()),
    }
}

fn read_and_check(path: &Path) -> Result<String, ParseError> {
    let text = file::decode(&disk::user_files().read(path, MAX_FILE_SIZE)?)?;
    for (line, number) in text.lines().zip(1..) {
        if line.len() >= MAX_LINE_BYTES {
            return Err(at_line(number, too_long()));
        }
        check(line).map_err(|cause| at_line(number, cause))?;
    }
    Ok(text)
}

fn stream(input: File) -> Lines {
    let (sender, lines) = sync_channel(0);
    std::thread::spawn(move || {
        let mut input = BufReader::new(input);
        loop {
            let mut bytes = Vec::new();
            let line =
                match (&mut input).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
                    Ok(0) => return,
                    Ok(1..=MAX_LINE_BYTES) => Ok(String::from_utf8_lossy(&bytes).into()),
                    Ok(_) => Err(too_long()),
                    Err(error) => Err(unreadable(error).cause),
                };
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    Lines::Stream(lines)
}

fn too_long() -> String {
    format!("the line is longer than {MAX_LINE_BYTES} bytes")
}

fn unreadable(error: io::Error) -> ParseError {
    ParseError::new(format!("it cannot be read: {error}"))
}

fn at_line(line: usize, cause: String) -> ParseError {
    Location { line, column: 1 }.error(cause)
}
