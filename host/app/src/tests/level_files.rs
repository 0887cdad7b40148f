//! Levels as people write and name them.

use super::harness::Home;
use nibbler_test_support::{TraceLine, Value, assert_has};

const BOARD: &str = "\
#####..#####
#.>......A.#
#....##....#
.....##.....
#..........#
#.A......<.#
#####..#####
";

fn play(home: &Home, text: &str) -> Vec<Value> {
    home.write("levels/a.level", text);
    home.play("--level a", "\n\n")
}

fn refusal(home: &Home, text: &str) -> String {
    home.write("levels/a.level", text);
    home.options("--level a").unwrap_err()
}

fn screen_with_name(name: &str) -> String {
    let home = Home::default();
    home.write("levels/a.level", &format!("name = {name}\n{BOARD}"));
    home.screen("--level a", "")
}

#[test]
fn decomposed_accents_in_a_name_are_composed() {
    assert_eq!(screen_with_name("Cafe\u{301} cre\u{300}me"), screen_with_name("Café crème"));
}

#[test]
fn a_name_can_have_a_semicolon() {
    for name in ["\"Salt; pepper\"", "Salt; pepper", "Salt; pepper ; remark"] {
        let screen = screen_with_name(name);
        assert!(screen.contains("Salt; pepper") && !screen.contains("remark"), "{screen}");
    }
}

#[test]
fn a_comment_can_follow_a_row() {
    let home = Home::default();
    let commented = BOARD.replacen("A.#", "A.# ; A = portal", 1);
    assert_eq!(play(&home, &commented), play(&home, BOARD));
}

#[test]
fn a_title_or_a_comment_of_another_kind_is_an_error_at_its_line() {
    let home = Home::default();
    for text in ["Arena", "# Map", "A", "# a", "Level 1", "// map", "# name = Yard", "name: Yard"] {
        assert_has(&refusal(&home, &format!("{text}\n{BOARD}")), &["a.level:1:", "`;`"]);
        assert_has(&refusal(&home, &format!("{BOARD}{text}\n")), &["a.level:8:", "`;`"]);
    }
    let after_row = BOARD.replacen("A.#", "A.# # a portal", 1);
    assert_has(&refusal(&home, &after_row), &["a.level:2:", "`;`"]);
}

#[test]
fn a_lone_capital_of_gnome_nibbles_leads_to_open_floor() {
    let home = Home::default();
    let mut rows = vec![".".repeat(92); 66];
    rows[10].replace_range(5..10, "p...Q");
    home.write("a.gnl", &rows.join("\n"));
    let lines = home.play(&format!("--level {}", home.path("a.gnl").display()), &"\n".repeat(8));
    assert_eq!([2, 3, 8].map(|tick| lines[tick].head()), [(7, 10), (83, 57), (88, 57)]);
}

#[test]
fn a_level_in_the_users_folder_is_found_by_its_file_name() {
    let home = Home::default();
    home.write("levels/yard.level", BOARD);
    home.write("levels/cafe\u{301}.level", BOARD);
    for name in ["yard.level", "Yard.LEVEL", "CAFÉ"] {
        assert_eq!(home.play(&format!("--level {name}"), "")[0]["width"], 12);
    }
}
