//! The two windows' size, place, full screen and refresh rate.

use nibbler_test_support::window_state::{FULL_SCREEN, GAME, Session};
use nibbler_test_support::*;
use rustix::process::Signal;
use std::fs;
use std::process::Stdio;

const WINDOWS: [&str; 2] = ["framebuffer", "gpu"];

fn start<'a>(desktop: &'a Desktop, home: &Home, arguments: &str) -> Session<'a> {
    let mut command = home.nibbler(arguments);
    command.env("DISPLAY", &desktop.name).stdout(Stdio::null()).stderr(Stdio::null());
    Session { desktop, game: RunningGame::start(&mut command) }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and OpenGL"]
fn a_window_keeps_its_state_across_switches() {
    let desktop = Desktop::start(1280, 900);
    for (renderer, isolate) in [("framebuffer", ""), ("gpu", ""), ("gpu", "--isolate")] {
        let game = desktop.play(renderer, &format!("{GAME} {isolate}"));
        window_state::survives_switches(Session { desktop: &desktop, game });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and OpenGL"]
fn a_window_keeps_its_state_across_restarts() {
    let (desktop, home) = (Desktop::start(1280, 900), Home::new());
    window_state::survives_restarts(|it| {
        start(&desktop, &home, &format!("{GAME} --renderer {it}"))
    });
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, xev and OpenGL"]
fn a_window_keeps_its_state_across_reloads() {
    let desktop = Desktop::start(1280, 900);
    let hides = desktop.count_hides();
    for renderer in WINDOWS {
        let (home, file) = (Home::new(), format!("./{renderer}.so"));
        let build = fs::read(library(&format!("nibbler_{renderer}"))).unwrap();
        home.write(&file, &build);
        let arguments = format!("30 20 --tick 3600000 --watch --renderer {file}");
        let session = start(&desktop, &home, &arguments);
        let reload = |expected| {
            session.assert_at(expected);
            let before = hides.count();
            home.write(&file, &build);
            wait_for("the old window to go", || (hides.count() > before).then_some(()));
            wait_for("the new window", || {
                desktop.try_run("xdotool search --onlyvisible --name Nibbler")
            });
            session.assert_at(expected);
        };
        let aside = session.move_aside();
        reload(aside);
        let maximized = session.maximize();
        reload(maximized);
        session.toggle_full_screen();
        reload(FULL_SCREEN);
        session.toggle_full_screen();
        session.assert_at(maximized);
        session.unmaximize();
        session.assert_at(aside);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl, xev and OpenGL"]
fn a_window_stays_maximised_though_the_window_manager_lags() {
    let (desktop, home) = (Desktop::start(1280, 900), Home::new());
    let arguments = "30 20 --tick 3600000 --renderer gpu --option log=frames --log log";
    let session = start(&desktop, &home, arguments);
    let aside = session.move_aside();
    let maximized = session.maximize();
    let hides = desktop.count_hides();
    let frames = || home.read("log").matches("frame ").count();
    desktop.signal_manager(Signal::STOP);
    // SIGCONT hides the window and shows it again, with a frame.
    let before = frames();
    session.game.signal(Signal::CONT);
    wait_for("the window to be hidden", || (hides.count() > 0).then_some(()));
    wait_for("a frame in the reopened window", || (frames() > before).then_some(()));
    desktop.signal_manager(Signal::CONT);
    session.assert_at(maximized);
    session.unmaximize();
    session.assert_at(aside);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_window_from_a_monitor_that_has_gone_opens_on_the_screen() {
    let (desktop, home) = (Desktop::start(1280, 900), Home::new());
    for renderer in WINDOWS {
        for (size, position, expected) in [
            ([700, 500], [3000, 100], [290, 200, 700, 500]),
            ([700, 500], [-600, -400], [0, 32, 700, 500]),
            ([u32::MAX, 500], [i32::MIN, i32::MAX], [0, 200, 1280, 500]),
        ] {
            home.write("window.json", json!({"size": size, "position": position}).to_string());
            start(&desktop, &home, &format!("{GAME} --renderer {renderer}")).assert_at(expected);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xrandr and OpenGL"]
fn a_window_follows_the_refresh_rate_of_its_monitor() {
    let desktop = Desktop::start(1280, 900);
    // A frame of these modes has two million pixels, with the blanking.
    for rate in [120, 144] {
        let timings = "1280 1290 1300 1600 900 910 920 1250";
        desktop.run(&format!("xrandr --newmode {rate} {} {timings}", 2 * rate));
        desktop.run(&format!("xrandr --addmode screen {rate}"));
    }
    for renderer in WINDOWS {
        let home = Home::new();
        desktop.run("xrandr --output screen --mode 120");
        let log = "--option log=frames --log log";
        let _session =
            start(&desktop, &home, &format!("30 20 --lockstep --renderer {renderer} {log}"));
        wait_for_rate(&desktop, &home, "120.00");
        desktop.run("xrandr --output screen --mode 144");
        wait_for_rate(&desktop, &home, "144.00");
    }
}

/// The rate is logged with a frame, and each key brings one.
#[track_caller]
fn wait_for_rate(desktop: &Desktop, home: &Home, hertz: &str) {
    wait_for(hertz, || {
        desktop.press("x");
        home.read("log").contains(&format!("refresh rate {hertz} Hz")).then_some(())
    });
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn on_wayland_a_window_knows_the_refresh_rate_of_its_output() {
    let compositor = Compositor::weston("us");
    for renderer in WINDOWS {
        let home = Home::new();
        let log = format!("--option log=frames --log {}", home.path("log").display());
        let _game = compositor.play(renderer, &format!("30 20 --lockstep {log}"));
        wait_for_rate(&compositor.desktop, &home, "60.00");
    }
}

#[test]
#[ignore = "needs weston, Xvfb, openbox, xdotool, setxkbmap and OpenGL"]
fn on_wayland_a_window_keeps_its_size_and_flags_across_switches() {
    let compositor = Compositor::weston("us");
    let desktop = &compositor.desktop;
    for first in WINDOWS {
        let home = Home::new();
        home.write("window.json", json!({"size": [600, 440]}).to_string());
        let mut command = compositor.nibbler(&format!("{GAME} --renderer {first}"));
        let mut game = compositor.start_game(command.env("NIBBLER_HOME", home.path("")));
        // The board's width tells the size of its window, since weston's desktop is 1200 wide.
        let assert_large = |is_large| {
            let widths = if is_large { 900..1200 } else { 450..600 };
            let width = || desktop.board_bounds().map(|[left, _, right, _]| right - left);
            wait_for(&format!("a width in {widths:?}"), || {
                width().filter(|it| widths.contains(it))
            });
        };
        assert_large(false);
        for key in ["super+shift+m", "F11"] {
            for is_large in [true, false] {
                desktop.press(key);
                assert_large(is_large);
                let is_gpu = game.latest()["renderer"] == "gpu";
                desktop.press(if is_gpu { "1" } else { "2" });
                game.until_renderer(if is_gpu { "framebuffer" } else { "gpu" });
                assert_large(is_large);
            }
        }
        desktop.press("F11");
        assert_large(true);
        desktop.press("ctrl+c");
        assert_eq!(game.exit_status(), Some(0));
        let saved =
            json!({"size": [600, 440], "position": null, "maximized": false, "full_screen": true});
        assert_eq!(home.read("window.json").parse::<Value>().unwrap(), saved);
    }
}
