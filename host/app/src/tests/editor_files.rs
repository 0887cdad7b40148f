//! What the level editor opens, saves, recovers and deletes.

use super::editor::{drafts, edit, new_level, text};
use super::harness::Home;
use nibbler_content::level::{self, NamedLevel};
use nibbler_test_support::{Scripted, assert_has};
use nibbler_ui::EditSource;

const YARD: &str = "; By me\nName = Yard ; for now\nquota = 3\n\n######## ; the gate\n#.>....#\n#......#\n\
                    ; halfway\n#......#\n#......#\n########\n; The end\n";

#[test]
fn saving_keeps_comments_and_asks_before_it_replaces_a_file() {
    let home = Home::default();
    home.write("levels/yard.level", &YARD.replace('\n', "\r\n"));
    let mut run = edit(&home, "yard");
    assert_eq!(run.send("Space k")["screen"]["id"], "replace-level");
    run.send("click:#replace");
    assert_eq!(home.read("levels/yard.level"), YARD.replacen("way\n#......#", "way\n#...#..#", 1));
    assert_eq!(run.send("u k")["screen"]["id"], "editor");
    assert_eq!(home.read("levels/yard.level"), YARD);

    home.write("levels/yard.level", "changed by another program");
    run.send("y k click:#save-copy");
    assert_eq!(home.read("levels/yard.level"), "changed by another program");
    assert_has(&home.read("levels/yard-2.level"), &["; By me\nname = Yard 2 ; for now\n"]);
}

#[test]
fn a_built_in_level_is_edited_as_a_copy_that_does_not_hide_it() {
    let home = Home::default();
    edit(&home, "portals").send("k");
    let [copy, original] =
        ["portals-copy", "portals"].map(|it| level::open(it, &home.files).unwrap());
    assert_eq!((&copy.board, copy.campaign_index), (&original.board, None));
    assert_eq!(original.campaign_index, Some(4));
}

#[test]
fn unsaved_work_survives_a_crash_and_two_editors_keep_their_own() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    let (mut first, mut second) = (new_level(&home), edit(&home, "yard"));
    first.send("o Space b Left Enter Left");
    second.send("Space");
    assert!(!text(&new_level(&home)).contains('#'));
    let unsaved = [text(&first), text(&second)];
    assert_eq!(drafts(&home), 2);
    // What is on the disk at this moment is all that a crash leaves.
    let after = Home::default();
    for path in [home.files.list_data("drafts"), home.files.list_data("levels")].concat() {
        after.files.storage.write(&path, &home.files.read(&path, 1 << 20).unwrap()).unwrap();
    }
    let mut yard = edit(&after, "yard");
    assert_eq!([text(&new_level(&after)), text(&yard)], unsaved);
    yard.send("Esc click:#discard");
    assert_eq!((drafts(&after), after.read("levels/yard.level")), (1, YARD.into()));
}

#[test]
fn a_draft_never_stands_in_for_a_newer_file_or_for_another_level_of_its_name() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    edit(&home, "yard").send("Space");
    let newer = YARD.replace("quota = 3", "quota = 4");
    home.write("levels/yard.level", &newer);
    assert_eq!(text(&edit(&home, "yard")), newer);
    new_level(&home).send("k");
    assert_eq!((home.read("levels/yard.level"), drafts(&home)), (newer.clone(), 0));
    assert_has(&home.read("levels/yard-2.level"), &["#...#..#"]);

    let code = |text: &str| NamedLevel::from_text(text.as_bytes()).unwrap().to_code().unwrap();
    edit(&home, &code(YARD)).send("Space");
    assert_has(&text(&edit(&home, &code(&newer))), &["quota = 4"]);
    assert_has(&text(&edit(&home, &code(YARD))), &["#...#..#"]);
}

#[test]
fn another_game_from_the_menu_of_a_trial_is_a_trial_too() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    let mut run = edit(&home, "yard");
    run.send("p Tab click:#start");
    assert_eq!(run.send("Tab click:#edit")["screen"]["id"], "editor");
    assert_eq!(text(&run), YARD);
}

#[test]
fn a_copy_gets_a_file_of_its_own_whatever_the_name() {
    let home = Home::default();
    home.write("levels/plain.level", &YARD.replace("Name = Yard", ""));
    edit(&home, "plain").send("k click:#save-copy");
    assert_has(&home.read("levels/plain-2.level"), &["name = plain 2"]);
    // In lower case this letter is two characters.
    home.write("levels/long.level", &YARD.replace("Yard", &"İ".repeat(32)));
    for _ in 0..2 {
        edit(&home, "long").send("k click:#save-copy");
    }
    assert_eq!(home.files.list_data("levels").len(), 5);
}

#[test]
fn more_portals_than_a_game_can_have_are_refused() {
    let home = Home::default();
    home.write("levels/yard.level", &format!("{}{YARD}", "portal = 1,1 to 2,2\n".repeat(257)));
    let error = home.start("menu").app.edit(EditSource::Named("yard".into())).unwrap_err();
    assert_has(&error.to_string(), &[":257:", "at most 256 portals"]);
}

#[test]
fn the_grid_makes_edits_shares_and_deletes_levels() {
    let home = Home::default();
    home.write("levels/yard.level", YARD);
    let mut run = home.start("menu");
    run.send("click:#levels Delete click:#share click:#level.gates");
    assert_eq!(NamedLevel::from_code(&run.clipboard).unwrap().board, level::campaign()[2].board);
    run.send("Left Left Left e");
    assert_eq!(text(&run), YARD);
    run.send("Esc Delete Enter");
    assert!(home.files.exists(home.path("levels/yard.level")));
    assert_eq!(run.send("Delete click:#delete")["screen"]["id"], "levels");
    assert!(home.files.list_data("levels").is_empty());
    assert_eq!(run.send("click:#new")["screen"]["id"], "editor");
}
