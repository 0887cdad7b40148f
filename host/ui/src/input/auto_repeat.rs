//! Tells a held key from repeated taps, for a front end that reports both as presses.
//!
//! A held key is one press, a delay, and then a quick stream. The first repeat looks just like a
//! second tap, so such a press waits for a moment, to see whether the stream follows.

use nibbler_plugin_api::Event;
use std::ops::Range;
use std::time::Duration;

const fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

/// The usual delays before a first repeat, and the longest interval between the further ones.
const FIRST_DELAY: Range<Duration> = ms(150)..ms(1100);
const MAX_INTERVAL: Duration = ms(110);
/// After a shorter delay, only a stream that is too quick for a finger counts. Presses that are
/// closer together still come from a script.
const SHORT_DELAY: Range<Duration> = ms(20)..ms(150);
const MAX_INTERVAL_AFTER_SHORT_DELAY: Duration = ms(60);
/// A held key counts as released after this long, which allows for a slow link.
const RELEASE_GAP: Duration = ms(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Tap,
    /// Either a second tap or a first repeat.
    Uncertain,
    Repeat,
}

#[derive(Default)]
pub struct AutoRepeat {
    /// The last press, when it came, and what it was taken for.
    last: Option<(Event, Duration, Press)>,
    /// When an uncertain press will count as a tap.
    deadline: Option<Duration>,
    /// The uncertain press, if it has been held back.
    deferred: Option<Event>,
}

impl AutoRepeat {
    /// Also returns an earlier press that was held back, and has now turned out to be a tap.
    pub fn classify(&mut self, event: Event, now: Duration) -> (Option<Event>, Press) {
        let last = self.last.filter(|&(last, ..)| last == event);
        let was_uncertain = self.deadline.take().is_some();
        let deferred = self.deferred.take();
        let mut uncertain = |wait| {
            self.deadline = Some(now + wait);
            Press::Uncertain
        };
        let press = match last.map(|(_, then, press)| (now.saturating_sub(then), press)) {
            Some(_) if was_uncertain => Press::Repeat,
            Some((gap, Press::Repeat)) if gap < RELEASE_GAP => Press::Repeat,
            Some((gap, _)) if FIRST_DELAY.contains(&gap) => uncertain(MAX_INTERVAL),
            Some((gap, _)) if SHORT_DELAY.contains(&gap) => {
                uncertain(MAX_INTERVAL_AFTER_SHORT_DELAY)
            }
            _ => Press::Tap,
        };
        self.last = Some((event, now, press));
        (deferred.filter(|_| press != Press::Repeat), press)
    }

    /// Holds back the press that has just been found uncertain.
    pub fn defer(&mut self, event: Event) {
        self.deferred = Some(event);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    /// Returns a press that was held back, once no repeat has followed it.
    pub fn take_due(&mut self, now: Duration) -> Option<Event> {
        self.deadline.take_if(|deadline| *deadline <= now).and_then(|_| self.deferred.take())
    }
}
