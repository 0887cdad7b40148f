//! The check that a plugin steps through each array by its stride.

use super::failure::{Failure, Outcome};
use super::harness::Harness;
use super::samples;
use super::subject::Subject;
use nibbler_loader::padding::{ArrayKind, Gap, Padding};
use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};

/// Each array, its name in the header, and the one kind of plugin that gets it, if there is only one.
const ARRAYS: [(ArrayKind, &str, Option<u32>); 13] = [
    (ArrayKind::Options, "options", None),
    (ArrayKind::Items, "items", Some(KIND_RENDERER)),
    (ArrayKind::Points, "points", Some(KIND_RENDERER)),
    (ArrayKind::Effects, "effects", Some(KIND_RENDERER)),
    (ArrayKind::Panels, "panels", Some(KIND_RENDERER)),
    (ArrayKind::Lines, "lines", Some(KIND_RENDERER)),
    (ArrayKind::Images, "images", Some(KIND_RENDERER)),
    (ArrayKind::Pixels, "pixels", Some(KIND_RENDERER)),
    (ArrayKind::Things, "things", Some(KIND_RENDERER)),
    (ArrayKind::Controls, "controls", Some(KIND_RENDERER)),
    (ArrayKind::Announcements, "announcements", Some(KIND_RENDERER)),
    (ArrayKind::Words, "words", Some(KIND_RENDERER)),
    (ArrayKind::Samples, "samples", Some(KIND_AUDIO)),
];

pub fn stride(subject: &Subject) -> Outcome {
    // Every plugin ignores options that it does not know, and these make that array long enough.
    let subject =
        subject.with_option("check-a", "1").with_option("check-b", "1").with_option("check-c", "1");
    let applies = |kind: Option<u32>| kind.is_none_or(|kind| kind == subject.info.kind);
    let arrays: Vec<_> = ARRAYS.into_iter().filter(|&(.., kind)| applies(kind)).collect();
    let all: Vec<_> = arrays.iter().map(|&(array, ..)| array).collect();
    let narrow = feed(&subject, &all, Gap::Narrow);
    if narrow.is_ok() && feed(&subject, &all, Gap::GuardAfterFirst).is_ok() {
        return Ok(String::new());
    }
    // A plugin that fails on these samples without padding has another fault.
    feed(&subject, &[], Gap::Narrow)?;
    let misread = arrays.iter().filter(|&&(array, ..)| is_misread(&subject, array));
    let names: Vec<_> = misread.map(|(_, name, _)| format!("`{name}`")).collect();
    match narrow {
        _ if !names.is_empty() => {
            Err(Failure::Finding(format!("it ignores the stride of {}", names.join(", "))))
        }
        Err(failure) => Err(Failure::Finding(format!("with padded arrays, {failure}"))),
        Ok(_) => Ok("it copies whole arrays, so only poison was tried, and no guard page".into()),
    }
}

/// A plugin that reads `data[1]` touches the first guard page, even if poison would not crash it.
/// A plugin that copies the whole array, padding and all, is correct, and touches both guards.
fn is_misread(subject: &Subject, array: ArrayKind) -> bool {
    let feed = |gap| feed(subject, &[array], gap);
    let crashes = |gap| feed(gap).is_err_and(|failure| failure.is_crash());
    feed(Gap::Narrow).is_err() || (crashes(Gap::GuardAfterFirst) && !crashes(Gap::GuardBeforeLast))
}

fn feed(subject: &Subject, arrays: &[ArrayKind], gap: Gap) -> Outcome {
    let mut subject = subject.clone();
    subject.padding = Padding { arrays: arrays.into(), gap };
    Harness::run(&subject, |harness| {
        harness.feed(samples::every_array, samples::cue("eat", 200, 0))?;
        for scene in samples::in_play(harness.scenes()).skip(1) {
            harness.feed(|_| samples::every_array(scene), Cue::default())?;
        }
        Ok(String::new())
    })
}
