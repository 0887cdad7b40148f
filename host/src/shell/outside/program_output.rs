//! Reads what a bot's program prints: its answers, and its chatter for the log.

use super::link::Fault;
use nibbler_engine::{Command, Direction};
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::script::{ScriptError, ScriptLine, is_comment};
use std::io::{self, BufRead, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::Instant;

const MAX_LINE_BYTES: u64 = 4096;
/// An answer and all the lines that are skipped before it may not be longer than this.
const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// What all bots print beyond this is dropped, so that they cannot fill a disk or a terminal.
const MAX_LOGGED_BYTES: usize = 4 << 20;
/// Further keys in one answer are ignored, so that a bot cannot flood a replay or a network packet.
const MAX_COMMANDS: usize = 8;
/// In the order of [`Direction::ALL`].
const ARROWS: [u32; 4] = [KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP];

/// Is set once standard error is where the bots' messages belong.
static LOG_IS_OPEN: OnceLock<()> = OnceLock::new();

pub enum Printed {
    /// A line in the syntax of an answer, and when it came.
    Keys(Vec<Command>, Instant),
    /// One or more lines that are no answer, and what is wrong with the first.
    Chatter(Fault),
    /// Nothing more will be read.
    End(Fault),
}

/// The log that a bot's messages go to.
struct Log;

/// Lets the bots' messages through to standard error. Until then they wait in their pipes.
pub fn open_log() {
    LOG_IS_OPEN.get_or_init(|| ());
}

pub fn copy_to_log(mut errors: impl Read) {
    LOG_IS_OPEN.wait();
    _ = io::copy(&mut errors, &mut Log);
}

pub fn read_answers(output: impl BufRead, printed: &SyncSender<Printed>) {
    let mut output = output.take(MAX_ANSWER_BYTES);
    let mut is_chattering = false;
    let end = loop {
        let line = match read_line(&mut output) {
            Ok(line) if is_comment(&line) => continue,
            Ok(line) => line,
            Err(_) if output.limit() == 0 => break Fault::TooLong(MAX_ANSWER_BYTES),
            Err(fault) => break fault,
        };
        let next = match parse(&line).or_else(|fault| after_prompt(&line).ok_or(fault)) {
            Ok(commands) => {
                output.set_limit(MAX_ANSWER_BYTES);
                is_chattering = false;
                Printed::Keys(commands, Instant::now())
            }
            Err(fault) => {
                if LOG_IS_OPEN.get().is_some() {
                    _ = writeln!(Log, "{}", nibbler_content::file::printable(line.trim_end()));
                }
                if std::mem::replace(&mut is_chattering, true) {
                    continue;
                }
                Printed::Chatter(fault)
            }
        };
        if printed.send(next).is_err() {
            return;
        }
    };
    _ = printed.send(Printed::End(end));
}

fn read_line(output: &mut io::Take<impl BufRead>) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    match output.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes).unwrap_or(0) as u64 {
        length if length == 0 || output.limit() == 0 => Err(Fault::Ended),
        1..=MAX_LINE_BYTES => Ok(String::from_utf8_lossy(&bytes).into()),
        _ => Err(Fault::TooLong(MAX_LINE_BYTES)),
    }
}

/// The direction at the end of a line such as `Loading...Left`, where other text had no line break.
fn after_prompt(line: &str) -> Option<Vec<Command>> {
    let (_, word) = line.trim_end().rsplit_once(['.', '>', '!'])?;
    let is_direction = |commands: &Vec<Command>| !commands.is_empty() && !word.contains(' ');
    parse(word).ok().filter(is_direction)
}

/// Every word of the headless syntax is allowed, and only the arrows count.
fn parse(line: &str) -> Result<Vec<Command>, Fault> {
    let mut events = Vec::new();
    for word in line.split_whitespace() {
        let parsed = word.parse::<ScriptLine>().map_err(|error| match error {
            ScriptError::UnknownWord(word) => {
                Fault::Garbled(format!("{word:?} is not Up, Down, Left or Right"))
            }
            other => Fault::Garbled(other.to_string()),
        })?;
        events.extend(parsed.events(&[]).unwrap_or_default());
    }
    let command = |event| {
        let InputEvent::Basic(event) = event else { return None };
        let direction = Direction::ALL[ARROWS.iter().position(|&key| key == event.key)?];
        Some(match event.kind {
            EVENT_KEY_DOWN => Command::Press { player: 0, direction },
            _ => Command::Release { player: 0, direction },
        })
    };
    Ok(events.into_iter().filter_map(command).take(MAX_COMMANDS).collect())
}

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        static LOGGED: AtomicUsize = AtomicUsize::new(0);
        let before = LOGGED.fetch_add(bytes.len(), Relaxed);
        // A log that cannot be written must not hold the bot up.
        _ = match MAX_LOGGED_BYTES.checked_sub(before) {
            Some(room) if bytes.len() <= room => io::stderr().write_all(bytes),
            Some(_) => {
                writeln!(io::stderr(), "\nnibbler: the rest of what the bots print is left out")
            }
            None => Ok(()),
        };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
