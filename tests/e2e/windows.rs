//! The two windows, with real keys.

use crate::terminal::{eat_and_die, u_turn};
use nibbler_test_support::*;
use rustix::process::Signal;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];

fn desktop() -> Desktop {
    Desktop::start(1280, 900)
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn steer_eat_die_and_quit() {
    let desktop = desktop();
    for (renderer, quit) in WINDOWS.into_iter().flat_map(|it| [(it, "Escape"), (it, "ctrl+c")]) {
        let mut game = desktop.play(renderer, "12 10 --lockstep");
        eat_and_die(&mut game, |key| desktop.press(key));
        desktop.press(quit);
        assert_eq!(game.exit_status(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn two_keys_within_a_tick_are_a_u_turn() {
    let desktop = desktop();
    for renderer in WINDOWS {
        // Console waits for a key, so a slow start cannot cost a tick.
        let mut game =
            desktop.play(renderer, "30 20 --tick 2000 --mode console --length 4 --theme default");
        u_turn(&mut game, |keys| desktop.press(keys));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and OpenGL"]
fn a_window_opens_centred_follows_resizes_and_quits_when_closed() {
    let desktop = desktop();
    for (renderer, close) in
        WINDOWS.into_iter().flat_map(|it| [(it, "wmctrl -i -c"), (it, "xdotool windowclose")])
    {
        let mut game = desktop.play(renderer, "30 20 --lockstep");
        let window = desktop.window(renderer);
        wait_for("a centred window", || {
            let [x, y, width, height] = desktop.geometry(&window);
            ((x + width / 2 - 640).abs() <= 2 && (y + height / 2 - 450).abs() <= 24).then_some(())
        });
        for (width, height) in [(500, 700), (1, 1), (900, 420)] {
            desktop.run(&format!(
                "xdotool windowmove {window} 10 30 windowsize {window} {width} {height}"
            ));
            wait_for("the new size", || {
                (desktop.geometry(&window)[2] <= width.max(200)).then_some(())
            });
            if width > 1 {
                desktop.assert_whole_board(&window);
            }
        }
        desktop.run(&format!("{close} {window}"));
        assert_eq!(game.exit_status(), Some(0), "{renderer}: {close}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xprop and OpenGL"]
fn a_window_has_its_class_title_and_icon_before_it_is_mapped() {
    let desktop = desktop();
    for renderer in WINDOWS {
        let spy = MapSpy::start(&desktop);
        let mut command = nibbler(&format!("30 20 --lockstep --renderer {renderer}"));
        let _game = RunningGame::start(command.env("DISPLAY", &spy.display));
        desktop.window(renderer);
        let expected = [r#"WM_CLASS(STRING) = "nibbler", "nibbler""#, "Icon (64 x 64)", renderer];
        assert_has(&spy.properties.try_recv().unwrap(), &expected);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn losing_the_focus_pauses_and_a_window_that_comes_back_is_drawn_again() {
    let desktop = desktop();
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
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_held_key_is_one_press_and_one_release() {
    let desktop = desktop();
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, "200 200 --mode zombies");
        game.until("the start", |state| state["tick"] == 1);
        desktop.run("xdotool keydown Left keydown d keydown Down");
        let pressed = game.until("a bomb", |state| state["players"][0]["bombs"] == 2)["tick"]
            .as_u64()
            .unwrap();
        let heading = |state: &Value| {
            [0, 1].map(|player| state["players"][player]["heading"].as_f64().unwrap())
        };
        let before = heading(game.until("three seconds", |state| state["tick"] == pressed + 90));
        let after = heading(game.next_line());
        assert_eq!(
            [(before[0] - after[0]).rem_euclid(360.0), (after[1] - before[1]).rem_euclid(360.0)],
            [7.5; 2]
        );
        desktop.run("xdotool keyup Left keyup d keyup Down key s");
        let released =
            heading(game.until("the release", |state| state["players"][1]["bombs"] == 2));
        assert_eq!(
            (heading(game.next_line()), &game.state["players"][0]["bombs"]),
            (released, &json!(2))
        );
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn the_keys_marked_1_2_and_3_switch_on_a_french_keyboard() {
    let desktop = desktop();
    desktop.run("setxkbmap fr");
    let mut game = desktop.play("gpu", "30 20 --wrap --slots framebuffer,gpu,framebuffer");
    // These are the keys' codes, whatever the layout makes of them.
    for (code, renderer) in
        [("10", "framebuffer"), ("11", "gpu"), ("12", "framebuffer"), ("11", "gpu")]
    {
        desktop.press(code);
        game.until_renderer(renderer);
        desktop.window(renderer);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xrdb and OpenGL"]
fn at_200_percent_the_window_is_twice_as_large_and_shows_the_whole_board() {
    let desktop = Desktop::start(2560, 1800);
    let resources = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&resources, "Xft.dpi: 192\n").unwrap();
    desktop.run(&format!("xrdb -nocpp {}", resources.path().display()));
    for renderer in WINDOWS {
        let _game = desktop.play(renderer, "30 20 --lockstep");
        let window = desktop.window(renderer);
        assert_eq!(desktop.geometry(&window)[2], 2048);
        desktop.assert_whole_board(&window);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn losing_the_x_server_ends_the_game() {
    for renderer in WINDOWS {
        let mut desktop = desktop();
        let mut game = desktop.play(renderer, "30 20");
        desktop.stop_server();
        assert_eq!(game.exit_status(), Some(1));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_opengl_the_game_starts_in_the_framebuffer_and_says_what_is_missing() {
    let desktop = Desktop::start_with(1280, 900, &["-extension", "GLX"]);
    let mut game = RunningGame::start(
        nibbler("30 20 --wrap").env("DISPLAY", &desktop.name).stdout(std::process::Stdio::null()),
    );
    assert_eq!(game.state["renderer"], "framebuffer");
    desktop.window("framebuffer");
    desktop.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
    run(nibbler("30 20 --renderer gpu").env("DISPLAY", &desktop.name), "")
        .assert_fails(1, &["OpenGL cannot start", "libglx-mesa0"]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn the_gpu_window_has_the_depth_of_the_screen() {
    for depth in [24, 30] {
        let screen = format!("800x600x{depth}");
        let desktop = Desktop::start_with(800, 600, &["-screen", "0", &screen]);
        let _game = desktop.play("gpu", "30 20 --lockstep");
        let facts = desktop.run(&format!("xwininfo -id {}", desktop.window("gpu")));
        assert_has(&facts, &[&format!("Depth: {depth}")]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_driver_that_is_missing_or_too_old_does_not_end_the_game() {
    let desktop = desktop();
    for (name, value) in [
        ("LIBGL_DRIVERS_PATH", "/none"),
        ("MESA_GL_VERSION_OVERRIDE", "1.4"),
        ("LIBGL_ALWAYS_INDIRECT", "1"),
    ] {
        let start = |arguments| {
            let mut command = nibbler(arguments);
            command.env("DISPLAY", &desktop.name).env(name, value);
            command
        };
        let mut game =
            RunningGame::start(start("30 20 --wrap").stdout(std::process::Stdio::null()));
        assert_eq!(game.state["renderer"], "framebuffer", "{name}");
        desktop.window("framebuffer");
        desktop.press("Escape");
        assert_eq!(game.exit_status(), Some(0));
        run(&mut start("30 20 --renderer gpu"), "")
            .assert_fails(1, &["OpenGL cannot start", "libgl1-mesa-dri"]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xev and OpenGL"]
fn a_window_comes_back_though_the_window_manager_lags() {
    let (desktop, home) = (desktop(), Home::new());
    let log = format!("--option log=frames --log {}", home.path("log").display());
    let mut game = desktop.play("gpu", &format!("30 20 --tick 3600000 {log}"));
    let frames = || home.read("log").lines().filter(|line| line.starts_with("frame ")).count();
    let hides = desktop.count_hides();
    desktop.signal_manager(Signal::STOP);
    // Each SIGCONT hides the window and shows it again, and the first also pauses the game.
    for _ in 0..20 {
        let (hides_before, frames_before) = (hides.count(), frames());
        // The game ignores a SIGCONT that comes while it is still reopening the window.
        wait_for("the window to be hidden", || {
            let is_hidden = hides.count() > hides_before;
            if !is_hidden {
                game.signal(Signal::CONT);
            }
            is_hidden.then_some(())
        });
        wait_for("a frame in the reopened window", || (frames() > frames_before).then_some(()));
    }
    game.until_phase("paused");
    desktop.signal_manager(Signal::CONT);
    wait_for("a key to arrive", || {
        desktop.press("Up");
        (game.latest()["phase"] == "playing").then_some(())
    });
    desktop.assert_whole_board(&desktop.window("gpu"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_paused_window_draws_nothing_while_its_driver_gets_present_events() {
    let (desktop, home) = (desktop(), Home::new());
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-pthread", "tests/present.c", "-l:libxcb.so.1"]);
    compiler.args(["-l:libxcb-present.so.0", "-o"]).arg(home.path("present.so"));
    let compiled = run(compiler.current_dir(workspace()), "");
    assert_eq!(compiled.status, Some(0), "{}", compiled.stderr);
    for renderer in WINDOWS {
        let mut command = home.nibbler(&format!(
            "30 20 --wrap --renderer {renderer} --option log=frames --log {renderer}.log"
        ));
        command.env("DISPLAY", &desktop.name).env("LD_PRELOAD", home.path("present.so"));
        let mut game = RunningGame::start(&mut command);
        desktop.window(renderer);
        desktop.press("p");
        game.until_phase("paused");
        let log = || home.read(&format!("{renderer}.log"));
        let paused_at = log().len();
        wait_for("fifty events without a frame", || {
            log()[paused_at..].contains(&"present\n".repeat(50)).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_key_that_the_window_manager_grabs_does_not_pause() {
    let desktop = desktop();
    for renderer in WINDOWS {
        let mut game = desktop.play(renderer, "200 200 --wrap --tick 50");
        let tick = game.until("a move", |state| state["tick"] == 1)["tick"].as_u64().unwrap();
        desktop.run(&format!("xdotool key --delay 200 {GRABBED_KEY} Up"));
        game.until("the turn", |it| it.heading() == Some("Up") && it["tick"].as_u64() > Some(tick));
        assert!(game.lines().iter().all(|line| line["phase"] != "paused"), "{renderer}");
    }
}

#[test]
#[ignore = "needs Xvfb, i3, xdotool and OpenGL"]
fn a_window_that_floats_under_i3_stays_where_it_is() {
    let desktop = Desktop::with_i3(1280, 900);
    let game = desktop.play("framebuffer", window_state::GAME);
    let mut session = window_state::Session { desktop: &desktop, game };
    desktop.run("i3-msg floating enable, resize set 700 500, move position 90 120");
    let floating = wait_for("the window to float", || {
        Some(desktop.geometry(&session.window())).filter(|it| it[0] < 100 && it[2] <= 700)
    });
    for _ in 0..3 {
        session.assert_at(floating);
        session.switch();
    }
    session.assert_at(floating);
}
