//! The mock system crash after the special food is eaten.

use crate::input::{Action, Keymap};
use crate::screen::{Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use nibbler_content::theme::{ColorRole, TextKey};
use nibbler_plugin_api::{Color, Panel};
use std::time::Duration;

/// A steering key that was on its way must not dismiss the screen before it is seen.
const STEERING_IGNORED_FOR: Duration = Duration::from_millis(700);

pub struct Crash {
    since: Duration,
}

impl Crash {
    pub fn new(now: Duration) -> Self {
        Self { since: now }
    }
}

impl Screen for Crash {
    fn id(&self) -> &'static str {
        "crash"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Crash
    }

    fn keymap(&self) -> Keymap {
        Keymap::AnyKey
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let clock = state.session.clock();
        let is_stray = matches!(action, Action::Steer { .. } | Action::Turn(_))
            && clock.is_within(STEERING_IGNORED_FOR, self.since);
        if is_stray { Vec::new() } else { vec![Effect::Pop] }
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let theme = state.theme();
        let builder = state.panel_builder();
        let (story, advice) = (state.theme_text(TextKey::Crash), state.key_note("any-key"));
        let texts = story.lines().chain(["", &advice]);
        let lines = texts.map(|text| builder.colored(text, "", Color::WHITE)).collect();
        let dialog = builder.dialog(&state.theme_text(TextKey::CrashTitle), lines);
        Some(Panel { background: theme.color(ColorRole::Crash), accent: Color::WHITE, ..dialog })
    }

    fn hints(&self, _: &AppState) -> Vec<Hint> {
        Vec::new()
    }

    fn backdrop(&self) -> Option<ColorRole> {
        Some(ColorRole::Crash)
    }
}
