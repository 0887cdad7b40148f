//! When the next tick is due, and how far the last one's motion has come.

use nibbler_plugin_api::Moment;
use std::time::Duration;

const COUNTDOWN_BEAT: Duration = Duration::from_millis(500);
const COUNTDOWN_BEATS: u32 = 3;
/// The time to find the snake again.
const GRACE: Duration = Duration::from_millis(500);
/// A little under a 60th of a second, so that a display of 60 Hz always has a new frame. It is also
/// the length of a tick of 0 ms.
pub const FRAME: Duration = Duration::from_millis(16);
/// Slower ticks glide no longer than this, so that a key is seen to act.
const LONGEST_GLIDE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Pace {
    /// The speed-up that has been asked for watching bots or a replay.
    pub hurry: f64,
    lockstep: bool,
    now: Duration,
    /// The next tick by the beat, and the ends of two things that may hold it back.
    beat: Duration,
    countdown_ends: Duration,
    grace_ends: Duration,
    /// When the last tick's motion began, and how long it takes.
    glide: (Duration, Duration),
}

impl Pace {
    pub fn new(lockstep: bool) -> Self {
        Self { lockstep, hurry: 1.0, ..Self::default() }
    }

    pub fn is_lockstep(&self) -> bool {
        self.lockstep
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn set_now(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn due(&self) -> Duration {
        self.beat.max(self.countdown_ends).max(self.grace_ends)
    }

    /// Counts on from when the tick was due, so that lateness does not add up. After a stall it
    /// counts from now, so that the lost ticks do not come in a burst.
    pub fn ticked(&mut self, length: Duration) {
        // Ticks that are shorter than a frame come several at a time, a frame or two late.
        let allowance = if length < FRAME { 2 * FRAME } else { length / 2 };
        let is_on_time = self.now.saturating_sub(self.due()) <= allowance;
        let began = if is_on_time { self.due().min(self.now) } else { self.now };
        self.beat = began + length;
        self.glide =
            (began, if self.lockstep { Duration::ZERO } else { length.min(LONGEST_GLIDE) });
    }

    /// Play goes on after `delay`, but never sooner than it would have without the break.
    pub fn resume(&mut self, delay: Duration) {
        self.beat = self.beat.max(self.now + delay);
    }

    pub fn grant_grace(&mut self) {
        self.grace_ends = self.now + GRACE;
    }

    /// For a tick whose time somebody else has chosen.
    pub fn glide(&mut self, length: Duration) {
        self.glide = (self.now, length.min(LONGEST_GLIDE));
    }

    /// Ends the last tick's motion, as the board has changed under it.
    pub fn stand_still(&mut self) {
        self.glide = Default::default();
    }

    pub fn start_countdown(&mut self) {
        (self.beat, self.glide) = (self.now, Default::default());
        if !self.lockstep {
            self.countdown_ends = self.now + COUNTDOWN_BEAT * COUNTDOWN_BEATS;
        }
    }

    pub fn end_countdown(&mut self) {
        self.countdown_ends = self.countdown_ends.min(self.now);
    }

    pub fn countdown(&self) -> Option<u32> {
        let left = self.countdown_ends.saturating_sub(self.now);
        (!left.is_zero()).then(|| left.as_nanos().div_ceil(COUNTDOWN_BEAT.as_nanos()) as u32)
    }

    pub fn is_gliding(&self, at: Duration) -> bool {
        at < self.glide.0 + self.glide.1
    }

    pub fn moment(&self, frame: u64) -> Moment {
        let (began, length) = self.glide;
        let (blend, blend_per_second) = match self.is_gliding(self.now) {
            true => (
                self.now.saturating_sub(began).div_duration_f32(length),
                1.0 / length.as_secs_f32(),
            ),
            false => (1.0, 0.0),
        };
        Moment { frame, seconds: self.now.as_secs_f64(), blend, blend_per_second }
    }
}
