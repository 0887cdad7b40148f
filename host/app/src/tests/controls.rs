//! The menu's controls, the lesson before a first game, and the lobby's buttons.

use super::harness::{Home, Run};
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::extensions::pointer::*;
use nibbler_plugin_api::script::ScriptLine;
use nibbler_test_support::{Scripted, Value, assert_has, wait_for};
use nibbler_ui::PluginRequest;

fn value<'a>(state: &'a Value, id: &str) -> &'a Value {
    let rows = state["screen"]["rows"].as_array().unwrap();
    &rows.iter().find(|row| row["id"] == id).unwrap()["value"]
}

#[test]
fn a_slider_follows_a_drag_and_each_volume_is_stored() {
    let home = Home::default();
    let mut run = home.start("menu");
    run.send("click:#settings Right Right");
    for (kind, along) in
        [(POINTER_PRESS, 0.9), (POINTER_MOVE, 0.32), (POINTER_RELEASE, 0.32), (POINTER_MOVE, 0.0)]
    {
        let place = Place::on_line(PANEL_DIALOG, 3, PART_TRACK, along);
        let button = if kind == POINTER_MOVE { 0 } else { BUTTON_PRIMARY };
        run.app.handle_event(PointerEvent { kind, button, place }, true);
    }
    let state = run.send("Down Left");
    assert_eq!(
        ["volume", "effects-volume", "music-volume"].map(|id| value(state, id)),
        ["70%", "30%", "90%"]
    );
    assert_has(&home.read("settings.toml"), &["effects-volume = 30", "music-volume = 90"]);
}

#[test]
fn a_mode_is_taught_to_a_person_once_and_never_to_a_script() {
    let home = Home::in_real_time();
    let mut run = home.start("menu");
    assert_eq!(run.send("click:#zombies")["screen"]["id"], "intro");
    assert_has(&run.screen(), &["One bite loses the game", "fire", "I am ready"]);
    assert_eq!(run.send("Esc click:#zombies")["screen"]["id"], "intro");
    assert_eq!(run.send("click:#start")["mode"], "zombies");
    drop(run);
    assert_eq!(home.start("menu").send("click:#zombies")["screen"]["id"], "play");
    assert_eq!(home.start("20 15 --mode versus").state["screen"]["id"], "play");
    assert_eq!(Run::start("menu").send("click:#zombies")["screen"]["id"], "play");
}

#[test]
fn a_low_display_has_a_lessons_keys_on_a_second_page() {
    let mut run = Home::in_real_time().start("menu");
    (run.display.columns, run.display.rows) = (40, 12);
    run.send("click:#zombies");
    assert!(!run.screen().contains("fire"));
    run.send("click:#next");
    assert_has(&run.screen(), &["fire", "I am ready"]);
}

#[test]
fn a_lobby_copies_its_invitation_and_takes_back_a_ready() {
    let mut run = Home::in_real_time().start("menu");
    run.host();
    for event in "click:#copy".parse::<ScriptLine>().unwrap().events(&[]).unwrap() {
        run.app.handle_event(event, true);
    }
    let requests = run.app.take_requests();
    let [PluginRequest::Copy(text)] = &requests[..] else { panic!("{requests:?}") };
    assert_has(text, &["nibbler join 127.0.0.1:", "--code"]);
    for button in ["I am not ready yet", "I am ready"] {
        run.send("click:#ready");
        wait_for(button, || {
            run.send("");
            run.screen().contains(button).then_some(())
        });
    }
}

#[test]
fn only_a_board_that_scrolls_has_a_map() {
    assert_has(&Run::start("300 200").screen(), &[". . +", "*"]);
    assert!(!Run::start("30 20").screen().contains(". ."));
}

#[test]
fn eight_seats_keep_their_whole_names_in_a_terminal() {
    let screen = Run::start("30 20 --mode versus --bots 7 --autopilot").screen();
    let names =
        ["You 0", "Viper 0", "Mamba 0", "Cobra 0", "Adder 0", "Krait 0", "Asp 0", "Racer 0"];
    assert_has(screen.lines().next().unwrap(), &names);
}
