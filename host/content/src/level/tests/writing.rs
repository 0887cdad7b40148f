use super::reading::nibbles;
use crate::level::format::parse;
use crate::level::{Document, NamedLevel, campaign, challenges, file_stem, mazes};
use nibbler_engine::{BoardSize, Square};
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use std::path::Path;

const ROWS: &str = ">.....\n......\n......\n......\n......\n......\n";

#[track_caller]
fn assert_survives(level: &NamedLevel) {
    let text = Document::parse(&level.to_text()).unwrap().to_string();
    for copy in
        [NamedLevel::from_text(text.as_bytes()), NamedLevel::from_code(&level.to_code().unwrap())]
    {
        let copy = copy.unwrap();
        assert_eq!((&copy.board, copy.rules), (&level.board, level.rules));
    }
}

#[test]
fn the_built_in_levels_and_other_games_portals_survive_their_text_and_their_code() {
    campaign().iter().chain(challenges()).for_each(assert_survives);
    let marks =
        [(5, 5, '▶'), (10, 10, 'Q'), (20, 20, 'Q'), (30, 30, 'R'), (40, 40, 'r'), (50, 50, 'S')];
    let level = parse(Path::new("worms.gnl"), nibbles(&marks).as_bytes()).unwrap();
    assert!(level.to_text().contains("\nportal = "));
    assert_survives(&level);
}

#[test]
fn a_small_levels_code_has_under_200_characters() {
    let manual = include_str!("../../../../../docs/levels.md").split("```").nth(1).unwrap();
    let yard = NamedLevel::from_text(manual.trim_start_matches("text").as_bytes()).unwrap();
    for level in campaign()[..5].iter().chain([&yard, &mazes()[0]]) {
        let code = level.to_code().unwrap();
        assert!(code.len() < 200, "{}: {}", level.key, code.len());
    }
}

#[test]
fn a_portal_setting_is_read_as_people_write_it_or_refused_with_its_line() {
    let read = |line: &str| NamedLevel::from_text(format!("{ROWS}{line}").as_bytes());
    let clean = read("portal = 1,2 to 3,4").unwrap();
    assert_eq!(clean.board.portals[0].to, Square::new(3, 4));
    for line in ["Portal=1, 2 TO 3, 4 ; home", "portal = \"[1,2] to (3,4)\""] {
        assert_eq!(read(line).unwrap(), clean, "{line}");
    }
    for (line, cause) in
        [("portal = 1,2", "two squares"), ("portal = 1,2 to 6,0", "not on the board")]
    {
        let error = read(line).unwrap_err().to_string();
        assert!(error.contains(":7:10: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn no_change_loses_a_comment() {
    let text = format!(
        "twist = dark ; a\ntwists = warp ;b\nportal = 1,1 to 2,6 ; c\n{ROWS}...... ; d\n; e\n"
    );
    let mut document = Document::parse(&text).unwrap();
    document.set("twists", "flip");
    document.set_name("x ; y");
    document.resize(BoardSize::new(6, 6).unwrap());
    let expected = format!("; a\ntwists = flip ;b\n; c\nname = \"x ; y\"\n{ROWS}; d\n; e\n");
    assert_eq!(document.to_string(), expected);
}

#[test]
fn a_files_name_is_safe_and_hides_no_built_in_level() {
    let stems = ["The Yard!", "Meadow", "7", "../..", "NUL", "Challenge 3", "Été"].map(file_stem);
    assert_eq!(
        stems,
        ["the-yard", "meadow-copy", "level7", "level", "nul-copy", "challenge-3-copy", "été"]
    );
}

proptest! {
    #![proptest_config(fuzz::config(300))]

    #[test]
    fn any_level_survives_the_editor_its_file_and_its_code(
        name in "[a \";=#“”é]{0,8}",
        settings in prop::sample::subsequence(vec![
            "quota = 7", "edges = solid", "twists = warp, dark", "foods = 3", "length = 2", "tick = 90",
            "seed = 18446744073709551615", "par = 1:30", "scenery = islands", "portal = 0,0 to 5,5", "; hello",
        ], 0..11),
        rows in prop::collection::vec("[.#]{6}[ .#*<>^v]{0,9}", 6..12),
        portals in prop::sample::subsequence(vec![">AA", ">cC", ">U.U", ">Bb ; one way"], 1..4),
    ) {
        let text = format!("name = {name}\n{}\n{}\n{}\n", settings.join("\n"), rows.join("\n"), portals.join("\n"));
        let level = NamedLevel::from_text(text.as_bytes()).unwrap();
        let edited = Document::parse(&text).unwrap().to_string();
        prop_assert_eq!(&NamedLevel::from_text(edited.as_bytes()).unwrap(), &level);
        assert_survives(&level);
    }
}
