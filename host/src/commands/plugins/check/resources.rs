//! The checks of what a plugin uses, and of what it leaves behind.

use super::failure::{Failure, Outcome};
use super::harness::Harness;
use super::subject::Subject;
use nibbler_platform::process;
use std::time::{Duration, Instant};

const REOPENS: usize = 20;
const FRAMES: usize = 60;
/// With slower calls, a game at its usual speed cannot be played.
const MAX_CALL_TIME: Duration = Duration::from_millis(120);
/// An allocator keeps some of what is freed, so only steady growth beyond this counts.
const MAX_GROWTH_KIB: usize = 4096;

pub fn reopens(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| harness.reopen(REOPENS).map(|()| format!("{REOPENS} times")))
}

pub fn speed(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        let time = |_| {
            let began = Instant::now();
            harness.feed_ordinary(1).map(|()| began.elapsed())
        };
        let mut times = (0..15).map(time).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        let median = times[times.len() / 2];
        let detail = format!("{median:.1?} a frame, cue or poll, as the median");
        if median <= MAX_CALL_TIME {
            Ok(detail)
        } else {
            Err(Failure::Finding(format!("{detail}; the limit is {MAX_CALL_TIME:?}")))
        }
    })
}

pub fn memory(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        let growth = growth(harness, process::resident_kib)?;
        let opens = REOPENS / 4;
        let calls = (REOPENS + FRAMES) / 4;
        let detail = format!("grows by {growth} KiB in {opens} opens and {calls} calls");
        if growth <= MAX_GROWTH_KIB { Ok(detail) } else { Err(Failure::Finding(detail)) }
    })
}

pub fn descriptors(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| match growth(harness, process::open_files)? {
        0 => Ok("none is left open".into()),
        growth => {
            Err(Failure::Finding(format!("{growth} more are open after {} opens", REOPENS / 4)))
        }
    })
}

/// The least that `measure` grows in two periods of use, after one to warm up.
fn growth(harness: &mut Harness, measure: fn(u32) -> usize) -> Result<usize, Failure> {
    let period = |_| {
        harness.reopen(REOPENS / 4)?;
        harness.feed_ordinary(FRAMES / 4).map(|()| measure(harness.relay.process.id()))
    };
    let levels = (0..3).map(period).collect::<Result<Vec<_>, _>>()?;
    Ok(levels[1].saturating_sub(levels[0]).min(levels[2].saturating_sub(levels[1])))
}

pub fn unloads(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        let threads = threads_after_close(harness)?;
        match (harness.relay.is_library_loaded, threads) {
            _ if subject.info.needs_own_process => Ok("its own process ends with it".into()),
            (true, _) => Ok("it stays in memory, which is allowed if open resets its state".into()),
            (false, 0) => Ok("it unloads".into()),
            (false, _) => {
                Err(Failure::Finding("a thread is still there when its code is gone".into()))
            }
        }
    })
}

/// Whether a thread outlives `close`. The library is kept loaded, so that the thread cannot crash.
pub fn leaves_thread(subject: &Subject) -> bool {
    let mut threads = 0;
    _ = Harness::run(&subject.pinned(), |harness| {
        threads = threads_after_close(harness)?;
        Ok(String::new())
    });
    threads > 0 && !subject.info.needs_own_process
}

fn threads_after_close(harness: &mut Harness) -> Result<usize, Failure> {
    harness.feed_ordinary(1)?;
    harness.close().map(|()| process::plugin_threads(harness.relay.process.id()))
}
