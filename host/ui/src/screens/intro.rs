//! A mode's goal and keys, before the first game of it that is chosen on the title screen.

use crate::input::Action;
use crate::screen::{Button, Effect, Hint, Phase, Screen, ScreenKind, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::{Line, Panel};

/// In a lower room, the keys have a page of their own.
const MIN_HEIGHT_FOR_ONE_PAGE: f32 = 14.0;

struct Intro {
    options: Box<GameOptions>,
    has_turned_page: bool,
}

pub fn intro(options: Box<GameOptions>) -> Box<dyn Screen> {
    Box::new(Intro { options, has_turned_page: false })
}

impl Intro {
    fn shows_keys(&self, state: &AppState) -> bool {
        self.has_turned_page || state.room.size.height >= MIN_HEIGHT_FOR_ONE_PAGE
    }

    /// All the lines above the button.
    fn lines(&self, state: &AppState) -> Vec<Line> {
        let builder = state.panel_builder();
        let GameOptions { mode, people, .. } = *self.options;
        let mut lines = Vec::new();
        if !self.has_turned_page {
            lines.push(builder.sentence(&mode.goal(&state.language), ColorRole::Text));
            let lesson = mode.lesson(&state.language);
            lines.extend(lesson.lines().map(|it| builder.sentence(it, ColorRole::Dim)));
            lines.push(builder.gap());
        }
        if self.shows_keys(state) {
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
            Action::Confirm | Action::Proceed if self.shows_keys(state) => vec![
                Effect::Pop,
                Effect::Taught(self.options.mode),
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
        let button = if self.shows_keys(state) { "ready" } else { "next" };
        lines.push(builder.sentence(&t!(state, button), ColorRole::Text));
        Some(builder.dialog(&self.options.mode.title(&state.language), lines))
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        let id = if self.shows_keys(state) { "start" } else { "next" };
        vec![Button { id, line: self.lines(state).len(), action: Action::Confirm }]
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let start = key_hints::clickable(state, "Enter", "hint-start", &[Action::Confirm]);
        vec![start, key_hints::back(state)]
    }
}
