//! The second question before a game: whether the edges wrap.

use crate::input::{Action, Keymap};
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::mode::Speed;
use nibbler_content::options::Answers;
use nibbler_plugin_api::Panel;

pub struct ChooseWrap {
    /// The answer to the first question.
    pub speed: Speed,
}

impl Screen for ChooseWrap {
    fn phase(&self, _: &AppState) -> Phase {
        Phase::ChooseWrap
    }

    fn keymap(&self) -> Keymap {
        Keymap::Answers(&['y', 'n'])
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let Action::Choose(index) = action else { return Vec::new() };
        let answers = Answers { speed: self.speed, wraps: index == 0 };
        vec![Effect::NewGame(state.session.options().clone().into(), Some(answers))]
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let answers = [("Y", "Yes, go round"), ("N", "No, for double points")];
        let lines = answers.map(|(key, meaning)| builder.accented(key, meaning));
        Some(builder.dialog("Wrap the edges?", lines.into()))
    }

    fn buttons(&self, _: &AppState) -> Vec<Button> {
        vec![(0, Action::Choose(0)), (1, Action::Choose(1))]
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::waiting(state)
    }
}
