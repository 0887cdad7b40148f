//! The checks of what `capacity` and `poll` answer.

use super::failure::{Failure, Outcome};
use super::harness::{Harness, POLL_TIME};
use super::subject::Subject;
use nibbler_platform::interrupt;
use nibbler_plugin_api::abi::EVENT_KEY_DOWN;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Capacity, Size, Step};
use std::time::Duration;

/// A window may learn its size only from its first events.
pub const POLLS_TO_SETTLE: usize = 100;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(250);
/// A plugin may take any key for a step, or only Space, or a whole line.
const KEYS: &str = "w \r";
const POLLS_TO_READ_KEYS: usize = 30;
/// A plugin gets the longer number of steps once it has shown that keys reach it.
const FEW_STEPS: usize = 3;
const MANY_STEPS: usize = 100;

pub fn capacity(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        harness.feed_ordinary(1)?;
        harness
            .poll_until(POLLS_TO_SETTLE, |it| capacity_fault(it.display().capacity).is_none())?;
        let capacity = harness.display().capacity;
        let remark = format!("{} units at its best scale", describe(capacity.comfortable));
        match capacity_fault(capacity) {
            Some(fault) => Err(Failure::Finding(fault)),
            None => Ok(remark),
        }
    })
}

/// The loader has turned a side that is negative or not a number into 0.
fn capacity_fault(
    Capacity { comfortable, playable, lettered, most, .. }: Capacity,
) -> Option<String> {
    let sizes = [
        ("most", most),
        ("comfortable", comfortable),
        ("playable", playable),
        ("lettered", lettered),
    ];
    sizes.into_iter().find_map(|(name, size)| {
        if !Size::square(1.0).fits(size) {
            Some(format!("`{name}` has a side that is less than 1, or not a number"))
        } else if !size.fits(Size::square(f32::MAX)) {
            Some(format!("`{name}` is infinite"))
        // One size may be rounded and another not.
        } else if !size.fits(Size::new(most.width + 1.0, most.height + 1.0)) {
            Some(format!("`{name}` is {}, and `most` only {}", describe(size), describe(most)))
        } else {
            None
        }
    })
}

fn describe(size: Size) -> String {
    format!("{:.0} x {:.0}", size.width.floor(), size.height.floor())
}

pub fn poll(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        for patience in [Duration::ZERO, POLL_TIME].repeat(5) {
            if harness.poll(patience)? == Step::Pending {
                return Err(Failure::Finding(
                    "it returned STATUS_PENDING without POLL_STEP".into(),
                ));
            }
        }
        Ok(String::new())
    })
}

/// Keys can be sent only to a plugin that reads its terminal. Any other plugin may stay pending.
pub fn step(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        harness.feed_ordinary(1)?;
        match harness.step(SIGNAL_INTERVAL) {
            Ok(Step::Complete) => return Ok("a step completes with no key".into()),
            Ok(Step::Pending) => {}
            Err(failure) if failure.is_freeze() && !interrupt::IS_SUPPORTED => {
                return Ok("it blocks, and this system has no signal to interrupt it".into());
            }
            Err(failure) if failure.is_freeze() => {
                return Err(failure.given("signals did not make it return"));
            }
            Err(failure) => return Err(failure),
        }
        harness.type_keys(KEYS);
        harness.poll_until(POLLS_TO_READ_KEYS, has_reported_key)?;
        for count in 0..MANY_STEPS {
            if count >= FEW_STEPS && !has_reported_key(harness) {
                return Ok("it waits for input other than its terminal's, which is not sent".into());
            }
            harness.type_keys(KEYS);
            std::thread::sleep(POLL_TIME);
            if harness.step(SIGNAL_INTERVAL)? == Step::Complete {
                return Ok("a key completes a step".into());
            }
        }
        Err(Failure::Finding(format!(
            "it reports keys, but none completed a step in {MANY_STEPS} polls"
        )))
    })
}

fn has_reported_key(harness: &Harness) -> bool {
    harness
        .events
        .iter()
        .any(|event| matches!(event, InputEvent::Basic(it) if it.kind == EVENT_KEY_DOWN))
}
