//! Saved games and scores, and all that can happen to them.

use nibbler_test_support::*;
use rustix::process::Signal;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

const LOSE: &str = "\n\n\n\n\n\n\n\n\n\n\n\n";

fn paused(mut state: Value) -> Value {
    state["phase"] = json!("paused");
    state["screen"] =
        json!({"id": "paused", "selected": null, "rows": [{"id": "resume", "value": null}]});
    state
}

#[test]
fn a_game_is_resumed_exactly_until_it_is_finished() {
    let home = Home::new();
    home.run("resume").assert_fails(1, &["no unfinished game"]);
    let whole = script("20 15", &format!("\nUp\nLeft\n{LOSE}"));
    home.play("20 15 --seed 7", "\nUp\nEsc\n").lines();
    let rest = home.play("resume", &format!("Left\n{LOSE}")).lines();
    assert_eq!((&rest[0], &rest[1..]), (&paused(whole[2].clone()), &whole[3..]));
    home.run("resume").assert_fails(1, &["no unfinished game"]);
    assert_eq!(home.scores().len(), 1);
}

#[test]
fn a_signal_or_a_closed_terminal_loses_no_tick() {
    for signal in [Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP), None] {
        let (home, pty) = (Home::new(), Pty::new(80, 30));
        let mut game = RunningGame::start(
            pty.nibbler("20 15 --wrap --tick 5 --slots terminal")
                .env("NIBBLER_HOME", home.path("")),
        );
        pty.press("Up");
        game.until("some ticks", |state| state["tick"] == 7);
        signal.map_or_else(|| pty.hang_up(), |signal| game.signal(signal));
        assert_eq!(game.exit_status(), Some(0));
        let resumed = home.play("resume", "").lines().remove(0);
        assert_eq!(resumed["snakes"], game.latest()["snakes"], "{signal:?}");
    }
}

#[test]
fn false_starts_push_out_no_saved_game_and_r_records_a_score() {
    let home = Home::new();
    (21..25).for_each(|width| _ = home.play(&format!("{width} 15"), "\n").lines());
    let input = "\n".repeat(100) + &"R\n\n".repeat(8) + "R\n";
    let reached = &home.play("20 15 --autopilot --seed 1", &input).lines()[100]["snakes"][0];
    assert_eq!(home.files("saved", "").len(), 4);
    let scores = home.scores();
    assert_eq!((scores.len(), &scores[0]["score"]), (1, &reached["score"]));
    assert_eq!(run(nibbler("replay --verify").arg(&home.files("best", "")[0]), "").status, Some(0));
}

#[test]
fn a_score_is_dated_in_local_time_with_its_offset() {
    let home = Home::new();
    let mut game = home.headless("6 6 --autopilot");
    run(game.env("TZ", "IST-5:30"), &"\n".repeat(400)).lines();
    let shape = home.scores()[0]["date"].as_str().map(|date| {
        let (time, offset) = date.split_at(19);
        time.replace(|it: char| it.is_ascii_digit(), "0") + offset
    });
    assert_eq!(shape.unwrap(), "0000-00-00T00:00:00+05:30");
}

#[test]
fn scores_rank_by_their_rules_and_assisted_games_rank_apart() {
    let home = Home::new();
    let win = "\n".repeat(400);
    home.play("6 6 --name Pilot --autopilot", &win).lines();
    home.play("6 6 --name Quick --tick 50", LOSE).lines();
    home.play("6 6 --name Cheat --mode themed --seed 7", "1\nY\nUp\nV\n").lines();
    home.play("6 6 --name First --seed 43", LOSE).lines();
    assert_has(
        &home.screen("6 6 --name Second --seed 43", LOSE),
        &["High scores", "1. First", "2. Second"],
    );
    let fields = |it: &Value| json!([it["name"], it["rank"], it["autopilot"], it["cheat"]]);
    assert_eq!(
        home.scores().iter().map(fields).collect::<Value>(),
        json!([
            ["First", 1, false, false],
            ["Second", 2, false, false],
            ["Cheat", 1, false, true],
            ["Quick", 1, false, false],
            ["Pilot", 1, true, false]
        ])
    );
    assert_has(&home.run("scores").stdout, &["Classic 6 x 6, aided", "32  Pilot", "autopilot"]);

    // The best game's replay outlasts the last twenty games, and the menu plays it.
    home.play("20 15", &"\nR\n".repeat(21)).lines();
    let watched =
        home.play("20 15", &format!("Tab\nclick:High_scores Left Down Enter\n{win}")).lines();
    assert_eq!(watched.last().unwrap()["phase"], "won");
    assert_has(
        &home.screen("20 15", "Tab\nclick:High_scores Down Enter\nEsc\n"),
        &["High scores", "Table"],
    );
}

#[test]
fn games_that_end_at_once_all_keep_their_scores() {
    let home = Home::new();
    let mut games: Vec<_> = (0..12).map(|_| Lockstep::spawn(&mut home.headless("6 6"))).collect();
    std::thread::scope(|scope| {
        for game in &mut games {
            scope.spawn(|| game.play_until(|state| state["phase"] == "over", |_| ""));
        }
    });
    assert_eq!(home.scores().len(), 12);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_its_valid_part_is_kept() {
    let home = Home::new();
    home.play("6 6", LOSE).lines();
    home.play("20 15", "\n\n\n").lines();
    let saved = home.files("saved", "").remove(0);
    let bytes = fs::read(&saved).unwrap();
    let scores = home.read("scores.jsonl") + "{\"mode\":\"cla";
    fs::write(&saved, &bytes[..bytes.len() - 2]).unwrap();
    home.write("scores.jsonl", &scores);
    home.write("settings.toml", [0; 64]);

    let outcome = home.play("resume", "");
    assert_eq!(outcome.lines()[0]["tick"], 2);
    assert_has(
        &outcome.stderr,
        &["settings.toml.damaged-1", "scores.jsonl.damaged-1", "saved.damaged-1"],
    );
    assert_eq!((home.read("scores.jsonl.damaged-1"), home.scores().len()), (scores, 1));
    assert!(!home.play("resume", "").stderr.contains("damaged"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let files = [
        ("settings.toml", "version = 2\nvolume = 'loud'\n"),
        ("scores.jsonl", "{\"nibbler_scores\":2}\nsomething new\n"),
        ("saved/2020-01-01-000000-classic-00000000.saved", "NIBBLER\x1a\x02\0\x01\0new"),
        ("replays/2020-01-01-000000-classic-00000000.replay", "NIBBLER\x1a\x01\0\x03\0new"),
    ];
    files.iter().for_each(|(name, text)| home.write(name, text));
    let input = format!(
        "{LOSE}{}Tab\nclick:#settings click:#group> click:#group> click:#volume>\n",
        "R\n\n".repeat(25)
    );
    let outcome = home.play("6 6", &input);
    outcome.assert_fails(
        0,
        &[
            "settings.toml is from a newer",
            "scores.jsonl is from a newer",
            ".saved is from a newer",
        ],
    );
    files.iter().for_each(|(name, text)| assert_eq!(home.read(name), *text));
}

#[test]
fn an_unwritable_home_causes_only_a_warning() {
    let home = Home::new();
    home.play("6 6", LOSE).lines();
    let scores = home.read("scores.jsonl");
    // The file size limit allows nothing at first, and then only part of a write.
    for limit in [0, scores.len() + 20] {
        let mut command = detached(&["prlimit", &format!("--fsize={limit}")], executable());
        command
            .args("6 6 --slots headless --lockstep --trace -".split(' '))
            .env("NIBBLER_HOME", home.path(""));
        let outcome = run(&mut command, LOSE);
        assert_eq!(outcome.lines()[12]["phase"], "over");
        assert_has(&outcome.stderr, &["cannot write", "scores.jsonl"]);
        assert_eq!((&home.read("scores.jsonl"), home.files("saved", "").len()), (&scores, 0));
    }
    // Permissions would not stop root.
    run(headless("6 6").env("NIBBLER_HOME", "/proc/nibbler"), LOSE)
        .assert_fails(0, &["cannot write /proc/nibbler"]);
}

#[test]
fn a_score_that_cannot_be_written_is_added_later() {
    let home = Home::new();
    fs::create_dir(home.path("scores.jsonl")).unwrap();
    home.play("6 6", LOSE).assert_fails(0, &["scores.jsonl"]);
    fs::remove_dir(home.path("scores.jsonl")).unwrap();
    assert_eq!((home.scores().len(), home.files("saved", "").len()), (1, 0));
}

#[test]
fn the_score_of_a_game_that_r_has_ended_is_added_later_too() {
    let home = Home::new();
    fs::create_dir(home.path("scores.jsonl")).unwrap();
    home.play("20 15 --autopilot --seed 1", &("\n".repeat(100) + "R\n")).lines();
    fs::remove_dir(home.path("scores.jsonl")).unwrap();
    assert_eq!((home.scores().len(), home.files("saved", "").len()), (1, 0));
}

#[test]
fn nothing_is_unreadable_after_a_hundred_kills() {
    let home = Home::new();
    // Games that end, games that are left, and changes to the settings, as fast as they go.
    let round = format!(
        "{LOSE}R\n\n\nTab click:#settings click:#group> click:#group> click:#music Tab\nR\n"
    );
    home.write("input", round.repeat(2000));
    let mut scores = 0;
    for kill in 0..100_u64 {
        let mut command = home.nibbler("6 6 --slots headless --lockstep");
        let mut game = RunningGame::start(
            command.stdin(fs::File::open(home.path("input")).unwrap()).stdout(Stdio::null()),
        );
        // However slow the machine is, some kills must come after a whole round.
        if kill % 20 == 0 {
            wait_for("the settings file", || home.path("settings.toml").exists().then_some(()));
        }
        // This sleep only varies the moment of the kill.
        std::thread::sleep(Duration::from_micros(kill * 7919 % 40_000));
        game.signal(Signal::KILL);
        assert_eq!(game.exit_status(), None);
        let outcomes = [home.play("resume", ""), home.run("config"), home.run("scores --json")];
        let count = outcomes[2].lines()[0].as_array().unwrap().len();
        let warnings = outcomes.map(|it| it.stderr).concat();
        assert!(
            !warnings.replace("nibbler: there is no unfinished", "").contains("nibbler:"),
            "{warnings}"
        );
        assert!(std::mem::replace(&mut scores, count) <= scores);
    }
    assert!(scores > 0 && home.read("settings.toml").contains("music"));
    for path in [home.files("replays", ".replay"), home.files("best", ".replay")].concat() {
        assert_eq!(run(nibbler("replay --verify").arg(path), "").status, Some(0));
    }
}

/// The state that `resume` would start from now. A running game locks its saved game, so this
/// resumes a copy. Returns `None` if the copy has no saved game.
fn saved_state(home: &Home) -> Option<Value> {
    let copy = Home::new();
    run(Command::new("cp").arg("-R").arg(home.path(".")).arg(copy.path("")), "");
    let resumed = copy.play("resume", "");
    (resumed.status == Some(0)).then(|| resumed.lines().remove(0))
}

#[test]
fn a_game_on_the_clock_is_saved_as_it_goes() {
    let home = Home::new();
    let mut game = RunningGame::start(
        home.nibbler("20 15 --autopilot --tick 100 --slots headless").stdin(Stdio::piped()),
    );
    let tick = |state: &Value| state["tick"].as_u64().unwrap();
    // On a busy machine this can miss a save, and then waits for the next two.
    let mut last_tick = 0;
    let saved = wait_for("two saves at most 10 ticks apart", || {
        let saved = saved_state(&home)?;
        let gap = tick(&saved) - std::mem::replace(&mut last_tick, tick(&saved));
        (tick(&saved) >= 15 && (1..=10).contains(&gap)).then_some(saved)
    });
    let played = game.until("the saved tick", |state| tick(state) == tick(&saved));
    assert_eq!(saved, paused(played.clone()));

    game.signal(Signal::KILL);
    assert_eq!(game.exit_status(), None);
    let resumed = home.play("resume", "").lines().remove(0);
    assert!(tick(&resumed) >= tick(&saved), "{resumed}");
}

#[test]
fn scores_are_listed_in_a_folder_whose_name_is_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    let folder = home.path("").join(std::ffi::OsStr::from_bytes(b"caf\xE9"));
    run(headless("6 6").env("NIBBLER_HOME", &folder), LOSE).lines();
    let listed = run(nibbler("scores --json").env("NIBBLER_HOME", &folder), "").lines();
    assert_has(listed[0][0]["replay"].as_str().unwrap(), &["caf\u{FFFD}/best/"]);
}

#[test]
fn a_game_that_another_process_is_playing_is_not_resumed() {
    let home = Home::new();
    for size in ["21 15", "22 15"] {
        home.play(size, "\n").lines();
    }
    let playing = Lockstep::spawn(&mut home.headless("resume"));
    assert_eq!([&playing.state["width"], &home.play("resume", "").lines()[0]["width"]], [22, 21]);
}
