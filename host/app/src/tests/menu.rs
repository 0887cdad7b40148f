//! The menu's pages, and the settings that they write.

use super::harness::Home;
use nibbler_test_support::{TraceLine, assert_has};

const WATCH_A_HIGH_SCORE: &str = "Tab click:High_scores Down Enter\n";

fn home_with_a_score() -> Home {
    let home = Home::default();
    home.play("6 6", &"\n".repeat(12));
    home
}

#[test]
fn esc_leaves_a_high_scores_replay_for_the_scores_once_and_then_quits() {
    let lines =
        home_with_a_score().play("20 15", &format!("{WATCH_A_HIGH_SCORE}Esc\nTab\nEsc\n\n"));
    let phases: Vec<_> = lines.iter().map(|line| &line["phase"]).collect();
    assert_eq!(phases, ["playing", "playing", "menu", "playing"]);
}

#[test]
fn a_new_game_that_is_refused_changes_nothing() {
    let home = home_with_a_score();
    let versus = format!("Tab {}", "click:Mode> ".repeat(5));
    let eight_snakes = format!("{WATCH_A_HIGH_SCORE}{versus} click:#setup click:<#bots Enter\n");
    assert_has(&home.screen("20 15", &eight_snakes), &["8 snakes"]);
    let after = home.screen("20 15", &format!("{eight_snakes}Tab Esc\n"));
    assert_has(&after, &["High scores", "Table"]);
}

#[test]
fn help_has_the_modes_keys() {
    let help = Home::default().screen("20 12 --mode zombies", "Tab click:Help\n");
    assert_has(&help, &["Down, S", "bomb", "A D"]);
}

#[test]
fn changes_are_written_among_the_users_comments() {
    let home = Home::default();
    home.write("settings.toml", "# mine\nname = 'Al' # short\nvolume = 20 # at night\n");
    // In a name, keys that mean something elsewhere are letters.
    let name = "click:Name Backspace r 1 Space p Enter";
    let input = format!(
        "Tab click:Settings {name} click:#group> click:#group> click:#volume> click:#group> click:#group> click:#keys Down Enter y Tab\ny\n"
    );
    assert_eq!(home.play("20 15", &input)[2].heading(), Some("Up"));
    assert_eq!(
        home.read("settings.toml"),
        "# mine\nname = \"Ar1 p\" # short\nvolume = 30 # at night\n\n[keys.player1]\nup = \"Y\"\n"
    );
}

#[test]
fn keys_and_presets_steer_and_show_in_the_hints() {
    let home = Home::default();
    home.write("settings.toml", "[keys]\npreset = 'vi'\npause = 'x'\n");
    let lines = home.play("20 15", "k\nh\np\nx\n");
    assert_eq!([lines[1].heading(), lines[2].heading()], [Some("Up"), Some("Left")]);
    assert_eq!([&lines[3]["phase"], &lines[4]["phase"]], ["playing", "paused"]);
    assert_has(&home.screen("20 15", "x\n"), &["HJKL", "press X"]);
    home.write("settings.toml", "keys.preset = 'azerty'");
    assert_eq!(home.play("20 15", "z\n")[1].heading(), Some("Up"));
}
