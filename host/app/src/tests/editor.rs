//! Drawing in the level editor, by keys, pointer, gamepad and finger.

use super::harness::{Home, Run};
use nibbler_content::level::{self, NamedLevel};
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, MODIFIER_CONTROL};
use nibbler_plugin_api::extensions::gamepad::*;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::extensions::touch::*;
use nibbler_plugin_api::{Event, Point};
use nibbler_test_support::{Scripted, assert_has, fuzz};
use nibbler_ui::EditSource;
use proptest::prelude::*;

pub fn new_level(home: &Home) -> Run {
    let mut run = home.start("menu");
    assert_eq!(run.send("click:#editor")["screen"]["id"], "editor");
    run
}

pub fn edit(home: &Home, name: &str) -> Run {
    let mut run = home.start("menu");
    run.app.edit(EditSource::Named(name.into())).unwrap();
    run.send("");
    run
}

pub fn text(run: &Run) -> String {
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

pub fn drafts(home: &Home) -> usize {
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
fn ctrl_c_copies_the_code_and_does_not_quit() {
    let mut run = new_level(&Home::default());
    let chord =
        Event { key: 'c'.into(), modifiers: MODIFIER_CONTROL, ..Event::new(EVENT_KEY_DOWN) };
    run.app.handle_event(chord, true);
    run.send("");
    assert!(run.clipboard.starts_with("nibbler:1L") && !run.has_quit);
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
