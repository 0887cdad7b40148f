//! Battlesnake's rulesets in the menu, on the screen, in the trace and in saved games.

use super::harness::{Home, Run, script};
use crate::trace;
use nibbler_content::options::{Answers, PartialOptions, build_setup};
use nibbler_engine::AnyGame;
use nibbler_test_support::{Scripted, assert_has};
use serde_json::json;

const ROYALE: &str = "11 11 --ruleset royale --bots 1 --strength strong --autopilot";

#[test]
fn the_setup_screen_chooses_a_ruleset_which_puts_the_twists_aside() {
    let mut run = Run::start("20 15 --mode versus --twist warp");
    run.send("Tab click:#setup Down Down Down");
    while run.state["screen"]["selected"] != "ruleset" {
        run.send("Down");
    }
    assert!(!run.send("Right Right")["screen"]["rows"].to_string().contains("twists"));
    assert_has(&run.screen(), &["Royale", "Hazards spread"]);
    let start = run.send("click:#start");
    assert_eq!(json!([start["ruleset"], start["twists"]]), json!(["royale", []]));
}

#[test]
fn what_a_ruleset_fixes_is_refused_with_the_reason() {
    for (options, reason) in [
        ("--mode classic", "--ruleset makes no sense in Classic"),
        ("--twist warp", "--twist makes no sense in Battlesnake's rules"),
        ("--foods 3", "--foods makes no sense"),
        ("--length 5", "--length makes no sense"),
        ("--level gates", "--level makes no sense"),
    ] {
        let options = Home::default().options(&format!("11 11 --ruleset standard {options}"));
        let refusal = build_setup(&options.unwrap(), Answers::default(), 0).unwrap_err();
        assert_has(&refusal.to_string(), &[reason]);
    }
}

#[test]
fn health_and_hazards_are_in_the_trace_and_on_the_screen() {
    let mut run = Run::start(ROYALE);
    let trace = run.play(&"\n".repeat(25));
    let hazards = |tick: u64| {
        trace.iter().find(|line| line["tick"] == tick).unwrap()["hazards"].as_array().unwrap().len()
    };
    assert_eq!([hazards(24), hazards(25)], [0, 11]);
    let health = format!("{}%", run.state["snakes"][0]["health"]);
    assert_has(&run.screen(), &[&health, "::::"]);
    assert!(script("11 11 --mode versus", "")[0]["snakes"][0].get("health").is_none());
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_not_been_left() {
    let whole = script(ROYALE, &"\n".repeat(60));
    let home = Home::default();
    home.play(ROYALE, &"\n".repeat(30));
    let resumed = home.play("resume", &format!("P{}", "\n".repeat(30)));
    for field in ["tick", "snakes", "food", "hazards"] {
        assert_eq!(resumed[30][field], whole[60][field], "{field}");
    }
}

#[test]
fn a_line_of_the_trace_gives_its_health_and_hazards_back() {
    let line = script(ROYALE, &"\n".repeat(30)).pop().unwrap();
    let (options, _) = trace::game_at(&line.to_string(), PartialOptions::default()).unwrap();
    let game = options.start(&build_setup(&options, Answers::default(), 0).unwrap()).unwrap();
    let AnyGame::Snake(game) = game else { panic!() };
    let (hazards, health) =
        (Vec::from_iter(game.arena().hazards()), game.arena().snakes()[1].health());
    assert_eq!(json!([hazards, health]), json!([line["hazards"], line["snakes"][1]["health"]]));
}
