//! Which theme a game is shown in.

use super::harness::Home;
use nibbler_test_support::assert_has;

fn screen(game: &str, input: &str) -> String {
    Home::default().screen(game, input)
}

#[test]
fn the_modes_have_their_own_default_themes() {
    let console = screen("8 6 --mode console --length 3", "Right\n");
    assert_has(&console, &[". . . . . . . . . .", "o o 0", "F"]);
    assert_has(&screen("20 12 --mode themed", "1\nY\n"), &["Score 0", "=]"]);
    let speeds = screen("20 12 --mode themed", "");
    assert!(speeds.contains("5  Sprint") && !speeds.contains('9'));
}

#[test]
fn the_menu_changes_the_theme_in_mid_game() {
    assert_has(
        &screen("20 12", "Tab click:#settings click:#group> click:#theme> Tab\n"),
        &["o o o 0"],
    );
}

#[test]
fn the_cheat_for_other_food_shows_the_themes_next_set() {
    assert_has(&screen("20 12 --mode themed", "1 Y\nUp\nm\n"), &["db"]);
}
