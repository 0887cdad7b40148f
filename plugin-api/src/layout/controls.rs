//! Draws a dialog's rows: as text, or in a window as buttons, choices, switches, sliders and tabs.

use super::Layout;
use super::draw_command::DrawCommand;
use super::icons;
use super::metrics::Metrics;
use super::rows::Row;
use crate::abi::*;
use crate::extensions::pointer::{PART_LABEL, PART_MORE, PART_TRACK, PART_VALUE, Place};
use crate::{Line, Panel};

const CELL_GAP: &str = "  ";
/// The widths of a switch and of the shortest track of a slider, in rows.
const SWITCH_WIDTH: f32 = 1.7;
const TRACK_WIDTH: f32 = 5.0;
const WIDEST_PERCENTAGE: &str = "100%";

enum Control {
    Text,
    Button,
    Choice,
    Switch,
    Slider,
    Tabs,
    Cells,
}

/// A value without its arrows.
fn bare(line: &Line) -> &str {
    let inner = line.value.strip_prefix("< ").and_then(|value| value.strip_suffix(" >"));
    inner.unwrap_or(&line.value)
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(CELL_GAP).map(str::trim).filter(|cell| !cell.is_empty())
}

fn tab_name(tab: &str) -> &str {
    tab.trim_matches(['[', ']'])
}

impl Metrics<'_> {
    fn control(&self, line: &Line) -> Control {
        let has = |flag| line.flags & flag != 0;
        match line.value.is_empty() {
            _ if !self.has_pixels() => Control::Text,
            true if has(LINE_TABS) => Control::Tabs,
            true if has(LINE_BUTTON) => Control::Button,
            false if has(LINE_CHOICE) => Control::Choice,
            false if has(LINE_SWITCH) => Control::Switch,
            false if has(LINE_SLIDER) => Control::Slider,
            false if has(LINE_CELLS) => Control::Cells,
            _ => Control::Text,
        }
    }

    pub(super) fn label_width(&self, line: &Line) -> f32 {
        match self.control(line) {
            Control::Tabs => cells(&line.label).map(|tab| self.tab_width(tab)).sum(),
            // The text stays in the middle, so an icon takes room on both sides.
            Control::Button if line.flags & LINE_ICON != 0 => {
                self.text_width(&line.label) + 2.0 * self.row
            }
            _ => self.text_width(&line.label),
        }
    }

    pub(super) fn value_width(&self, line: &Line) -> f32 {
        match self.control(line) {
            Control::Choice => self.text_width(bare(line)) + 2.0 * self.arrow_width() + self.gap,
            Control::Switch => self.text_width(bare(line)) + SWITCH_WIDTH * self.row + self.gap,
            Control::Slider => {
                self.text_width(WIDEST_PERCENTAGE) + TRACK_WIDTH * self.row + self.gap
            }
            Control::Cells => cells(&line.value).map(|cell| self.text_width(cell) + self.gap).sum(),
            _ => self.text_width(&line.value),
        }
    }

    fn tab_width(&self, tab: &str) -> f32 {
        self.text_width(tab_name(tab)) + self.gap
    }

    fn arrow_width(&self) -> f32 {
        self.pressable(self.row)
    }
}

pub(super) struct RowPainter<'a> {
    metrics: &'a Metrics<'a>,
    panel: &'a Panel,
    layout: &'a mut Layout,
    /// The width of the column of labels, and of both columns together.
    labels: f32,
    columns: f32,
    button_width: f32,
    cell_widths: Vec<f32>,
}

impl<'a> RowPainter<'a> {
    pub fn new(
        metrics: &'a Metrics,
        panel: &'a Panel,
        rows: &[Row],
        [labels, columns]: [f32; 2],
        layout: &'a mut Layout,
    ) -> Self {
        let mut button_width = 0.0_f32;
        let mut cell_widths = Vec::<f32>::new();
        for Row { line, .. } in rows {
            match metrics.control(line) {
                Control::Button => {
                    button_width = button_width.max(metrics.label_width(line) + metrics.gap);
                }
                Control::Cells => {
                    for (index, cell) in cells(&line.value).enumerate() {
                        cell_widths.resize(cell_widths.len().max(index + 1), 0.0);
                        cell_widths[index] = cell_widths[index].max(metrics.text_width(cell));
                    }
                }
                _ => {}
            }
        }
        Self { metrics, panel, layout, labels, columns, button_width, cell_widths }
    }

    /// `area` spans the dialog.
    pub fn paint(&mut self, row: &Row, area: Rect) {
        let (metrics, line) = (self.metrics, &row.line);
        let centred = |width: f32| area.origin.x + (area.size.width - width).max(0.0) / 2.0;
        let control = if row.is_sign { Control::Text } else { metrics.control(line) };
        let label_width = metrics.label_width(line);
        let x = centred(if line.value.is_empty() { label_width } else { self.columns });
        let value_x = x + self.labels.min(self.columns - metrics.value_width(line));
        let value = between(value_x, x + self.columns, area);

        if row.has(LINE_SELECTED) {
            let margin = (metrics.gap / 2.0).floor();
            let rect = between(area.origin.x + margin, area.end().x - margin, area);
            self.layout.commands.push(DrawCommand::Selection { rect, color: self.panel.accent });
        } else if let Control::Button = control {
            let left = centred(self.button_width);
            self.plate(between(left, left + self.button_width, area), line, 0.1);
        }
        match control {
            Control::Tabs => self.text(x, area, "", line.label_color),
            Control::Button => {
                self.centred_text(area, &line.label, line.label_color);
                self.icon(line, centred(self.button_width) + metrics.gap / 2.0, area);
            }
            _ => self.text(x, area, &line.label, line.label_color),
        }

        let place = |part, along| Place::on_line(self.panel.kind, row.index as u32, part, along);
        if row.is_sign {
            return self.layout.hit_map.add(area, place(PART_MORE, 0.0));
        }
        let span = |from: f32, width: f32| from.floor()..from.floor() + width;
        let spans = [span(x, label_width), span(value_x, metrics.value_width(line))];
        let [label_span, value_span] = spans;
        let id = (self.panel.kind, row.index);
        self.layout.hit_map.add_line(area, id, label_span, value_span, metrics.gap / 2.0);
        let middle = place(PART_VALUE, 0.5);
        match control {
            Control::Text | Control::Button => {
                self.text(value_x, area, &line.value, line.value_color)
            }
            Control::Choice => self.choice(line, value, middle),
            Control::Switch => self.switch(line, value),
            Control::Slider => self.slider(line, value, middle),
            Control::Tabs => self.tabs(line, between(x, x + label_width, area), middle),
            Control::Cells => self.cells(line, value),
        }
    }

    fn choice(&mut self, line: &Line, area: Rect, place: Place) {
        let width = self.metrics.arrow_width();
        self.layout.hit_map.add(area, place);
        for (left, arrow, along) in [(area.origin.x, "<", 0.0), (area.end().x - width, ">", 1.0)] {
            let button = between(left, left + width, area);
            self.plate(button, line, 0.16);
            self.centred_text(button, arrow, line.value_color);
            self.layout.hit_map.add(button, Place { along, ..place });
        }
        self.centred_text(area, bare(line), line.value_color);
    }

    fn switch(&mut self, line: &Line, area: Rect) {
        let row = self.metrics.row;
        let is_on = line.flags & LINE_ON != 0;
        let left = area.origin.x;
        let track = band(between(left, left + SWITCH_WIDTH * row, area), 5.0 / 6.0 * row);
        self.fill(track, if is_on { self.panel.accent } else { self.tint(line, 0.25) });
        let side = track.size.height;
        let knob_x = if is_on { track.end().x - side } else { left };
        let knob = between(knob_x, knob_x + side, track).grown(-row / 6.0);
        self.fill(knob, if is_on { self.panel.background } else { line.value_color });
        self.text(track.end().x + self.metrics.gap, area, bare(line), line.value_color);
    }

    fn slider(&mut self, line: &Line, area: Rect, place: Place) {
        let metrics = self.metrics;
        let percent = bare(line).trim_end_matches('%').trim().parse::<u8>().unwrap_or(0).min(100);
        let left = area.origin.x;
        let right = area.end().x - metrics.text_width(WIDEST_PERCENTAGE) - metrics.gap;
        let knob = left + (right - left) * f32::from(percent) / 100.0;
        let thickness = metrics.row / 3.0;
        self.fill(band(between(left, right, area), thickness), self.tint(line, 0.25));
        self.fill(band(between(left, knob, area), thickness), self.panel.accent);
        let grip = between(knob - thickness / 2.0, knob + thickness / 2.0, area);
        self.fill(band(grip, 5.0 / 6.0 * metrics.row), line.value_color);
        self.text(
            area.end().x - metrics.text_width(bare(line)),
            area,
            bare(line),
            line.value_color,
        );
        let reach = between(left - metrics.gap / 2.0, area.end().x, area);
        self.layout.hit_map.add_span(reach, Place { part: PART_TRACK, ..place }, left..right);
    }

    /// A click on a tab is reported as one on the middle of its name in the label.
    fn tabs(&mut self, line: &Line, area: Rect, place: Place) {
        let length = line.label.chars().count() as f32;
        let mut left = area.origin.x;
        let mut column = 0.0;
        for tab in cells(&line.label) {
            let rect = between(left, left + self.metrics.tab_width(tab), area);
            let is_open = tab != tab_name(tab);
            if is_open {
                self.fill(self.inner(rect), self.panel.accent);
            }
            let color = if is_open { self.panel.background } else { line.label_color };
            self.centred_text(rect, tab_name(tab), color);
            let count = tab.chars().count() as f32;
            let along = (column + count / 2.0) / length;
            self.layout.hit_map.add(rect, Place { part: PART_LABEL, along, ..place });
            left = rect.end().x;
            column += count + CELL_GAP.len() as f32;
        }
    }

    fn cells(&mut self, line: &Line, area: Rect) {
        let mut left = area.origin.x;
        for (cell, width) in cells(&line.value).zip(self.cell_widths.clone()) {
            self.text(left + width - self.metrics.text_width(cell), area, cell, line.value_color);
            left += width + self.metrics.gap;
        }
    }

    fn icon(&mut self, line: &Line, left: f32, area: Rect) {
        let dot = (self.metrics.row / 12.0).round().max(1.0);
        let corner = Point::new(left, area.centre().y - dot * icons::DOTS / 2.0);
        // A painter that snaps to such dots must move every box alike.
        let corner = Point::new((corner.x / dot).floor(), (corner.y / dot).floor());
        for Rect { origin, size } in icons::boxes(line.flags) {
            self.fill(
                Rect { origin: (corner + origin) * dot, size: size * dot },
                self.panel.accent,
            );
        }
    }

    /// The face of a button.
    fn plate(&mut self, area: Rect, line: &Line, strength: f32) {
        self.fill(self.inner(area), self.tint(line, strength));
    }

    /// `area` without the space that keeps it apart from the rows above and below.
    fn inner(&self, area: Rect) -> Rect {
        band(area, area.size.height - (area.size.height / 7.0).floor())
    }

    fn tint(&self, line: &Line, strength: f32) -> Color {
        self.panel.background.mix(line.value_color, strength)
    }

    fn fill(&mut self, rect: Rect, color: Color) {
        self.layout.commands.push(DrawCommand::fill(rect, color));
    }

    fn centred_text(&mut self, area: Rect, text: &str, color: Color) {
        self.text(area.centre().x - self.metrics.text_width(text) / 2.0, area, text, color);
    }

    fn text(&mut self, x: f32, area: Rect, text: &str, color: Color) {
        let y = area.origin.y + (area.size.height - self.metrics.row) / 2.0;
        self.layout.commands.push(DrawCommand::text(x, y, text, color, 1.0));
    }
}

/// The part of a row's `area` from `left` to `right`.
fn between(left: f32, right: f32, area: Rect) -> Rect {
    Rect::new(left, area.origin.y, right - left, area.size.height)
}

/// The middle of `area`, with this height.
fn band(area: Rect, height: f32) -> Rect {
    Rect::around(area.centre(), Size { height, ..area.size })
}
