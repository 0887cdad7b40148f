//! `--isolate` and `--watch`: the game outlives its plugins.

use nibbler_test_support::*;
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use tempfile::TempDir;

fn play(pty: &Pty, options: &str) -> RunningGame {
    RunningGame::start(&mut pty.nibbler(&format!(
        "30 20 --renderer terminal --audio none --input none --isolate --wrap {options}"
    )))
}

fn has_ended(process: Pid) -> bool {
    fs::read_to_string(format!("/proc/{}/stat", process.as_raw_nonzero()))
        .map_or(true, |stat| stat.contains(") Z "))
}

#[test]
fn a_game_is_the_same_through_the_relay_and_so_are_its_frames() {
    let [direct, relayed] = ["", "--isolate"].map(|option| {
        let folder = TempDir::new().unwrap();
        let arguments = format!(
            "20 12 --slots headless,headless {option} --option frames={}",
            folder.path().display()
        );
        (
            script(
                &arguments,
                "Up\n1\nLeft\nTab\nclick:#settings click:#group> click:<#theme Tab\n\n",
            ),
            fs::read(folder.path().join("frame-000006.png")).unwrap(),
        )
    });
    assert!(direct == relayed);
}

#[test]
fn after_any_fault_the_game_waits_at_the_same_tick_in_another_front_end_and_says_why() {
    let folder = TempDir::new().unwrap();
    for (fault, reason) in [
        ("CRASHES_IN_PLAY", "crashed with an abort"),
        ("EXITS_IN_PLAY", "exited with status 0"),
        ("HANGS_IN_PLAY", "froze for 4 seconds"),
        ("FLOODS", "flooded"),
    ] {
        let pty = Pty::new(200, 24);
        let path = c_plugin(folder.path(), fault);
        let mut game = play(&pty, &format!("--slots terminal,{path} --tick 3600000"));
        let mut expected = game.until("a move", |state| state["tick"] == 1).game();
        pty.press("2");
        game.until_renderer(&path);
        expected["phase"] = "paused".into();
        assert_eq!(game.until_phase("paused").game(), expected);
        pty.until_text(reason);
        assert_eq!(game.children().len(), 1, "{fault}");
        pty.press("Escape");
        assert_eq!(game.exit_status(), Some(0));
        pty.assert_restored();
    }
}

#[test]
fn the_front_end_that_was_pushed_out_of_its_slot_is_the_last_resort() {
    let (folder, pty) = (TempDir::new().unwrap(), Pty::new(200, 24));
    let mut game =
        play(&pty, &format!("--renderer {}", c_plugin(folder.path(), "CRASHES_IN_PLAY")));
    assert_eq!(game.until_renderer("terminal")["phase"], "paused");
}

#[test]
fn the_game_restores_the_terminal_of_a_relay_that_is_killed() {
    let pty = Pty::new(200, 24);
    let mut game = play(&pty, "");
    kill_process(game.children()[0], Signal::KILL).unwrap();
    assert_eq!(game.exit_status(), Some(1));
    pty.until_text("it was killed");
    pty.assert_restored();
}

#[test]
fn the_relay_restores_the_terminal_of_a_game_that_is_killed_and_ends() {
    // bash would restore the terminal by itself, so the test uses another shell.
    let pty = Pty::new(200, 24);
    let mut shell = RunningGame::spawn(pty.command("dash").args(["-i", "-s", "--"]));
    pty.write(&format!(
        "{} 30 20 --renderer terminal --audio none --isolate --wrap \"$@\"\n",
        executable().display()
    ));
    shell.next_line();
    let game = shell.children()[0];
    let relay = children_of(game)[0];

    // This exceeds the timeout for a frozen plugin, in which suspended time must not count.
    [game, relay].iter().for_each(|&process| kill_process(process, Signal::STOP).unwrap());
    pty.until_text("Stopped");
    pty.write("sleep 5; fg\n");
    assert_eq!(shell.until_phase("paused")["renderer"], "terminal");
    assert!(!pty.until_text("Paused").contains("froze"));

    let relay = children_of(game)[0];
    kill_process(game, Signal::KILL).unwrap();
    wait_for("the relay to end", || has_ended(relay).then_some(()));
    pty.assert_restored();
}

#[test]
fn ctrl_c_ends_the_relay_too() {
    let pty = Pty::new(80, 24);
    let mut game = play(&pty, "");
    let relay = game.children()[0];
    pty.press("ctrl+c");
    assert_eq!((game.exit_status(), has_ended(relay)), (Some(0), true));
    pty.assert_restored();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn a_window_that_loses_its_x_server_gives_way_to_the_terminal() {
    for renderer in ["framebuffer", "gpu"] {
        let mut desktop = Desktop::start(1280, 900);
        let pty = Pty::new(200, 24);
        let mut command =
            pty.nibbler(&format!("30 20 --renderer {renderer} --isolate --tick 3600000"));
        let mut game = RunningGame::start(command.env("DISPLAY", &desktop.name));
        game.until("a move", |state| state["tick"] == 1);
        desktop.stop_server();
        let state = game.until_renderer("terminal");
        assert_eq!((&state["phase"], &state["tick"]), (&json!("paused"), &json!(1)));
        pty.until_text("loses its display");
    }
}

#[test]
fn watch_reloads_a_new_build_and_keeps_the_running_one_when_the_new_one_is_broken() {
    let (folder, pty) = (TempDir::new().unwrap(), Pty::new(300, 30));
    let path = folder.path().join("mine.so");
    let terminal = fs::read(library("nibbler_terminal")).unwrap();
    fs::write(&path, &terminal).unwrap();
    let mut game = RunningGame::start(
        &mut pty.nibbler(&format!("30 20 --watch --tick 3600000 --renderer {}", path.display())),
    );
    let before = game.until("a move", |state| state["tick"] == 1).clone();
    let cannot_open = fs::read(c_plugin(folder.path(), "CANNOT_OPEN")).unwrap();
    // Each build overwrites the file in place, as a careless build tool would.
    for (build, message) in [
        (&terminal[..5000], "truncated"),
        (&cannot_open, "luck today"),
        (&fs::read(library("nibbler_example_rust")).unwrap(), "Reloaded"),
    ] {
        fs::write(&path, build).unwrap();
        let screen = pty.until("message", |screen| {
            screen.contents().contains(message) && screen.contents().contains(">>")
        });
        assert_eq!(screen.contents().contains("oooooo>>"), message == "Reloaded");
    }
    pty.press("p");
    assert_eq!(game.until_phase("paused")["snakes"], before["snakes"]);
}

#[test]
fn the_menu_reaches_a_front_end_that_is_in_no_slot() {
    let folder = TempDir::new().unwrap();
    fs::copy(library("nibbler_headless"), folder.path().join(library_file("a"))).unwrap();
    let keys = "Tab\nclick:View> Enter\nEsc\n1\n";
    let lines = run(headless("20 20").env("NIBBLER_PLUGIN_PATH", folder.path()), keys).lines();
    assert_eq!(
        lines.iter().map(|line| line["renderer"].clone()).collect::<Value>(),
        json!(["headless", "headless", "a", "a", "headless"])
    );
}
