use crate::abi::{LINE_SELECTED, PANEL_DIALOG, PANEL_HINTS};
use crate::extensions::pointer::*;
use crate::layout::{DrawCommand, HitMap, Layout, Metrics};
use crate::{Line, Panel, Point, Rect, Size};

fn panel(kind: u32, lines: &[(&str, &str)]) -> Panel {
    let line = |&(label, value): &(&str, &str)| Line {
        label: label.into(),
        value: value.into(),
        ..Line::default()
    };
    Panel { kind, position: 0.5, lines: lines.iter().map(line).collect(), ..Panel::default() }
}

/// On 40 columns, with a view of 20 squares across from (-1, -1).
fn layout(panel: Panel, rows: f32) -> Layout {
    let screen = Size::new(40.0, rows);
    let measure = &|text: &str| text.chars().count() as f32;
    let metrics =
        Metrics { screen, row: 1.0, gap: 2.0, padding: 0.0, inset: 1.0, title_scale: 1.0, measure };
    let stage = metrics.place_stage(metrics.available_size());
    metrics.layout(&[panel], stage, Rect::new(-1.0, -1.0, 20.0, rows - 2.0))
}

/// The place of the first character of the text that holds `part`.
fn place_of(layout: &Layout, part: &str) -> Place {
    let at = layout.commands.iter().find_map(|command| match command {
        DrawCommand::Text { at, text, .. } if text.contains(part) => Some(*at),
        _ => None,
    });
    layout.hit_map.place_at(at.unwrap() + Point::new(0.5, 0.5))
}

#[test]
fn each_text_is_found_where_it_is_drawn() {
    let long = "This sentence is too long for a row, and wraps.";
    let dialog = layout(panel(PANEL_DIALOG, &[(long, ""), ("Mode", "< Arcade >")]), 20.0);
    assert_eq!(place_of(&dialog, "wraps").line, 0);
    assert_eq!(place_of(&dialog, "Mode"), Place::on_line(PANEL_DIALOG, 1, PART_LABEL, 0.125));
    assert_eq!(place_of(&dialog, "< Arc"), Place::on_line(PANEL_DIALOG, 1, PART_VALUE, 0.05));
    let hints = layout(panel(PANEL_HINTS, &[("P", "pause"), ("Esc", "title")]), 20.0);
    assert_eq!(place_of(&hints, "P"), Place::on_line(PANEL_HINTS, 0, PART_LABEL, 0.5));
    assert_eq!(place_of(&hints, "title"), Place::on_line(PANEL_HINTS, 1, PART_VALUE, 0.1));
}

#[test]
fn a_sign_stands_for_the_line_that_it_hides() {
    let mut menu = panel(PANEL_DIALOG, &[("row", ""); 10]);
    menu.lines[0].flags = LINE_SELECTED;
    assert_eq!(place_of(&layout(menu, 6.0), "v "), Place::on_line(PANEL_DIALOG, 3, PART_MORE, 0.0));
}

#[test]
fn a_point_beside_the_panels_is_on_the_stage() {
    let map = layout(panel(PANEL_DIALOG, &[("Paused", "")]), 20.0).hit_map;
    assert_eq!(map.place_at(Point::new(5.0, 2.5)), Place::on_stage(Point::new(1.5, 0.5)));
    assert_eq!(map.place_at(Point::new(20.0, 8.5)), Place::on_panel(PANEL_DIALOG));
    assert_eq!(HitMap::default().place_at(Point::new(5.0, 2.5)).target, PLACE_NOWHERE);
}
