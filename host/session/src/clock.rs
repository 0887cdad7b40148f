//! When the next tick is due, and how far the last tick's motion has come.

use crate::pace::Pace;
use std::time::Duration;

/// A little under a 60th of a second, so that a display of 60 Hz always has a new frame. It is also
/// the length of a tick of 0 ms.
pub const FRAME: Duration = Duration::from_millis(16);
/// How long a replay or a network game shows the end of a round.
pub const ROUND_BREAK: Duration = Duration::from_secs(2);

const COUNTDOWN_STEP: Duration = Duration::from_millis(500);
const COUNTDOWN_STEPS: u32 = 3;
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// A slower tick's motion takes no longer than this, so that a key is seen to act.
const MAX_MOTION: Duration = Duration::from_millis(400);

/// It reads no real clock: the caller sets the time.
#[derive(Clone, Default)]
pub struct TickClock {
    /// The speed-up that has been asked for, which applies while no person plays.
    pub(crate) speed: f64,
    pace: Pace,
    is_paused: bool,
    now: Duration,
    /// When the next tick is scheduled, and the ends of three delays that may hold it back.
    scheduled: Duration,
    hold_ends: Duration,
    countdown_ends: Duration,
    grace_ends: Duration,
    /// When the last tick's motion began, and how long it takes.
    motion: (Duration, Duration),
}

impl TickClock {
    pub fn new(pace: Pace) -> Self {
        Self { pace, speed: 1.0, ..Self::default() }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether a delay of this `length` that began at `start` still lasts.
    pub fn is_within(&self, length: Duration, start: Duration) -> bool {
        self.now < start + self.pace.delay(length)
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn is_moving_at(&self, time: Duration) -> bool {
        time < self.motion.0 + self.motion.1
    }

    /// How much of the last tick's motion is done, from 0 to 1, and how much a second adds.
    pub fn blend(&self) -> (f32, f32) {
        let (began, length) = self.motion;
        let done = || self.now.saturating_sub(began).div_duration_f32(length);
        if self.is_moving_at(self.now) { (done(), 1.0 / length.as_secs_f32()) } else { (1.0, 0.0) }
    }

    pub(crate) fn set_now(&mut self, now: Duration) {
        self.now = now;
    }

    /// A pause ends the countdown and the hold.
    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if is_paused {
            self.end_countdown();
        }
    }

    /// When the next tick is due, unless the clock is paused.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        (!self.is_paused).then(|| self.due())
    }

    /// Schedules the next tick from when this one was due, so that lateness does not add up. After
    /// a stall it counts from now, so that the lost ticks do not come in a burst.
    pub(crate) fn ticked(&mut self, length: Duration) {
        // Ticks that are shorter than a frame come several at a time, a frame or two late.
        let tolerance = if length < FRAME { 2 * FRAME } else { length / 2 };
        let is_on_time = self.now.saturating_sub(self.due()) <= tolerance;
        let began = if is_on_time { self.due().min(self.now) } else { self.now };
        self.scheduled = began + length;
        self.motion = (began, self.pace.delay(length.min(MAX_MOTION)));
    }

    /// The next tick comes after `delay`, but never sooner than it was scheduled.
    pub(crate) fn delay(&mut self, delay: Duration) {
        self.scheduled = self.scheduled.max(self.now + delay);
    }

    pub(crate) fn start_grace_period(&mut self) {
        self.grace_ends = self.now + GRACE_PERIOD;
    }

    /// For a tick that a server has timed.
    pub(crate) fn start_motion(&mut self, length: Duration) {
        self.motion = (self.now, length.min(MAX_MOTION));
    }

    pub(crate) fn end_motion(&mut self) {
        self.motion = Default::default();
    }

    /// Holds back the next tick, and any countdown before it.
    pub(crate) fn hold(&mut self, length: Duration) {
        self.hold_ends = self.now + self.pace.delay(length);
    }

    pub(crate) fn is_held(&self) -> bool {
        self.now < self.hold_ends
    }

    pub(crate) fn start_countdown(&mut self) {
        self.scheduled = self.now;
        self.countdown_ends =
            self.now.max(self.hold_ends) + self.pace.delay(COUNTDOWN_STEP * COUNTDOWN_STEPS);
    }

    pub(crate) fn end_countdown(&mut self) {
        self.countdown_ends = self.countdown_ends.min(self.now);
        self.hold_ends = self.hold_ends.min(self.now);
    }

    pub(crate) fn countdown(&self) -> Option<u32> {
        let left = self.countdown_ends.saturating_sub(self.now);
        (!left.is_zero() && !self.is_held())
            .then(|| left.as_nanos().div_ceil(COUNTDOWN_STEP.as_nanos()) as u32)
    }

    /// When the hold ends, or the countdown's number changes.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        match self.countdown() {
            Some(number) => Some(self.countdown_ends - COUNTDOWN_STEP * (number - 1)),
            None => self.is_held().then_some(self.hold_ends),
        }
    }

    fn due(&self) -> Duration {
        self.scheduled.max(self.hold_ends).max(self.countdown_ends).max(self.grace_ends)
    }
}
