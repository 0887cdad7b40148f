//! Lays out a dialog: a title, sentences, and labels with values in two columns.

use super::Layout;
use super::controls::RowPainter;
use super::draw_command::DrawCommand;
use super::metrics::Metrics;
use super::rows::{Row, scroll_to_selection};
use crate::abi::LINE_BUTTON;
use crate::extensions::pointer::Place;
use crate::{Line, Panel, Rect};

/// In a window with room to spare, a row that can be pressed is this much higher than its text.
const ROOMY: f32 = 4.0 / 3.0;
/// A phone on its side has no room for a large title.
const MIN_ROWS_UNDER_LARGE_TITLE: f32 = 10.0;

impl Metrics<'_> {
    pub(super) fn layout_dialog(&self, panel: &Panel, stage: Rect, layout: &mut Layout) {
        let side = 1.5 * self.gap;
        let max_width = self.screen.width - 2.0 * side;
        let rows = self.rows(panel, max_width);
        let widest = |width: &dyn Fn(&Line) -> f32, paired: bool| {
            let lines = rows.iter().map(|row| &row.line);
            lines.filter(|line| line.value.is_empty() != paired).map(width).fold(0.0, f32::max)
        };
        let labels = widest(&|line| self.label_width(line) + self.gap, true);
        let columns = (labels + widest(&|line| self.value_width(line), true)).min(max_width);
        let sentences = widest(&|line| self.label_width(line), false);

        let (titles, scale) = self.title_rows(panel, max_width);
        let title_width = |title: &String| self.text_width(title) * scale;
        let content = titles.iter().map(title_width).fold(sentences.max(columns), f32::max);
        let heading = match titles.len() {
            0 => 0.0,
            count => count as f32 * self.row * scale + self.padding,
        };
        let frame = heading + 2.0 * self.inset;
        let shown = self.fit_rows(&rows, self.screen.height - frame, panel);
        let width = (content + 2.0 * side).ceil();
        let height = frame + shown.iter().map(|(_, height)| height).sum::<f32>();
        let left = ((self.screen.width - width) / 2.0).floor();
        let top = self.dialog_top(panel, stage, height);
        let rect = Rect::new(left, top, width, height.ceil());
        let edge = Some(panel.accent);
        layout.commands.push(DrawCommand::Background { rect, fill: panel.background, edge });
        layout.hit_map.add(rect, Place::on_panel(panel.kind));

        for (index, title) in titles.iter().enumerate() {
            let x = left + (width - title_width(title)) / 2.0;
            let y = top + self.inset + index as f32 * self.row * scale;
            layout.commands.push(DrawCommand::text(x, y, title, panel.accent, scale));
        }
        let mut painter = RowPainter::new(self, panel, &rows, [labels, columns], layout);
        let mut y = top + self.inset + heading;
        for (row, height) in &shown {
            painter.paint(row, Rect::new(left, y.floor(), width, *height));
            y += height;
        }
    }

    /// The rows of the title, and their scale.
    fn title_rows(&self, panel: &Panel, max_width: f32) -> (Vec<String>, f32) {
        let is_low = self.screen.height < MIN_ROWS_UNDER_LARGE_TITLE * self.pressable(self.row);
        let is_wide = self.text_width(&panel.title) * self.title_scale > max_width;
        let mut rows = self.wrap(&panel.title, max_width);
        rows.retain(|row| !row.is_empty());
        (rows, if is_low || is_wide { 1.0 } else { self.title_scale })
    }

    /// The rows that are in view in `room`, each with its height.
    fn fit_rows(&self, rows: &[Row], room: f32, panel: &Panel) -> Vec<(Row, f32)> {
        let with_heights = |rows: Vec<Row>, button: f32, gap: f32| {
            let height = |Row { line, .. }: &Row| match line.flags & LINE_BUTTON {
                0 if line.label.is_empty() && line.value.is_empty() => gap,
                0 => self.row,
                _ => self.pressable(button),
            };
            let heights: Vec<_> = rows.iter().map(height).collect();
            (heights.iter().sum::<f32>() <= room).then(|| rows.into_iter().zip(heights).collect())
        };
        let gap = if self.has_pixels() { (self.row / 2.0).floor() } else { self.row };
        let roomy = with_heights(rows.to_vec(), (self.row * ROOMY).floor(), gap);
        let scrolled = |count| {
            let mut rows = rows.to_vec();
            scroll_to_selection(&mut rows, count, panel.accent);
            with_heights(rows, self.row, gap)
        };
        let most = rows.len().min((room / gap) as usize);
        roomy.or_else(|| (0..=most).rev().find_map(scrolled)).unwrap_or_default()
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
