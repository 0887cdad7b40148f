//! Lays out a dialog: a title, sentences, and labels with values in two columns.

use super::Layout;
use super::draw_command::DrawCommand;
use super::metrics::Metrics;
use crate::abi::{LINE_ANCHOR, LINE_SELECTED};
use crate::extensions::pointer::{PART_MORE, Place};
use crate::{Color, Line, Panel, Rect};

/// A line, or a part of one that is wrapped.
pub(super) struct Row {
    pub line: Line,
    /// The line's index in its panel.
    pub index: usize,
    /// Whether the row only says how many lines are out of view.
    pub is_sign: bool,
}

impl Metrics<'_> {
    pub(super) fn layout_dialog(&self, panel: &Panel, stage: Rect, layout: &mut Layout) {
        let Layout { commands, hit_map } = layout;
        let side = 1.5 * self.gap;
        let max_width = self.screen.width - 2.0 * side;
        let mut rows = self.wrap_lines(panel, max_width);
        let widest = |width: &dyn Fn(&Line) -> f32, paired: bool| {
            let lines = rows.iter().map(|row| &row.line);
            lines.filter(|line| line.value.is_empty() != paired).map(width).fold(0.0, f32::max)
        };
        let labels = widest(&|row| self.text_width(&row.label) + self.gap, true);
        let columns = (labels + widest(&|row| self.text_width(&row.value), true)).min(max_width);
        let title_fits = self.text_width(&panel.title) * self.title_scale <= max_width;
        let scale = if title_fits { self.title_scale } else { 1.0 };
        let title = self.text_width(&panel.title) * scale;
        let content = widest(&|row| self.text_width(&row.label), false)
            .max(columns)
            .max(title.min(max_width));

        let heading = if panel.title.is_empty() { 0.0 } else { self.row * scale + self.padding };
        let frame = heading + 2.0 * self.inset;
        let max_rows = ((self.screen.height - frame) / self.row) as usize;
        scroll_to_selection(&mut rows, max_rows, panel.accent);
        let (width, height) = ((content + 2.0 * side).ceil(), frame + rows.len() as f32 * self.row);
        let left = ((self.screen.width - width) / 2.0).floor();
        let top = self.dialog_top(panel, stage, height);
        let rect = Rect::new(left, top, width, height.ceil());
        commands.push(DrawCommand::Background {
            rect,
            fill: panel.background,
            edge: Some(panel.accent),
        });
        hit_map.add(rect, Place::on_panel(panel.kind));

        let centred = |inner: f32| left + (width - inner).max(0.0) / 2.0;
        commands.push(DrawCommand::text(
            centred(title),
            top + self.inset,
            &panel.title,
            panel.accent,
            scale,
        ));
        for (count, Row { line: row, index, is_sign }) in rows.iter().enumerate() {
            let y = (top + self.inset + heading + count as f32 * self.row).floor();
            if row.flags & LINE_SELECTED != 0 {
                let margin = (self.gap / 2.0).floor();
                let rect = Rect::new(left + margin, y, width - 2.0 * margin, self.row);
                commands.push(DrawCommand::Selection { rect, color: panel.accent });
            }
            let x =
                centred(if row.value.is_empty() { self.text_width(&row.label) } else { columns });
            commands.push(DrawCommand::text(x, y, &row.label, row.label_color, 1.0));
            let value = self.wrap(&row.value, (columns - labels).ceil()).swap_remove(0);
            commands.push(DrawCommand::text(x + labels, y, &value, row.value_color, 1.0));

            let area = Rect::new(left, y, width, self.row);
            if *is_sign {
                hit_map.add(area, Place::on_line(panel.kind, *index as u32, PART_MORE, 0.0));
            } else {
                let span = |from: f32, text| from.floor()..from.floor() + self.text_width(text);
                let label = span(x, &row.label);
                let value = span(x + labels, &value);
                hit_map.add_line(area, (panel.kind, *index), label, value, self.gap / 2.0);
            }
        }
    }

    /// The panel's lines, with each sentence wrapped into rows.
    fn wrap_lines(&self, panel: &Panel, max_width: f32) -> Vec<Row> {
        let wrap_line = |line: &Line| match line.value.as_str() {
            "" => self
                .wrap(&line.label, max_width)
                .into_iter()
                .map(|label| Line { label, ..line.clone() })
                .collect(),
            _ => vec![line.clone()],
        };
        let rows = |(index, line)| {
            let lines: Vec<Line> = wrap_line(line);
            lines.into_iter().map(move |line| Row { line, index, is_sign: false })
        };
        panel.lines.iter().enumerate().flat_map(rows).collect()
    }

    /// A dialog goes below a stage that it would mostly hide, if there is room, and otherwise over
    /// the stage.
    fn dialog_top(&self, panel: &Panel, stage: Rect, height: f32) -> f32 {
        let below = stage.end().y + self.bar_height();
        if height > 0.4 * stage.size.height && below + height <= self.screen.height {
            return below;
        }
        let top = stage.origin.y + (stage.size.height - height) * panel.position;
        top.min(self.screen.height - height).max(0.0).floor()
    }
}

/// Cuts `rows` down to `max_rows`. Empty rows go first, and then the rows farthest from the anchor
/// or the selected row. In a menu, a sign in `sign_color` at each cut counts the hidden rows.
pub(super) fn scroll_to_selection(rows: &mut Vec<Row>, max_rows: usize, sign_color: Color) {
    if rows.len() > max_rows {
        rows.retain(|Row { line, .. }| !line.label.is_empty() || !line.value.is_empty());
    }
    let find = |flag| rows.iter().position(|row| row.line.flags & flag != 0);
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
        // The windows' fonts have no arrows.
        for (index, arrow, count) in [(0, '^', above), (max_rows - 1, 'v', hidden - above)] {
            if count > 0 {
                let label = format!("{arrow} {} more", count + 1);
                rows[index].line = Line { label, label_color: sign_color, ..Line::default() };
                rows[index].is_sign = true;
            }
        }
    }
}
