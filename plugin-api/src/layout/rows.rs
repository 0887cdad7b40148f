//! Breaks a dialog's lines into rows, and scrolls them.

use super::metrics::Metrics;
use crate::abi::{LINE_ANCHOR, LINE_BUTTON, LINE_SELECTED};
use crate::{Color, Line, Panel};

/// A line, or a part of one that is wrapped.
#[derive(Clone)]
pub(super) struct Row {
    pub line: Line,
    /// The line's index in its panel.
    pub index: usize,
    /// Whether the row only says how many lines are out of view.
    pub is_sign: bool,
}

impl Row {
    pub fn has(&self, flag: u32) -> bool {
        self.line.flags & flag != 0
    }
}

impl Metrics<'_> {
    pub(super) fn rows(&self, panel: &Panel, max_width: f32) -> Vec<Row> {
        let rows = |(index, line)| {
            let parts = self.wrap_line(line, max_width).into_iter();
            parts.map(move |line| Row { line, index, is_sign: false })
        };
        panel.lines.iter().enumerate().flat_map(rows).collect()
    }

    /// A value that does not fit beside its label goes under it.
    fn wrap_line(&self, line: &Line, max_width: f32) -> Vec<Line> {
        let value_width = self.value_width(line);
        let gap = if line.value.is_empty() { 0.0 } else { self.gap };
        if self.label_width(line) + gap + value_width <= max_width {
            return vec![line.clone()];
        }
        let flags = line.flags & (LINE_SELECTED | LINE_ANCHOR | LINE_BUTTON);
        let plain = Line { label: String::new(), value: String::new(), flags, ..*line };
        let labels = self.wrap(&line.label, max_width).into_iter();
        let mut parts: Vec<_> = labels.map(|label| Line { label, ..plain.clone() }).collect();
        if value_width > max_width {
            let values = self.wrap(&line.value, max_width).into_iter();
            parts.extend(values.map(|value| Line { value, ..plain.clone() }));
        } else if !line.value.is_empty() {
            parts.push(Line { label: String::new(), ..line.clone() });
        }
        parts
    }
}

/// Cuts `rows` down to `max_rows`. Empty rows go first, and then the rows farthest from the anchor
/// or the selected row. In a menu, a sign in `sign_color` at each cut counts the hidden rows.
pub(super) fn scroll_to_selection(rows: &mut Vec<Row>, max_rows: usize, sign_color: Color) {
    if rows.len() > max_rows {
        rows.retain(|Row { line, .. }| !line.label.is_empty() || !line.value.is_empty());
    }
    // A dialog without a cursor cannot scroll, so its last sentences make room for its buttons.
    while rows.len() > max_rows
        && rows.iter().all(|row| !row.has(LINE_SELECTED))
        && let Some(last) = rows.iter().rposition(|row| !row.has(LINE_BUTTON))
    {
        rows.remove(last);
    }
    let find = |flag| rows.iter().position(|row| row.has(flag));
    let selected = find(LINE_SELECTED);
    let hidden = rows.len().saturating_sub(max_rows);
    let centred_on = |row: usize| row.saturating_sub(max_rows / 2).min(hidden);
    // A sign takes the place of the first or the last row, if rows are hidden beyond that row.
    let shows_selection = |&above: &usize| {
        let Some(row) = selected else { return false };
        let is_below_top = above == 0 || row > above;
        let rows_needed = if above < hidden { row + 2 } else { row + 1 };
        is_below_top && rows_needed <= above + max_rows
    };
    let anchored = find(LINE_ANCHOR).map(centred_on).filter(shows_selection);
    let above = anchored.unwrap_or(centred_on(selected.unwrap_or(0)));
    rows.drain(..above);
    rows.truncate(max_rows);
    // With fewer rows, a sign would replace the selected row.
    if selected.is_some() && max_rows >= 3 {
        // The windows' fonts have no arrows, and the sign must do for every language.
        for (index, arrow, count) in [(0, '^', above), (max_rows - 1, 'v', hidden - above)] {
            if count > 0 {
                let label = format!("{arrow} +{}", count + 1);
                rows[index].line =
                    Line { label, label_color: sign_color, flags: LINE_BUTTON, ..Line::default() };
                rows[index].is_sign = true;
            }
        }
    }
}
