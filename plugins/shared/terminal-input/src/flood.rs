//! Handles input that comes faster than anyone types.

use crate::report::Report;
use nibbler_plugin_api::abi::*;
use std::time::{Duration, Instant};

/// More characters in one read are a paste from a terminal that does not mark pastes.
const MAX_TYPED_AT_ONCE: usize = 32;
/// Such a paste includes the characters that follow this soon.
const PASTE_TAIL: Duration = Duration::from_millis(20);
/// The characters of a paste beyond this number are dropped.
pub const MAX_PASTE_LENGTH: usize = 4000;

/// The most events in one `PERIOD`. At twice this rate, the host would stop the plugin as broken.
pub const MAX_EVENTS: usize = 4500;
pub const PERIOD: Duration = Duration::from_secs(1);

/// A unit of input, which may turn out to be part of a paste.
pub trait Pastable {
    /// The character, if it was typed with no Control or Alt.
    fn character(&self) -> Option<char>;

    fn pasted(character: char) -> Self;
}

pub struct FloodFilter {
    paste_end: Instant,
    paste_length: usize,
    period_end: Instant,
    event_count: usize,
}

impl FloodFilter {
    pub fn new(now: Instant) -> Self {
        Self { paste_end: now, paste_length: 0, period_end: now, event_count: 0 }
    }

    /// Turns the text of one read into pasted text, if it is too much to have been typed.
    pub fn detect_paste<T: Pastable>(&mut self, tokens: &mut Vec<T>, now: Instant) {
        if now >= self.paste_end {
            self.paste_length = 0;
        }
        if tokens.iter().filter_map(text).count() > MAX_TYPED_AT_ONCE {
            self.paste_end = now + PASTE_TAIL;
        }
        if now < self.paste_end {
            tokens.retain_mut(|token| {
                let Some(character) = text(token) else { return true };
                *token = T::pasted(character);
                self.paste_length = self.paste_length.saturating_add(1);
                !character.is_control() && self.paste_length <= MAX_PASTE_LENGTH
            });
        }
    }

    /// Drops the events beyond `MAX_EVENTS`, but never the first Ctrl-C of a read.
    pub fn limit_rate(&mut self, events: &mut Vec<Report>, now: Instant) {
        if now >= self.period_end {
            self.period_end = now + PERIOD;
            self.event_count = 0;
        }
        let allowed = events.len().min(MAX_EVENTS - self.event_count);
        self.event_count += allowed;
        let interrupt =
            events.drain(allowed..).find(|&it| it == Report::Event(Event::new(EVENT_INTERRUPT)));
        events.extend(interrupt);
    }
}

/// Windows' console marks no paste, and sends its text as keys.
impl Pastable for Report {
    fn character(&self) -> Option<char> {
        let Self::Event(event) = self else { return None };
        let is_press = matches!(event.kind, EVENT_KEY_DOWN | EVENT_KEY_REPEAT);
        let character = match event.key {
            KEY_ENTER => Some('\r'),
            KEY_TAB => Some('\t'),
            _ => char::from_u32(event.character),
        };
        character.filter(|_| is_press && event.modifiers & !MODIFIER_SHIFT == 0)
    }

    fn pasted(character: char) -> Self {
        Self::Event(Event { character: character.into(), ..Event::new(EVENT_PASTE) })
    }
}

fn text(token: &impl Pastable) -> Option<char> {
    token.character().filter(|it| !it.is_control() || it.is_ascii_whitespace())
}
