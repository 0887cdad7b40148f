//! Lays out the panels around and over the stage.

use super::Layout;
use super::draw_command::DrawCommand;
use super::hit_map::HitMap;
use super::metrics::Metrics;
use crate::abi::{PANEL_DIALOG, PANEL_HINTS, PANEL_MESSAGE, PANEL_STATUS};
use crate::extensions::pointer::Place;
use crate::{Panel, Rect};

impl Metrics<'_> {
    /// Lays out `panels` round and over the display's area `stage`, which shows `view`.
    pub fn layout(&self, panels: &[Panel], stage: Rect, view: Rect) -> Layout {
        let mut layout = Layout { commands: Vec::new(), hit_map: HitMap::new(stage, view) };
        let mut dialogs = Layout::default();
        for dialog in panels.iter().filter(|panel| panel.kind == PANEL_DIALOG) {
            self.layout_dialog(dialog, stage, &mut dialogs);
        }
        // A bar that a dialog cuts through would show only as fragments.
        let is_clear = |top: f32| {
            let (from, to) = (top + self.padding, top + self.padding + self.row);
            let cuts = |rect: &Rect| rect.origin.y < to && from < rect.end().y;
            !dialogs.commands.iter().any(
                |command| matches!(command, DrawCommand::Background { rect, .. } if cuts(rect)),
            )
        };
        let status = stage.origin.y - self.bar_height();
        let hints = stage.end().y;
        for panel in panels {
            match panel.kind {
                PANEL_STATUS if is_clear(status) => {
                    self.layout_bar(panel, status, stage, &mut layout)
                }
                PANEL_HINTS if is_clear(hints) => self.layout_bar(panel, hints, stage, &mut layout),
                PANEL_MESSAGE => self.layout_message(panel, stage, &mut layout),
                PANEL_DIALOG => self.layout_dialog(panel, stage, &mut layout),
                _ => {}
            }
        }
        layout
    }

    /// A bar with a title spans the stage, and its lines are aligned to the right.
    fn layout_bar(&self, panel: &Panel, top: f32, stage: Rect, layout: &mut Layout) {
        let Layout { commands, hit_map } = layout;
        if top + self.bar_height() > self.screen.height {
            return;
        }
        let space = self.text_width(" ");
        let widths: Vec<f32> = (panel.lines.iter())
            .map(|line| match line.value.as_str() {
                "" => self.text_width(&line.label),
                value => self.text_width(&line.label) + space + self.text_width(value),
            })
            .collect();
        let span = |count: usize| {
            widths[..count].iter().sum::<f32>() + self.gap * count.saturating_sub(1) as f32
        };
        let edge = self.padding.min(self.gap);
        let fits = |width: f32| width + 2.0 * edge <= self.screen.width;
        let shown = (0..=widths.len()).rev().find(|&count| fits(span(count))).unwrap_or(0);
        let with_title = self.text_width(&panel.title) + self.gap + span(shown);
        let y = top + self.padding;
        let mut x = (self.screen.width - span(shown)) / 2.0;
        if !panel.title.is_empty() && fits(with_title) {
            let width = with_title.max(stage.size.width - 2.0 * (edge + self.padding));
            let left = ((self.screen.width - width) / 2.0).floor();
            commands.push(DrawCommand::text(left, y, &panel.title, panel.accent, 1.0));
            x = left + width - span(shown);
        }
        for (index, (line, width)) in panel.lines.iter().zip(&widths).take(shown).enumerate() {
            commands.push(DrawCommand::text(x, y, &line.label, line.label_color, 1.0));
            let value_x = x + self.text_width(&line.label) + space;
            commands.push(DrawCommand::text(value_x, y, &line.value, line.value_color, 1.0));
            let row = Rect::new(x - self.gap / 2.0, top, width + self.gap, self.bar_height());
            let label = x..value_x - space;
            let value = value_x..x + width;
            hit_map.add_line(row, (panel.kind, index), label, value, 0.0);
            x += width + self.gap;
        }
    }

    /// A message covers the hints rather than the game, as far as possible.
    fn layout_message(&self, panel: &Panel, stage: Rect, layout: &mut Layout) {
        let Layout { commands, hit_map } = layout;
        let max_width = self.screen.width - 2.0 * self.gap;
        let rows: Vec<_> = (panel.lines.iter())
            .flat_map(|line| {
                self.wrap(&line.label, max_width).into_iter().map(|row| (row, line.label_color))
            })
            .collect();
        let width = rows.iter().map(|(row, _)| self.text_width(row)).fold(0.0, f32::max);
        let height = rows.len() as f32 * self.row + 2.0 * self.padding;
        let top = stage.end().y.min(self.screen.height - height).max(0.0);
        let rect = Rect::new(0.0, top, self.screen.width, height);
        commands.push(DrawCommand::Background { rect, fill: panel.background, edge: None });
        hit_map.add(rect, Place::on_panel(panel.kind));
        for (index, (row, color)) in rows.iter().enumerate() {
            let y = top + self.padding + index as f32 * self.row;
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
