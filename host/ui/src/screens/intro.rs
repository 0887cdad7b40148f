//! A mode's goal and keys, before the first game of it that is chosen on the title screen.

use crate::input::Action;
use crate::screen::{Button, Effect, Hint, Phase, Screen, ScreenKind, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::options::GameOptions;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::{Line, Panel};

struct Intro(Box<GameOptions>);

pub fn intro(options: Box<GameOptions>) -> Box<dyn Screen> {
    Box::new(Intro(options))
}

impl Intro {
    /// All the lines above the button.
    fn lines(&self, state: &AppState) -> Vec<Line> {
        let builder = state.panel_builder();
        let GameOptions { mode, people, .. } = *self.0;
        let mut lines = vec![builder.sentence(mode.info().goal, ColorRole::Text)];
        lines.extend(mode.info().lessons.iter().map(|it| builder.sentence(it, ColorRole::Dim)));
        lines.push(builder.gap());
        let keys = key_hints::for_steering(state.bindings(), mode, people.max(1));
        lines.extend(keys.iter().map(|hint| builder.accented(&hint.keys, hint.meaning)));
        lines.push(builder.gap());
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

    fn handle(&mut self, action: Action, _: &AppState) -> Vec<Effect> {
        match action {
            Action::Confirm | Action::Proceed => {
                vec![
                    Effect::Pop,
                    Effect::Taught(self.0.mode),
                    Effect::NewGame(self.0.clone(), None),
                ]
            }
            Action::Back => vec![Effect::Pop],
            _ => Vec::new(),
        }
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let mut lines = self.lines(state);
        lines.push(builder.sentence("I am ready", ColorRole::Text));
        Some(builder.dialog(self.0.mode.info().title, lines))
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        vec![Button { id: "start", line: self.lines(state).len(), action: Action::Confirm }]
    }

    fn hints(&self, _: &AppState) -> Vec<Hint> {
        let start = key_hints::clickable("Enter", "start", &[Action::Confirm]);
        vec![start, key_hints::clickable("Esc", "back", &[Action::Back])]
    }
}
