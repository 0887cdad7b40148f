//! What a player has earned or chosen is never removed, and a flag is never saved.

use nibbler_test_support::*;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

const LOSE: &str = "\n\n\n\n\n\n\n\n\n\n\n\n";
const TO_SAVED_GAMES: &str = "Tab click:#saved-games\n";
const TO_PICTURE_SETTINGS: &str = "Tab click:#settings click:#group>";

fn leave_without_scoring(home: &Home, width: u32) {
    home.play(&format!("{width} 15 --seed 7"), "\n").lines();
}

fn resumed_width(home: &Home) -> Value {
    home.play("resume", "").lines()[0]["width"].clone()
}

#[test]
fn with_no_home_the_runs_best_is_shown() {
    let folder = Home::new();
    let mut command = headless("20 15 --option frames=. --option keep=last");
    let mut game = Lockstep::spawn(command.current_dir(folder.path("")));
    game.play_until(|it| it["snakes"][0]["score"] == 2, |it| it.key_towards("normal", false));
    game.play_until(|state| state["phase"] == "over", |_| "");
    game.send("r");
    assert_has(&folder.read("frame-last.txt"), &["Score 0  Best 2"]);
}

#[test]
fn the_order_of_games_does_not_depend_on_the_clock() {
    for is_from_the_first_release in [false, true] {
        let home = Home::new();
        (21..=41).for_each(|width| leave_without_scoring(&home, width));
        let in_an_hour = SystemTime::now() + Duration::from_secs(3600);
        for path in [home.files("saved", ""), home.files("replays", "")].concat() {
            File::open(path).unwrap().set_modified(in_an_hour).unwrap();
        }
        if is_from_the_first_release {
            _ = fs::remove_file(home.path("history.txt"));
        }
        home.play("50 15 --mode arcade", "\n").lines();
        assert_eq!(resumed_width(&home), 50);
        let replays = home.files("replays", "");
        assert!(replays.iter().any(|path| path.to_string_lossy().contains("-arcade-")));
        assert_eq!((replays.len(), home.files("saved", "").len()), (20, 5));
    }
}

#[test]
fn scores_that_are_waiting_are_all_kept_and_push_out_no_game() {
    let home = Home::new();
    leave_without_scoring(&home, 21);
    fs::create_dir(home.path("scores.jsonl")).unwrap();
    for _ in 0..8 {
        home.play("6 6", LOSE).assert_fails(0, &["scores.jsonl"]);
    }
    leave_without_scoring(&home, 22);
    fs::remove_dir(home.path("scores.jsonl")).unwrap();
    assert_eq!(home.scores().len(), 8);
    assert_has(&home.screen("20 15", TO_SAVED_GAMES), &["21 x 15", "22 x 15"]);
}

#[test]
fn a_high_scores_replay_is_kept_before_the_score_is_written() {
    let home = Home::new();
    // The file can be read, and nothing can be added to it. So the game stops just where a kill could.
    let scores = format!("{{\"nibbler_scores\":1}}\n{}", " ".repeat(4000));
    home.write("scores.jsonl", &scores);
    let mut command = detached(&["prlimit", &format!("--fsize={}", scores.len())], executable());
    command.args("6 6 --slots headless --lockstep".split(' ')).env("NIBBLER_HOME", home.path(""));
    run(&mut command, LOSE).assert_fails(0, &["scores.jsonl"]);
    let best = home.files("best", ".replay");
    assert_eq!((best.len(), home.read("scores.jsonl")), (1, scores));
    assert_eq!(home.scores()[0]["replay"], best[0].to_str().unwrap());
}

#[test]
fn a_theme_from_a_flag_is_not_saved_when_the_menu_comes_back_to_it() {
    let home = Home::new();
    home.write("skin/theme.toml", "");
    home.write("settings.toml", "theme = 'diner'\n");
    home.play("20 15 --theme ./skin", &format!("{TO_PICTURE_SETTINGS} click:#theme>\n")).lines();
    assert_eq!(home.read("settings.toml"), "theme = \"ascii\"\n");
    home.play(
        "20 15 --theme ./skin",
        &format!("{TO_PICTURE_SETTINGS} click:#theme> Right Left Left\n"),
    )
    .lines();
    assert_eq!(home.read("settings.toml"), "theme = \"ascii\"\n");
    run(home.headless("20 15").current_dir("/"), "").lines();
}

#[test]
fn only_the_slot_and_the_settings_that_the_menu_changes_are_saved() {
    let home = Home::new();
    fs::copy(library("nibbler_headless"), home.path("mine.so")).unwrap();
    let flags = "20 15 --slots ./mine.so --volume 30 --no-music --name Flag --lockstep";
    let keys = format!(
        "{TO_PICTURE_SETTINGS} click:#slot-2> click:#group> click:#volume> Left click:#music Right\n"
    );
    assert_eq!(run(&mut home.nibbler(flags), &keys).status, Some(0));
    let saved = home.run("config").stdout;
    assert_has(&saved, &["slots = [\"terminal\", \"", "\"gpu\"]", "volume = 70", "music = true"]);
    assert!(!["mine", "Flag", "framebuffer"].iter().any(|it| saved.contains(it)), "{saved}");
}
