//! What the header and the manual promise to plugins that are slow, fork, or use thread-locals.

use nibbler_test_support::*;
use std::fs;

/// A game in a terminal that never ends by itself, with its log in the home's `log`.
fn play(home: &Home, pty: &Pty, arguments: &str) -> RunningGame {
    let game =
        format!("30 20 --renderer terminal --wrap --autopilot --tick 20 --log log {arguments}");
    RunningGame::start(
        pty.nibbler(&game).env("NIBBLER_HOME", home.path("")).current_dir(home.path("")),
    )
}

fn with_sound(home: &Home, pty: &Pty, fault: &str) -> RunningGame {
    play(home, pty, &format!("--audio {}", c_plugin(&home.path(""), fault)))
}

fn logged_calls(home: &Home) -> Vec<String> {
    home.read("log")
        .lines()
        .filter_map(|line| line.strip_prefix("call: "))
        .map(Into::into)
        .collect()
}

fn play_on(game: &mut RunningGame) {
    let tick = game.latest()["tick"].as_u64().unwrap();
    game.until("more ticks", |state| state["tick"].as_u64() > Some(tick + 2));
}

fn next_sound(pty: &Pty, name: &str) {
    pty.press("F4");
    pty.until_text(&format!("Sound: {name}"));
}

#[test]
fn a_sound_plugin_with_a_thread_local_destructor_can_be_left() {
    let (home, pty) = (Home::new(), Pty::new(200, 24));
    let mut game = with_sound(&home, &pty, "SOUND_HAS_THREAD_LOCAL");
    let is_loaded = |game: &RunningGame| game.read_proc("maps").contains("thread_local.so");
    wait_for("the plugin", || is_loaded(&game).then_some(()));
    next_sound(&pty, "bell");
    wait_for("the plugin to be unloaded", || (!is_loaded(&game)).then_some(()));
    play_on(&mut game);
    pty.press("ctrl+c");
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn a_sound_plugin_is_not_opened_again_until_it_has_closed() {
    let (home, pty) = (Home::new(), Pty::new(200, 24));
    let mut game = with_sound(&home, &pty, "SOUND_CLOSES_SLOWLY");
    for name in ["bell", "speaker", "wav", "none", "/"] {
        next_sound(&pty, name);
    }
    play_on(&mut game);
    home.write("may-close", "");
    let calls = wait_for("three calls", || Some(logged_calls(&home)).filter(|it| it.len() == 3));
    assert_eq!(calls, ["open", "closed", "open"]);
}

#[test]
fn a_plugins_child_that_exits_or_crashes_leaves_the_terminal_alone() {
    let (home, pty) = (Home::new(), Pty::new(80, 24));
    let mut game = with_sound(&home, &pty, "SOUND_FORKS");
    wait_for("both children", || logged_calls(&home).pop());
    assert!(!String::from_utf8_lossy(&pty.bytes()).contains("\x1b[?1049l"));
    // Out of raw mode, this key would wait for the end of a line.
    pty.press("p");
    game.until_phase("paused");
}

#[test]
fn a_failed_sound_plugins_changes_to_the_terminal_are_undone() {
    for options in ["", "--isolate"] {
        let (home, pty) = (Home::new(), Pty::new(200, 24));
        let plugin = c_plugin(&home.path(""), "SOUND_CHANGES_TERMINAL");
        let mut game = play(&home, &pty, &format!("--audio {plugin} {options}"));
        pty.until_text("out of tune");
        assert_has(&String::from_utf8_lossy(&pty.bytes()), &["UNDONE"]);
        pty.press("p");
        game.until_phase("paused");
    }
}

#[test]
fn a_library_that_loads_slowly_holds_up_neither_play_nor_the_menu() {
    let (home, pty) = (Home::new(), Pty::new(80, 30));
    fs::create_dir(home.path("plugins")).unwrap();
    c_plugin(&home.path("plugins"), "HANGS_ON_LOAD");
    let mut game = play(&home, &pty, "--audio none");
    let is_being_probed = |game: &RunningGame| {
        let command = |pid| fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap_or_default();
        game.children().into_iter().any(|it| command(it.as_raw_nonzero()).contains("hangs_on_load"))
    };
    pty.press("F4");
    wait_for("the probe", || is_being_probed(&game).then_some(()));
    play_on(&mut game);
    pty.write("\t");
    pty.until_text("Saved games");
    assert!(is_being_probed(&game));
    // The sound changes once the library has been given up.
    pty.write("\t");
    pty.until_text("Sound: bell");
}

#[test]
fn the_message_about_a_small_display_names_the_keys_that_are_bound() {
    let (home, pty) = (Home::new(), Pty::new(200, 6));
    home.write("settings.toml", "[keys]\nslot1 = '7'\nslot3 = '9'\nmenu = 'M'");
    let _game = play(&home, &pty, "--mode versus --players 2 --slots terminal,headless,headless");
    pty.until_text("Too small");
    pty.until_texts(&["7 2 9", "M."]);
}
