//! The challenges' stars, and the worlds and skins that they open.

use super::harness::{Home, lines};
use nibbler_content::level;
use nibbler_test_support::{Scripted, assert_has};

fn challenge(index: usize) -> String {
    format!("--level {} --own-seed", level::challenges()[index].key)
}

#[test]
fn the_third_star_is_for_keeping_within_par() {
    let home = Home::default();
    let rows = "......\n.>.*..\n......\n......\n......\n......\n";
    home.write("levels/dash.level", &format!("par = 1\ntick = 100\nlength = 1\n{rows}"));
    let dawdling = lines(&"Down, Left, Up, Right, ".repeat(3));
    assert_has(
        &home.win("--level dash", &dawdling).screen(),
        &["Time 0:01.4, par 0:01", "2 stars"],
    );
    let screen = home.win("--level dash", "").screen();
    assert_has(&screen, &["Time 0:00.2, par 0:01", "3 stars", "-1.2s against your best, 0:01.4"]);
}

#[test]
fn another_seed_or_another_twist_earns_no_stars() {
    let home = Home::default();
    home.win(&format!("{} --seed 999", challenge(0)), "");
    home.win(&format!("{} --twist dark", challenge(0)), "");
    assert_eq!(home.starred_levels(), [""; 0]);
}

#[test]
fn enter_goes_on_to_the_next_challenge() {
    let mut run = Home::default().win(&challenge(0), "");
    run.send("Enter");
    let level = run.app.state().session.options().level.clone();
    assert_eq!(level.unwrap().challenge_index(), Some(1));
}

#[test]
fn stars_open_the_next_world_and_skins() {
    let home = Home::default();
    let second_world = "click:#challenges click:#next Enter";
    let next_skin = "click:#settings Right click:Skin>";
    assert_eq!(home.play("menu", second_world)[1]["screen"]["id"], "levels");
    assert_has(&home.screen("menu", second_world), &["9 more stars open this world"]);
    assert_has(&home.screen("menu", next_skin), &["< plain >", "The next skin comes at 5 stars"]);

    home.win(&challenge(0), "");
    assert_has(&home.win(&challenge(1), "").screen(), &["New skin in Settings: dots"]);
    assert_has(&home.win(&challenge(2), "").screen(), &["World 2 is open!"]);
    assert_eq!(home.play("menu", second_world)[1]["screen"]["id"], "play");
    home.play("menu", next_skin);
    assert_has(&home.screen("20 10", "\n"), &["%%%%%%>>"]);
}

#[test]
fn a_challenge_whose_name_is_taken_goes_by_its_number() {
    let home = Home::default();
    let key = &level::challenges()[0].key;
    home.write(&format!("levels/{key}.level"), &format!(">.....\n{}", "......\n".repeat(5)));
    assert_eq!(home.options(&challenge(0)).unwrap().size.width(), 6);
    home.win("--level challenge-1 --own-seed", "");
    assert_eq!(home.starred_levels(), ["Challenges challenge-1 3"]);
}

#[test]
fn a_person_is_taught_a_levels_twist_once() {
    let home = Home::in_real_time();
    let screens_until_play = || {
        let mut run = home.start("menu");
        let mut screens = Vec::new();
        run.send("click:#challenges click:#level.sprouts");
        while run.state["screen"]["id"] == "intro" {
            screens.push(run.screen());
            run.send("click:#start");
        }
        screens
    };
    assert_has(&screens_until_play()[1], &["Every second food raises a wall."]);
    assert_eq!(screens_until_play(), [""; 0]);
}

#[test]
fn the_replay_leads_back_to_the_end_screen_and_so_to_the_next_challenge() {
    let home = Home::default();
    let mut run = home.win(&challenge(0), "");
    let end = run.screen();
    assert_eq!(run.send("v")["screen"]["id"], "replay");
    assert_eq!(run.send("Esc")["screen"]["id"], "end");
    assert_eq!(run.screen(), end);
    run.send("Enter");
    let level = run.app.state().session.options().level.clone();
    assert_eq!(level.unwrap().challenge_index(), Some(1));
    assert_has(&home.win(&challenge(0), "").screen(), &["2. "]);
}

#[test]
fn another_seed_has_its_own_best_time() {
    let home = Home::default();
    home.win(&format!("{} --seed 999", challenge(0)), "");
    assert_has(&home.win(&challenge(0), "").screen(), &["That is your first score to beat"]);
}
