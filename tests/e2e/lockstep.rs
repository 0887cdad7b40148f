//! The headless front end, `--lockstep` and the trace, as scripts rely on them.

use nibbler_test_support::*;
use std::io::{Read, Write};
use std::process::Stdio;

fn ticks_and_phases(lines: &[Value]) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("{} {}", line["tick"], line["phase"].as_str().unwrap()))
        .collect()
}

#[test]
fn there_is_a_line_for_the_start_and_one_for_each_line_of_input() {
    let outcome = run(
        &mut nibbler("20 15 --renderer headless --lockstep --seed 7 --trace -"),
        "Up\n\nLeft\n",
    );
    let lines = outcome.lines();
    let first = json!({
        "tick": 0, "mode": "classic", "width": 20, "height": 15, "renderer": "headless",
        "phase": "playing", "winner": null, "tick_ms": 120, "walls": [],
        "seed": "7", "seat": 0, "wrap": false, "finished": false, "closing": [], "twists": [],
        "screen": {"id": "play", "selected": null, "rows": []},
        "snakes": [{
            "body": [[10, 7], [9, 7], [8, 7], [7, 7]], "direction": "right", "owed": 0,
            "alive": true, "cause": null, "score": 0, "autopilot": false,
        }],
        "food": [{"at": FOOD_OF_SEED_7, "kind": "normal"}],
    });
    assert_eq!(lines[0], first);
    assert_eq!(
        lines.iter().map(TraceLine::head).collect::<Vec<_>>(),
        [(10, 7), (10, 6), (10, 5), (9, 5)]
    );
    assert_eq!(outcome.stderr, "Final score: 0\n");
}

/// Scripts rely on seeds, so this position may never change.
const FOOD_OF_SEED_7: [u16; 2] = [15, 3];

#[test]
fn the_score_goes_to_standard_output_unless_the_trace_does() {
    let outcome = run(&mut nibbler("20 15 --renderer headless --lockstep"), "Esc\n");
    assert_eq!(
        (outcome.status, &*outcome.stdout, &*outcome.stderr),
        (Some(0), "Final score: 0\n", "")
    );
}

#[test]
fn pausing_and_restarting_run_no_tick_and_resuming_runs_one() {
    let lines = script("20 20", "\np\n\nP\np\nUp\nr\n\np\nLeft\nEsc\n\n");
    let expected = [
        "0 playing",
        "1 playing",
        "1 paused",
        "1 paused",
        "2 playing",
        "2 paused",
        "3 playing",
        "0 playing",
        "1 playing",
        "1 paused",
        "2 playing",
    ];
    assert_eq!(ticks_and_phases(&lines), expected);
    assert_eq!((lines[6].heading(), lines[10].heading()), (Some("Up"), Some("Right")));
    assert_eq!(lines[7], lines[0]);
}

#[test]
fn the_end_screen_stands_still_until_space() {
    let lines = script("6 6", "\n\n\nUp\np\nSpace\n\n");
    assert_eq!(
        ticks_and_phases(&lines[2..]),
        ["2 playing", "3 over", "3 over", "3 over", "0 playing", "1 playing"]
    );
    assert_eq!(lines[3]["snakes"][0]["alive"], false);
}

#[test]
fn arrows_wasd_in_either_case_and_relative_turns_all_steer() {
    for input in ["Up Left\n\n", "w A\n\n", ", ,\n\n", "+Up\r\n-Up +Left"] {
        assert_eq!(
            script("20 20", input)[2].body(),
            [(9, 9), (10, 9), (10, 10), (9, 10)],
            "{input}"
        );
    }
}

#[test]
fn a_seed_decides_the_game() {
    let foods = |seed: u32| script(&format!("100 100 --seed {seed}"), "")[0].food("normal");
    assert_eq!(foods(1), foods(1));
    assert_ne!(foods(1), foods(2));
}

#[test]
fn tick_length_and_wrap_override_the_mode() {
    let lines = script("6 6 --tick 33 --length 2 --wrap", "\n\n\n");
    assert_eq!(
        (&lines[0]["tick_ms"], lines[0].body().len(), lines[3].head()),
        (&json!(33), 2, (0, 3))
    );
}

#[test]
fn a_poll_reads_one_line_and_no_further() {
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"Up\nEsc\nthe rest\n").unwrap();
    drop(writer);
    let input = reader.try_clone().unwrap();
    let mut game = RunningGame::spawn(headless("20 20").stdin(input).stdout(Stdio::null()));
    assert_eq!(game.exit_status(), Some(0));
    let mut rest = String::new();
    reader.read_to_string(&mut rest).unwrap();
    assert_eq!(rest, "the rest\n");
}

#[test]
fn an_unknown_key_is_named() {
    run(&mut headless("20 20"), "Up\nJump\n").assert_fails(1, &["\"Jump\"", "Space"]);
}

#[test]
fn frames_are_saved_as_pictures_and_text() {
    let folder = tempfile::tempdir().unwrap();
    script(&format!("6 6 --option frames={}/new", folder.path().display()), "\n\n\n");
    let read = |name: &str| std::fs::read(folder.path().join("new").join(name)).unwrap();
    let text = |name: &str| String::from_utf8(read(name)).unwrap();
    assert_has(&text("frame-000000.txt"), &["Score 0", "################", "##oooooo>>", "()"]);
    assert_has(&text("frame-000003.txt"), &["Game over", "Space  play again"]);
    let picture =
        png::Decoder::new(std::io::Cursor::new(read("frame-000003.png"))).read_info().unwrap();
    assert_eq!(picture.info().size(), (1280, 720));
    assert_eq!(std::fs::read_dir(folder.path().join("new")).unwrap().count(), 8);
}

#[test]
fn without_lockstep_the_game_runs_by_itself_and_the_end_of_input_closes_it() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    let mut game = RunningGame::start(
        nibbler("20 20 --renderer headless --tick 5 --wrap").stdin(reader).stdout(Stdio::null()),
    );
    for tick in 1..20 {
        assert_eq!(game.next_line()["tick"], tick);
    }
    writer.write_all(b"p\n").unwrap();
    game.until_phase("paused");
    drop(writer);
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn a_signal_ends_a_game_that_waits_for_a_line() {
    let mut game =
        RunningGame::start(headless("20 20").stdin(Stdio::piped()).stdout(Stdio::null()));
    game.ask_to_quit();
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn a_reader_that_goes_away_ends_the_game() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut game = headless("20 20").stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
    assert!(wait_for("the game to end", || game.try_wait().unwrap()).success());
}

#[test]
fn a_click_on_text_that_is_not_shown_is_an_error() {
    run(&mut headless("20 15"), "click:Resume\n")
        .assert_fails(1, &["\"Resume\" is not on the screen"]);
}

#[test]
fn hints_name_only_what_works() {
    let home = Home::new();
    let hints = |slots: &str| {
        let arguments = format!("20 15 --lockstep --renderer headless --slots {slots}");
        run(&mut home.nibbler(&format!("{arguments} --option frames=. --option keep=last")), "");
        home.read("frame-last.txt")
    };
    assert_has(&hints("headless,headless"), &["1 2 switch view"]);
    assert!(!hints("headless").contains("switch view"));
    if !is_windows_build() {
        assert_has(&hints("terminal,headless,headless"), &[" 2 3 switch view"]);
        assert!(!hints("terminal,headless,gpu").contains("switch view"));
    }
    let ended = home.screen("8 8", "Up\n\n\n\n\nTab\n");
    assert!(ended.contains("> Close") && !ended.contains("Resume"), "{ended}");
}

#[test]
fn positions_in_zombies_have_decimals() {
    let outcome = run(&mut headless("100 100 --mode zombies"), "");
    assert_has(&outcome.stdout, &["\"at\":[1600.000,1600.000]"]);
}

#[test]
fn the_title_screen_prints_and_records_nothing() {
    let home = Home::new();
    let outcome = home.play("menu --record game.replay", "\n\nEsc\n");
    assert_eq!((outcome.lines().len(), outcome.stderr.as_str()), (3, ""));
    assert_eq!(home.files("", ""), Vec::<std::path::PathBuf>::new());
}
