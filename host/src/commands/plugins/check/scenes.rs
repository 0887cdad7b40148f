//! The checks that a plugin survives every valid scene or cue.

use super::failure::Outcome;
use super::harness::Harness;
use super::samples;
use super::subject::Subject;
use nibbler_plugin_api::{Cue, Scene};
use std::time::Duration;

/// Each blend, with how fast it grows. A replay that seeks makes it go back.
const BLENDS: [(f32, f32); 6] =
    [(0.0, 0.0), (1e-6, 8.0), (0.25, 1000.0), (0.999_999, 8.0), (1.0, 0.0), (0.75, 0.0)];

pub fn every_mode(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        harness.feed_ordinary(1)?;
        for (index, scene) in harness.scenes().iter().enumerate() {
            let fed = harness.feed(|_| scene.clone(), Cue::default());
            fed.map_err(|failure| failure.given(&samples::describe(index)))?;
        }
        Ok(String::new())
    })
}

/// Draws the same revision at each blend, as between two ticks.
pub fn blends(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| {
        for scene in samples::in_play(harness.scenes()) {
            let scene = harness.revised(scene.clone());
            for (blend, per_second) in BLENDS {
                let drawn = harness
                    .draw(&scene, blend, per_second)
                    .and_then(|()| harness.poll(Duration::ZERO));
                drawn.map_err(|failure| failure.given(&format!("at a blend of {blend}")))?;
            }
        }
        Ok(String::new())
    })
}

pub fn survives(subject: &Subject, make: fn(&Scene) -> Scene, cue: Cue) -> Outcome {
    Harness::run(subject, |harness| harness.feed(make, cue).map(|()| String::new()))
}
