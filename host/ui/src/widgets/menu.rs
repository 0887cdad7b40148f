//! A list of rows with a cursor. A page of the menu says what its rows are and do.

use super::icons::icon;
use super::key_hints;
use super::page::Page;
use super::row_text::{Click, RowText};
use crate::choices::cycle;
use crate::input::{Action, Keymap};
use crate::picture::Picture;
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::abi::{KEY_ESCAPE, LINE_ANCHOR, LINE_SELECTED, PANEL_DIALOG};
use nibbler_plugin_api::extensions::pointer::{PART_MORE, PART_TRACK, PLACE_LINE, Place};
use nibbler_plugin_api::{Line, Panel};
use nibbler_session::Command;

pub struct Menu<P: Page> {
    page: P,
    /// `None` is the row that goes back.
    cursor: Option<P::Row>,
    /// Where the cursor was before the pointer moved it. The list stays scrolled to that row.
    anchor: Option<Option<P::Row>>,
    error: Option<String>,
}

impl<P: Page> Menu<P> {
    pub fn new(page: P, state: &AppState) -> Self {
        Self { cursor: page.rows(state).first().copied(), page, anchor: None, error: None }
    }

    pub fn with_cursor(self, row: P::Row) -> Self {
        Self { cursor: Some(row), ..self }
    }

    fn cursor_stops(&self, state: &AppState) -> Vec<Option<P::Row>> {
        self.page.rows(state).into_iter().map(Some).chain(P::HAS_BACK.then_some(None)).collect()
    }

    fn row_id(&self, row: Option<P::Row>, state: &AppState) -> String {
        row.map_or("back".into(), |row| self.page.id(row, state))
    }

    /// If the cursor's row is no longer on the page, the cursor is on the first row.
    fn cursor(&self, state: &AppState) -> Option<P::Row> {
        let rows = self.cursor_stops(state);
        if rows.contains(&self.cursor) { self.cursor } else { rows[0] }
    }

    /// Each row's line in the dialog, the row, and its text.
    fn lines(&self, state: &AppState) -> Vec<(usize, Option<P::Row>, RowText)> {
        let mut next_line = 0;
        let place = |row: Option<P::Row>| {
            let back = || RowText::button(t!(state, "back")).with_gap_above();
            let text = row.map_or_else(back, |row| self.page.text(row, state));
            let line = next_line + usize::from(text.has_gap_above && next_line > 0);
            next_line = line + 1;
            (line, row, text)
        };
        self.cursor_stops(state).into_iter().map(place).collect()
    }

    fn row_at(&self, place: Place, state: &AppState) -> Option<(Option<P::Row>, RowText)> {
        let is_on_row =
            (place.target, place.panel) == (PLACE_LINE, PANEL_DIALOG) && place.part != PART_MORE;
        let mut lines = self.lines(state).into_iter().filter(|_| is_on_row);
        lines.find(|&(line, ..)| line == place.line as usize).map(|(_, row, text)| (row, text))
    }

    fn hover(&mut self, place: Place, state: &AppState) -> Vec<Effect> {
        match self.row_at(place, state) {
            Some((row, _)) if row != self.cursor && !self.page.is_editing() => {
                self.anchor.get_or_insert(self.cursor);
                self.cursor = row;
                vec![Effect::Redraw]
            }
            _ => Vec::new(),
        }
    }

    fn click(&mut self, place: Place, state: &AppState) -> Vec<Effect> {
        if place.part == PART_MORE {
            let distance = |&(line, ..): &(usize, _, _)| line.abs_diff(place.line as usize);
            let nearest = self.lines(state).into_iter().min_by_key(distance);
            self.cursor = nearest.map_or(self.cursor, |(_, row, _)| row);
            self.anchor = None;
            return Vec::new();
        }
        let Some((_, text)) = self.row_at(place, state) else { return Vec::new() };
        self.hover(place, state);
        match (&mut self.cursor, text.click(place)) {
            (None, _) => vec![Effect::Pop],
            (Some(row), Click::Activate) => self.page.activate(row, state),
            (Some(row), Click::Adjustable) => self.page.click_adjustable(row, state),
            (Some(row), Click::Arrow(by)) => self.page.adjust(row, by, state),
            (Some(row), Click::Shortcut(letter)) => self.page.shortcut(*row, letter, state),
            (Some(row), Click::Set(value)) => self.page.set(*row, value, state),
        }
    }

    /// Whether the pointer is moving along the slider that it has been pressed on.
    fn is_dragging(&self, place: Place, state: &AppState) -> bool {
        let is_on_cursor = self.row_at(place, state).is_some_and(|(row, _)| row == self.cursor);
        state.pointer.is_pressed && place.part == PART_TRACK && is_on_cursor
    }

    /// The wheel stops at the ends of the list, where the keys wrap round.
    fn scroll(&mut self, by: i16, state: &AppState) {
        let rows = self.cursor_stops(state);
        let index = rows.iter().position(|row| *row == self.cursor).unwrap_or(0);
        let row = rows.get(index.saturating_add_signed(by.into())).copied();
        self.cursor = row.unwrap_or(self.cursor);
        self.anchor = None;
    }
}

impl<P: Page> Screen for Menu<P> {
    fn id(&self) -> &'static str {
        self.page.screen_id()
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn keymap(&self) -> Keymap {
        if self.page.is_editing() { self.page.editing_keymap() } else { Keymap::Menu }
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        self.cursor = self.cursor(state);
        let is_dragging = matches!(action, Action::Hover(place) if self.is_dragging(place, state));
        let effects = match (action, &mut self.cursor) {
            (Action::PadButton(button), _) => self.page.press_button(button, state),
            (Action::Delete, &mut Some(row)) => self.page.delete(row, state),
            (Action::Shortcut(letter), &mut Some(row)) => self.page.shortcut(row, letter, state),
            (Action::Type(key, typed), _) => self.page.type_key(key, typed, state),
            (Action::Paste(character), &mut Some(row)) => {
                self.page.paste(row, character);
                Vec::new()
            }
            (Action::Hover(place), _) if is_dragging => self.click(place, state),
            (Action::Hover(place), _) => return self.hover(place, state),
            (Action::Click(_) | Action::Confirm, _) if self.page.is_editing() => {
                self.page.finish_editing(state)
            }
            (Action::Back, _) if self.page.is_editing() => {
                self.page.type_key(KEY_ESCAPE, None, state)
            }
            (Action::Click(place), _) => self.click(place, state),
            (Action::Scroll(by), _) => {
                self.scroll(by, state);
                Vec::new()
            }
            (Action::Move(direction), cursor) => match (direction.step(), cursor) {
                ((0, down), _) => {
                    self.cursor = cycle(&self.cursor_stops(state), &self.cursor, down);
                    self.anchor = None;
                    Vec::new()
                }
                ((right, _), Some(row)) => self.page.adjust(row, right, state),
                (_, None) => Vec::new(),
            },
            (Action::Confirm | Action::Proceed, Some(row)) => self.page.activate(row, state),
            (Action::Back, _) if P::IS_FIRST => close(),
            (Action::Back | Action::Confirm | Action::Proceed, _) => vec![Effect::Pop],
            _ => return Vec::new(),
        };
        self.cursor = self.page.edited_row().or(self.cursor);
        self.error = None;
        effects
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let mut lines = Vec::new();
        let cursor = self.cursor(state);
        for (index, row, text) in self.lines(state) {
            lines.resize(index, builder.gap());
            let line = text.line(builder);
            let selected = if row == cursor { LINE_SELECTED } else { 0 };
            let anchor = if Some(row) == self.anchor { LINE_ANCHOR } else { 0 };
            let flags = line.flags | selected | anchor | icon(&self.row_id(row, state));
            lines.push(Line { flags, ..line });
        }
        lines.push(builder.gap());
        lines.extend(self.page.summary(state).map(|it| builder.sentence(&it, ColorRole::Accent)));
        lines.push(match &self.error {
            Some(error) => builder.sentence(error, ColorRole::Danger),
            None => builder.sentence(&self.page.footnote(cursor, state), ColorRole::Dim),
        });
        let position = if self.page.picture(state).is_some() { 1.0 } else { 0.5 };
        Some(Panel { position, ..builder.dialog(&t!(state, self.page.title_id()), lines) })
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        self.page.picture(state)
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let cursor = self.cursor(state);
        let describe = |(line, row, text): (usize, Option<P::Row>, RowText)| ScreenRow {
            value: text.traced_value,
            is_selected: row == cursor,
            ..ScreenRow::on_line(self.row_id(row, state), line)
        };
        self.lines(state).into_iter().map(describe).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::menu(state)
    }

    fn show_error(&mut self, error: &str) -> bool {
        self.error = Some(error.into());
        true
    }

    fn front_end_changed(&mut self) {
        self.page.front_end_changed();
    }
}

pub fn close() -> Vec<Effect> {
    vec![Effect::CloseMenu, Effect::Command(Command::GracePeriod)]
}
