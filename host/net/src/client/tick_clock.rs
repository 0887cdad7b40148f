//! Decides when the client shows each step, and how far ahead it predicts the player's own
//! movement.
//!
//! With low latency, each step is shown as it arrives. Otherwise steps are shown at even intervals,
//! and the player's own seat is predicted `lead` ticks ahead: just far enough that a key pressed
//! now reaches the server before the tick that is shown next.

use nibbler_backend::Time;
use std::time::Duration;

/// Below this round trip, nothing is predicted.
const MIN_PREDICTED_ROUND_TRIP: Duration = Duration::from_millis(30);
/// Added to the round trip, for a datagram that is a little slow.
const MARGIN: Duration = Duration::from_millis(15);
/// The lead shrinks only with this much time to spare, so that it does not oscillate.
const HYSTERESIS: Duration = Duration::from_millis(12);
/// If there is time to spare, a step is shown this long after it should have arrived.
const JITTER_BUFFER: Duration = Duration::from_millis(25);
const MAX_LEAD: Duration = Duration::from_millis(400);
/// If no step arrives for this long, the prediction stops too.
const MAX_EXTRAPOLATION: Duration = Duration::from_millis(250);

pub struct TickClock {
    pub length: Duration,
    /// A step's number, and when it should arrive. `None` while no round is running.
    forecast: Option<(i64, Time)>,
    lead: i64,
    delay: Duration,
    /// The number of steps whose display time has passed. During a countdown this is less than the
    /// number of steps shown.
    passed: Option<i64>,
}

impl TickClock {
    pub fn new(length: Duration) -> Self {
        Self { length, forecast: None, lead: 0, delay: Duration::ZERO, passed: None }
    }

    pub fn is_running(&self) -> bool {
        self.forecast.is_some()
    }

    pub fn predicts(&self) -> bool {
        self.is_running() && self.lead > 0
    }

    /// Blends in a new forecast. The network can only delay a datagram, so an early forecast has
    /// more weight than a late one.
    pub fn set_forecast(&mut self, forecast: Option<(u32, Time)>) {
        let Some((step, new)) = forecast else {
            self.forecast = None;
            self.passed = None;
            return;
        };
        let step = i64::from(step);
        let old =
            self.arrival(step).filter(|&old| (old - new).max(new - old) < Duration::from_secs(1));
        self.passed = self.passed.filter(|_| old.is_some());
        self.forecast =
            Some((step, old.map_or(new, |old| old + (new - old) / 16 - (old - new) / 4)));
    }

    pub fn set_round_trip(&mut self, round_trip: Duration) {
        let lead = |trip: Duration| match trip < MIN_PREDICTED_ROUND_TRIP {
            true => 0,
            false => (trip + MARGIN).min(MAX_LEAD).div_duration_f64(self.length).ceil() as i64,
        };
        self.lead = self.lead.clamp(lead(round_trip), lead(round_trip + HYSTERESIS));
        self.delay =
            (self.length * self.lead as u32).saturating_sub(round_trip + MARGIN).min(JITTER_BUFFER);
    }

    /// Returns whether the clock has ticked since the last call.
    pub fn advance(&mut self, now: Time) -> bool {
        let Some((step, arrival)) = self.forecast else { return false };
        let shown = arrival + self.delay;
        let since = (now - shown).div_duration_f64(self.length)
            - (shown - now).div_duration_f64(self.length);
        let passed = Some(step + 1 + since.floor() as i64);
        let has_come = passed > self.passed;
        self.passed = self.passed.max(passed);
        has_come
    }

    pub fn passed(&self) -> i64 {
        self.passed.unwrap_or(0)
    }

    /// The first step that the player can still steer, given the steps that are confirmed.
    pub fn horizon(&self, confirmed: u32) -> u32 {
        let extrapolation = MAX_EXTRAPOLATION.div_duration_f64(self.length).ceil() as i64;
        let ahead =
            (self.passed() + self.lead - i64::from(confirmed)).clamp(0, self.lead + extrapolation);
        confirmed.saturating_add(if self.predicts() { ahead as u32 } else { 0 })
    }

    /// When there should be something new to show.
    pub fn next_due(&self, confirmed: u32) -> Option<Time> {
        Some(
            self.arrival(if self.predicts() { self.passed() } else { confirmed.into() })?
                + self.delay,
        )
    }

    pub fn arrival(&self, step: i64) -> Option<Time> {
        let (known, arrival) = self.forecast?;
        let gap = self.length.checked_mul(step.abs_diff(known).try_into().ok()?)?;
        Some(if step < known { arrival - gap } else { arrival + gap })
    }
}
