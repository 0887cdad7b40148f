//! Which seats the bots play.

use super::harness::{Run, script};
use nibbler_test_support::{Scripted, Value, json};

fn autopilots(lines: &[Value]) -> Value {
    lines.iter().map(|line| line["snakes"][0]["autopilot"].clone()).collect()
}

#[test]
fn space_hands_over_and_any_steering_key_takes_back_even_one_that_is_dropped() {
    let lines = script("20 20", "Space\n\nSpace\nSpace Left\nSpace\n,\n");
    assert_eq!(autopilots(&lines), json!([false, true, true, false, false, true, false]));
    assert_eq!(lines[6]["tick"], 6);
}

#[test]
fn the_autopilot_starts_a_waiting_snake_and_stays_on_for_the_next_game() {
    let lines = script("20 20 --mode console", "\nSpace\nr\n\n");
    let seen: Value = lines.iter().map(|line| json!([line["tick"], line["phase"]])).collect();
    assert_eq!(
        seen,
        json!([[0, "ready"], [0, "ready"], [1, "playing"], [0, "ready"], [1, "playing"]])
    );
}

#[test]
fn both_autopilots_score_in_every_mode() {
    for name in ["greedy", "best"] {
        for mode in
            ["classic", "console", "themed", "arcade", "versus --bots 1", "zombies --bots 1"]
        {
            let mut game = Run::start(&format!("20 15 --mode {mode} --autopilot={name}"));
            game.send("5 n");
            let has_scored = |state: &Value| {
                [&state["snakes"], &state["players"]]
                    .iter()
                    .any(|seats| seats[0]["score"].as_u64() > Some(0))
            };
            game.play_until(
                has_scored,
                |state| if state["phase"] == "over" { "Space" } else { "" },
            );
        }
    }
}

#[test]
fn bots_take_the_seats_after_the_people() {
    for (options, expected) in [
        ("--bots 1", json!([false, true])),
        ("--players 1", json!([false, true])),
        ("--players 2 --bots 1", json!([false, false, true])),
        ("--players 0", json!([true, true])),
        ("--bots 7", json!([false, true, true, true, true, true, true, true])),
    ] {
        let lines = script(&format!("30 20 --mode versus {options}"), "");
        assert_eq!(
            lines[0]["snakes"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["autopilot"].clone())
                .collect::<Value>(),
            expected
        );
    }
}

#[test]
fn the_master_fills_a_board_as_best_does() {
    let game = |name| script(&format!("8 6 --autopilot={name}"), &"\n".repeat(600));
    assert_eq!(game("master"), game("best"));
    assert_eq!(game("master")[600]["phase"], "won");
}
