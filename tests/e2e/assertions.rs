//! What a script can set up and assert: `expect`, `wait`, `--from`, `menu --seed`, and scenes as JSON.

use nibbler_test_support::*;

const SOURCES: [&str; 2] = ["--lockstep", "--script -"];
const POSITION: &str = r#"{"width": 8, "height": 6, "food": [{"at": [4, 1]}], "walls": [[6, 1]],
    "snakes": [{"body": [[2, 1], [1, 1], [1, 2]], "direction": "right", "score": 9}]}"#;

fn play(home: &Home, arguments: &str, input: &str) -> Outcome {
    run(&mut home.nibbler(&format!("{arguments} --slots headless --trace -")), input)
}

#[test]
fn wait_is_empty_lines_and_expect_is_no_tick() {
    for source in SOURCES {
        let lines = |input| play(&Home::new(), &format!("20 12 --seed 1 {source}"), input).lines();
        let script = "Up\nwait:3\nexpect:tick=4.0\nWAIT:0\nexpect:snakes.0.body.0 = [10, 2]\nexpect:phase=\"playing\"\nLeft\n";
        assert_eq!(lines(script), lines("Up\n\n\n\nLeft\n"));
    }
}

#[test]
fn a_wrong_expectation_gives_its_line_and_both_values() {
    for source in SOURCES {
        let outcome = |input| play(&Home::new(), &format!("20 12 {source}"), input);
        outcome("// Two ticks\nwait:2\nexpect:tick=3\n")
            .assert_fails(1, &["line 3", "tick is 2, and 3 was"]);
        outcome("expect:snakes.7.score=0\n").assert_fails(1, &["line 1", "no snakes.7.score"]);
    }
    let home = Home::new();
    for (line, cause) in [
        ("expect:phase=over", "quotes"),
        ("expect:tick", "no `=`"),
        ("wait:-1", "number"),
        ("Up wait:2", "alone"),
    ] {
        home.write("script", format!("Up\n{line}\n"));
        play(&home, "20 12 --script script", "").assert_fails(2, &["script:2:", cause]);
    }
}

#[test]
fn strict_fails_a_script_that_the_game_has_not_read_to_its_end() {
    let home = Home::new();
    for (script, status) in [("Esc\n\n// The end\n", 0), ("Esc\n\nexpect:tick=9\n", 1)] {
        home.write("script", script);
        let outcome = play(&home, "20 12 --script script --strict", "");
        assert_eq!(
            (outcome.status, outcome.stderr.contains("line 3")),
            (Some(status), status == 1)
        );
        assert_eq!(play(&home, "20 12 --script script", "").status, Some(0));
    }
}

#[test]
fn the_menus_seed_is_that_of_its_games_but_for_those_with_their_own() {
    let seed =
        |keys| play(&Home::new(), "menu --seed 77 --lockstep", keys).lines()[1]["seed"].clone();
    assert_eq!(seed("click:#classic\n"), "77");
    assert_ne!(seed("click:#daily\n"), "77");
}

#[test]
fn any_line_of_a_trace_starts_a_game_at_its_position() {
    let home = Home::new();
    let twists = "20 12 --twist walls,warp,drift,poison,keys,gaps,pickups,race --foods 2";
    for game in [
        "20 12",
        "20 12 --mode console",
        "--level portals",
        "--mode maze",
        "20 12 --mode versus --bots 2",
        twists,
    ] {
        let mut line =
            play(&home, &format!("{game} --seed 3 --autopilot --lockstep"), "wait:150\n")
                .lines()
                .pop()
                .unwrap();
        home.write("position", line.to_string());
        line["snakes"][0]["autopilot"] = false.into();
        assert_eq!(play(&home, "--from position --lockstep", "").lines()[0], line, "{game}");
    }
}

#[test]
fn a_game_from_a_position_starts_there_again_and_leaves_no_record() {
    let home = Home::new();
    home.write("position", format!("\u{FEFF}{POSITION}\r\n"));
    let script = "wait:2\nexpect:snakes.0.score=10\nwait:2\nexpect:snakes.0.cause=\"wall\"\nR\nexpect:snakes.0.body.0=[2,1]\nUp\n";
    assert_eq!(play(&home, "--from position --script - --strict", script).status, Some(0));
    assert_eq!(home.files("", ""), [home.path("position")]);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let home = Home::new();
    for (old, new, cause) in [
        ("[4, 1]", "[1, 1]", "[1, 1] has two things"),
        ("[6, 1]", "[1, 2]", "[1, 2] has two things"),
        ("[6, 1]", "[60, 1]", "not on a board"),
        ("[1, 2]]", "[1, 9]]", "not on a board"),
        ("[[2, 1], [1, 1], [1, 2]]", "[]", "length"),
        ("\"score\": 9", "\"alive\": false", "living snakes"),
        ("\"right\"", "\"east\"", "east"),
        ("\"width\": 8", "\"mode\": \"zombies\", \"width\": 8", "only a snake game"),
        ("9}]}", "9}]}\n{}", "more than one line"),
    ] {
        home.write("position", POSITION.replace(old, new));
        play(&home, "--from position --lockstep", "").assert_fails(2, &["position", cause]);
    }
    for arguments in ["20 12 --from position", "--from position --record r", "sim --from position"]
    {
        home.run(arguments).assert_fails(2, &["--from"]);
    }
}

#[test]
fn each_scene_is_written_as_json() {
    let home = Home::new();
    play(&home, "20 12 --lockstep --option scenes=scenes", "Up\nTab\n");
    assert_eq!(home.files("scenes", ".json").len(), 3);
    let scene: Value = serde_json::from_str(&home.read("scenes/frame-000002.json")).unwrap();
    assert!(scene["items"].as_array().unwrap().iter().any(|item| item["id"] == 1));
    assert_eq!(scene["panels"][2]["title"], "Nibbler");
}
