//! The two windows of the Windows build, with real keys and clicks.

use nibbler_test_support::keycodes::*;
use nibbler_test_support::window_state::Session;
use nibbler_test_support::*;
use std::process::Command;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];
/// Under `--lockstep` each key is one tick.
const GAME: &str = "30 20 --lockstep";

#[test]
fn the_arrows_the_letters_and_the_keypad_steer_and_each_way_to_quit_works() {
    let desktop = WineDesktop::start();
    for (renderer, quit) in [("framebuffer", "alt+F4"), ("gpu", "ctrl+c")] {
        let mut game = desktop.play(renderer, GAME);
        for keys in [["Up", "Left", "Down", "Right"], [W, A, S, D], KEYPAD_ARROWS] {
            steer_in_a_circle(&desktop, &mut game, keys);
        }
        desktop.press(NUM_LOCK);
        steer_in_a_circle(&desktop, &mut game, KEYPAD_ARROWS);
        desktop.press(&format!("{NUM_LOCK} {quit}"));
        assert_eq!(game.exit_status(), Some(0));
    }
}

#[test]
fn a_window_opens_centred_with_its_icon_follows_resizes_and_quits_when_closed() {
    for renderer in WINDOWS {
        // Each desktop has a home of its own, and so no last window.
        let desktop = WineDesktop::start();
        let mut game = desktop.play(renderer, GAME);
        let window = desktop.window(renderer);
        wait_for("a centred window", || {
            let [x, y, width, height] = desktop.geometry(&window);
            ((x + width / 2 - 640).abs() <= 8 && (y + height / 2 - 450).abs() <= 24).then_some(())
        });
        // Wine passes the icon on to X11. This is the colour of its snake.
        wait_for("the icon", || {
            let icon = desktop.run(&format!("xprop -id {window} 32x _NET_WM_ICON"));
            icon.contains("0xff3faf68").then_some(())
        });
        for (width, height) in [(500, 700), (900, 420)] {
            desktop.run(&format!(
                "xdotool windowmove {window} 10 30 windowsize {window} {width} {height}"
            ));
            wait_for("the new size", || (desktop.geometry(&window)[2] == width).then_some(()));
            desktop.assert_whole_board(&window);
        }
        desktop.run(&format!("wmctrl -i -c {window}"));
        assert_eq!(game.exit_status(), Some(0), "{renderer}");
    }
}

#[test]
fn thirty_switches_in_one_process_lose_no_key() {
    let desktop = WineDesktop::start();
    let mut game =
        desktop.play("gpu", &format!("{GAME} --wrap --slots gpu,framebuffer,framebuffer"));
    let switches = [("2", "framebuffer"), ("1", "gpu"), ("3", "framebuffer"), ("F1", "gpu")];
    let turns = ["Up", "Left", "Down", "Right"];
    for ((key, renderer), turn) in switches.into_iter().zip(turns).cycle().take(30) {
        desktop.press(key);
        assert_eq!(game.next_line()["renderer"], renderer);
        desktop.window(renderer);
        desktop.press(turn);
        assert_eq!(game.next_line().heading(), Some(turn), "{}", game.state);
    }
    assert_has(&game.read_proc("maps"), &["nibbler_gpu.dll", "nibbler_framebuffer.dll"]);
    assert_eq!(desktop.run("xdotool search --onlyvisible --name Nibbler").lines().count(), 1);
    desktop.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn a_key_that_is_not_latin_is_held_until_its_release() {
    let desktop = WineDesktop::start();
    desktop.set_layout("ru");
    for renderer in WINDOWS {
        hold_a_key(&desktop, &mut desktop.play(renderer, "200 200 --mode zombies"));
    }
}

#[test]
fn keys_go_by_their_labels_and_a_text_field_takes_dead_keys() {
    let desktop = WineDesktop::start();
    desktop.set_layout("fr");
    for renderer in WINDOWS {
        let home = Home::new();
        home.write("settings.toml", "name = 'A'\n");
        let mut command = home.nibbler(&format!("{GAME} --renderer {renderer}"));
        let mut game = RunningGame::start(desktop.host(&mut command));
        desktop.window(renderer);
        steer_in_a_circle(&desktop, &mut game, [Z, Q, S, D]);
        desktop.press("Tab Up Up Up Return Down Return dead_circumflex e B Return");
        wait_for("the new name", || home.read("settings.toml").contains("AêB").then_some(()));
    }
}

#[test]
fn losing_the_focus_pauses_and_a_window_that_comes_back_is_drawn_again() {
    let desktop = WineDesktop::start();
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, "30 20 --tick 3600000");
        game.until("a move", |state| state["tick"] == 1);
        let window = desktop.window(renderer);
        desktop.run(&format!("xdotool windowminimize --sync {window}"));
        game.until_phase("paused");
        wait_for("the window to go", || desktop.board_bounds().is_none().then_some(()));
        desktop.run(&format!("xdotool windowactivate {window}"));
        desktop.assert_whole_board(&window);
    }
}

#[test]
fn the_game_pauses_and_goes_on_running_while_windows_holds_the_framebuffers_thread() {
    let (desktop, home) = (WineDesktop::start(), Home::new());
    let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
    compiler
        .args(["-Wall", "-Werror", "tests/wine/system_menu.c", "-o"])
        .arg(home.path("menu.exe"));
    let compiled = run(compiler.current_dir(workspace()), "");
    assert_eq!(compiled.status, Some(0), "{}", compiled.stderr);
    let mut game = desktop.play("framebuffer", "30 20 --tick 3600000");
    game.until("a move", |state| state["tick"] == 1);
    let mut opener = detached(&[], home.path("menu.exe"));
    assert_eq!(run(desktop.host(&mut opener), "").status, Some(0));
    // The menu is still open, so the host's thread must be another.
    game.until_phase("paused");
}

#[test]
fn the_mouse_plays_a_game_steers_by_dragging_and_leaves() {
    let desktop = WineDesktop::start();
    for (renderer, isolate) in [("framebuffer", ""), ("gpu", "--isolate")] {
        let mut game = desktop.play(renderer, &format!("{} {isolate}", mouse::GAME));
        mouse::play_a_whole_game(&desktop, &mut game);
        let mut game = desktop.play(renderer, mouse::GAME);
        mouse::steer_by_dragging(&desktop, &mut game);
        mouse::hover_and_leave(&desktop, &mut game, &desktop.window(renderer));
    }
}

#[test]
fn a_window_keeps_its_state_across_switches() {
    let desktop = WineDesktop::start();
    for renderer in WINDOWS {
        let game = desktop.play(renderer, window_state::GAME);
        window_state::survives_switches(Session { desktop: &desktop, game });
    }
}

#[test]
fn a_window_keeps_its_state_across_restarts() {
    let (desktop, home) = (WineDesktop::start(), Home::new());
    window_state::survives_restarts(|renderer| {
        let mut command = home.nibbler(&format!("{} --renderer {renderer}", window_state::GAME));
        Session { desktop: &desktop, game: RunningGame::start(desktop.host(&mut command)) }
    });
}

#[test]
fn a_text_field_takes_the_clipboard() {
    let desktop = WineDesktop::start();
    let _owner = ClipboardOwner::on_x11(&desktop, "Жук\n蛇");
    for (renderer, shortcut) in WINDOWS.into_iter().zip(["ctrl+v", "shift+Insert"]) {
        let home = Home::new();
        home.write("settings.toml", "name = 'A'\n");
        let mut command = home.nibbler(&format!("{GAME} --renderer {renderer}"));
        let _game = RunningGame::start(desktop.host(&mut command));
        desktop.window(renderer);
        desktop.press(OPEN_NAME_FIELD);
        paste_name(&desktop, &home, shortcut, "AЖук蛇");
    }
}

#[test]
fn signing_out_saves_the_game_and_ends_it() {
    let (desktop, home) = (WineDesktop::start(), Home::new());
    let mut command = home.nibbler("30 20 --wrap --renderer framebuffer");
    let mut game = RunningGame::start(desktop.host(&mut command));
    game.until("some seconds of play", |state| state["tick"] == 20);
    let mut sign_out = detached(&[], "wineboot.exe");
    desktop.host(sign_out.arg("--end-session")).status().unwrap();
    game.exit_status();
    assert_eq!(home.play("resume", "").lines()[0]["snakes"], game.latest()["snakes"]);
}
