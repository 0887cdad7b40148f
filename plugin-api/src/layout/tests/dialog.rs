use crate::abi::{LINE_ANCHOR, LINE_SELECTED};
use crate::layout::rows::{Row, scroll_to_selection};
use crate::{Color, Line};

/// The labels that remain of ten numbered rows.
fn visible(selected: Option<usize>, max_rows: usize) -> Vec<String> {
    anchored(selected, None, max_rows)
}

fn anchored(selected: Option<usize>, anchor: Option<usize>, max_rows: usize) -> Vec<String> {
    let row = |index: usize| {
        let flag = |row, flag| if row == Some(index) { flag } else { 0 };
        let flags = flag(selected, LINE_SELECTED) | flag(anchor, LINE_ANCHOR);
        let line = Line { label: index.to_string(), flags, ..Line::default() };
        Row { line, index, is_sign: false }
    };
    let mut rows: Vec<_> = (0..10).map(row).collect();
    scroll_to_selection(&mut rows, max_rows, Color::WHITE);
    rows.into_iter().map(|row| row.line.label).collect()
}

#[test]
fn the_selected_row_stays_in_view() {
    for (selected, max_rows) in (0..10).flat_map(|row| (1..=10).map(move |max| (row, max))) {
        let labels = visible(Some(selected), max_rows);
        assert!(labels.len() == max_rows && labels.contains(&selected.to_string()));
    }
}

#[test]
fn a_menu_says_how_many_rows_are_out_of_view() {
    assert_eq!(visible(Some(0), 4), ["0", "1", "2", "v +7"]);
    assert_eq!(visible(Some(5), 4), ["^ +4", "4", "5", "v +4"]);
    assert_eq!(visible(Some(9), 4), ["^ +7", "7", "8", "9"]);
    assert_eq!(visible(None, 4), ["0", "1", "2", "3"]);
    assert!(visible(Some(5), 10).iter().all(|label| !label.contains('+')));
}

#[test]
fn a_list_stays_at_its_anchor_while_the_selected_row_is_in_view() {
    for selected in 0..3 {
        assert_eq!(anchored(Some(selected), Some(0), 4), visible(Some(0), 4));
    }
    assert_eq!(anchored(Some(4), Some(5), 4), visible(Some(5), 4));
    assert_eq!(anchored(Some(3), Some(0), 4), visible(Some(3), 4));
}
