//! The ghost of the best run, and the replay at the end.

use super::harness::{Home, lines};
use nibbler_test_support::Scripted;

const RACE: &str = "20 12 --twist race";

/// Whether a ghost's head is to be seen once the player has gone another way.
fn has_ghost(home: &Home, game: &str) -> bool {
    let screen = home.screen(game, &lines("Up, Left, , , "));
    screen.lines().any(|line| line.contains("##") && line.contains('8'))
}

#[test]
fn the_best_run_of_the_same_seed_plays_beside_the_player_unless_it_is_turned_off() {
    let home = Home::default();
    assert!(!has_ghost(&home, RACE));
    home.win(RACE, "");
    assert!(has_ghost(&home, RACE));
    assert!(!has_ghost(&home, &format!("{RACE} --seed 8")));
    home.play("menu", "click:#settings Right click:#ghost");
    assert!(!has_ghost(&home, RACE));
}

#[test]
fn neither_a_worse_run_nor_the_autopilots_replaces_the_ghost() {
    let home = Home::default();
    let ghosts = || {
        let paths = home.files.list_data("ghosts");
        Vec::from_iter(paths.iter().map(|path| home.files.read(path, 1 << 20).unwrap()))
    };
    home.start(&format!("{RACE} --autopilot")).play_until(|state| state["phase"] == "won", |_| "");
    assert!(ghosts().is_empty());
    home.win(RACE, "");
    let best = ghosts();
    let mut worse = home.start(RACE);
    worse.follow_bot(|state| state["snakes"][0]["score"] == 3);
    worse.play_until(|state| state["phase"] == "over", |_| "");
    assert_eq!((best.len(), ghosts()), (1, best));
}

#[test]
fn the_end_screen_offers_the_replay() {
    for press in ["v", "click:#replay"] {
        let mut run = Home::default().win(RACE, "");
        let end = run.state["snakes"].clone();
        assert_eq!(run.send(press)["screen"]["id"], "replay");
        assert_eq!(run.send("End")["snakes"], end);
    }
}
