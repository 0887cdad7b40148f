//! A lesson and the keys, before the first game that needs them.

use crate::input::Action;
use crate::picture::{Art, Picture, Tile};
use crate::screen::{Button, Effect, Hint, Phase, Screen, ScreenKind, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::options::{GameOptions, Lesson};
use nibbler_content::theme::ColorRole;
use nibbler_content::{t, twists};
use nibbler_plugin_api::{Line, Panel, Rect, Size};

/// In a lower room, the keys have a page of their own.
const MIN_HEIGHT_FOR_ONE_PAGE: f32 = 14.0;
const MIN_HEIGHT_FOR_CARD: f32 = 22.0;

struct Intro {
    lesson: Lesson,
    options: Box<GameOptions>,
    has_turned_page: bool,
}

pub fn intro(lesson: Lesson, options: Box<GameOptions>) -> Box<dyn Screen> {
    Box::new(Intro { lesson, options, has_turned_page: false })
}

impl Intro {
    fn has_keys(&self) -> bool {
        !matches!(self.lesson, Lesson::Twist(_))
    }

    fn is_last_page(&self, state: &AppState) -> bool {
        !self.has_keys()
            || self.has_turned_page
            || state.room.size.height >= MIN_HEIGHT_FOR_ONE_PAGE
    }

    /// All the lines above the button.
    fn lines(&self, state: &AppState) -> Vec<Line> {
        let builder = state.panel_builder();
        let GameOptions { mode, people, .. } = *self.options;
        let mut lines = Vec::new();
        if !self.has_turned_page {
            let [_, goal, lesson] = self.lesson.texts(&state.language);
            lines.push(builder.sentence(&goal, ColorRole::Text));
            lines.extend(lesson.lines().map(|it| builder.sentence(it, ColorRole::Dim)));
            lines.push(builder.gap());
        }
        if self.has_keys() && self.is_last_page(state) {
            lines.extend(key_hints::how_to_steer(state, mode, people.max(1)));
            lines.push(builder.gap());
        }
        lines
    }
}

impl Screen for Intro {
    fn id(&self) -> &'static str {
        "intro"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match action {
            Action::Confirm | Action::Proceed if self.is_last_page(state) => vec![
                Effect::Pop,
                Effect::Taught(self.lesson),
                Effect::NewGame(self.options.clone(), None),
            ],
            Action::Confirm | Action::Proceed => {
                self.has_turned_page = true;
                vec![Effect::Highlight(None)]
            }
            Action::Back => vec![Effect::Pop],
            _ => Vec::new(),
        }
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let mut lines = self.lines(state);
        let button = if self.is_last_page(state) { "ready" } else { "next" };
        lines.push(builder.sentence(&t!(state, button), ColorRole::Text));
        let [title, ..] = self.lesson.texts(&state.language);
        let position = if self.picture(state).is_some() { 0.7 } else { 0.5 };
        Some(Panel { position, ..builder.dialog(&title, lines) })
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let Lesson::Twist(twist) = self.lesson else { return None };
        let Size { width, height } = state.room.size;
        let card = Tile {
            rect: Rect::new(((width - 4.0) / 2.0).floor(), (height * 0.15).floor(), 4.0, 5.0),
            art: Art::Twist(twist),
            caption: twists::title(twist, &state.language),
            is_selected: false,
            is_marked: false,
        };
        let picture = Picture { tiles: vec![card], hides_demo: true, ..Picture::default() };
        (height >= MIN_HEIGHT_FOR_CARD).then_some(picture)
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        let id = if self.is_last_page(state) { "start" } else { "next" };
        vec![Button { id, line: self.lines(state).len(), action: Action::Confirm }]
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let start = key_hints::clickable(state, "Enter", "hint-start", &[Action::Confirm]);
        vec![start, key_hints::back(state)]
    }
}
