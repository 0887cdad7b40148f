//! Splits the terminal's bytes into characters, escape sequences and pasted text.
//!
//! The parser never waits and keeps only a few bytes. Every unfinished sequence has a deadline,
//! because Esc and Alt send the same bytes as the start of a sequence.

use crate::flood::{MAX_PASTE_LENGTH, Pastable};
use std::time::{Duration, Instant};

/// How long to wait for the rest of a sequence whose start may be a whole key, such as Esc.
pub const ESCAPE_TIMEOUT: Duration = Duration::from_millis(70);
/// How long to wait for the rest of a sequence that cannot be a whole key yet.
pub const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(250);
/// How long to wait for the rest of a paste.
pub const PASTE_TIMEOUT: Duration = Duration::from_secs(1);
/// A sequence whose parameters are longer is dropped.
const MAX_PARAMETERS_LENGTH: usize = 128;
/// No single key sends more bytes.
const MAX_KEY_LENGTH: usize = 32;

const ESC: u8 = 0x1B;
const BELL: u8 = 0x07;
const CONTROL_C: u8 = 0x03;
const CONTROL_Z: u8 = 0x1A;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A character, which may be a control character. A terminal marks Alt with a leading `ESC`.
    Character {
        character: char,
        alt: bool,
    },
    Sequence(Sequence),
    /// The three bytes of an X10 mouse report.
    Mouse([u8; 3]),
    Pasted(char),
}

impl Pastable for Token {
    fn character(&self) -> Option<char> {
        match *self {
            Self::Character { character, alt: false } => Some(character),
            _ => None,
        }
    }

    fn pasted(character: char) -> Self {
        Self::Pasted(character)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub introducer: Introducer,
    /// Everything between the introducer and the last byte.
    pub parameters: String,
    pub last: char,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Introducer {
    /// `ESC [`
    Csi,
    /// `ESC O`
    Ss3,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Ground,
    Escape,
    Sequence(Introducer),
    /// An X10 mouse report, which ends in three arbitrary bytes.
    Mouse {
        bytes: [u8; 3],
        count: usize,
    },
    /// After the introducer of an OSC, DCS, APC, PM or SOS string. No key sends such a string.
    StringStart,
    String,
    StringEscape,
    /// `matched` counts the bytes of `PASTE_END` that have come, and `length` the characters.
    Paste {
        matched: usize,
        length: usize,
    },
}

pub struct Parser {
    state: State,
    /// Whether an extra `ESC` came before the current character or sequence.
    alt: bool,
    parameters: String,
    /// The bytes of an unfinished character.
    utf8: Vec<u8>,
    last_read: Instant,
    /// The time from which the current state's timeout counts.
    last_progress: Instant,
}

impl Parser {
    pub fn new(now: Instant) -> Self {
        Self {
            state: State::Ground,
            alt: false,
            parameters: String::new(),
            utf8: Vec::new(),
            last_read: now,
            last_progress: now,
        }
    }

    /// Parses the bytes of one read. A read that found nothing lets a sequence time out. Bytes that
    /// are waiting always continue the sequence, since it may be the game that was late.
    pub fn parse(&mut self, bytes: &[u8], now: Instant) -> Vec<Token> {
        let mut tokens = Vec::new();
        if bytes.is_empty() {
            if self.deadline().is_some_and(|deadline| deadline <= now) {
                self.time_out(&mut tokens);
            }
            return tokens;
        }
        let was_open_ended = self.is_open_ended();
        for &byte in bytes {
            self.advance(byte, &mut tokens);
        }
        // Typing must not prolong a string or a paste whose end was lost, or no key would work.
        let is_typing = bytes.len() <= MAX_KEY_LENGTH && now - self.last_read > ESCAPE_TIMEOUT;
        if !(is_typing && was_open_ended && self.is_open_ended()) {
            self.last_progress = now;
        }
        self.last_read = now;
        tokens
    }

    /// When the unfinished sequence times out, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match self.state {
            State::Ground => return None,
            State::Escape | State::StringStart => ESCAPE_TIMEOUT,
            State::Sequence(_) if self.parameters.is_empty() => ESCAPE_TIMEOUT,
            State::Paste { .. } => PASTE_TIMEOUT,
            _ => SEQUENCE_TIMEOUT,
        };
        Some(self.last_progress + timeout)
    }

    /// Whether the last byte may yet turn out to be the Esc key.
    pub fn has_pending_escape(&self) -> bool {
        self.state == State::Escape
    }

    fn is_open_ended(&self) -> bool {
        matches!(self.state, State::String | State::Paste { .. })
    }

    fn time_out(&mut self, tokens: &mut Vec<Token>) {
        if matches!(self.state, State::Escape | State::StringEscape) {
            self.flush_extra_escape(tokens);
            tokens.push(Token::Character { character: ESC.into(), alt: false });
        }
        self.enter(State::Ground);
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.alt = false;
        self.parameters.clear();
        self.utf8.clear();
    }

    fn advance(&mut self, byte: u8, tokens: &mut Vec<Token>) {
        match (self.state, byte) {
            (State::Paste { matched, length }, _) => self.paste(byte, matched, length, tokens),
            (State::Escape, _) => self.escape(byte, tokens),
            (State::StringStart | State::String | State::StringEscape, _) => {
                self.string(byte, tokens)
            }
            (_, ESC) => self.enter(State::Escape),
            (State::Ground, _) => self.character(byte, tokens),
            (State::Sequence(introducer), _) => self.sequence(introducer, byte, tokens),
            (State::Mouse { bytes: [button, x, _], count: 2 }, _) => {
                tokens.push(Token::Mouse([button, x, byte]));
                self.enter(State::Ground);
            }
            (State::Mouse { mut bytes, count }, _) => {
                bytes[count] = byte;
                self.enter(State::Mouse { bytes, count: count + 1 });
            }
        }
    }

    fn character(&mut self, byte: u8, tokens: &mut Vec<Token>) {
        // Alt belongs to one character, even an invalid one.
        if !self.utf8.is_empty() && !is_continuation(byte) {
            self.alt = false;
        }
        if let Some(character) = self.decode_utf8(byte) {
            tokens.push(Token::Character { character, alt: self.alt });
        }
        if self.utf8.is_empty() {
            self.alt = false;
        }
    }

    fn escape(&mut self, byte: u8, tokens: &mut Vec<Token>) {
        // rxvt sends Alt+Up as `ESC ESC [ A`. Before anything else, an extra `ESC` is the Esc key.
        if !matches!(byte, b'[' | b'O') {
            self.flush_extra_escape(tokens);
        }
        match byte {
            ESC => self.alt = true,
            b'[' => self.state = State::Sequence(Introducer::Csi),
            b'O' => self.state = State::Sequence(Introducer::Ss3),
            b']' | b'P' | b'_' | b'^' | b'X' => self.enter(State::StringStart),
            _ => {
                self.state = State::Ground;
                self.alt = true;
                self.character(byte, tokens);
            }
        }
    }

    fn flush_extra_escape(&mut self, tokens: &mut Vec<Token>) {
        if std::mem::take(&mut self.alt) {
            tokens.push(Token::Character { character: ESC.into(), alt: false });
        }
    }

    fn sequence(&mut self, introducer: Introducer, byte: u8, tokens: &mut Vec<Token>) {
        let is_last = match (introducer, byte) {
            (_, ..b' ' | 0x7F..) => {
                self.enter(State::Ground);
                return self.character(byte, tokens);
            }
            (Introducer::Ss3, _) => !matches!(byte, b'0'..=b'9' | b';'),
            // The Linux console sends F1 as `ESC [ [ A`.
            (Introducer::Csi, b'[') => !self.parameters.is_empty(),
            // rxvt sends Shift+Home as `ESC [ 7 $`, while in a reply another byte follows the `$`.
            (Introducer::Csi, b'$') => self.parameters.parse::<u8>().is_ok(),
            (Introducer::Csi, _) => byte >= b'@',
        };
        let fits = self.parameters.len() < MAX_PARAMETERS_LENGTH;
        if !is_last {
            if fits {
                self.parameters.push(byte.into());
            }
            return;
        }
        let parameters = std::mem::take(&mut self.parameters);
        let alt = self.alt;
        self.enter(State::Ground);
        match (introducer, parameters.as_str(), byte.into()) {
            (Introducer::Csi, "200", '~') => self.enter(State::Paste { matched: 0, length: 0 }),
            (Introducer::Csi, "", 'M') => self.enter(State::Mouse { bytes: [0; 3], count: 0 }),
            (.., last) if fits => {
                tokens.push(Token::Sequence(Sequence { introducer, parameters, last, alt }));
            }
            _ => {}
        }
    }

    fn string(&mut self, byte: u8, tokens: &mut Vec<Token>) {
        match (self.state, byte) {
            (_, BELL) | (State::StringEscape, b'\\') => self.enter(State::Ground),
            // No reply holds these bytes, so a key has interrupted the string.
            (State::StringEscape, b'[' | b'O') => self.escape(byte, tokens),
            (_, CONTROL_C | CONTROL_Z) => {
                self.enter(State::Ground);
                self.character(byte, tokens);
            }
            // The introducer was a key with Alt, since no string is empty.
            (State::StringStart, ESC) => self.enter(State::Escape),
            (_, ESC) => self.enter(State::StringEscape),
            _ => self.enter(State::String),
        }
    }

    fn paste(&mut self, byte: u8, matched: usize, mut length: usize, tokens: &mut Vec<Token>) {
        let matched = match byte {
            _ if byte == PASTE_END[matched] => matched + 1,
            ESC => 1,
            _ => 0,
        };
        if matched == PASTE_END.len() {
            return self.enter(State::Ground);
        }
        if let Some(character) = self.decode_utf8(byte)
            && matched == 0
            && !character.is_control()
            && length < MAX_PASTE_LENGTH
        {
            tokens.push(Token::Pasted(character));
            length += 1;
        }
        self.state = State::Paste { matched, length };
    }

    /// Returns the character that `byte` completes. Invalid bytes are dropped, and never take a
    /// valid character with them.
    fn decode_utf8(&mut self, byte: u8) -> Option<char> {
        if !is_continuation(byte) {
            self.utf8.clear();
        }
        self.utf8.push(byte);
        let character = match str::from_utf8(&self.utf8) {
            Err(error) if error.error_len().is_none() => return None,
            text => text.ok().and_then(|text| text.chars().next()),
        };
        self.utf8.clear();
        character
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}
