//! Lays out the panels around and over the stage.

use super::Layout;
use super::draw_command::DrawCommand;
use super::hit_map::HitMap;
use super::metrics::Metrics;
use crate::abi::{LINE_BUTTON, PANEL_DIALOG, PANEL_HINTS, PANEL_MESSAGE, PANEL_STATUS};
use crate::extensions::pointer::{PART_LABEL, Place};
use crate::{Line, Panel, Rect, Size};

const MAX_BAR_ROWS: usize = 3;

impl Metrics<'_> {
    /// Lays out `panels` round and over the display's area `stage`, which shows `view`.
    pub fn layout(&self, panels: &[Panel], stage: Rect, view: Rect) -> Layout {
        let mut layout = Layout { commands: Vec::new(), hit_map: HitMap::new(stage, view) };
        let mut dialogs = Layout::default();
        for dialog in panels.iter().filter(|panel| panel.kind == PANEL_DIALOG) {
            self.layout_dialog(dialog, stage, &mut dialogs);
        }
        // A bar that a dialog cuts through would show only as fragments.
        let is_clear = |top: &f32| {
            let from = top + self.bar_margin();
            let cuts = |rect: &Rect| rect.origin.y < from + self.row && from < rect.end().y;
            let is_cut = dialogs.commands.iter().any(
                |command| matches!(command, DrawCommand::Background { rect, .. } if cuts(rect)),
            );
            !is_cut && *top >= 0.0 && top + self.bar_height() <= self.screen.height
        };
        let bars = |from: f32, step: f32, most: usize| -> Vec<f32> {
            (0..most).map(|index| from + index as f32 * step).take_while(is_clear).collect()
        };
        let dialog_end = match dialogs.commands.first() {
            Some(DrawCommand::Background { rect, .. }) => rect.end().y,
            _ => 0.0,
        };
        // A message covers the first row of hints, and the rest would make no sense without it.
        let has_message = panels.iter().any(|panel| panel.kind == PANEL_MESSAGE);
        for panel in panels {
            match panel.kind {
                PANEL_STATUS => {
                    let step = -self.bar_height();
                    let tops = bars(stage.origin.y + step, step, MAX_BAR_ROWS);
                    self.layout_bar(panel, tops, stage, &mut layout)
                }
                PANEL_HINTS if is_buttons(panel) => {
                    // Buttons are as high as there is room for, at the bottom, where the thumbs are.
                    let free = self.screen.height - stage.end().y.max(dialog_end);
                    let height = free.clamp(self.bar_height(), 2.0 * self.bar_height());
                    if is_clear(&(self.screen.height - self.bar_height())) {
                        self.layout_buttons(panel, height, &mut layout);
                    }
                }
                PANEL_HINTS => {
                    let most = if has_message { 1 } else { MAX_BAR_ROWS };
                    let tops = bars(stage.end().y, self.bar_height(), most);
                    self.layout_bar(panel, tops, stage, &mut layout)
                }
                PANEL_MESSAGE if panels.iter().any(is_buttons) => {
                    self.layout_message(panel, 0.0, &mut layout)
                }
                PANEL_MESSAGE => self.layout_message(panel, stage.end().y, &mut layout),
                PANEL_DIALOG => self.layout_dialog(panel, stage, &mut layout),
                _ => {}
            }
        }
        layout
    }

    /// The space above and below the text of a bar.
    fn bar_margin(&self) -> f32 {
        (self.bar_height() - self.row) / 2.0
    }

    fn line_width(&self, line: &Line) -> f32 {
        match line.value.as_str() {
            "" => self.text_width(&line.label),
            value => self.text_width(&line.label) + self.text_width(" ") + self.text_width(value),
        }
    }

    fn span(&self, lines: &[Line]) -> f32 {
        let gaps = self.gap * lines.len().saturating_sub(1) as f32;
        lines.iter().map(|line| self.line_width(line)).sum::<f32>() + gaps
    }

    /// `tops` are the rows that the bar may take, with the one nearest to the stage first. A bar with
    /// a title spans the stage, and its lines are aligned to the right.
    fn layout_bar(&self, panel: &Panel, mut tops: Vec<f32>, stage: Rect, layout: &mut Layout) {
        let edge = self.padding.min(self.gap);
        let fits = |width: f32| width + 2.0 * edge <= self.screen.width;
        let mut rows = Vec::new();
        let mut first = 0;
        while rows.len() < tops.len() && (first < panel.lines.len() || rows.is_empty()) {
            let ends = first + 1..=panel.lines.len();
            let end = ends.take_while(|&end| fits(self.span(&panel.lines[first..end]))).last();
            rows.push(first..end.unwrap_or(first));
            first = end.unwrap_or(first);
        }
        tops.truncate(rows.len());
        tops.sort_by(f32::total_cmp);
        for (row, top) in rows.into_iter().zip(tops) {
            let y = top + self.bar_margin();
            let span = self.span(&panel.lines[row.clone()]);
            let with_title = self.text_width(&panel.title) + self.gap + span;
            let mut x = (self.screen.width - span) / 2.0;
            if row.start == 0 && !panel.title.is_empty() && fits(with_title) {
                let width = with_title.max(stage.size.width - 2.0 * (edge + self.padding));
                let left = ((self.screen.width - width) / 2.0).floor();
                layout.commands.push(DrawCommand::text(left, y, &panel.title, panel.accent, 1.0));
                x = left + width - span;
            }
            for index in row {
                let line = &panel.lines[index];
                let width = self.line_width(line);
                let label_end = x + self.text_width(&line.label);
                let value_x = label_end + self.text_width(" ");
                layout.commands.extend([
                    DrawCommand::text(x, y, &line.label, line.label_color, 1.0),
                    DrawCommand::text(value_x, y, &line.value, line.value_color, 1.0),
                ]);
                let area = Rect::new(x - self.gap / 2.0, top, width + self.gap, self.bar_height());
                let value = value_x..x + width;
                layout.hit_map.add_line(area, (panel.kind, index), x..label_end, value, 0.0);
                x += width + self.gap;
            }
        }
    }

    fn layout_buttons(&self, panel: &Panel, height: f32, layout: &mut Layout) {
        let width = self.screen.width / panel.lines.len() as f32;
        for (index, line) in panel.lines.iter().enumerate() {
            let area = Rect::new(index as f32 * width, self.screen.height - height, width, height);
            if self.has_pixels() {
                layout
                    .commands
                    .push(DrawCommand::fill(area.grown(-self.row / 6.0), panel.background));
            }
            let at = area.centre() - Size::new(self.text_width(&line.label), self.row).half();
            layout.commands.push(DrawCommand::text(at.x, at.y, &line.label, line.label_color, 1.0));
            layout.hit_map.add(area, Place::on_line(panel.kind, index as u32, PART_LABEL, 0.5));
        }
    }

    /// A message begins at `top`, if there is room below that.
    fn layout_message(&self, panel: &Panel, top: f32, layout: &mut Layout) {
        let Layout { commands, hit_map } = layout;
        let max_width = self.screen.width - 2.0 * self.gap;
        let rows: Vec<_> = (panel.lines.iter())
            .flat_map(|line| {
                self.wrap(&line.label, max_width).into_iter().map(|row| (row, line.label_color))
            })
            .collect();
        let width = rows.iter().map(|(row, _)| self.text_width(row)).fold(0.0, f32::max);
        let height = rows.len() as f32 * self.row + 2.0 * self.bar_margin();
        let top = top.min(self.screen.height - height).max(0.0);
        let rect = Rect::new(0.0, top, self.screen.width, height);
        commands.push(DrawCommand::Background { rect, fill: panel.background, edge: None });
        hit_map.add(rect, Place::on_panel(panel.kind));
        for (index, (row, color)) in rows.iter().enumerate() {
            let y = top + self.bar_margin() + index as f32 * self.row;
            commands.push(DrawCommand::text(
                (self.screen.width - width) / 2.0,
                y,
                row,
                *color,
                1.0,
            ));
        }
    }
}

fn is_buttons(panel: &Panel) -> bool {
    panel.kind == PANEL_HINTS
        && panel.lines.first().is_some_and(|line| line.flags & LINE_BUTTON != 0)
}
