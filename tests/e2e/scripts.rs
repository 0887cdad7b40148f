//! `--script`, `--substeps`, `--strict`, and what else a plugin's golden frames rely on.

use nibbler_test_support::*;

const KEYS: &str = "Up\n\nLeft\nclick:3,12\n\n";

fn scripted(home: &Home, arguments: &str) -> Outcome {
    home.run(&format!("20 15 --seed 7 --trace - --script keys {arguments}"))
}

fn without_renderer(mut lines: Vec<Value>) -> Vec<Value> {
    lines.iter_mut().for_each(|line| line["renderer"] = Value::Null);
    lines
}

#[test]
fn a_script_plays_the_same_game_whichever_front_end_draws() {
    let home = Home::new();
    let expected = without_renderer(script("20 15", KEYS));
    home.write("keys", KEYS);
    let plugin = moments_plugin(&home.path(""));
    for slots in ["headless", "headless --isolate", &plugin] {
        let lines = scripted(&home, &format!("--slots {slots}")).lines();
        assert_eq!(without_renderer(lines), expected, "{slots}");
    }
}

#[test]
fn a_script_may_have_comments_and_any_usual_encoding() {
    let (home, expected) = (Home::new(), script("20 15", KEYS));
    let typed =
        "\u{FEFF}// Up first\r\nUp\r\n\r\n  // then left\r\nleft \r\nCLICK:3,12\r\n\r\n// done";
    for bytes in [typed.into(), Vec::from_iter(typed.encode_utf16().flat_map(u16::to_le_bytes))] {
        home.write("keys", bytes);
        assert_eq!(scripted(&home, "--slots headless").lines(), expected);
    }
    assert_eq!(script("20 15 --script -", typed), expected);
    assert_eq!(script("20 15", typed), expected);
}

#[test]
fn a_script_on_standard_input_can_answer_the_trace() {
    let mut game = Lockstep::start("20 15 --script -");
    game.play_until(|state| state["snakes"][0]["score"] == 2, |it| it.key_towards("normal", false));
    assert_eq!(game.state["phase"], "playing");
}

#[test]
fn a_wrong_script_is_refused_at_its_line() {
    let home = Home::new();
    scripted(&home, "--slots headless").assert_fails(2, &["keys", "cannot be read"]);
    home.write("keys", "// keys\nUp\nUpp\n");
    let outcome = scripted(&home, "--slots headless");
    outcome.assert_fails(2, &["keys:3:", "\"Upp\" is not a key"]);
    assert_eq!(outcome.stdout, "");
    let piped = |input: &str| run(&mut headless("20 15 --script -"), input);
    piped("Up\nclick:Quit_now\n").assert_fails(2, &["standard input:2:", "not on the screen"]);
    piped(&"a".repeat(70_000)).assert_fails(2, &["longer than 65536 bytes"]);
    home.run("host 20 15 --script keys").assert_fails(2, &["--script"]);
}

#[test]
fn substeps_draw_even_blends_on_a_fixed_clock() {
    let home = Home::new();
    home.write("keys", "Up\np\n");
    let arguments = format!("--slots {} --substeps 3 --log log", moments_plugin(&home.path("")));
    assert_eq!(scripted(&home, &arguments).lines().len(), 3);
    let expected = [
        "frame 0 at 0.000, blend 1.00",
        "frame 1 at 0.040, blend 0.33",
        "frame 2 at 0.080, blend 0.67",
        "frame 3 at 0.120, blend 1.00",
        "frame 4 at 0.160, blend 1.00",
        "frame 5 at 0.200, blend 1.00",
        "frame 6 at 0.240, blend 1.00",
    ];
    assert_eq!(home.read("log").lines().collect::<Vec<_>>(), expected);
    home.run("20 15 --substeps 3").assert_fails(2, &["--lockstep"]);
    home.run("20 15 --lockstep --substeps 0").assert_fails(2, &["from 1 to 1000"]);
}

#[test]
fn strict_ends_the_game_at_a_warning() {
    let home = Home::new();
    home.write("keys", "Up\n2\n\n\n");
    assert_eq!(scripted(&home, "--slots headless").lines().len(), 5);
    let outcome = scripted(&home, "--slots headless --strict");
    outcome.assert_fails(1, &["no front end in slot 2", "--strict"]);
    assert_eq!(outcome.stdout.lines().count(), 3);
    assert_eq!(scripted(&home, "--slots headless,headless --strict").lines().len(), 5);
}

#[test]
fn strict_fails_on_a_file_that_cannot_be_written_at_the_end() {
    let home = Home::new();
    home.write("keys", "Up\n");
    home.write("replays", "a file in the folder's place");
    assert_eq!(scripted(&home, "--slots headless").status, Some(0));
    scripted(&home, "--slots headless --strict").assert_fails(1, &["replays", "--strict"]);
}

#[test]
fn headless_can_choose_the_size_and_keep_the_last_frame() {
    let home = Home::new();
    home.play("20 15 --seed 7 --option frames=all --option size=320x200", KEYS).lines();
    home.play("20 15 --seed 7 --option frames=last --option size=320x200 --option keep=last", KEYS)
        .lines();
    assert_eq!(
        home.files("last", ""),
        [home.path("last/frame-last.png"), home.path("last/frame-last.txt")]
    );
    let picture = std::fs::read(home.path("last/frame-last.png")).unwrap();
    assert_eq!(picture[16..24], [320_u32.to_be_bytes(), 200_u32.to_be_bytes()].concat());
    assert!(picture == std::fs::read(home.path("all/frame-000005.png")).unwrap());
    for size in ["320", "0x200", "320x99999"] {
        home.play(&format!("20 15 --option size={size}"), "").assert_fails(1, &["size=640x480"]);
    }
}

#[test]
fn identical_runs_record_identical_files() {
    let home = Home::new();
    // The time zones stand for two times of day.
    let [first, second] = ["UTC0", "AAA-9"].map(|zone| {
        run(home.headless("20 15 --seed 7 --record game.nibbler").env("TZ", zone), KEYS).lines();
        std::fs::read(home.path("game.nibbler")).unwrap()
    });
    assert!(first == second && String::from_utf8_lossy(&first).contains("1970-01-01"));
}

#[test]
fn verifying_a_replay_writes_its_trace() {
    let home = Home::new();
    let input = "\n".repeat(400);
    home.play("10 10 --mode versus --players 0 --bots 2 --seed 7 --record game.nibbler", &input)
        .lines();
    let verified = home.run("replay game.nibbler --verify --trace -");
    assert_has(&verified.stderr, &["Reproduced"]);
    let lines = verified.lines();
    let watched = home.play("replay game.nibbler", &input).lines();
    assert_eq!(lines.last().unwrap()["phase"], "over");
    assert_eq!(without_renderer(watched)[..lines.len()], without_renderer(lines));
}
