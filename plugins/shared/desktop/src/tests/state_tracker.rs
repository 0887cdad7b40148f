use crate::state_tracker::StateTracker;
use nibbler_plugin_api::extensions::window::*;

const SMALL: WindowState = WindowState { x: 90, y: 120, width: 700, height: 500, flags: 0 };
const LARGE: WindowState = WindowState { x: 0, y: 20, width: 1280, height: 880, flags: 0 };

fn maximized(state: WindowState) -> WindowState {
    WindowState { flags: WINDOW_MAXIMIZED, ..state }
}

fn track(opened: WindowState, observed: &[WindowState]) -> StateTracker {
    let mut tracker = StateTracker::new(opened);
    for &state in observed {
        tracker.observe(state);
    }
    tracker
}

#[test]
fn the_old_size_is_kept_whether_the_flag_or_the_size_changes_first() {
    for first in [maximized(SMALL), LARGE, WindowState { height: 868, ..LARGE }] {
        let mut tracker = track(SMALL, &[SMALL, first, maximized(LARGE)]);
        assert_eq!(tracker.state(), maximized(SMALL));
        tracker.observe(LARGE);
        assert_eq!(tracker.state(), SMALL);
    }
}

#[test]
fn a_window_that_opens_maximised_is_so_before_the_answer_comes() {
    for observed in [&[][..], &[SMALL], &[SMALL, SMALL], &[LARGE], &[SMALL, maximized(LARGE)]] {
        assert_eq!(track(maximized(SMALL), observed).state(), maximized(SMALL), "{observed:?}");
    }
}

#[test]
fn a_request_that_is_ignored_is_forgotten_at_the_next_resize() {
    assert_eq!(track(maximized(SMALL), &[SMALL, LARGE]).state(), LARGE);
}

#[test]
fn full_screen_is_reported_at_once_and_keeps_the_rest_of_the_state() {
    let mut tracker = track(SMALL, &[SMALL, maximized(LARGE)]);
    tracker.request_full_screen(true);
    let flags = WINDOW_MAXIMIZED | WINDOW_FULL_SCREEN;
    assert_eq!(tracker.state(), WindowState { flags, ..SMALL });
    tracker.observe(WindowState { y: 0, height: 900, flags: WINDOW_FULL_SCREEN, ..LARGE });
    tracker.request_full_screen(false);
    assert_eq!(tracker.state(), maximized(SMALL));
}
