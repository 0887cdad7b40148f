//! The days of the daily challenge that a player has won.

use super::harness::{Home, lines};
use nibbler_test_support::{Scripted, assert_has};

const DAYS: [&str; 4] = ["2027-01-06", "2027-01-07", "2027-01-08", "2027-01-09"];

/// Wins a day, and returns the end screen.
fn win(home: &Home, date: &str) -> String {
    home.win(&format!("--date {date}"), "").screen()
}

#[test]
fn the_calendar_marks_the_days_that_were_won() {
    let home = Home::default();
    win(&home, "1970-02-14");
    let mut run = home.start("menu");
    run.send("click:#calendar");
    assert!(!run.screen().contains('*'));
    assert_eq!(run.send("click:#next")["screen"]["rows"][2]["id"], "won.1970-02-14");
    assert_has(&run.screen(), &["1970-02", "14  *"]);
}

#[test]
fn equal_scores_of_a_day_rank_by_time() {
    let home = Home::default();
    let game = "--date 2026-12-29";
    home.win(game, &lines("Down, Left, Up, Right"));
    assert_has(&home.win(game, "").screen(), &["s against your best"]);
    let results =
        Vec::from_iter(home.scores().iter().map(|it| (it.score.score, it.score.ticks.unwrap())));
    assert!(results[0].0 == results[1].0 && results[0].1 < results[1].1, "{results:?}");
}

#[test]
fn days_in_a_row_make_a_streak_and_each_has_its_own_scores() {
    let home = Home::default();
    assert_has(&win(&home, DAYS[0]), &["Streak: 1 day "]);
    assert_has(&win(&home, DAYS[1]), &["Streak: 2 days"]);
    let aided = format!("--date {} --autopilot", DAYS[2]);
    home.start(&aided).play_until(|state| state["phase"] == "won", |_| "");
    assert_has(&win(&home, DAYS[3]), &["Streak: 1 day "]);
    let levels = home.scores().into_iter().map(|ranked| ranked.score.conditions.level.unwrap());
    assert_eq!(Vec::from_iter(levels), [3, 2, 1, 0].map(|day| format!("Daily {}", DAYS[day])));
}

#[test]
fn a_day_that_could_not_be_written_counts_later() {
    let home = Home::default();
    home.write("progress.jsonl/in the way", "");
    win(&home, DAYS[0]);
    assert!(home.files.storage.read(&home.path("progress.jsonl"), 1).is_err());
    home.files.storage.remove(&home.path("progress.jsonl/in the way")).unwrap();
    assert_has(&win(&home, DAYS[1]), &["Streak: 2 days"]);
    assert_eq!(home.scores().len(), 2);
}

#[test]
fn another_game_from_its_menu_does_not_keep_the_days_seed() {
    let keys = format!("Tab click:Level> click:New_game\n{}", "r\n".repeat(12));
    let lines = Home::default().play("--date 2026-12-29", &keys);
    assert!(lines[2..].iter().any(|line| line["food"] != lines[1]["food"]));
}
