//! Stars and scores on a real disk, with its paths and its failures.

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

#[test]
fn the_first_run_with_a_seed_is_kept_as_a_ghost() {
    let home = Home::new();
    home.write("levels/yard.level", YARD);
    clear(&home, "yard");
    assert_eq!(fs::read_dir(home.path("ghosts")).unwrap().count(), 1);
}
