//! The autopilot, the opponents and `nibbler sim`.

use nibbler_test_support::*;

fn sim(arguments: &str) -> Value {
    let mut report = run(&mut nibbler(&format!("sim {arguments} --json")), "").lines().remove(0);
    assert!(report["seconds"].take().is_f64());
    take_thinking_times(&mut report);
    report
}

fn take_thinking_times(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(take_thinking_times),
        Value::Object(fields) => {
            fields.retain(|name, _| !name.ends_with("_ms"));
            fields.values_mut().for_each(take_thinking_times);
        }
        _ => {}
    }
}

#[test]
fn the_head_is_pink_and_the_status_line_and_a_message_say_so() {
    let pty = Pty::new(80, 24);
    let _game = RunningGame::start(
        pty.nibbler("30 20 --lockstep --renderer terminal").env("COLORTERM", "truecolor"),
    );
    let has_pink = |screen: &vt100::Screen| {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.any(|cell| cell.bgcolor() == vt100::Color::Rgb(0xCC, 0x00, 0x6D))
    };
    pty.press("space");
    pty.until("pink head", |screen| {
        has_pink(screen) && screen.contents().matches("Autopilot").count() == 2
    });
    pty.press("Up");
    pty.until("green head", |screen| {
        !has_pink(screen) && screen.contents().contains("Autopilot off")
    });
}

#[test]
fn best_wins_the_campaign() {
    // Seed 5000011 has food just behind a portal's exit, where a snake cannot turn back to.
    assert_eq!(sim("30 20 --mode arcade --games 10 --seed 5000011")["wins"], 10);
}

#[test]
fn a_simulated_game_is_the_game_of_its_seed() {
    let ticks = [20, 21].map(|seed| {
        let mut game = Lockstep::start(&format!("7 6 --autopilot --seed {seed}"));
        game.play_until(|state| state["phase"] == "won", |_| "");
        game.state["tick"].as_f64().unwrap()
    });
    let report = sim("7 6 --games 2 --seed 20 --autopilot=best");
    assert_eq!(["games", "wins", "losses"].map(|field| &report[field]), [2, 2, 0]);
    assert_eq!(report["mean_moves"], (ticks[0] + ticks[1]) / 2.0);
    assert_eq!(report["stderr_moves"], (ticks[0] - ticks[1]).abs() / 2.0);
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    for options in ["", "--autopilot=greedy", "--mode versus --bots 2"] {
        let [one, many] =
            [1, 5].map(|threads| sim(&format!("8 8 --games 20 --threads {threads} {options}")));
        assert_eq!(one, many);
    }
}

#[test]
fn the_seeds_of_lost_games_are_given_so_that_they_can_be_watched() {
    let report = sim("10 10 --games 3 --seed 40 --autopilot=greedy");
    assert_eq!(
        (&report["lost_seeds"], &report["mean_moves"]),
        (&json!([40, 41, 42]), &Value::Null)
    );
    assert_has(
        &run(&mut nibbler("sim 10 10 --games 3 --seed 40 --autopilot=greedy"), "").stdout,
        &[
            "Losses        3",
            "40 41 42",
            "nibbler 10 10 --mode classic --seed 40 --autopilot=greedy",
        ],
    );
    run(&mut nibbler("sim 10"), "").assert_fails(2, &["HEIGHT"]);
    run(&mut nibbler("sim 10 10 --games 0"), "").assert_fails(2, &["--games"]);
}

#[test]
fn on_a_terminal_sim_shows_its_progress() {
    let pty = Pty::new(80, 24);
    assert!(pty.nibbler("sim 8 8 --games 40").status().unwrap().success());
    pty.until_text("Moves to win");
    assert_has(&String::from_utf8_lossy(&pty.bytes()), &["/40 games"]);
}
