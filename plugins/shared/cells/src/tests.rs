use crate::{Charset, TextDisplay};
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::{Line, Panel, Scene};

const COLOR: TextDisplay =
    TextDisplay { columns: 8, rows: 3, charset: Charset::Unicode, color: true };

/// A stage of 4 x 2 squares, with one thing at the top right.
fn scene(flags: u32) -> Scene {
    let bounds = Rect::new(0.0, 0.0, 4.0, 2.0);
    let glyph = Glyph { style: GLYPH_PLAIN, unicode: ['🍏'.into(), 0], ascii: *b"()" };
    let at = Point::new(3.5, 0.5);
    let size = Size::square(1.0);
    Scene {
        stage: Stage { bounds, backdrop: Color::BLACK, flags },
        camera: Camera { view: bounds, before: bounds.origin },
        items: vec![Item {
            shape: SHAPE_DISC,
            at,
            size,
            glyph,
            color: Color::WHITE,
            ..Item::default()
        }],
        ..Scene::default()
    }
}

fn stage_row(display: TextDisplay, scene: &Scene) -> String {
    display.draw(scene).to_string().lines().nth(1).unwrap().into()
}

#[test]
fn squares_are_two_columns_wide_until_space_is_short() {
    let grid = scene(STAGE_GRID);
    let narrow = TextDisplay { columns: 4, ..COLOR };
    assert_eq!(stage_row(COLOR, &grid), "      🍏");
    assert_eq!(stage_row(TextDisplay { charset: Charset::Ascii, ..COLOR }, &grid), "      ()");
    assert_eq!(stage_row(narrow, &grid), "   ▀");
    assert_eq!(stage_row(TextDisplay { color: false, ..narrow }, &grid), "   (");
    assert_eq!(stage_row(narrow, &scene(STAGE_GRID | STAGE_LETTERED)), "   (");
}

#[test]
fn where_ambiguous_characters_are_wide_only_the_others_are_used() {
    let display = TextDisplay { charset: Charset::Unambiguous, ..COLOR };
    let mut scene = scene(STAGE_GRID);
    assert_eq!(stage_row(display, &scene), "      🍏");
    assert_eq!(stage_row(TextDisplay { columns: 4, ..display }, &scene), "   (");
    scene.items[0].glyph.unicode = ['█'.into(); 2];
    assert_eq!(stage_row(display, &scene), "      ()");
}

#[test]
fn a_solid_path_has_a_centre_line() {
    let mut scene = scene(STAGE_GRID);
    scene.points =
        [(0.5, 0.5), (1.5, 0.5), (1.5, 1.5), (0.5, 1.5)].map(|(x, y)| Point::new(x, y)).into();
    let glyph = Glyph { style: GLYPH_SOLID, ..scene.items[0].glyph };
    scene.items[0] =
        Item { shape: SHAPE_PATH, flags: ITEM_RAISED, count: 4, glyph, ..scene.items[0] };
    assert_eq!(COLOR.draw(&scene).to_string(), "\n╶─╮\n╶─╯\n");
}

#[test]
fn a_free_stage_is_drawn_in_braille() {
    assert_eq!(stage_row(TextDisplay { rows: 4, ..COLOR }, &scene(0)), "      ⢾⡷");
}

#[test]
fn an_unknown_shape_is_skipped() {
    for flags in [STAGE_GRID, 0] {
        let mut scene = scene(flags);
        scene.items[0].shape = 99;
        assert_eq!(COLOR.draw(&scene).to_string().trim(), "");
    }
}

#[test]
fn control_characters_never_reach_the_grid() {
    let line = Line { label: "\x1b[2J\u{9b}é".into(), ..Line::default() };
    let panels = vec![Panel { kind: PANEL_MESSAGE, lines: vec![line], ..Panel::default() }];
    let scene = Scene { panels, ..Scene::default() };
    let text = |charset| TextDisplay { columns: 20, charset, ..COLOR }.draw(&scene).to_string();
    assert_eq!(text(Charset::Unicode).trim(), "?[2J?é");
    assert_eq!(text(Charset::Ascii).trim(), "?[2J??");
}

#[test]
fn every_small_display_gets_a_grid_of_its_size() {
    let line =
        Line { label: "a 🍏 label".into(), value: "value".into(), flags: 1, ..Line::default() };
    let panel = |kind| Panel {
        kind,
        title: "title".into(),
        lines: vec![line.clone(); 3],
        ..Panel::default()
    };
    for (columns, rows, flags) in (0..400).map(|n| (1 + n % 20, n / 20 % 10, u32::from(n) / 200)) {
        let scene = Scene { panels: (0..6).map(panel).collect(), ..scene(flags) };
        assert_eq!(TextDisplay { columns, rows, ..COLOR }.draw(&scene).rows().count(), rows.into());
    }
}
