//! Bots that are programs on a pipe, and each way in which one can fail.

use nibbler_test_support::*;
use rustix::process::Signal;
use serde_json::json;
use std::process::{Command, Stdio};

/// A timeout that only a bot which never answers can reach.
const PATIENT: &str = "--bot-timeout 30000";
const DUEL: &str = "30 30 --mode versus --wrap";

/// The command that runs this shell script, in which `$0` is a file's path in `home`.
fn shell(home: &Home, script: &str) -> String {
    format!("sh -c '{script}' {}", home.path("bot").display())
}

fn with_bot(mut command: Command, bot: &str) -> Command {
    command.args(["--bot", bot]);
    command
}

fn directions(lines: &[Value], seat: usize) -> Vec<&str> {
    lines.iter().skip(1).map(|line| line["snakes"][seat]["direction"].as_str().unwrap()).collect()
}

/// Plays four ticks against a bot that starts by heading right. Returns its headings, and the messages.
fn duel(timeout: &str, script: &str) -> (String, String) {
    let home = Home::new();
    let outcome = run(
        &mut with_bot(headless(&format!("{DUEL} {timeout}")), &shell(&home, script)),
        "\n\n\n\n",
    );
    (directions(&outcome.lines(), 1).join(" "), outcome.stderr)
}

fn manual_bot(home: &Home) -> String {
    let manual = std::fs::read_to_string(workspace().join("docs/bots.md")).unwrap();
    home.write("bot.py", manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap());
    format!("python3 {}", home.path("bot.py").display())
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_bot_eats_in_every_snake_mode() {
    let home = Home::new();
    for mode in ["classic", "console", "arcade", "versus --players 0 --strength easy"] {
        let command = home.headless(&format!("20 20 --mode {mode} --seed 2 --strict {PATIENT}"));
        let lines = run(&mut with_bot(command, &manual_bot(&home)), &"\n".repeat(80)).lines();
        assert!(lines[80]["snakes"][0]["score"].as_u64() >= Some(2), "{mode}: {}", lines[80]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_tournament_rotates_the_seats_and_gives_each_players_wins_with_an_error() {
    let home = Home::new();
    let logger = shell(&home, r#"while read -r line; do echo "$line" >>$0; echo; done"#);
    let mut command = nibbler(&format!(
        "sim 11 11 --mode versus --bots 1 --strength easy --games 9 --threads 1 --json {PATIENT}"
    ));
    let report = &run(command.args(["--bot", &logger, "--bot", &manual_bot(&home)]), "").lines()[0];
    let seen: Vec<Value> =
        home.read("bot").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let starts: Vec<_> =
        seen.iter().filter(|line| line["tick"] == 0).map(|line| &line["seat"]).collect();
    assert_eq!(json!(starts), json!([0, 1, 2, 0, 1, 2, 0, 1, 2]));

    let players = report["players"].as_array().unwrap();
    let wins: Vec<_> = players.iter().map(|it| it["wins"].as_f64().unwrap()).collect();
    assert_eq!(json!([&players[0]["name"], &players[2]["name"]]), json!([logger, "easy"]));
    assert_eq!(wins.iter().sum::<f64>() + report["draws"].as_f64().unwrap(), 9.0);
    assert!(wins[0] < wins[1] && report["wins"] == wins[0], "{report}");
    let error = (wins[1] / 9.0 * (1.0 - wins[1] / 9.0) / 9.0).sqrt();
    assert!(
        error > 0.0 && (players[1]["stderr"].as_f64().unwrap() - error).abs() < 1e-9,
        "{report}"
    );
}

#[test]
fn a_bot_gets_one_line_for_each_tick_with_its_own_seat() {
    let home = Home::new();
    let bot = shell(&home, r#"while read -r line; do echo "$line" >>$0; echo; done"#);
    let lines = run(
        &mut with_bot(headless(&format!("{DUEL} --players 2 --bots 1 {PATIENT}")), &bot),
        "\n\n\n",
    )
    .lines();
    let seen: Vec<Value> =
        home.read("bot").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((seen.len(), lines[0]["snakes"].as_array().unwrap().len()), (3, 4));
    for (seen, line) in seen.iter().zip(&lines) {
        assert_eq!(
            json!([&seen["seat"], &seen["tick"], &seen["snakes"]]),
            json!([2, &line["tick"], &line["snakes"]])
        );
    }
}

#[test]
fn a_bot_can_only_steer_its_own_seat() {
    let home = Home::new();
    let bot = shell(
        &home,
        "while read -r line; do echo // a comment; echo Esc p r 2 w Space Tab click:1,1 click:quit Up; done",
    );
    let outcome = run(&mut with_bot(headless(&format!("{DUEL} --strict {PATIENT}")), &bot), "\n\n");
    let lines = outcome.lines();
    assert_eq!((directions(&lines, 0), directions(&lines, 1)), (vec!["left"; 2], vec!["up"; 2]));
    assert_eq!(json!([&lines[2]["tick"], &lines[2]["phase"]]), json!([2, "playing"]));
}

#[test]
fn a_late_answer_is_never_used_for_a_later_tick() {
    // The second answer comes only with the third question, which the bot then leaves empty.
    let (headings, errors) = duel(
        "--bot-timeout 3000",
        "read a; echo Right; read b; read c; echo Up; echo; read d; echo Down",
    );
    assert_eq!(headings, "right right right down");
    assert_has(&errors, &["Bot 1 (`sh -c", "did not answer within 3000 ms. It keeps its heading"]);
}

#[test]
fn a_silent_bot_keeps_its_heading_and_is_named_once() {
    let (headings, errors) = duel("--bot-timeout 20", "read a; echo Right; exec sleep 1000");
    assert_eq!(
        (headings.as_str(), errors.matches("did not answer within 20 ms").count()),
        ("right right right right", 1)
    );
}

#[test]
fn a_garbled_answer_counts_for_nothing_and_stays_text() {
    let (headings, errors) = duel(
        "--bot-timeout 3000",
        r#"read a; echo Right; read b; printf "Up \033[2J\377\n"; while read -r line; do echo Down; done"#,
    );
    assert_eq!(headings, "right right down down");
    assert!(
        errors.contains("gave an answer that cannot be read") && !errors.contains('\x1b'),
        "{errors}"
    );
}

#[test]
fn an_endless_answer_is_cut_off() {
    for (script, limit) in [("exec cat /dev/zero", 4096), ("exec yes // thinking", 1 << 20)] {
        let (headings, errors) = duel(PATIENT, script);
        assert_eq!(headings, "right right right right");
        assert_has(&errors, &[&format!("gave an answer of over {limit} bytes")]);
    }
}

#[test]
fn endless_answers_are_taken_one_for_each_tick() {
    assert_eq!(duel(PATIENT, "while :; do echo Up; echo Left; done").0, "up left up left");
}

#[test]
fn a_dead_bot_keeps_its_heading_is_an_error_under_strict_and_returns_for_the_next_game() {
    let (headings, errors) = duel(PATIENT, "read a; echo Up; kill -s KILL $$");
    assert_eq!(headings, "up up up up");
    assert_has(&errors, &["has ended"]);
    let once = |options| with_bot(headless(&format!("{DUEL} {PATIENT} {options}")), "echo Up");
    run(&mut once("--strict"), "\n\n\n").assert_fails(1, &["Bot 1 (`echo Up`) has ended"]);
    assert_eq!(
        directions(&run(&mut once(""), "\n\nr\n\n").lines(), 1),
        ["up", "up", "right", "up"]
    );
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_game() {
    let command = headless("200 200 --wrap --length 100 --bot-timeout 1");
    let outcome =
        run(&mut with_bot(command, "sh -c 'echo Right; exec sleep 1000'"), &"\n".repeat(150));
    assert_eq!(outcome.lines().len(), 151);
    assert_has(&outcome.stderr, &["does not read its input"]);
}

#[test]
fn the_keys_work_while_a_tick_waits_for_a_bot() {
    let home = Home::new();
    let bot = shell(&home, "read a; echo; read b; touch $0; exec sleep 1000");
    let mut command = with_bot(
        home.nibbler(&format!("{DUEL} --slots headless --bot-timeout 3600000 --tick 1")),
        &bot,
    );
    let mut game = RunningGame::start(command.stdin(Stdio::piped()).stdout(Stdio::null()));
    wait_for("the second question", || home.path("bot").exists().then_some(()));
    game.send("p");
    assert_eq!(game.until_phase("paused")["tick"], 1);
}

#[test]
fn no_process_outlives_the_game_however_that_ends() {
    // `timeout` starts a process group of its own, and `setsid` a session.
    for (signal, wrapper, child) in [
        (Signal::TERM, "", ""),
        (Signal::KILL, "", ""),
        (Signal::TERM, "timeout 1000", "setsid"),
        (Signal::KILL, "timeout 1000", "setsid"),
    ] {
        let home = Home::new();
        let script = format!(
            r#"trap "" TERM HUP PIPE; {child} sleep 1000 & echo $$ $! >$0.new; mv $0.new $0; wait"#
        );
        let bot = format!("{wrapper} {}", shell(&home, &script));
        let mut command = with_bot(home.nibbler(&format!("{DUEL} --slots headless")), &bot);
        let game = RunningGame::start(
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        let pids = wait_for("the bot", || std::fs::read_to_string(home.path("bot")).ok());
        let runs = |pid: &str| {
            std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| !it.is_empty())
        };
        wait_for("both processes", || pids.split_whitespace().all(runs).then_some(()));
        game.signal(signal);
        wait_for("both to end", || (!pids.split_whitespace().any(runs)).then_some(()));
    }
}

#[test]
fn no_stored_file_holds_the_command_or_runs_it() {
    let home = Home::new();
    let bot = shell(&home, "echo launched >>$0; while read -r line; do echo Up; done");
    let replay = home.path("game.replay");
    let command = home.headless(&format!("{DUEL} {PATIENT} --record {}", replay.display()));
    assert_eq!(directions(&run(&mut with_bot(command, &bot), "\n\n").lines(), 1), ["up"; 2]);
    assert!(!std::fs::read(&replay).unwrap().windows(8).any(|it| it == b"launched"));
    for arguments in ["resume".into(), format!("replay {}", replay.display())] {
        let mut command =
            home.nibbler(&format!("{arguments} --slots headless --lockstep --trace -"));
        assert_eq!(run(&mut command, "p\n\nr\n\n").lines().len(), 5);
    }
    assert_eq!(home.read("bot"), "launched\n");
}

#[test]
fn a_hosts_bot_plays_in_a_network_game() {
    let home = Home::new();
    let command = home
        .nibbler(&format!("host {DUEL} --players 1 --bind 127.0.0.1:0 --slots headless {PATIENT}"));
    let mut command = with_bot(command, &shell(&home, "while read -r line; do echo Up; done"));
    let mut game = RunningGame::start(
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()),
    );
    assert_eq!(game.until("a tick", |state| state["tick"] == 2)["snakes"][1]["direction"], "up");
}

#[test]
fn a_bot_holds_and_releases_keys_in_zombies() {
    let bot = "printf '+Left\\n\\n\\n\\n\\n\\n\\n\\n-Left\\n\\n\\n'";
    let lines = run(
        &mut with_bot(headless(&format!("30 20 --mode zombies {PATIENT}")), bot),
        &"\n".repeat(11),
    )
    .lines();
    let heading = |tick: usize| &lines[tick]["players"][1]["heading"];
    assert!(heading(0) != heading(1) && heading(7) != heading(8) && heading(9) == heading(11));
}

#[test]
fn a_slow_starter_is_started_once_and_misses_no_move() {
    let home = Home::new();
    let bot = shell(&home, "echo started >>$0; sleep 7; while read -r line; do echo; done");
    let command =
        nibbler("sim 11 11 --mode versus --games 3 --threads 1 --json --bot-timeout 3000");
    let report = &run(&mut with_bot(command, &bot), "").lines()[0];
    assert_eq!(report["players"][0]["missed_moves"], 0);
    assert_eq!(home.read("bot"), "started\n");
}

#[test]
fn a_banner_and_later_chatter_shift_no_answer() {
    let answers = "read a; echo Up; read b; echo Left; read c; echo Down; read d; echo Right";
    for script in [
        format!("echo pygame 2.6.1; echo; echo Hello from the snake; {answers}"),
        format!("printf Loading...; {answers}"),
        answers.replace("echo", "echo thinking hard; echo"),
    ] {
        assert_eq!(duel(PATIENT, &script).0, "up left down right", "{script}");
    }
}

#[test]
fn a_bot_that_prints_without_end_leaves_a_bounded_log() {
    let home = Home::new();
    let bot = shell(&home, "read a; yes | head -c 50000000 >&2; echo Up");
    let command = home.headless(&format!("{DUEL} {PATIENT} --log log"));
    assert_eq!(directions(&run(&mut with_bot(command, &bot), "\n").lines(), 1), ["up"]);
    let log = home.read("log");
    assert!(log.len() < 5 << 20 && log.contains("is left out"), "{} bytes", log.len());
}

#[test]
fn a_signal_ends_the_wait_for_a_bot_and_no_plugin_is_blamed() {
    let home = Home::new();
    home.write("script", "\n");
    let bot = shell(&home, "read a; touch $0; exec sleep 1000");
    let command = home.nibbler(&format!("{DUEL} {PATIENT} --slots headless --lockstep --log log"));
    let script = std::fs::File::open(home.path("script")).unwrap();
    let mut game = RunningGame::start(with_bot(command, &bot).stdin(script).stdout(Stdio::null()));
    wait_for("the question", || home.path("bot").exists().then_some(()));
    game.signal(Signal::TERM);
    assert_eq!((game.exit_status(), home.read("log")), (Some(0), String::new()));
}

#[test]
fn a_score_is_not_filed_as_that_of_a_bot_that_has_left() {
    let home = Home::new();
    let bot = shell(&home, "while read -r line; do echo Right; done");
    run(&mut with_bot(home.headless("6 6 --wrap --seed 7"), &bot), "\n\n\n\n\n").lines();
    assert_has(&home.screen("resume", ""), &["autopilot"]);
    assert_eq!(home.play("resume", &format!("p{}", "\n".repeat(900))).lines()[900]["phase"], "won");
    let scores = home.run("scores").stdout + &home.run("scores --json").stdout;
    assert!(scores.contains("autopilot") && !scores.contains("sh -c"), "{scores}");
    assert_eq!(home.scores()[0]["outside_bots"], Value::Null, "{scores}");
}

#[test]
fn no_output_replaces_a_bots_script() {
    let home = Home::new();
    home.write("bot.sh", "echo Up");
    for bot in ["sh bot.sh", "sh -c 'sh ./bot.sh fast'"] {
        let mut command = with_bot(home.nibbler("9 9 --slots headless --log bot.sh"), bot);
        run(&mut command, "").assert_fails(2, &["an input of this run"]);
    }
    assert_eq!(home.read("bot.sh"), "echo Up");
}

#[test]
fn no_bot_inherits_the_variable_of_another_bots_address() {
    let home = Home::new();
    let command = home.headless(&format!("{DUEL} {PATIENT} --bot env:RIVAL"));
    let mut command = with_bot(command, &shell(&home, "read a; env >$0; echo Up"));
    run(command.env("RIVAL", "echo Up SECRET").env("OTHER", "kept"), "\n").lines();
    let inherited = home.read("bot");
    assert!(inherited.contains("OTHER=kept") && !inherited.contains("SECRET"), "{inherited}");
}
