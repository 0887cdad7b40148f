//! When frames are due, on a clock that the test sets.

use super::frame_pacer::FramePacer;
use std::time::Duration;

/// The frames of one second, each of which is drawn a millisecond late.
fn count_frames(hertz: Option<f64>) -> usize {
    let refresh_interval = hertz.map(|hertz| Duration::from_secs_f64(hertz.recip()));
    let mut pacer = FramePacer { refresh_interval, ..FramePacer::default() };
    let frames = std::iter::repeat_with(|| {
        pacer.drawn(pacer.due + Duration::from_millis(1));
        pacer.last_frame
    });
    frames.take_while(|&time| time < Duration::from_secs(1)).count()
}

#[test]
fn a_display_gets_a_frame_for_each_refresh() {
    for hertz in [50, 60, 120, 144, 240] {
        assert_eq!(count_frames(Some(hertz as f64)), hertz);
    }
    assert_eq!(count_frames(None), 59);
}

#[test]
fn frames_that_a_stall_has_cost_do_not_come_in_a_burst() {
    let interval = Duration::from_millis(8);
    let mut pacer = FramePacer { refresh_interval: Some(interval), ..FramePacer::default() };
    pacer.drawn(Duration::from_secs(3));
    assert_eq!(pacer.due, Duration::from_secs(3) + interval);
}
