//! A Unix terminal, whose input and output are both bytes with escape sequences.

mod modes;
mod tty;

use crate::emulator::{Emulator, env_var};
use crate::output::Output;
use crate::palette::ColorDepth;
use nibbler_cells::{Charset, Grid, TextDisplay};
use nibbler_plugin_api::abi::EVENT_CLOSE;
use nibbler_plugin_api::{Event, Result, Setup};
use nibbler_terminal_input::report::Report;
use nibbler_terminal_input::{self as input, Input};
use std::time::{Duration, Instant};
use tty::{Reading, Tty};

/// The most bytes of one read, which also limits the events of one poll.
const READ_SIZE: usize = 512;

pub struct Device {
    tty: Tty,
    charset: Charset,
    color: bool,
    input: Input,
    output: Output,
}

impl Device {
    pub fn open(setup: &Setup, depth: Option<ColorDepth>, has_mouse: bool) -> Result<Self> {
        let depth = depth.unwrap_or_else(|| ColorDepth::detect(env_var));
        let mut tty = Tty::open(setup, modes::for_emulator(Emulator::detect(env_var), has_mouse)?)?;
        tty.write(input::KEYBOARD_QUERY.as_bytes());
        let charset = detect_charset();
        if charset != Charset::Ascii {
            tty.write(input::WIDTH_QUERY.as_bytes());
        }
        let input = Input::new(Instant::now());
        let output = Output::new(depth);
        Ok(Self { tty, charset, color: depth != ColorDepth::None, input, output })
    }

    pub fn display(&self) -> TextDisplay {
        let (columns, rows) = self.tty.size();
        let charset = match self.charset {
            Charset::Unicode | Charset::WithoutEmoji if self.input.has_wide_ambiguous() => {
                Charset::Unambiguous
            }
            charset => charset,
        };
        TextDisplay { columns, rows, charset, color: self.color }
    }

    pub fn has_releases(&self) -> bool {
        self.input.has_releases()
    }

    /// Makes the next `draw` write everything.
    pub fn invalidate(&mut self) {
        self.output.invalidate();
    }

    pub fn write(&mut self, sequence: &str) -> Result<()> {
        self.tty.write(sequence.as_bytes());
        Ok(())
    }

    pub fn draw(&mut self, grid: &Grid) {
        self.tty.write(self.output.update(grid).as_bytes());
    }

    /// Returns at the first events or at the timeout, however many bytes keep coming.
    pub fn read_events(&mut self, timeout: Duration) -> Vec<Report> {
        let end = Instant::now() + timeout;
        let mut buffer = [0; READ_SIZE];
        loop {
            let latest = end + self.input.overtime();
            let wake = self.input.deadline().map_or(latest, |deadline| deadline.min(latest));
            let wait = wake.saturating_duration_since(Instant::now());
            let events = match self.tty.read(&mut buffer, wait) {
                Reading::Bytes(bytes) => self.input.decode(bytes, Instant::now()),
                Reading::Interrupted => return Vec::new(),
                Reading::HungUp => return vec![Report::Event(Event::new(EVENT_CLOSE))],
            };
            if !events.is_empty() || Instant::now() >= end + self.input.overtime() {
                return events;
            }
        }
    }
}

fn detect_charset() -> Charset {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(env_var).unwrap_or_default();
    match Emulator::detect(env_var) {
        _ if !locale.to_lowercase().replace('-', "").contains("utf8") => Charset::Ascii,
        // The Linux console supports UTF-8, but its font has neither braille nor emoji.
        Emulator::LinuxConsole => Charset::Ascii,
        // rxvt draws an empty box for a character from a colour font.
        Emulator::Rxvt => Charset::WithoutEmoji,
        _ => Charset::Unicode,
    }
}
