//! Twists in the menu, the trace, the scores and saved games, and as the bots play them.

use super::harness::{Home, Run, lines, script};
use nibbler_engine::snake::Twist;
use nibbler_test_support::{Scripted, assert_has};
use serde_json::{Value, json};

const ALL_BUT_PEACEFUL: &str = "walls,warp,flip,drift,poison,keys,gaps,dark,pickups,race";

#[test]
fn the_cards_choose_the_twists_of_the_next_game_which_are_remembered() {
    let home = Home::default();
    let choose = "click:#setup click:#twists click:#twist.poison click:#twist.walls click:#foods";
    home.play("menu", choose);
    let start = &home.play("menu", "click:#classic")[1];
    assert_eq!(start["twists"], json!(["walls", "poison"]));
    assert_eq!(start["food"].as_array().unwrap().len(), 4);
}

#[test]
fn a_button_picks_another_mix_each_time_and_versus_is_never_peaceful() {
    let mut run = Run::start("20 15 --mode versus");
    let rows = &run.send("Tab click:#setup click:#twists")["screen"]["rows"];
    assert!(!rows.to_string().contains("peaceful"));
    let mut last = run.app.state().next_game.options.twists;
    for _ in 0..20 {
        run.send("click:#random");
        let mix = run.app.state().next_game.options.twists;
        assert!(mix != last && (2..=3).contains(&mix.iter().count()), "{mix:?}");
        last = mix;
    }
}

#[test]
fn the_trace_has_each_twists_fields() {
    let trace = script(&format!("30 20 --twist {ALL_BUT_PEACEFUL} --autopilot"), &"\n".repeat(900));
    let foods = |line: &Value| line["food"].as_array().unwrap().clone();
    let [one, other, poison, key] = &foods(&trace[0])[..] else { panic!("{}", trace[0]) };
    assert_eq!((&one["pair"], &other["pair"]), (&other["at"], &one["at"]));
    assert_eq!(json!([one["locked"], poison["kind"], key["kind"]]), json!([true, "poison", "key"]));
    assert_eq!(trace[2]["snakes"][0]["gaps"], json!([trace[2]["snakes"][0]["body"][0]]));
    assert!(foods(&trace[20]).iter().any(|it| it["kind"] == "pickup" && it["effect"].is_string()));
    assert!(trace.iter().any(|line| line["snakes"][0]["effects"][0].is_string()));
    assert_eq!(trace[900]["phase"], "won");
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_not_been_left() {
    let game = format!("20 15 --twist {ALL_BUT_PEACEFUL} --foods 2 --autopilot");
    let whole = script(&game, &"\n".repeat(200));
    let home = Home::default();
    home.play(&game, &"\n".repeat(100));
    let resumed = home.play("resume", &format!("P{}", "\n".repeat(100)));
    for field in ["tick", "snakes", "food", "walls"] {
        assert_eq!(resumed[100][field], whole[200][field], "{field}");
    }
}

#[test]
fn each_mix_has_its_own_scores_and_a_race_ranks_by_time_and_shows_splits() {
    let home = Home::default();
    home.win("20 12 --twist race,poison", "");
    home.win("20 12 --twist race --foods 2", "");
    for seed in [1, 2, 3] {
        home.win(&format!("20 12 --twist race --seed {seed}"), "");
    }
    let scores = home.scores();
    assert_eq!(Vec::from_iter(scores.iter().map(|it| it.rank)), [1, 2, 3, 1, 1]);
    assert!(scores[..3].is_sorted_by_key(|it| it.score.ticks.unwrap()));
    let mut run = home.start("20 12 --twist race --seed 4");
    run.follow_bot(|state| state["snakes"][0]["score"] == 5);
    let behind = run.state["tick"].as_u64().unwrap() as f32 * 0.12;
    assert_has(&run.screen(), &[&format!("Food 5: 0:{:02}.", behind as u32), " ("]);
}

#[test]
fn the_dark_hides_a_rival_and_a_bright_board_does_not() {
    for (twist, is_seen) in [("dark", false), ("race", true)] {
        let game = format!("--level pillars --mode versus --bots 1 --twist {twist}");
        let screen = Home::default().screen(&game, &lines(""));
        assert_eq!(screen.contains("%%"), is_seen, "{screen}");
    }
}

#[test]
fn a_mode_without_twists_refuses_them() {
    let home = Home::default();
    for (game, cause) in [
        ("20 15 --mode zombies --twist warp", "--twist makes no sense in Zombies"),
        ("--mode maze --foods 2", "--foods makes no sense in Maze"),
        ("--mode themed --level buoys", "a level with twists makes no sense in Themed"),
    ] {
        let setup = nibbler_content::options::build_setup(
            &home.options(game).unwrap(),
            Default::default(),
            0,
        );
        assert_has(&setup.unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn the_autopilot_wins_a_race_with_any_two_twists() {
    for (index, first) in Twist::ALL.iter().enumerate() {
        for second in &Twist::ALL[index..] {
            let twists = format!("{},{}", first.name(), second.name());
            let mut run = Run::start(&format!("20 15 --twist race,{twists} --autopilot"));
            run.play_until(|state| state["phase"] != "playing", |_| "");
            assert_eq!(run.state["phase"], "won", "{twists}");
        }
    }
}
