//! A game that is paused.

use crate::input::Action;
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::{dialogs, key_hints, play_controls};
use nibbler_content::keys::Control;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::Panel;
use nibbler_session::Command;

pub struct Paused;

impl Screen for Paused {
    fn id(&self) -> &'static str {
        "paused"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Paused
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match (action, play_controls::steering(action, &state.session)) {
            (Action::Pause, _) => vec![Effect::Pop, Effect::Command(Command::ResumeAfterTick)],
            (_, Some(steer)) => {
                vec![Effect::Pop, Effect::Command(Command::ResumeNow), Effect::Command(steer)]
            }
            _ => play_controls::handle(action, state),
        }
    }

    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let id = if state.uses_touch { "menu-resume" } else { "paused-note" };
        let text = t!(state, id, key = key_hints::key(state, Control::Pause));
        let dialog =
            builder.dialog(&t!(state, "paused"), vec![builder.sentence(&text, ColorRole::Text)]);
        dialogs::too_small(state, viewport)
            .or(Some(dialogs::clear_of_player(dialog, state, viewport)))
    }

    fn buttons(&self, _: &AppState) -> Vec<Button> {
        vec![Button { id: "resume", line: 0, action: Action::Pause }]
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::steering_and_basics(state)
    }
}
