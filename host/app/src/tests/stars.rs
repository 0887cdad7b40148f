//! Stars belong to a level's origin and board.

use super::harness::Home;
use nibbler_content::level::{self, Group};
use nibbler_test_support::{Scripted, TraceLine, assert_has, json};

const YARD: &str =
    "name = Yard\nquota = 1\n\n........\n.>......\n........\n........\n......#.\n........\n";

fn clear(home: &Home, arguments: &str) {
    let mut game = home.start(&format!("--level {arguments}"));
    let first = game.state["level"].clone();
    game.play_until(
        |state| state["phase"] == "won" || state["level"] != first,
        |state| state.key_towards("normal", false),
    );
}

#[test]
fn a_level_of_ones_own_with_a_campaign_levels_name_has_its_own_stars() {
    let home = Home::default();
    home.write("levels/labyrinth.level", YARD);
    clear(&home, "labyrinth");
    assert_eq!(home.starred_levels(), ["User labyrinth 3"]);
    assert_has(&home.screen("menu", "click:3,14\n"), &["0 of 39 stars"]);
    let mut campaign = level::list(&home.files);
    campaign.retain(|level| level.group == Group::Campaign);
    assert_eq!(campaign.len(), 13);
    for level in campaign {
        let game = home.start(&format!("--level {}", level.name));
        assert_ne!(game.state["width"], 8, "{}", level.name);
    }
}

#[test]
fn stars_that_were_stored_under_a_spelling_land_on_their_level() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    home.write("levels/lawn.level", &YARD.replace('#', "."));
    let lines = [("Yard", 2), ("lawn.level", 1), ("gates", 3), ("gone", 1)]
        .map(|(level, stars)| format!("{}\n", json!({ "level": level, "stars": stars })));
    home.write("progress.jsonl", &format!("{{\"nibbler_progress\":1}}\n{}", lines.concat()));
    assert_eq!(home.starred_levels(), ["Campaign gates 3", "User lawn 1", "User yard 2"]);
    home.play("menu", "");
    home.write("levels/yard.level", &YARD.replace("#.", "##"));
    home.write("levels/gone.level", &YARD.replace("#.", ".#"));
    assert_eq!(home.starred_levels(), ["Campaign gates 3", "User gone 1", "User lawn 1"]);
}

#[test]
fn another_board_under_the_same_name_has_no_stars() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    clear(&home, "yard");
    home.write("levels/yard.level", &YARD.replace("#.", "##"));
    assert_eq!(home.starred_levels(), [""; 0]);
    home.write("levels/yard.level", &YARD.replace('\n', "\r\n"));
    assert_eq!(home.starred_levels(), ["User yard 3"]);
}

#[test]
fn changed_rules_earn_no_stars() {
    let home = Home::default();
    for options in ["--tick 5000", "--length 1", "--wrap"] {
        clear(&home, &format!("meadow {options}"));
    }
    assert_eq!(home.starred_levels(), [""; 0]);
}

#[test]
fn old_stars_of_a_file_that_was_renamed_do_not_go_to_the_campaign() {
    let home = Home::default();
    home.write("levels/labyrinth.level", &YARD.replace("name = Yard\n", ""));
    clear(&home, "labyrinth");
    home.files
        .storage
        .rename(&home.path("levels/labyrinth.level"), &home.path("levels/maze.level"))
        .unwrap();
    let stars = json!({ "level": "labyrinth", "stars": 3 });
    home.write("progress.jsonl", &format!("{{\"nibbler_progress\":1}}\n{stars}\n"));
    assert_eq!(home.starred_levels(), [""; 0]);
}
