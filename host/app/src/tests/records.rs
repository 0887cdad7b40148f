//! The best score, and the campaign's stars.

use super::harness::{Home, Run};
use nibbler_test_support::{Scripted, TraceLine, Value, assert_has, json};

fn score(state: &Value) -> u64 {
    state["snakes"][0]["score"].as_u64().unwrap()
}

fn towards_food(state: &Value) -> &'static str {
    state.key_towards("normal", false)
}

fn towards_bonus(state: &Value) -> &'static str {
    state.key_towards(if state.food("bonus").is_some() { "bonus" } else { "normal" }, false)
}

/// Scores this much in Classic and then crashes. Returns the screens before and after the crash.
fn play_classic(home: &Home, points: u64, arguments: &str) -> [String; 2] {
    let mut game = home.start(&format!("20 15 {arguments}"));
    game.play_until(|state| score(state) == points, towards_food);
    let before = game.screen();
    game.play_until(|state| state["phase"] == "over", |_| "");
    assert_eq!(score(&game.state), points);
    [before, game.screen()]
}

#[test]
fn the_best_score_is_shown_chased_and_celebrated() {
    let home = Home::default();
    let [during, end] = play_classic(&home, 0, "");
    assert!(
        !during.contains("Best") && !end.contains("High scores") && end.contains("Game over"),
        "{end}"
    );
    assert_has(&play_classic(&home, 3, "")[1], &["New best!", "High scores"]);
    let [during, end] = play_classic(&home, 1, "");
    assert_has(&(during + &end), &["Score 1  Best 3", "Game over", "2 short of your best, 3"]);
    assert!(!end.contains("3. "), "{end}");
    assert_has(&play_classic(&home, 3, "")[1], &["That equals your best"]);
    let [during, end] = play_classic(&home, 4, "");
    assert_has(&during, &["Best 4", "New best!"]);
    assert_has(&end, &["New best!", "1 more than your old best, 3"]);
    assert!(!play_classic(&home, 1, "--tick 99")[0].contains("Best"));
}

fn stars(home: &Home) -> Vec<Value> {
    let text = if home.files.exists(home.files.data("progress.jsonl").unwrap()) {
        home.read("progress.jsonl")
    } else {
        String::new()
    };
    let lines = text.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.map(|line| json!({ "level": line["level"], "stars": line["stars"] })).collect()
}

fn start_campaign(home: &Home) -> Run {
    home.start("--level meadow")
}

#[test]
fn a_level_earns_a_star_and_one_each_for_no_lost_life_and_no_missed_bonus() {
    let home = Home::default();
    let mut game = start_campaign(&home);
    game.play_until(|state| state["lives"] == 2, |_| "");
    game.play_until(|state| state.food("bonus").is_some(), towards_food);
    let circle = |state: &Value| {
        ["Up", "Left", "Down", "Right"][state["tick"].as_u64().unwrap() as usize / 2 % 4]
    };
    game.play_until(|state| state.food("bonus").is_none(), circle);
    assert_eq!(game.state["lives"], 2);
    // What has happened on the level counts in a resumed game too.
    drop(game);
    let mut game = home.start("resume");
    game.play_until(|state| state["level"] == 2, towards_food);
    assert_has(&game.screen(), &["Level cleared with 1 star"]);

    for _ in 0..2 {
        start_campaign(&home).play_until(|state| state["level"] == 2, towards_bonus);
    }
    assert_eq!(stars(&home), [1, 3].map(|stars| json!({"level": "meadow", "stars": stars})));
    assert_has(&home.screen("menu", "Down Enter\n"), &["3 of 39 stars", "* * *", "Go on here"]);
    let mut game = start_campaign(&home);
    game.play_until(|state| state["level"] == 2, towards_food);
    game.play_until(|state| state["phase"] == "over", |_| "");
    let best = format!("Best {}", game.state["snakes"][0]["score"]);
    // With a saved run, the card would go on with that.
    for path in home.files.list_data("saved") {
        home.files.storage.remove(&path).unwrap();
    }
    assert_has(&home.screen("menu", "Right Right Right\n"), &["Go on at level 2", &best]);
    assert_eq!(home.play("menu", "Right Right Right Enter\n")[1]["level"], 2);
}

#[test]
fn the_autopilot_earns_no_stars_and_no_best() {
    let home = Home::default();
    let mut game = start_campaign(&home);
    game.send("Space");
    game.send("Space");
    game.play_until(|state| state["level"] == 2, towards_bonus);
    assert_eq!(stars(&home), Vec::<Value>::new());
    game.play_until(|state| state["level"] == 3, towards_bonus);
    assert_eq!(stars(&home), [json!({"level": "pillars", "stars": 3})]);
    game.play_until(|state| state["phase"] == "over", |_| "");
    assert!(!game.screen().contains("best"));
}

#[test]
fn damaged_progress_is_set_aside_and_newer_progress_is_left_alone() {
    let home = Home::default();
    let valid = "\u{FEFF}{\"nibbler_progress\":1}\r\n{\"level\":\"gates\",\"stars\":2}\r\n";
    home.write("progress.jsonl", &format!("{valid}{{\"level\":"));
    assert_has(&home.start("menu").app.warnings()[0], &["line 3", "progress.jsonl.damaged-1"]);
    assert_has(&home.screen("menu", "Down Enter\n"), &["2 of 39 stars"]);

    home.write("progress.jsonl", "{\"nibbler_progress\":2}\n");
    start_campaign(&home).play_until(|state| state["level"] == 2, towards_bonus);
    assert_eq!(home.read("progress.jsonl"), "{\"nibbler_progress\":2}\n");
}

#[test]
fn a_record_that_was_reached_before_any_help_stays_a_record() {
    let home = Home::default();
    let mut game = home.start("20 15");
    game.play_until(|state| score(state) == 3, towards_food);
    game.send("Space");
    game.send("Space");
    game.play_until(|state| state["phase"] == "over", |_| "");
    drop(game);
    let unaided = home.scores().into_iter().filter(|ranked| !ranked.score.autopilot);
    assert_eq!(Vec::from_iter(unaided.map(|ranked| ranked.score.score)), [3]);
}
