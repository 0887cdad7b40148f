//! Switching front ends, at any moment, in any order and at any rate.

use nibbler_test_support::*;
use std::fs;

const FRONT_ENDS: [&str; 3] = ["terminal", "framebuffer", "gpu"];

fn without_renderer(state: &Value) -> Value {
    let mut state = state.clone();
    state["renderer"].take();
    state
}

fn kilobytes(status: &str) -> u64 {
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok())
        .unwrap()
}

/// A folder with a copy of the headless library, which a test can tell apart and damage.
fn copy_of_headless() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.so").display().to_string();
    fs::copy(library("nibbler_headless"), &copy).unwrap();
    (folder, copy)
}

#[test]
fn a_switch_loses_no_key_and_no_square() {
    let (_folder, copy) = copy_of_headless();
    let plain = script("20 20", "Up\n\nLeft\nDown\np\n\n\n\n");
    let lines = script(
        &format!("20 20 --slots headless,{copy} --renderer headless"),
        "2 Up\n2\nLeft F1 2 1\n3 Down\np\nF2\n&\né\n",
    );
    assert!(lines.iter().map(without_renderer).eq(plain.iter().map(without_renderer)));
    let in_copy: Vec<_> = lines.iter().map(|line| u8::from(line["renderer"] == copy)).collect();
    assert_eq!(in_copy, [0, 1, 1, 0, 0, 0, 1, 0, 1]);
}

#[test]
fn on_the_speed_screen_only_the_function_keys_switch() {
    let (_folder, copy) = copy_of_headless();
    let lines = script(
        &format!("20 20 --mode themed --slots headless,{copy} --renderer headless"),
        "F2\n1\n1\n",
    );
    let seen: Value =
        lines.iter().map(|line| json!([line["renderer"] == copy, line["phase"]])).collect();
    assert_eq!(
        seen,
        json!([
            [false, "choose-speed"],
            [true, "choose-speed"],
            [true, "choose-wrap"],
            [false, "choose-wrap"]
        ])
    );
}

#[test]
fn a_library_that_is_damaged_in_mid_game_is_probed_again() {
    let (_folder, copy) = copy_of_headless();
    let mut game = Lockstep::start(&format!("20 20 --slots headless,{copy} --renderer headless"));
    assert_eq!(game.send("2")["renderer"], copy);
    game.send("1");
    fs::File::options().write(true).open(&copy).unwrap().set_len(5000).unwrap();
    let state = game.send("2");
    assert_eq!((&state["renderer"], &state["tick"]), (&json!("headless"), &json!(3)));
}

/// A library that leaked a thread key with each load would abort at the 1,024th.
#[test]
fn a_library_is_really_unloaded_3000_times() {
    let (_folder, copy) = copy_of_headless();
    let mut game = Lockstep::start(&format!("20 20 --slots headless,{copy} --renderer headless"));
    let pid = game.pid();
    let about = |file: &str| fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap();
    assert_eq!(game.send("p 2")["renderer"], copy);
    assert!(about("maps").contains(&copy) && !about("maps").contains("libnibbler_headless"));
    let before = kilobytes(&about("status"));
    assert_eq!(game.send(&"1 2 ".repeat(3000))["renderer"], copy);
    assert!(kilobytes(&about("status")) < before + 1024);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn in_play_a_switch_keeps_the_game_moving_square_by_square() {
    let (desktop, pty) = (Desktop::start(1280, 900), Pty::new(80, 24));
    let mut game =
        RunningGame::start(pty.nibbler("400 400 --tick 40 --wrap").env("DISPLAY", &desktop.name));
    assert_eq!(game.state["renderer"], "gpu");
    for (slot, key, heading) in [
        (1, "2", "Up"),
        (0, "1", "Left"),
        (2, "3", "Down"),
        (0, "F1", "Right"),
        (1, "2", "Up"),
        (2, "F3", "Left"),
    ] {
        let press = |renderer: &Value, key: &str| match renderer.as_str().unwrap() {
            "terminal" => pty.press(key),
            window => {
                desktop.window(window);
                desktop.press(key);
            }
        };
        press(&game.state["renderer"], key);
        let mut is_steered = false;
        while !is_steered || game.state.heading() != Some(heading) {
            let before = game.state.clone();
            let state = game.next_line();
            assert_eq!(state["phase"], "playing");
            assert!(state.body() == before.body() || state.body()[1] == before.head());
            if state["renderer"] == FRONT_ENDS[slot] && !std::mem::replace(&mut is_steered, true) {
                press(&state["renderer"], heading);
            }
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and OpenGL"]
fn two_hundred_switches_change_nothing_and_leak_nothing() {
    let (desktop, pty) = (Desktop::start(1280, 900), Pty::new(80, 24));
    let mut game = RunningGame::start(
        pty.nibbler("30 20 --renderer terminal --wrap").env("DISPLAY", &desktop.name),
    );
    game.until("a move", |state| state["tick"] == 2);
    pty.press("p");
    let paused = without_renderer(game.until_phase("paused"));
    let mut current = 0;
    let mut random = 0x2545_F491_u32;
    let mut wander = |game: &mut RunningGame, switches: usize| {
        // The cycle ends in the terminal, so that both measurements are of the same front end.
        for left in (0..switches).rev() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let choices: Vec<_> = (0..3)
                .filter(|&slot| slot != current && (left > 1 || (slot == 0) == (left == 0)))
                .collect();
            let next = choices[(random >> 16) as usize % choices.len()];
            if current == 0 {
                pty.press(&(next + 1).to_string());
            } else {
                desktop.window(FRONT_ENDS[current]);
                desktop.press(&(next + 1).to_string());
            }
            current = next;
            assert_eq!(game.next_line()["renderer"], FRONT_ENDS[next]);
            assert_eq!(without_renderer(&game.state), paused);
            assert_eq!(game.read_proc("maps").contains("libnibbler_framebuffer"), next == 1);
        }
        (
            kilobytes(&game.read_proc("status")),
            game.count_proc_entries("fd"),
            game.count_proc_entries("task"),
        )
    };
    let (memory_before, descriptors, threads) = wander(&mut game, 30);
    let (memory_after, descriptors_after, threads_after) = wander(&mut game, 200);
    println!(
        "{memory_before} kB, then {memory_after} kB; {descriptors} descriptors, {threads} threads"
    );
    assert_eq!((descriptors_after, threads_after), (descriptors, threads));
    // The allocator may keep a frame's buffers; a leak of one for each switch would be hundreds of MB.
    assert!(memory_after < memory_before + 16 * 1024);
    assert_eq!(desktop.try_run("xdotool search --onlyvisible --name Nibbler"), None);
    pty.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
    pty.assert_restored();
}
