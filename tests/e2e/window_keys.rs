//! The keys of both windows, under other layouts and on the keypad.

use nibbler_test_support::keycodes::*;
use nibbler_test_support::*;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];

/// Under `--lockstep` each key is one tick.
const GAME: &str = "30 20 --wrap --lockstep";

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn the_keys_work_by_their_latin_labels_under_any_layout() {
    for renderer in WINDOWS {
        let desktop = Desktop::start(1280, 900);
        let mut game = desktop.play(renderer, GAME);
        for (layout, keys) in [
            ("us", [W, A, S, D]),
            ("fr", [Z, Q, S, D]),
            ("us -variant dvorak", ["59", A, "47", "43"]),
            ("gr", [W, A, S, D]),
            ("il", [W, A, S, D]),
            ("ara", [W, A, S, D]),
            ("ru", [W, A, S, D]),
        ] {
            desktop.set_layout(layout);
            steer_in_a_circle(&desktop, &mut game, keys);
        }
        desktop.press(P);
        game.until_phase("paused");
        desktop.press(&format!("{LEFT_CONTROL}+{C}"));
        assert_eq!(game.exit_status(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn a_second_layout_that_is_not_latin_has_the_labels_of_the_first() {
    let desktop = Desktop::start(1280, 900);
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, GAME);
        // To type a symbol, xdotool activates the layout that has it.
        for (layouts, keys) in [
            ("us,ru", ["Cyrillic_tse", "Cyrillic_ef", "Cyrillic_yeru", "Cyrillic_ve"]),
            ("fr,ru", ["Cyrillic_ya", "Cyrillic_shorti", "Cyrillic_yeru", "Cyrillic_ve"]),
        ] {
            desktop.set_layout(layouts);
            steer_in_a_circle(&desktop, &mut game, keys);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn a_key_that_is_not_latin_is_held_until_its_release() {
    let desktop = Desktop::start(1280, 900);
    desktop.set_layout("ru");
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, "200 200 --mode zombies");
        hold_a_key(&desktop, &mut game);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn the_keypad_steers_with_and_without_num_lock() {
    let desktop = Desktop::start(1280, 900);
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, &format!("{GAME} --mode themed --length 4"));
        for answer in ["1", "y"] {
            desktop.press(answer);
            game.next_line();
        }
        for _ in 0..2 {
            steer_in_a_circle(&desktop, &mut game, KEYPAD_ARROWS);
            desktop.press(NUM_LOCK);
        }
        assert_eq!([&game.state["renderer"], &game.state["phase"]], [renderer, "playing"]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::start(1280, 900);
    for renderer in WINDOWS {
        let mut command = nibbler(&format!("{GAME} --renderer {renderer} --seed 7"));
        let mut game =
            RunningGame::start(command.env("DISPLAY", &desktop.name).env("XMODIFIERS", "@im=ibus"));
        desktop.window(renderer);
        steer_in_a_circle(&desktop, &mut game, [W, A, S, D]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn a_text_field_takes_what_the_layout_types() {
    let desktop = Desktop::start(1280, 900);
    for renderer in WINDOWS {
        let home = Home::new();
        home.write("settings.toml", "name = 'A'\n");
        let mut command = home.nibbler(&format!("{GAME} --renderer {renderer}"));
        let _game = RunningGame::start(command.env("DISPLAY", &desktop.name));
        desktop.window(renderer);
        desktop.set_layout("fr,ru");
        desktop.press("Tab Up Up Up Return Down Return dead_circumflex e Cyrillic_tse Return");
        wait_for("the new name", || home.read("settings.toml").contains("Aêц").then_some(()));
    }
}
