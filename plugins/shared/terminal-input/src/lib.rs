//! Turns the terminal's bytes into the events of the ABI, and notes the terminal's replies.

#![forbid(unsafe_code)]

pub mod flood;
mod keys;
mod mouse;
mod parser;
pub mod report;
#[cfg(test)]
mod tests;

use crate::flood::FloodFilter;
use crate::report::{FOCUS_GRACE_PERIOD, Report};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use parser::{ESCAPE_TIMEOUT, Introducer, Parser, Sequence, Token};
use std::time::{Duration, Instant};

/// Asks which flags of kitty's keyboard protocol are in force. Nothing waits for the reply, since
/// most terminals send none.
pub const KEYBOARD_QUERY: &str = "\x1b[?u";
/// The flag of the keyboard protocol for repeats and releases.
const REPORT_EVENT_TYPES: u32 = 0b10;

/// Writes four characters of ambiguous width in the second row, and asks where the cursor is.
pub const WIDTH_QUERY: &str = "\x1b[2;1H─▀·▲\x1b[6n\x1b[1K";
/// The cursor's column after `WIDTH_QUERY`, if each character took one column.
const NARROW_COLUMN: u32 = 5;

pub struct Input {
    parser: Parser,
    flood: FloodFilter,
    opened: Instant,
    gained_focus: bool,
    has_releases: bool,
    has_wide_ambiguous: Option<bool>,
}

impl Input {
    pub fn new(now: Instant) -> Self {
        Self {
            parser: Parser::new(now),
            flood: FloodFilter::new(now),
            opened: now,
            gained_focus: false,
            has_releases: false,
            has_wide_ambiguous: None,
        }
    }

    /// Whether the terminal reports key releases.
    pub fn has_releases(&self) -> bool {
        self.has_releases
    }

    /// Whether the terminal has replied that characters of ambiguous width take two columns.
    pub fn has_wide_ambiguous(&self) -> bool {
        self.has_wide_ambiguous == Some(true)
    }

    /// When `decode` is due even if no bytes come.
    pub fn deadline(&self) -> Option<Instant> {
        self.parser.deadline()
    }

    /// How far a poll may overrun its timeout. An Esc that is left undecided would be lost if the
    /// host reopened the plugin, and the turn of a split arrow would miss its tick.
    pub fn overtime(&self) -> Duration {
        if self.parser.has_pending_escape() { ESCAPE_TIMEOUT } else { Duration::ZERO }
    }

    /// Returns the events for the bytes of one read, which may have found none.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Report> {
        let mut tokens = self.parser.parse(bytes, now);
        self.flood.detect_paste(&mut tokens, now);
        let report = |token| {
            let event = match token {
                Token::Mouse(bytes) => return mouse::from_x10(bytes).map(Report::Mouse),
                Token::Sequence(sequence) if let Some(mouse) = mouse::from_sequence(&sequence) => {
                    return Some(Report::Mouse(mouse));
                }
                Token::Sequence(sequence) => self.translate(&sequence, now)?,
                Token::Character { character, alt } => keys::from_character(character, alt)?,
                Token::Pasted(character) => {
                    Event { character: character.into(), ..Event::new(EVENT_PASTE) }
                }
            };
            Some(Report::Event(replace_signal_keys(event)))
        };
        let mut events = tokens.into_iter().filter_map(report).collect();
        self.flood.limit_rate(&mut events, now);
        events
    }

    fn translate(&mut self, sequence: &Sequence, now: Instant) -> Option<Event> {
        let number_after = |prefix| sequence.parameters.strip_prefix(prefix)?.parse::<u32>().ok();
        match (sequence.introducer, sequence.parameters.as_str(), sequence.last) {
            (Introducer::Csi, "", 'I') => {
                self.gained_focus = true;
                Some(Event::new(EVENT_FOCUS_GAINED))
            }
            (Introducer::Csi, "", 'O') => {
                let is_real = self.gained_focus || now - self.opened > FOCUS_GRACE_PERIOD;
                is_real.then_some(Event::new(EVENT_FOCUS_LOST))
            }
            (Introducer::Csi, _, 'u') if let Some(flags) = number_after("?") => {
                self.has_releases = flags & REPORT_EVENT_TYPES != 0;
                None
            }
            (Introducer::Csi, _, 'R') if let Some(column) = number_after("2;") => {
                self.has_wide_ambiguous.get_or_insert(column > NARROW_COLUMN);
                None
            }
            _ => {
                let event = keys::from_sequence(sequence)?;
                if event.kind != EVENT_KEY_DOWN {
                    self.has_releases = true;
                }
                Some(event)
            }
        }
    }
}

/// Raw mode keeps Ctrl-C and Ctrl-Z from being signals.
fn replace_signal_keys(event: Event) -> Event {
    match (event.kind, event.modifiers, char::from_u32(event.key)) {
        (EVENT_KEY_DOWN, MODIFIER_CONTROL, Some('c')) => Event::new(EVENT_INTERRUPT),
        (EVENT_KEY_DOWN, MODIFIER_CONTROL, Some('z')) => Event::new(EVENT_SUSPEND),
        _ => event,
    }
}
