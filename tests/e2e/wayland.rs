//! The two windows on Wayland, where each runs on the main thread of a process of its own.

use crate::terminal::eat_and_die;
use nibbler_test_support::keycodes::*;
use nibbler_test_support::*;
use std::fs;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];
/// Under `--lockstep` each key is one tick.
const GAME: &str = "30 20 --lockstep";
const COMPOSITORS: [fn(&str) -> Compositor; 2] = [Compositor::weston, Compositor::sway];

/// The windows in sway's tree.
fn windows(node: &Value) -> Vec<Value> {
    let children = node["nodes"].as_array().unwrap().iter().flat_map(windows);
    children.chain(node["app_id"].is_string().then(|| node.clone())).collect()
}

#[test]
#[ignore = "needs weston, sway, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn steer_eat_die_and_quit() {
    for start in COMPOSITORS {
        let compositor = start("us");
        for (renderer, quit) in WINDOWS.into_iter().zip(["Escape", "ctrl+c"]) {
            let mut game = compositor.play(renderer, "12 10 --lockstep");
            eat_and_die(&mut game, |key| compositor.desktop.press(key));
            compositor.desktop.press(quit);
            assert_eq!(game.exit_status(), Some(0));
            compositor.wait_for_empty_screen();
        }
    }
}

#[test]
#[ignore = "needs weston, sway, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn each_switch_starts_a_new_process_and_loses_no_key() {
    for start in COMPOSITORS {
        let compositor = start("us");
        let mut game = compositor.play("gpu", GAME);
        let mut processes = game.children();
        let switches = [("2", "framebuffer"), ("3", "gpu")].into_iter().cycle().take(4);
        for (key, renderer) in switches {
            compositor.desktop.press(key);
            assert_eq!(game.next_line()["renderer"], renderer);
            steer_in_a_circle(&compositor.desktop, &mut game, [W, A, S, D]);
            let children = game.children();
            assert!(children.len() == 1 && !processes.contains(&children[0]), "{children:?}");
            processes.extend(children);
        }
    }
}

/// macOS depends on this path, and cannot be run here.
#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn a_window_runs_on_the_main_thread_of_its_process() {
    let compositor = Compositor::weston("us");
    for renderer in WINDOWS {
        let game = compositor.play(renderer, GAME);
        let process = game.children()[0].as_raw_nonzero();
        let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
        // The main thread waits for the compositor, and not on a lock or for the game's next call.
        wait_for("the main thread to poll", || read("wchan").contains("poll").then_some(()));
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        let names: Vec<_> =
            threads.flat_map(|it| fs::read_to_string(it.path().join("comm"))).collect();
        assert!(names.len() > 1 && !names.contains(&"window\n".into()), "{names:?}");
        assert!(!game.read_proc("maps").contains(renderer));
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn on_weston_a_window_follows_when_it_is_maximised_and_restored() {
    let compositor = Compositor::weston("us");
    let desktop = &compositor.desktop;
    let board_height = || desktop.board_bounds().map(|[_, top, _, bottom]| bottom - top);
    for renderer in WINDOWS {
        let _game = compositor.play(renderer, "30 20 --tick 3600000");
        let first = wait_for("the board", board_height);
        desktop.press("super+shift+m");
        wait_for("a larger board", || board_height().filter(|&height| height > first + 20));
        desktop.assert_whole_board(&compositor.window);
    }
}

#[test]
#[ignore = "needs sway, Xvfb, openbox, xdotool and OpenGL"]
fn on_sway_a_window_has_its_names_follows_resizes_and_quits_when_closed() {
    let compositor = Compositor::sway("us");
    let (desktop, output) = (&compositor.desktop, &compositor.window);
    for renderer in WINDOWS {
        let mut game = compositor.play(renderer, "30 20 --lockstep");
        let window = &windows(&compositor.swaymsg("-t get_tree"))[0];
        assert_eq!(window["app_id"], "nibbler");
        assert_has(window["name"].as_str().unwrap(), &["Nibbler", renderer]);
        for (width, height) in [(500, 700), (900, 480)] {
            desktop.run(&format!("xdotool windowsize {output} {width} {height}"));
            wait_for("the new size", || (desktop.geometry(output)[2] == width).then_some(()));
            desktop.assert_whole_board(output);
        }
        compositor.swaymsg("kill");
        assert_eq!(game.exit_status(), Some(0), "{renderer}");
    }
}

#[test]
#[ignore = "needs sway, Xvfb, openbox, xdotool and OpenGL"]
fn a_window_that_is_out_of_sight_pauses_the_game_and_then_draws_nothing() {
    let (compositor, home) = (Compositor::sway("us"), Home::new());
    for renderer in WINDOWS {
        let log = format!("--option log=frames --log {}", home.path(renderer).display());
        let mut game = compositor.play(renderer, &format!("30 20 --tick 3600000 {log}"));
        game.until("a move", |state| state["tick"] == 1);
        compositor.swaymsg("workspace 2");
        game.until_phase("paused");
        compositor.swaymsg("workspace 1");
        // The game's loop polls a few times a second, and each poll is a switch of context.
        let count = |text: String| text.lines().filter(|line| line.starts_with("frame ")).count();
        let polls = || -> u64 {
            let status = game.read_proc("status");
            let line =
                status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
            line.unwrap().trim().parse().unwrap()
        };
        wait_for("five polls without a frame", || {
            let (frames, start) = (count(home.read(renderer)), polls());
            wait_for("five polls", || (polls() > start + 5).then_some(()));
            (count(home.read(renderer)) == frames).then_some(())
        });
    }
}

#[test]
#[ignore = "needs sway, Xvfb, openbox, xdotool and OpenGL"]
fn a_held_key_is_one_press_and_one_release() {
    let compositor = Compositor::sway("ru");
    for renderer in WINDOWS {
        let mut command =
            compositor.nibbler(&format!("200 200 --mode zombies --renderer {renderer}"));
        let mut game = RunningGame::start(&mut command);
        wait_for("the focus", || {
            let windows = windows(&compositor.swaymsg("-t get_tree"));
            let is_ours = |window: &Value| window["name"].as_str().unwrap().contains(renderer);
            windows.iter().any(|window| window["focused"] == true && is_ours(window)).then_some(())
        });
        hold_a_key(&compositor.desktop, &mut game);
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn keys_go_by_their_labels_and_a_text_field_takes_dead_keys() {
    let compositor = Compositor::weston("fr,ru");
    let desktop = &compositor.desktop;
    for renderer in WINDOWS {
        let home = Home::new();
        home.write("settings.toml", "name = 'A'\n");
        let mut command = compositor.nibbler(&format!("{GAME} --renderer {renderer}"));
        let mut game = compositor.start_game(command.env("NIBBLER_HOME", home.path("")));
        let cyrillic = ["Cyrillic_ya", "Cyrillic_shorti", "Cyrillic_yeru", "Cyrillic_ve"];
        for keys in [[Z, Q, S, D], KEYPAD_ARROWS, cyrillic] {
            steer_in_a_circle(desktop, &mut game, keys);
        }
        desktop.press("Tab Up Up Up Return Down Return dead_circumflex e Cyrillic_tse Return");
        wait_for("the new name", || home.read("settings.toml").contains("Aêц").then_some(()));
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn a_held_key_repeats() {
    let (compositor, home) = (Compositor::weston("us"), Home::new());
    let replay = home.path("game.replay").display().to_string();
    home.play(&format!("400 20 --seed 7 --record {replay}"), &"\n".repeat(150)).lines();
    for renderer in WINDOWS {
        let mut command = compositor.nibbler(&format!("replay {replay} --renderer {renderer}"));
        let mut game = compositor.start_game(&mut command);
        // Each press or repeat of this key steps a paused replay by one tick.
        compositor.desktop.run("xdotool key p keydown period");
        let tick = |state: &Value| state["tick"].as_u64().unwrap();
        let paused = tick(game.until_phase("paused"));
        game.until("five repeats", |state| tick(state) > paused + 5);
        assert_eq!(game.state["phase"], "paused");
        compositor.desktop.run("xdotool keyup period");
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn an_x_display_is_preferred_unless_it_has_no_server() {
    let compositor = Compositor::weston("us");
    for renderer in WINDOWS {
        let command = || compositor.nibbler(&format!("{GAME} --renderer {renderer}"));
        let game = RunningGame::start(command().env("DISPLAY", &compositor.desktop.name));
        compositor.desktop.window(renderer);
        assert!(
            game.children().is_empty() && !game.read_proc("maps").contains("libwayland-cursor")
        );
        drop(game);
        let game = compositor.start_game(command().env("DISPLAY", ":59999"));
        assert_eq!(game.children().len(), 1);
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn losing_the_compositor_ends_the_game() {
    // minifb reports it as a window that was closed.
    for (renderer, status) in [("framebuffer", 0), ("gpu", 1)] {
        let mut compositor = Compositor::weston("us");
        let mut game = compositor.play(renderer, GAME);
        compositor.stop();
        assert_eq!(game.exit_status(), Some(status), "{renderer}");
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool and setxkbmap"]
fn without_opengl_the_game_starts_in_the_framebuffer_and_says_what_is_missing() {
    let compositor = Compositor::weston("us");
    let no_driver = [("__EGL_VENDOR_LIBRARY_FILENAMES", "/none")];
    let game = compositor.start_game(compositor.nibbler(GAME).envs(no_driver));
    assert_eq!(game.state["renderer"], "framebuffer");
    run(compositor.nibbler("30 20 --renderer gpu").envs(no_driver), "")
        .assert_fails(1, &["OpenGL cannot start", "libegl-mesa0"]);
}

#[test]
fn without_a_display_the_error_names_the_variables() {
    let home = Home::new();
    for renderer in WINDOWS {
        let command = || nibbler(&format!("30 20 --renderer {renderer}"));
        run(&mut command(), "").assert_fails(1, &["DISPLAY is not set, nor is WAYLAND_DISPLAY"]);
        // The message depends on whether libwayland is installed, and either names Wayland.
        run(command().env("WAYLAND_DISPLAY", home.path("wayland-9")), "")
            .assert_fails(1, &["wayland-"]);
    }
}

#[test]
#[ignore = "needs sway, Xvfb, openbox, xdotool and OpenGL"]
fn a_window_has_the_scale_of_its_own_monitor() {
    let (compositor, home) = (Compositor::sway("us"), Home::new());
    for command in ["create_output", "output X11-2 scale 2", "focus output X11-1"] {
        compositor.swaymsg(command);
    }
    let log = home.path("log").display().to_string();
    let mut command = compositor.nibbler(&format!("{GAME} --renderer gpu --log {log}"));
    let _game = RunningGame::start(command.env("WAYLAND_DEBUG", "client"));
    let until_scale = |wanted: char| {
        wait_for(&format!("the scale {wanted}"), || {
            let log = home.read("log");
            let scale = log.rsplit_once("set_buffer_scale(").and_then(|it| it.1.chars().next());
            (log.contains(".enter(wl_output") && scale.unwrap_or('1') == wanted).then_some(())
        })
    };
    until_scale('1');
    compositor.swaymsg("[app_id=nibbler] move container to output X11-2");
    until_scale('2');
    compositor.swaymsg("[app_id=nibbler] move container to output X11-1");
    until_scale('1');
}
