//! A whole game of each mode.

use super::harness::{Run, lines, script};
use nibbler_test_support::{Scripted, TraceLine, Value, json};

fn score(state: &Value) -> u64 {
    state["snakes"][0]["score"].as_u64().unwrap()
}

fn is_over(state: &Value) -> bool {
    state["phase"] != "playing" && state["phase"] != "ready"
}

/// Follows a cycle of a 6 x 6 board: along the rows, and back up the first column.
fn tour(state: &Value) -> &'static str {
    match state.head() {
        (0, 0) => "Right",
        (0, _) => "Up",
        (5, y) if y % 2 == 0 => "Down",
        (1, y) if y % 2 == 1 && y < 5 => "Down",
        (_, y) => ["Right", "Left"][y as usize % 2],
    }
}

#[test]
fn classic_is_won_at_once_when_the_board_is_full() {
    let mut game = Run::start("6 6");
    game.send("Down");
    game.play_until(is_over, tour);
    let state = &game.state;
    assert_eq!((&state["phase"], &state["food"], score(state)), (&json!("won"), &json!([]), 32));
    assert_eq!(state.body().len() as u64 + state["snakes"][0]["owed"].as_u64().unwrap(), 36);
}

#[test]
fn console_waits_wraps_and_is_won() {
    let mut game = Run::start("6 6 --mode console");
    let state = game.send("");
    assert_eq!(
        (&state["phase"], &state["tick"], &state["tick_ms"]),
        (&json!("ready"), &json!(0), &json!(50))
    );
    assert_eq!(game.send("Left").body(), [(2, 3)]);
    assert_eq!(["", "", ""].map(|key| game.send(key).head())[2], (5, 3));
    game.play_until(is_over, tour);
    assert_eq!((&game.state["phase"], score(&game.state)), (&json!("won"), 35));
}

#[test]
fn themed_is_won_by_the_winning_food() {
    let mut game = Run::start("20 20 --mode themed");
    assert_eq!(game.state["phase"], "choose-speed");
    assert_eq!(
        ["7", "4", "Up", "n", "w"].map(|key| game.send(key)["phase"].clone()),
        ["choose-speed", "choose-wrap", "choose-wrap", "ready", "ready"]
    );
    game.play_until(
        |state| state.food("special").is_some(),
        |state| state.key_towards("normal", false),
    );
    assert_eq!((score(&game.state), &game.state["tick_ms"]), (10 * 7 * 4 * 2, &json!(107)));
    let since = game.state["tick"].as_u64().unwrap();
    game.play_until(
        |state| state.food("winning").is_some(),
        |state| state.key_towards("normal", false),
    );
    assert_eq!(game.state["tick"], since + 100);
    game.play_until(is_over, |state| state.key_towards("winning", false));
    assert_eq!(game.state["phase"], "won");
    assert_eq!(game.send("Space")["phase"], "choose-speed");
}

#[test]
fn themed_has_its_speeds_and_multipliers() {
    for (key, tick_ms, multiplier) in
        [("1", 200, 1), ("2", 169, 2), ("3", 138, 3), ("4", 107, 4), ("5", 75, 5), ("9", 0, 1000)]
    {
        let mut game = Run::start("8 8 --mode themed");
        game.send(&format!("{key} Y"));
        game.play_until(|state| score(state) > 0, |state| state.key_towards("normal", true));
        assert_eq!((&game.state["tick_ms"], score(&game.state)), (&json!(tick_ms), 7 * multiplier));
    }
}

#[test]
fn themed_crashes_on_the_special_food_and_then_almost_any_key_is_game_over() {
    for (key, phase) in [
        ("x", "over"),
        ("Space", "over"),
        ("Tab", "over"),
        ("Up", "over"),
        ("1", "crash"),
        ("R", "choose-speed"),
    ] {
        let mut game = Run::start("20 20 --mode themed");
        game.send("1 Y");
        game.play_until(|state| score(state) > 0, |state| state.key_towards("normal", true));
        game.send("W");
        game.play_until(is_over, |state| state.key_towards("special", true));
        assert_eq!((&game.state["phase"], score(&game.state)), (&json!("crash"), 0));
        assert_eq!(game.send(key)["phase"], phase);
    }
}

#[test]
fn themed_cheats_work_only_while_playing() {
    let lines =
        script("40 40 --mode themed", "1\ny\ng\nRight\nm\na\ng\nl\np\nv\np\nv\nr\n1\ny\n.\n8\n");
    assert_eq!(lines[3], lines[2]);
    assert!(
        lines[4].food("normal") != lines[5].food("normal")
            && lines[5].food("normal") != lines[6].food("normal")
    );
    assert_eq!((lines[7].body().len(), score(&lines[7]), lines[7].head()), (2, 0, (24, 20)));
    assert!(lines[8].food("winning").is_some());
    assert_eq!(
        [10, 12, 16, 17].map(|line| &lines[line]["phase"]),
        ["paused", "won", "playing", "crash"]
    );
}

#[test]
fn the_arcade_campaign_is_played_through_every_level_to_victory() {
    let mut game = Run::start("24 18 --mode arcade");
    assert_eq!(
        ["width", "level", "lives", "tick_ms"].map(|field| &game.state[field]),
        [24, 1, 3, 150]
    );
    let play = |state: &Value| state.key_towards("normal", state["level"].as_u64() > Some(2));
    game.play_until(|state| state.food("bonus").is_some(), play);
    game.play_until(
        |state| state.food("bonus").is_none(),
        |state| state.key_towards("bonus", false),
    );
    assert!(score(&game.state) >= 9);
    game.play_until(is_over, play);
    assert_eq!(
        json!(["won", 13, 80]),
        json!(["phase", "level", "tick_ms"].map(|field| &game.state[field]))
    );
}

#[test]
fn arcade_ends_with_the_last_life() {
    let mut game = Run::start("--level portals");
    assert_eq!(
        (&game.state["level"], &game.state["portals"][0]),
        (&json!(5), &json!({"from": [4, 4], "to": [25, 15]}))
    );
    game.play_until(is_over, |_| "");
    assert_eq!((&game.state["phase"], &game.state["lives"]), (&json!("over"), &json!(0)));
}

#[test]
fn a_versus_match_goes_to_three_rounds_won() {
    let mut game = Run::start("30 20 --mode versus");
    for (keys, winner, wins) in [
        ("", json!(null), [0, 0]),
        ("Up", json!(1), [0, 1]),
        ("s", json!(0), [1, 1]),
        ("Up", json!(1), [1, 2]),
        ("Up", json!(1), [1, 3]),
    ] {
        assert_eq!(game.send(keys)["tick"], 1);
        game.play_until(is_over, |_| "");
        assert_eq!((&game.state["phase"], &game.state["winner"]), (&json!("over"), &winner));
        assert_eq!([0, 1].map(|player| &game.state["snakes"][player]["wins"]), wins);
        assert_eq!(game.send("Space")["tick"], 0);
    }
    assert_eq!(game.state["snakes"][1]["wins"], 0);
}

#[test]
fn four_people_each_have_keys_of_their_own() {
    let lines = script("30 20 --mode versus --players 4", "Down w k t\n");
    let y =
        |line: usize, player: usize| lines[line]["snakes"][player]["body"][0][1].as_i64().unwrap();
    assert_eq!([0, 1, 2, 3].map(|player| y(1, player) - y(0, player)), [1, -1, 1, -1]);
}

#[test]
fn zombies_is_played_to_its_end() {
    let mut game = Run::start("30 20 --mode zombies");
    let state = game.send("Right Up a s");
    assert_eq!([0, 1].map(|player| &state["players"][player]["heading"]), [202.5, 337.5]);
    assert_eq!(state["bullets"], json!([{"id": 1, "at": state["players"][0]["at"], "owner": 0}]));
    assert_eq!(state["bombs"], json!([{"at": state["players"][1]["at"], "owner": 1}]));
    game.play_until(|state| state["blasts"] != json!([]), |_| "");
    assert_eq!(
        (&game.state["tick"], &game.state["blasts"][0]["radius"]),
        (&json!(31), &json!(100))
    );

    let chase = |state: &Value, target: &Value, otherwise| {
        let player = &state["players"][0];
        let [x, y] = [0, 1].map(|axis| {
            target[axis].as_f64().unwrap_or(0.0) - player["at"][axis].as_f64().unwrap()
        });
        match (y.atan2(x).to_degrees() - player["heading"].as_f64().unwrap()).rem_euclid(360.0) {
            12.0..180.0 => "Right",
            180.0..348.0 => "Left",
            _ => otherwise,
        }
    };
    game.play_until(|state| state["touches"] == 1, |state| chase(state, &state["orb"], ""));
    assert_eq!(game.state["zombies"].as_array().unwrap().len(), 4);
    game.play_until(
        |state| state["players"][0]["score"] != 0,
        |state| chase(state, &state["zombies"][0]["at"], "Up"),
    );
    game.play_until(is_over, |state| chase(state, &state["orb"], ""));
    let winner = game.state["winner"].as_u64().unwrap() as usize;
    assert_eq!(
        [winner, 1 - winner].map(|player| &game.state["players"][player]["alive"]),
        [true, false]
    );
}

#[test]
fn in_zombies_both_players_can_hold_keys() {
    let last = &script("100 100 --mode zombies", "+Left +d\n\n\n\n\n\n-Left\n-d\n\n")[9];
    assert_eq!(
        [0, 1].map(|player| &last["players"][player]["heading"]),
        [180.0 - 22.5 - 15.0, 22.5 + 22.5]
    );
}

#[test]
fn the_menu_reaches_every_mode_and_esc_only_closes_it() {
    let lines = script("30 20", "\nTab\nUp\nEsc\n\n");
    assert_eq!(
        lines[2..].iter().map(|line| json!([line["tick"], line["phase"]])).collect::<Value>(),
        json!([[1, "menu"], [1, "menu"], [1, "playing"], [2, "playing"]])
    );
    for (steps, mode) in ["classic", "console", "themed", "arcade", "maze", "versus", "zombies"]
        .into_iter()
        .enumerate()
    {
        let lines = script("30 20", &format!("\nTab Down {} Enter\n", "Right ".repeat(steps)));
        assert_eq!((&lines[2]["mode"], &lines[2]["tick"]), (&json!(mode), &json!(0)));
    }
}

#[test]
fn the_menu_sets_the_level_size_players_speed_and_edges() {
    let level = &script("30 20", &lines("Tab, click:Level>, click:Level>, click:New_game"))[4];
    assert_eq!((&level["mode"], level["walls"].as_array().unwrap().len()), (&json!("classic"), 24));
    let mut run = Run::start("30 20");
    run.play(&lines("Tab, click:<Mode, click:<Mode, click:#setup, click:Players>, click:Bots>"));
    run.play(&lines(
        "click:#group>, click:<Width, click:Height>, click:Edges>, click:Speed>, click:#start",
    ));
    run.play(&"\n".repeat(30));
    assert_eq!(
        ["width", "height", "tick_ms", "tick"].map(|field| &run.state[field]),
        [29, 21, 100, 30]
    );
    let bots: Value = run.state["snakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|snake| snake["autopilot"].clone())
        .collect();
    assert_eq!(bots, json!([false, false, true]));
}
