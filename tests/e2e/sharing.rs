//! `nibbler share`, `nibbler CODE` and `nibbler edit`.

use nibbler_test_support::*;
use rustix::process::Signal;
use serde_json::Value;

const YARD: &str = "name = Yard\n########\n#.>....#\n#......#\n#......#\n#......#\n########\n";

fn code_of(home: &Home, wanted: &str) -> String {
    let printed = home.run(&format!("share {wanted}")).stdout;
    assert!(printed.starts_with("nibbler:") && printed.lines().count() == 1, "{printed}");
    printed.trim().into()
}

fn boards(home: &Home, arguments: &str) -> Vec<[Value; 3]> {
    let lines = home.play(arguments, "\nDown\n\n").lines();
    lines.iter().map(|line| ["snakes", "walls", "food"].map(|field| line[field].clone())).collect()
}

#[test]
fn a_code_plays_as_its_file_does_even_with_spaces_in_it() {
    let home = Home::new();
    home.write("yard.level", YARD);
    let game = boards(&home, "yard.level --seed 3 --record game");
    let (level, replay) = (code_of(&home, "yard.level"), code_of(&home, "game"));
    assert_eq!(code_of(&home, &replay), replay);
    let spaced = format!("{} {} --seed 3", &level[..15], &level[15..]);
    for arguments in [format!("--seed 3 {level}"), spaced, replay.clone()] {
        assert_eq!(boards(&Home::new(), &arguments), game, "{arguments}");
    }
    home.run(&replay[..replay.len() - 1]).assert_fails(2, &["cut short"]);
    home.run(&level.replace(":1", ":7")).assert_fails(2, &["later version"]);
    home.run(&format!("replay {level}")).assert_fails(2, &["not a replay"]);
    home.run("share gone").assert_fails(2, &["no level"]);
}

#[test]
fn the_codes_and_the_draft_of_the_third_release_open() {
    let home = Home::new();
    let read =
        |name| std::fs::read_to_string(workspace().join("tests/stored-v3").join(name)).unwrap();
    for line in read("replays.txt").lines() {
        let (code, result) = line.split_once(' ').unwrap();
        assert_eq!(home.run(&format!("replay {code} --verify")).stdout.trim(), result);
    }
    home.play(&format!("edit {}", read("level.txt").trim()), "k\n");
    home.write("drafts/0.json", read("draft.json"));
    home.play("edit", "k\n");
    assert_eq!(
        [home.read("levels/yard.level"), home.read("levels/draft.level")],
        ["yard.level", "draft.level"].map(read)
    );
}

#[test]
fn in_a_terminal_the_editor_creates_a_file_refuses_a_broken_one_and_survives_a_kill() {
    let (pty, home) = (Pty::new(80, 24), Home::new());
    home.write("bad.level", YARD.replace("#.>", "#?>"));
    home.run("edit bad.level --slots headless").assert_fails(2, &["bad.level:3:2"]);
    let mut command = pty.nibbler("edit new.level --slots terminal --audio none");
    let mut game =
        RunningGame::start(command.env("NIBBLER_HOME", home.path("")).current_dir(home.path("")));
    pty.until_text("Mirror");
    pty.press("f");
    pty.write(" ");
    pty.until_text("new *");
    game.signal(Signal::KILL);
    game.exit_status();
    home.play("edit new.level", "k\n");
    assert_has(&home.read("new.level"), &["name = new", ".*."]);
}

#[test]
fn in_a_terminal_a_long_code_is_pasted() {
    let (pty, home) = (Pty::new(80, 24), Home::new());
    home.play(
        "60 40 --mode versus --bots 7 --autopilot --seed 1 --record game",
        &"\n".repeat(1000),
    );
    let code = code_of(&home, "game");
    assert!((1000..4000).contains(&code.len()), "{}", code.len());
    let mut game =
        RunningGame::start(&mut pty.nibbler("menu --slots terminal --audio none --isolate"));
    pty.until_text("Classic");
    pty.write(&format!("\x1b[200~{code}\n\x1b[201~"));
    game.until("the replay", |state| state["screen"]["id"] == "replay");
}
