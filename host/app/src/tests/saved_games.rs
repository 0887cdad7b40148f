//! Which unfinished games are kept, and the page that lists them.

use super::harness::Home;
use nibbler_test_support::{Scripted, TraceLine, assert_has};

const TO_SAVED_GAMES: &str = "Tab click:Saved_games\n";

fn leave_without_scoring(home: &Home, width: u32) {
    home.play(&format!("{width} 15"), "\n");
}

fn leave_with_a_score(home: &Home, width: u32) {
    let lines = home.play(&format!("{width} 15 --autopilot"), &"\n".repeat(60));
    assert_ne!(lines[60]["snakes"][0]["score"], 0);
}

#[test]
fn the_menu_has_the_last_five_and_none_that_is_being_played() {
    let home = Home::default();
    (21..=27).for_each(|width| leave_without_scoring(&home, width));
    let screen = home.screen("20 15", TO_SAVED_GAMES);
    assert_has(&screen, &["27 x 15", "23 x 15"]);
    assert!(!screen.contains("22 x 15"), "{screen}");
    let chosen = &home.play("20 15", &format!("{TO_SAVED_GAMES}Down Enter\n"))[2];
    assert_eq!(chosen["width"], 26);
    assert_eq!(chosen["phase"], "paused");
    let playing = home.start("resume");
    assert_eq!([&playing.state["width"], &home.start("resume").state["width"]], [26, 27]);
}

#[test]
fn games_without_progress_push_out_no_game_with_some() {
    let home = Home::default();
    home.play("--level 3", "\n");
    leave_with_a_score(&home, 40);
    (21..=26).for_each(|width| leave_without_scoring(&home, width));
    let menu = home.screen("20 15", TO_SAVED_GAMES);
    assert_has(&menu, &["Arcade: Gates", "40 x 15", "26 x 15", "25 x 15", "24 x 15"]);
    assert_eq!(home.files.list_data("saved").len(), 5);
}

#[test]
fn every_game_with_progress_is_kept_on_pages_until_the_player_deletes_it() {
    let home = Home::default();
    home.play("--level 3", "\n");
    (31..=39).for_each(|width| leave_with_a_score(&home, width));
    (21..=22).for_each(|width| leave_without_scoring(&home, width));
    assert_eq!(home.start("resume").state["width"], 22);
    assert_eq!(home.files.list_data("saved").len(), 11);
    let after = |keys: &str| home.screen("20 15", &format!("{TO_SAVED_GAMES}{keys}\n"));
    assert_has(&after(""), &["22 x 15", "39 x 15", "33 x 15", "1 of 2"]);
    assert_has(&after("Right"), &["32 x 15", "31 x 15", "Arcade: Gates", "2 of 2"]);

    assert_has(&after("Down Delete"), &["Delete this game?", "39 x 15", "> Keep it"]);
    assert_has(&after("Down Delete Enter"), &["39 x 15"]);
    assert!(!after("Down Delete Down Enter").contains("39 x 15"));
    assert!(!after("click:Delete\nDown Enter Down Enter").contains("38 x 15"));
    assert_has(&after(""), &["37 x 15", "31 x 15", "1 of 2"]);
}

#[test]
fn the_arcade_card_goes_on_with_the_saved_run() {
    let home = Home::default();
    let mut game = home.start("--level meadow --seed 7");
    game.play_until(|state| state["level"] == 2, |state| state.key_towards("normal", false));
    let left = game.state.clone();
    drop(game);
    let resumed = home.play("menu", "click:17,9\n").pop().unwrap();
    assert_eq!([&resumed["level"], &resumed["snakes"]], [&left["level"], &left["snakes"]]);
}
