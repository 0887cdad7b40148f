//! Recording and watching replays. The files of every release must open in all later releases.

use nibbler_test_support::*;
use std::fs;

fn ticks(lines: &[Value]) -> Vec<u64> {
    lines.iter().map(|line| line["tick"].as_u64().unwrap()).collect()
}

#[test]
fn a_replay_shows_the_lines_of_its_game_without_its_level_file() {
    let home = Home::new();
    home.write("yard.level", "########\n#.>....#\n#......#\n#......#\n#......#\n########\n");
    for game in ["20 15", "--level ./yard.level", "20 15 --mode versus", "20 15 --mode zombies"] {
        let input = format!("Space\n{}", "\n".repeat(40));
        let mut lived = home.play(&format!("{game} --seed 3 --record game"), &input).lines();
        // A replay's viewer has no seat.
        lived.iter_mut().for_each(|line| assert_eq!(line["seat"].take(), 0));
        fs::rename(home.path("yard.level"), home.path("away")).unwrap();
        let watched = home.play("replay game", &"\n".repeat(41)).lines();
        let end = lived.iter().position(|line| line["phase"] != "playing").unwrap_or(41);
        let games = |lines: &[Value]| Vec::from_iter(lines[1..=end].iter().map(TraceLine::game));
        assert_eq!(games(&watched), games(&lived), "{game}");
        assert_eq!(home.run("replay game --verify").status, Some(0));
        fs::rename(home.path("away"), home.path("yard.level")).unwrap();
    }
}

#[test]
fn a_replay_pauses_steps_seeks_and_switches() {
    let home = Home::new();
    home.play("20 15 --autopilot --record game", &"\n".repeat(200)).lines();
    let input = "\nP\n\n.\n.\n,\nRight\nRight\nLeft\n1\nSpace\nEnd\nHome\nR\n\n";
    let lines = home.play("replay game", input).lines();
    assert_eq!(ticks(&lines), [0, 1, 1, 1, 2, 3, 2, 43, 84, 43, 43, 44, 200, 0, 0, 1]);
    assert_eq!((&lines[9], &lines[12]["phase"]), (&lines[7], &json!("over")));
    assert_has(&home.screen("replay game", "+ +\n- - -\n"), &["Replay 2/200", "x0.5", "seek"]);
}

#[test]
fn the_last_twenty_games_are_kept_and_so_is_one_that_was_renamed() {
    let home = Home::new();
    home.play("20 15", "\n").lines();
    fs::rename(
        &home.files("replays", "")[0],
        home.path("replays/2020-01-01-120000-classic-favorite.replay"),
    )
    .unwrap();
    home.play("20 15", &"\nR\n".repeat(25)).lines();
    assert_eq!(
        (home.files("replays", "").len(), home.files("replays", "favorite.replay").len()),
        (21, 1)
    );
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let home = Home::new();
    home.play("20 15 --record game", "\n\n").lines();
    let sound = fs::read(home.path("game")).unwrap();
    let with = |at: usize, new: &[u8]| [&sound[..at], new, &sound[at + new.len()..]].concat();
    for (bytes, cause) in [
        (b"a snake".to_vec(), "not a Nibbler replay"),
        (sound[..sound.len() - 1].to_vec(), "cut short"),
        (with(13, &[0xFF; 4]), "cut short"),
        (with(40, b"#"), "damaged at byte 12"),
        (with(8, &[99]), "format version is 99"),
        (with(10, &[99]), "rules version is 99"),
        (vec![0; 17 << 20], "larger than the limit"),
    ] {
        home.write("bad", bytes);
        home.run("replay bad --verify").assert_fails(2, &["bad", cause]);
        home.play("replay bad", "").assert_fails(2, &[cause]);
    }
    home.play("20 15 --record nowhere/game", "").assert_fails(1, &["--record nowhere/game"]);
}

#[test]
fn a_result_from_another_game_is_not_reproduced() {
    let home = Home::new();
    let [short, long] = ["\n\n", "\n\n\n"].map(|input| {
        home.play("20 15 --seed 1 --record game", input).lines();
        fs::read(home.path("game")).unwrap()
    });
    let outcome = |bytes: &[u8]| bytes.windows(9).rposition(|it| it == b"{\"ticks\":").unwrap() - 5;
    home.write("game", [&short[..outcome(&short)], &long[outcome(&long)..]].concat());
    home.run("replay game --verify")
        .assert_fails(2, &["not reproduced", "\"ticks\":3", "\"ticks\":2"]);
}

#[test]
fn the_files_of_version_1_give_the_same_results() {
    let home = Home::new();
    let stored = workspace().join("tests/stored-v1");
    let expected = fs::read_to_string(stored.join("results.txt")).unwrap();
    let verdicts = ["classic", "console", "themed", "arcade", "versus", "zombies"].map(|mode| {
        run(nibbler("replay --verify").arg(stored.join(format!("modes/{mode}.replay"))), "").stdout
    });
    assert_eq!(verdicts.concat(), expected);

    for name in ["settings.toml", "scores.jsonl", "saved/2026-12-25-120000-arcade-0123abcd.saved"] {
        home.write(name, fs::read(stored.join(name)).unwrap());
    }
    let resumed = home.play("resume", "");
    let released = fs::read_to_string(stored.join("resumed.json")).unwrap();
    let mut line: Value = serde_json::from_str(&released).unwrap();
    // The trace has every field of that release, and these too.
    let added = json!({"seed": "2", "seat": 0, "wrap": true, "finished": false, "closing": [], "twists": []});
    line.as_object_mut().unwrap().extend(added.as_object().unwrap().clone());
    (line["snakes"][0]["direction"], line["snakes"][0]["cause"]) = (json!("up"), Value::Null);
    assert_eq!(Vec::from_iter(resumed.lines().iter().map(TraceLine::game)), [line]);
    assert!(!resumed.stderr.contains("nibbler:"), "{}", resumed.stderr);
    assert_has(
        &home.run("config").stdout,
        &["name = \"Zoë\"", "volume = 40", "pause = \"X\"", "up = \"Z\""],
    );
    assert_eq!(home.run("scores").stdout, fs::read_to_string(stored.join("scores.txt")).unwrap());
}

#[test]
fn a_game_of_clicks_replays() {
    let home = Home::new();
    let input = format!("click:15,3\n{}", "\n".repeat(20));
    assert_eq!(
        home.play("20 15 --seed 7 --record game.nibbler", &input).lines()[21]["snakes"][0]["score"],
        1
    );
    assert_has(&home.run("replay game.nibbler --verify").stdout, &["score 1"]);
    let lines =
        home.play("replay game.nibbler", "click:1,1\nclick:End\nclick:watch_again\n").lines();
    assert_eq!([1, 2, 3].map(|line| &lines[line]["phase"]), ["paused", "over", "playing"]);
}

#[test]
fn the_files_of_the_second_release_open() {
    let home = Home::new();
    for file in std::fs::read_dir(workspace().join("tests/stored-v2")).unwrap().flatten() {
        std::fs::copy(file.path(), home.path("").join(file.file_name())).unwrap();
    }
    let outcome = home.play("menu --strict", "Enter\n");
    let state = &outcome.lines()[1];
    assert_eq!(
        [&state["mode"], &state["width"], &state["tick_ms"]],
        [&json!("versus"), &json!(31), &json!(100)]
    );
    assert_has(&home.screen("menu", "click:3,14\n"), &["5 of 39 stars"]);
    assert_has(&home.screen("daily --date 2026-12-29", &"\n".repeat(200)), &["Streak: 2 days"]);
    assert_has(&home.run("config").stdout, &["colors = \"256\""]);
}

#[test]
fn a_file_in_the_place_of_the_size_is_played_or_shown() {
    let home = Home::new();
    let level = "########\n#.>....#\n#......#\n#......#\n#......#\n########\n";
    home.write("yard.level", level);
    // The campaign has a level of this name.
    home.write("portals", level);
    let long = home.play("--level yard.level --seed 3 --record game", "\n\n").lines();
    let games = |lines: &[Value]| Vec::from_iter(lines.iter().map(|line| line["snakes"].clone()));
    assert!(long[2]["snakes"].is_array());
    for arguments in ["yard.level --seed 3", "--seed 3 yard.level", "portals --seed 3", "game"] {
        assert_eq!(games(&home.play(arguments, "\n\n").lines()), games(&long), "{arguments}");
    }
    home.run("gone.level").assert_fails(2, &["gone.level"]);
    home.run("gone.replay").assert_fails(2, &["gone.replay"]);
    home.run("gone").assert_fails(2, &["lists the commands"]);
}
