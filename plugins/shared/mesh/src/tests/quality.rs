use crate::quality::{Quality, QualityGovernor};
use std::time::Duration;

fn after(governor: &mut QualityGovernor, frames: usize, ms: u64, refresh_rate: f32) -> Quality {
    for _ in 0..frames {
        governor.record(Duration::from_millis(ms), Some(refresh_rate));
    }
    governor.quality()
}

#[test]
fn late_frames_shed_effects_step_by_step_and_each_return_takes_longer() {
    let governor = &mut QualityGovernor::default();
    let steps = [(11, 25), (1, 25), (12, 25), (99, 25), (300, 5), (599, 5), (1, 5)];
    use Quality::*;
    assert_eq!(
        steps.map(|(frames, ms)| after(governor, frames, ms, 60.0)),
        [High, Medium, Low, Low, Medium, Medium, High]
    );
}

#[test]
fn a_stall_or_the_wait_for_a_slow_display_sheds_nothing() {
    let governor = &mut QualityGovernor::default();
    for _ in 0..50 {
        after(governor, 1, 900, 60.0);
        assert_eq!(after(governor, 2, 16, 144.0), Quality::High);
    }
    assert_eq!(after(governor, 100, 33, 30.0), Quality::High);
}
