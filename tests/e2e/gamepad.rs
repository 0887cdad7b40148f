//! The gamepad plugin beside the terminal, with pads that umockdev mocks.

use nibbler_test_support::devices::*;
use nibbler_test_support::*;

struct Setup {
    pads: Gamepads,
    pty: Pty,
    game: RunningGame,
    home: Home,
}

/// The first player's keys are unbound, which must make no difference to a pad.
fn start(devices: &[Device], arguments: &str, has_udev: bool) -> Setup {
    let pads = Gamepads::new(devices);
    let pty = Pty::new(80, 24);
    let home = Home::new();
    home.write("settings.toml", "[keys.player1]\nup = []\ndown = []\nleft = []\nright = []\n");
    let mut command =
        pads.nibbler(&pty, &format!("{arguments} --slots terminal --audio none --seed 7"));
    command
        .env("NIBBLER_HOME", home.path(""))
        .envs((!has_udev).then_some(("GILRS_DISABLE_UDEV", "1")));
    let game = RunningGame::start(&mut command);
    let pad_count = devices.iter().filter(|it| it.name != MOUSE.name).count();
    pty.until_text(&format!("Gamepad {pad_count} is connected"));
    Setup { pads, pty, game, home }
}

fn play_from_the_menu_to_the_end(arguments: &str) {
    let Setup { pads, pty, mut game, home: _home } =
        start(&[XBOX], &format!("30 20 --wrap {arguments}"), true);
    pads.press(0, "B Down Right Right A");
    game.until_phase("choose-speed");
    pads.press(0, "Down Down Down Down Down A Down Down A");
    assert_eq!(game.until_phase("ready")["mode"], "themed");
    let (x, y) = game.state.head();
    pads.press(0, "StickUp");
    game.until("a move up", |state| state.head() == (x, y - 1));
    game.until_phase("over");
    // A press that soon follows the steering is ignored.
    wait_for("a new game", || {
        pads.press(0, "Start");
        (game.latest()["phase"] != "over").then_some(())
    });
    pads.press(0, "Select");
    pty.until_text("> Resume");
    pads.press(0, "Up A");
    assert_eq!(game.exit_status(), Some(0));
    pty.assert_restored();
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_plays_from_the_menu_to_the_end() {
    play_from_the_menu_to_the_end("");
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_plays_from_the_menu_to_the_end_in_a_relay() {
    play_from_the_menu_to_the_end("--isolate");
}

#[test]
#[ignore = "needs umockdev"]
fn each_pad_takes_a_seat_when_it_is_used_and_a_mouse_takes_none() {
    let mut setup = start(&[MOUSE, XBOX, XBOX], "30 20 --mode zombies --players 2", true);
    let bombs =
        |state: &Value| [0, 1].map(|seat| state["players"][seat]["bombs"].as_u64().unwrap());
    setup.pads.press(0, "Click Left");
    setup.pads.press(2, "B");
    setup.game.until("the first player's bomb", |state| bombs(state) == [2, 3]);
    setup.pads.press(1, "X");
    setup.game.until("the second player's bomb", |state| bombs(state) == [2, 2]);
}

#[test]
#[ignore = "needs umockdev"]
fn unplugging_a_pad_pauses_the_game_until_it_is_back() {
    let mut setup = start(&[XBOX], "30 20 --wrap", false);
    setup.pads.press(0, "Up");
    setup.game.until("the turn", |state| state.heading() == Some("Up"));
    setup.pads.unplug(0);
    setup.game.until_phase("paused");
    setup.pty.until_text("Gamepad 1 is unplugged");
    setup.pads.plug_in(0);
    setup.pty.until_text("Gamepad 1 is connected");
    setup.pads.press(0, "Start");
    setup.game.until_phase("playing");
}

#[test]
#[ignore = "needs umockdev"]
fn cheap_and_unlisted_pads_steer_four_ways_choose_and_go_back() {
    for device in [TWO_AXIS_PAD, UNLISTED_PAD] {
        let mut setup = start(&[device], "30 20 --wrap", true);
        for way in ["Up", "Left", "Down", "Right"] {
            setup.pads.press(0, way);
            setup.game.until(way, |state| state["snakes"][0]["direction"] == way.to_lowercase());
        }
        setup.pads.press(0, "B");
        setup.game.until_phase("menu");
        setup.pads.press(0, "Up A");
        assert_eq!(setup.game.exit_status(), Some(0), "{}", device.name);
    }
}

#[test]
#[ignore = "needs umockdev"]
fn the_keys_page_rebinds_a_pads_button() {
    let mut setup = start(&[XBOX], "30 20 --wrap", true);
    setup.pads.press(0, "Select Up Up Up A");
    setup.pty.until_text("Keyboard");
    setup.pads.press(0, &format!("{}A Left Up Up Up A", "Down ".repeat(4)));
    setup.pty.until_texts(&["gamepads", "Pause", "press a button"]);
    setup.pads.press(0, "LS Select");
    setup.game.until_phase("menu");
    setup.game.until("the game", |state| state["phase"] != "menu");
    assert_has(&setup.home.read("settings.toml"), &["[pad]\npause = \"Extra3\""]);
    let is_paused = setup.game.state["phase"] == "paused";
    setup.pads.press(0, "LS");
    setup.game.until_phase(if is_paused { "playing" } else { "paused" });
}
