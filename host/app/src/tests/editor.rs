//! The level editor, by keys, pointer, gamepad and finger.

use super::harness::{Home, Run};
use nibbler_content::level::{self, NamedLevel};
use nibbler_plugin_api::Point;
use nibbler_plugin_api::extensions::gamepad::*;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::extensions::touch::*;
use nibbler_test_support::{Scripted, assert_has, fuzz};
use nibbler_ui::EditSource;
use proptest::prelude::*;

const YARD: &str = "; By me\nName = Yard ; for now\nquota = 3\n\n######## ; the gate\n#.>....#\n#......#\n\
                    ; halfway\n#......#\n#......#\n########\n; The end\n";

fn new_level(home: &Home) -> Run {
    let mut run = home.start("menu");
    assert_eq!(run.send("click:#editor")["screen"]["id"], "editor");
    run
}

fn edit(home: &Home, name: &str) -> Run {
    let mut run = home.start("menu");
    run.app.edit(EditSource::Named(name.into())).unwrap();
    run.send("");
    run
}

fn text(run: &Run) -> String {
    run.app.state().editor.as_ref().unwrap().document().to_string()
}

/// The top left corner of the drawing.
fn corner(run: &Run, width: usize, height: usize) -> String {
    let text = text(run);
    let rows = text.lines().filter(|line| !line.is_empty() && !line.contains('='));
    Vec::from_iter(rows.take(height).map(|row| &row[..width])).join(" ")
}

/// A square of a new level is this far into the picture of a terminal.
fn on_stage(x: u16, y: u16) -> Point {
    Point::new(f32::from(x) + 13.0, f32::from(y) + 4.0)
}

fn at(x: u16, y: u16) -> String {
    format!("{},{}", on_stage(x, y).x, on_stage(x, y).y)
}

fn drag(run: &mut Run, points: &[(u16, u16)]) {
    let moves = points.iter().map(|&(x, y)| format!("hover:{} ", at(x, y)));
    run.send(&format!(
        "+click:{} {} -click",
        at(points[0].0, points[0].1),
        String::from_iter(moves)
    ));
}

fn drafts(home: &Home) -> usize {
    home.files.list_data("drafts").len()
}

#[test]
fn the_pointer_draws_freehand_lines_and_boxes_and_each_stroke_is_undone_whole() {
    let mut run = new_level(&Home::default());
    drag(&mut run, &[(0, 0), (3, 0), (3, 2)]);
    assert_eq!(corner(&run, 5, 4), "####. ...#. ...#. .....");
    run.send("click:#shape");
    assert_has(&run.screen(), &[">  Wall  <"]);
    drag(&mut run, &[(0, 1), (4, 3), (2, 3)]);
    assert_eq!(corner(&run, 5, 4), "####. #..#. .#.#. ..#..");
    run.send("click:#undo click:#undo click:#shape");
    drag(&mut run, &[(3, 3), (0, 0)]);
    assert_eq!(corner(&run, 5, 4), "####. #..#. #..#. ####.");
    run.send("click:#erase");
    drag(&mut run, &[(1, 0), (3, 2)]);
    run.send(&format!("click:#wall rightclick:{}", at(0, 0)));
    assert_eq!(corner(&run, 5, 4), "..... #.... #.... ####.");
    run.send("click:#undo click:#undo click:#redo");
    assert_eq!(corner(&run, 5, 4), "#.... #.... #.... ####.");
}

#[test]
fn the_mirror_repeats_walls_and_turns_starts_round() {
    let mut run = new_level(&Home::default());
    run.send(&format!("m m m click:{} t click:{}", at(0, 0), at(1, 1)));
    let rows = ["#..................#", ".>................<."];
    assert_has(
        &text(&run),
        &[&format!("{}\n{}\n", rows[0], rows[1]), &format!("{}\n{}\n", rows[1], rows[0])],
    );
}

#[test]
fn a_portal_needs_both_ends_and_an_end_can_become_a_mere_exit() {
    let mut run = new_level(&Home::default());
    run.send(&format!("o click:{}", at(0, 0)));
    assert_eq!(run.send("p")["screen"]["id"], "editor");
    assert_has(&run.screen(), &["[A", "only one end"]);
    run.send(&format!(
        "click:{} click:{} click:{} click:{}",
        at(1, 0),
        at(2, 0),
        at(3, 0),
        at(3, 0)
    ));
    assert_eq!(corner(&run, 5, 1), "AABb.");
    assert_eq!(run.send("p")["screen"]["id"], "play");
}

#[test]
fn a_level_is_made_by_keys_tried_without_a_trace_saved_and_won() {
    let home = Home::default();
    let mut run = new_level(&home);
    run.send("Enter Right Right Down Enter Down Space Left Left Delete f Left Space");
    run.send("i Enter");
    run.send(&format!("{} Y a r d Enter", "Backspace ".repeat(8)));
    run.send("Down Left Down Left Down Right Down Left Down Right Right Down Enter");
    run.send("click:#twist.dark Esc click:#ask-bot");
    assert_has(&run.screen(), &["a bot won it in 0:"]);
    let before = text(&run);
    run.send("Esc p");
    run.follow_bot(|_| false);
    assert_eq!((&run.state["phase"], &run.state["twists"][0]), (&"won".into(), &"dark".into()));
    assert_eq!(run.send("Esc")["screen"]["id"], "editor");
    assert_eq!(text(&run), before);
    assert!(home.scores().is_empty() && home.files.list_data("replays").is_empty());

    assert_eq!(run.send("Esc Enter")["screen"]["selected"], "level.yard");
    let saved = home.read("levels/yard.level");
    assert!(
        saved.starts_with("name = Yard\nquota = 9\nedges = solid\npar = 10\ntwists = dark\n\n")
    );
    assert_has(&saved, &[">", "\n.........*..#......\n"]);
    assert_eq!(drafts(&home), 0);
    home.win("--level yard", "");
    assert_eq!(home.starred_levels().len(), 1);
}

#[test]
fn a_gamepad_and_a_finger_draw_too() {
    let mut run = new_level(&Home::default());
    let buttons = [
        PAD_BUTTON_SOUTH,
        PAD_BUTTON_RIGHT,
        PAD_BUTTON_SOUTH,
        PAD_BUTTON_NORTH,
        PAD_BUTTON_DOWN,
        PAD_BUTTON_DOWN,
        PAD_BUTTON_SOUTH,
        PAD_BUTTON_RIGHT,
        PAD_BUTTON_SOUTH,
        PAD_BUTTON_SOUTH,
    ];
    for button in buttons {
        run.app.handle_event(PadEvent { kind: PAD_PRESS, pad: 0, button }, true);
    }
    assert_has(&text(&run), &[".##*."]);
    // The second finger is a palm.
    let touches = [
        (TOUCH_DOWN, 1, 0),
        (TOUCH_DOWN, 2, 4),
        (TOUCH_UP, 2, 4),
        (TOUCH_MOVE, 1, 2),
        (TOUCH_UP, 1, 2),
    ];
    for (kind, finger, x) in touches {
        let place = Place::on_stage(on_stage(x, 0) + Point::new(0.5, 0.5));
        run.app.handle_event(TouchEvent { kind, finger, at: Point::default(), place }, true);
    }
    assert_eq!(corner(&run, 5, 1), "***..");
}

#[test]
fn what_cannot_be_reached_is_marked_and_the_bot_says_whether_it_won() {
    let home = Home::default();
    home.write(
        "levels/cut.level",
        "edges = solid\nquota = 3\n>...#..\n....#*.\n....###\n.......\n.....##\n......*\n",
    );
    let mut run = edit(&home, "cut");
    assert_has(&run.screen(), &["Out of reach 5"]);
    run.send("i click:#ask-bot");
    assert_has(&run.screen(), &["a bot won it"]);
    home.write(
        "levels/pit.level",
        "edges = solid\nquota = 99\n..>....\n.##.##.\n.##.##.\n.##.##.\n.##.##.\n.......\n",
    );
    let mut run = edit(&home, "pit");
    run.send("i click:#ask-bot");
    assert_has(&run.screen(), &["The bot did not win"]);
}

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

#[test]
fn the_view_of_a_large_level_follows_the_cursor() {
    let home = Home::default();
    let rows = format!("{}\n", ".".repeat(200)).repeat(149);
    home.write("levels/wide.level", &format!(">\n{rows}"));
    let mut run = edit(&home, "wide");
    run.send(&"Right Down ".repeat(120));
    assert_has(&run.screen(), &["199,149", "[]"]);
}

proptest! {
    #![proptest_config(fuzz::config(40))]

    #[test]
    fn any_drawing_survives_undo_its_file_and_its_code(
        keys in prop::collection::vec(prop::sample::select(vec![
            "Up", "Down", "Left", "Right", "Up Up Left", "Right Right Down", "Space", "Space", "Enter", "Delete",
            "b", "e", "f", "t", "o Space Left Space", "x", "m", "u", "y", "v Space",
            "i Down Left Esc", "i Down Down Right Esc", "i Down Down Down Right Esc",
        ]), 0..120),
    ) {
        let home = Home::default();
        let mut run = new_level(&home);
        let blank = text(&run);
        run.send(&format!("{} b", keys.join(" ")));
        run.screen();
        run.send("c k");
        let drawn = text(&run);
        if !run.clipboard.is_empty() {
            prop_assert_eq!(&home.read("levels/my-level.level"), &drawn);
            let (stored, shared) = (level::open("my-level", &home.files), NamedLevel::from_code(&run.clipboard));
            prop_assert_eq!(stored.unwrap(), shared.unwrap());
            prop_assert_eq!(&text(&edit(&home, "my-level")), &drawn);
        }
        run.send(&"u ".repeat(200));
        prop_assert_eq!(text(&run), blank);
    }
}
