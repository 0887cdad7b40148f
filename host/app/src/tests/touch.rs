use super::harness::{Home, Run};
use nibbler_plugin_api::Point;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_HINTS};
use nibbler_plugin_api::extensions::pointer::{PART_LABEL, Place};
use nibbler_plugin_api::extensions::touch::*;
use nibbler_test_support::{Scripted, TraceLine, assert_has};

fn touch(run: &mut Run, kind: u32, finger: u32, [x, y]: [f32; 2], place: Place) {
    run.app.handle_event(TouchEvent { kind, finger, at: Point::new(x, y), place }, true);
}

/// One stroke from the origin through these points.
fn stroke(run: &mut Run, place: Place, points: &[[f32; 2]]) {
    touch(run, TOUCH_DOWN, 1, [0.0; 2], place);
    points.iter().for_each(|&at| touch(run, TOUCH_MOVE, 1, at, place));
    touch(run, TOUCH_UP, 1, [0.0; 2], place);
}

fn line(panel: u32, index: u32) -> Place {
    Place::on_line(panel, index, PART_LABEL, 0.5)
}

#[test]
fn a_swipe_steers_once_its_direction_is_clear_and_one_stroke_can_make_two_turns() {
    let mut run = Run::start("30 20");
    let stage = Place::on_stage(Point::new(3.0, 3.0));
    for unclear in [&[][..], &[[0.0, -15.0]], &[[30.0, -30.0]]] {
        stroke(&mut run, stage, unclear);
        assert_eq!(run.send("").heading(), Some("Right"));
    }
    stroke(&mut run, line(PANEL_HINTS, 1), &[[3.0, -17.0], [3.0, -60.0], [-20.0, -62.0]]);
    assert_eq!(run.send("").heading(), Some("Up"));
    assert_eq!(run.send("").heading(), Some("Left"));
}

#[test]
fn a_tap_chooses_a_row_a_swipe_scrolls_and_a_key_brings_the_hints_back() {
    let mut run = Run::start("30 20");
    stroke(&mut run, Place::default(), &[]);
    stroke(&mut run, line(PANEL_HINTS, 2), &[]);
    stroke(&mut run, line(PANEL_DIALOG, 0), &[[0.0, -50.0], [0.0, -100.0]]);
    assert_eq!(run.send("")["screen"]["selected"], "level");
    touch(&mut run, TOUCH_DOWN, 1, [0.0; 2], line(PANEL_DIALOG, 0));
    touch(&mut run, TOUCH_CANCEL, 1, [0.0; 2], line(PANEL_DIALOG, 0));
    assert_eq!(run.send("")["phase"], "menu");
    stroke(&mut run, line(PANEL_DIALOG, 0), &[[5.0, 5.0]]);
    assert_eq!(run.send("")["phase"], "playing");
    assert!(!run.screen().contains("Arrows"));
    run.send("Up");
    assert_has(&run.screen(), &["Arrows steer"]);
}

#[test]
fn two_fingers_on_a_ships_buttons_are_two_held_keys() {
    let game = "30 20 --mode zombies --bots 1";
    let keys = Home::default()
        .play(game, &format!("+Left +Up{}-Left -Up{}", "\n".repeat(12), "\n".repeat(6)));
    let mut run = Run::start(game);
    for (kind, ticks) in [(TOUCH_DOWN, 12), (TOUCH_UP, 6)] {
        for button in [0, 4] {
            touch(&mut run, kind, button, [0.0; 2], line(PANEL_HINTS, button));
        }
        run.play(&"\n".repeat(ticks));
    }
    assert_eq!(Some(&run.state), keys.last());
}

#[test]
fn a_ships_button_that_is_lifted_during_a_pause_is_released() {
    let mut run = Run::start("30 20 --mode zombies --bots 1");
    touch(&mut run, TOUCH_DOWN, 7, [0.0; 2], line(PANEL_HINTS, 0));
    run.play("\n\n");
    stroke(&mut run, line(PANEL_HINTS, 2), &[]);
    assert_eq!(run.send("")["phase"], "paused");
    touch(&mut run, TOUCH_UP, 7, [0.0; 2], line(PANEL_HINTS, 0));
    stroke(&mut run, line(PANEL_DIALOG, 0), &[]);
    let trace = run.play(&"\n".repeat(10));
    assert_eq!(trace[10]["phase"], "playing");
    assert_eq!(trace[10]["players"][0]["heading"], trace[2]["players"][0]["heading"]);
}
