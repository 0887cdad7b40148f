//! Stars and scores belong to a level's origin and board, however the level was named.

use nibbler_test_support::*;
use std::fs;

const YARD: &str =
    "name = Yard\nquota = 1\n\n........\n.>......\n........\n........\n......#.\n........\n";

fn clear(home: &Home, arguments: &str) {
    let mut game = Lockstep::spawn(&mut home.headless(&format!("--seed 7 --level {arguments}")));
    let first = game.state["level"].clone();
    game.play_until(
        |state| state["phase"] == "won" || state["level"] != first,
        |state| state.key_towards("normal", false),
    );
}

/// Each level with stars, as `GROUP NAME STARS`.
fn starred(home: &Home) -> Vec<String> {
    let levels = home.run("levels --json").lines().remove(0);
    let starred = levels.as_array().unwrap().iter().filter(|level| level["stars"] != 0);
    starred
        .map(|it| format!("{} {} {}", it["group"], it["name"], it["stars"]).replace('"', ""))
        .collect()
}

#[test]
fn a_level_of_ones_own_with_a_campaign_levels_name_has_its_own_stars() {
    let home = Home::new();
    home.write("levels/labyrinth.level", YARD);
    clear(&home, "labyrinth");
    assert_eq!(starred(&home), ["user labyrinth 3"]);
    assert_has(&home.screen("menu", "click:3,14\n"), &["0 of 39 stars"]);
    let levels = home.run("levels --json").lines().remove(0);
    let campaign = levels.as_array().unwrap().iter().filter(|it| it["group"] == "campaign");
    assert_eq!(campaign.clone().count(), 13);
    for level in campaign {
        let name = level["name"].as_str().unwrap();
        assert_ne!(home.play(&format!("--level {name}"), "").lines()[0]["width"], 8, "{name}");
    }
}

#[test]
fn every_spelling_of_a_level_has_the_same_stars_and_scores() {
    for spelling in ["Yard", "yard.level", "levels/yard.level", "./levels/../levels/yard.level"] {
        let home = Home::new();
        home.write("levels/yard.level", YARD);
        clear(&home, spelling);
        assert_eq!(starred(&home), ["user yard 3"], "{spelling}");
        clear(&home, "yard");
        assert_eq!(
            Value::from_iter(home.scores().iter().map(|it| it["rank"].clone())),
            json!([1, 2])
        );
    }
}

#[test]
fn stars_that_were_stored_under_a_spelling_land_on_their_level() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    home.write("levels/lawn.level", YARD.replace('#', "."));
    let lines = [("Yard", 2), ("lawn.level", 1), ("gates", 3), ("gone", 1)]
        .map(|(level, stars)| format!("{}\n", json!({ "level": level, "stars": stars })));
    home.write("progress.jsonl", format!("{{\"nibbler_progress\":1}}\n{}", lines.concat()));
    assert_eq!(starred(&home), ["campaign gates 3", "user lawn 1", "user yard 2"]);
    home.play("menu", "").lines();
    home.write("levels/yard.level", YARD.replace("#.", "##"));
    home.write("levels/gone.level", YARD.replace("#.", ".#"));
    assert_eq!(starred(&home), ["campaign gates 3", "user gone 1", "user lawn 1"]);
}

#[test]
fn another_board_under_the_same_name_has_no_stars() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    clear(&home, "yard");
    home.write("levels/yard.level", YARD.replace("#.", "##"));
    assert_eq!(starred(&home), [""; 0]);
    home.write("levels/yard.level", YARD.replace('\n', "\r\n"));
    assert_eq!(starred(&home), ["user yard 3"]);
}

#[test]
fn changed_rules_earn_no_stars() {
    let home = Home::new();
    for options in ["--tick 5000", "--length 1", "--wrap"] {
        clear(&home, &format!("meadow {options}"));
    }
    assert_eq!(starred(&home), [""; 0]);
}

#[test]
fn stars_that_could_not_be_written_count_later() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    fs::create_dir(home.path("progress.jsonl")).unwrap();
    ["yard", "meadow"].into_iter().for_each(|level| clear(&home, level));
    fs::remove_dir(home.path("progress.jsonl")).unwrap();
    let levels: Vec<_> = starred(&home).iter().map(|it| it[..it.len() - 2].to_owned()).collect();
    assert_eq!(levels, ["campaign meadow", "user yard"]);
}

#[test]
fn a_folder_named_like_a_level_does_not_hide_it() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    ["yard.level", "gates"].into_iter().for_each(|name| fs::create_dir(home.path(name)).unwrap());
    let width = |name| home.play(&format!("--level {name}"), "").lines()[0]["width"].clone();
    assert_eq!([width("yard.level"), width("gates")], [8, 30]);
}

#[test]
fn an_unknown_level_among_a_thousand_gets_the_nearest_names() {
    let home = Home::new();
    (0..1000).for_each(|number| home.write(&format!("levels/cave{number}.level"), YARD));
    let outcome = home.run("--level cav777");
    outcome.assert_fails(2, &["cave777"]);
    assert!(outcome.stderr.len() < 300, "{}", outcome.stderr);
}

#[test]
fn old_stars_of_a_file_that_was_renamed_do_not_go_to_the_campaign() {
    let home = Home::new();
    home.write("levels/labyrinth.level", YARD.replace("name = Yard\n", ""));
    clear(&home, "labyrinth");
    fs::rename(home.path("levels/labyrinth.level"), home.path("levels/maze.level")).unwrap();
    let stars = json!({ "level": "labyrinth", "stars": 3 });
    home.write("progress.jsonl", format!("{{\"nibbler_progress\":1}}\n{stars}\n"));
    assert_eq!(starred(&home), [""; 0]);
}

/// A full disk takes a line in a file that exists, and no new file.
#[test]
fn stars_are_recovered_from_their_score_if_no_game_could_be_saved() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    home.write("saved", "");
    fs::create_dir(home.path("progress.jsonl")).unwrap();
    clear(&home, "yard");
    home.run("scores").assert_fails(0, &["progress.jsonl"]);
    fs::remove_dir(home.path("progress.jsonl")).unwrap();
    assert_eq!(starred(&home), ["user yard 3"]);
}
