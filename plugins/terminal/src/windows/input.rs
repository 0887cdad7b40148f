//! Turns the console's records into the events of the ABI.

use super::keys::KeyRecord;
use super::mouse::{Mouse, MouseRecord};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_terminal_input::flood::FloodFilter;
use nibbler_terminal_input::report::{FOCUS_GRACE_PERIOD, Report};
use std::time::Instant;

/// The most records of one read.
pub const MAX_RECORDS: usize = 512;

#[derive(Clone, Copy)]
pub enum Record {
    Key(KeyRecord),
    Mouse(MouseRecord),
    Focus(bool),
    Other,
}

pub struct Input {
    flood: FloodFilter,
    mouse: Mouse,
    opened: Instant,
    /// The position of each key that is down, and the `key` that its press reported.
    held: Vec<((u16, u32), u32)>,
    /// The first half of a character that takes two records.
    high_surrogate: Option<u16>,
    has_releases: bool,
}

impl Input {
    pub fn new(now: Instant) -> Self {
        Self {
            flood: FloodFilter::new(now),
            mouse: Mouse::default(),
            opened: now,
            held: Vec::new(),
            high_surrogate: None,
            has_releases: false,
        }
    }

    /// Whether the releases are real. A console that is fed bytes, as over ssh or in Wine, makes up
    /// a release with each press, so no key is ever seen to be held.
    pub fn has_releases(&self) -> bool {
        self.has_releases
    }

    /// Returns the events for the records of one read, which may have found none.
    pub fn decode(&mut self, records: &[Record], now: Instant) -> Vec<Report> {
        let mut reports = Vec::new();
        for &record in records {
            let events = match record {
                Record::Key(key) if key.is_down => Vec::from_iter(self.press(key)),
                Record::Key(key) if key.is_alt_code() => {
                    let press = self.press(key);
                    press.into_iter().chain(self.release(|held| held == key.position())).collect()
                }
                Record::Key(key) => self.release(|held| held == key.position()),
                Record::Focus(true) => vec![Event::new(EVENT_FOCUS_GAINED)],
                Record::Focus(false) => {
                    let is_news = now - self.opened > FOCUS_GRACE_PERIOD;
                    let loss = is_news.then_some(Event::new(EVENT_FOCUS_LOST));
                    self.release(|_| true).into_iter().chain(loss).collect()
                }
                Record::Mouse(mouse) => {
                    reports.extend(self.mouse.decode(mouse).into_iter().map(Report::Mouse));
                    continue;
                }
                Record::Other => continue,
            };
            reports.extend(events.into_iter().map(Report::Event));
        }
        // A full read may have ended between a press and a release that came together.
        if !self.held.is_empty() && records.len() < MAX_RECORDS {
            self.has_releases = true;
        }
        self.flood.detect_paste(&mut reports, now);
        self.flood.limit_rate(&mut reports, now);
        reports
    }

    fn press(&mut self, key: KeyRecord) -> Option<Event> {
        let units = self.high_surrogate.take().into_iter().chain([key.unit]);
        let character = char::decode_utf16(units).last()?.ok();
        self.high_surrogate = Some(key.unit).filter(|unit| (0xD800..0xDC00).contains(unit));
        let event = key.press(character)?;
        // Raw mode keeps Ctrl-C from being a signal.
        if (event.modifiers, event.key) == (MODIFIER_CONTROL, 'c'.into()) {
            return Some(Event::new(EVENT_INTERRUPT));
        }
        let position = key.position();
        match self.held.iter().find(|&&(held, _)| held == position) {
            Some(&(_, pressed_as)) => {
                Some(Event { kind: EVENT_KEY_REPEAT, key: pressed_as, ..event })
            }
            None => {
                // Text from an input method has no key, and may have no release.
                if position != (0, 0) {
                    self.held.push((position, event.key));
                }
                Some(event)
            }
        }
    }

    fn release(&mut self, is_up: impl Fn((u16, u32)) -> bool) -> Vec<Event> {
        let released = self.held.extract_if(.., |&mut (position, _)| is_up(position));
        released.map(|(_, key)| Event::key(EVENT_KEY_UP, key)).collect()
    }
}
