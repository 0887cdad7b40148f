//! What `nibbler sim` tells of a tournament.

use crate::serve_bot::Server;
use nibbler_test_support::*;
use serde_json::json;
use std::process::Stdio;

/// A bot named `weak`, against `strong`.
fn against_strong(server: &Server, options: &str) -> String {
    let players = format!("--bot weak={} --bot-timeout 30000 --strength strong", server.url);
    format!("sim 11 11 --ruleset standard {players} {options}")
}

#[test]
fn the_json_has_every_game_and_its_replay_shows_that_game() {
    let (home, server) = (Home::new(), Server::bot("--strength easy"));
    let sim = against_strong(&server, "--games 4 --seed 10 --record games --json");
    let report = home.run(&sim).lines().remove(0);
    for (game, index) in report["results"].as_array().unwrap().iter().zip(0..4) {
        let seats = &game["seats"];
        assert_eq!(json!([game["seed"], seats[index % 2]["player"]]), json!([10 + index, 0]));
        assert!(seats[0]["max_ms"].as_f64() >= seats[0]["mean_ms"].as_f64().map(|it| it.max(1e-9)));
        let replay = game["replay"].as_str().unwrap();
        assert_eq!(home.run(&format!("replay {replay} --verify")).stderr, "");
        let last = home
            .play(&format!("replay {replay} --once"), &"\n".repeat(2000))
            .lines()
            .pop()
            .unwrap();
        let found = json!([last["tick"], last["snakes"][0]["cause"], last["snakes"][1]["cause"]]);
        assert_eq!(found, json!([game["ticks"], seats[0]["cause"], seats[1]["cause"]]));
        let winning_seat = last["winner"].as_u64().unwrap() as usize;
        assert_eq!(game["winner"], seats[winning_seat]["player"]);
    }
    assert_eq!(report["ruleset"], "standard");

    let again = home.run(&against_strong(&server, "--games 2 --seed 10 --record games"));
    assert_has(
        &again.stdout,
        &["weak lost", "nibbler replay games/10-2.replay", "games/11-2.replay"],
    );
    home.play("replay games/10.replay --option frames=. --option keep=last", "\n");
    assert_has(&home.read("frame-last.txt"), &["weak", "strong"]);
}

#[test]
fn no_wins_have_an_interval_and_a_rating_and_end_the_run_early() {
    let server = Server::bot("--strength easy");
    for threads in [1, 3] {
        let sim = against_strong(&server, &format!("--until-decided --threads {threads} --json"));
        let report = Home::new().run(&sim).lines().remove(0);
        let weak = &report["players"][0];
        assert_eq!(
            json!([report["games"], report["better"], weak["name"], weak["wins"]]),
            json!([8, 1, "weak", 0])
        );
        let most = |name: &str| (100.0 * weak[name][1].as_f64().unwrap()).round();
        assert_eq!([most("win_rate_interval"), most("rating_interval")], [32.0, -12_744.0]);
    }
    Home::new().run("sim 11 11 --until-decided").assert_fails(2, &["--until-decided", "--bot"]);
}

#[test]
fn strict_stops_at_a_missed_move() {
    let home = Home::new();
    let sim = |options| {
        let mut command = home
            .nibbler(&format!("sim 11 11 --mode versus --games 6 --threads 1 --json {options}"));
        run(command.args(["--bot", "echo Up", "--bot-timeout", "30000"]), "")
    };
    assert_eq!(sim("").lines()[0]["games"], 6);
    let strict = sim("--strict");
    strict.assert_fails(1, &["has ended", "--strict"]);
    assert_has(&strict.stdout, &[r#""games":1,"#]);
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_before_any_game() {
    let home = Home::new();
    std::fs::write(home.path("file"), "kept").unwrap();
    home.run("sim 11 11 --record file").assert_fails(1, &["--record file"]);
    assert_eq!(home.read("file"), "kept");
}

#[test]
fn ctrl_c_prints_the_games_that_have_ended() {
    let home = Home::new();
    let mut sim = home.nibbler("sim 11 11 --ruleset royale --games 1000000 --record games --json");
    let sim = sim.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for("a game", || home.path("games/5.replay").exists().then_some(()));
    let pid = rustix::process::Pid::from_child(&sim);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    let output = sim.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(report["games"], std::fs::read_dir(home.path("games")).unwrap().count());
}
