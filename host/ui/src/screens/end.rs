//! The end of a game or a round.

use super::global::restart;
use crate::input::Action;
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU, RESTART};
use crate::widgets::results;
use nibbler_content::t;
use nibbler_plugin_api::{Line, Panel};
use nibbler_session::{Command, NetworkStatus};

pub struct End;

impl Screen for End {
    fn id(&self) -> &'static str {
        "end"
    }

    fn phase(&self, state: &AppState) -> Phase {
        results::phase(state)
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match action {
            Action::Proceed | Action::Confirm if state.session.game().is_finished() => {
                restart(state)
            }
            Action::Proceed | Action::Confirm => vec![Effect::Command(Command::NextRound)],
            _ => Vec::new(),
        }
    }

    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel> {
        let next = match (state.session.network(), state.session.game().is_finished()) {
            (None, false) => results::proceed_line(state, &t!(state, "hint-next-round")),
            (None, true) => results::proceed_line(state, &t!(state, "hint-play-again")),
            (Some(_), false) => {
                state.panel_builder().field(&t!(state, "next"), t!(state, "hint-next-round"))
            }
            (Some(network), true) => rematch_line(state, network),
        };
        results::dialog(state, viewport, next)
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        results::buttons(state)
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        match state.session.network() {
            Some(_) => key_hints::waiting(state),
            None => key_hints::bound(state, &[DISPLAY, MENU, RESTART]),
        }
    }
}

fn rematch_line(state: &AppState, NetworkStatus { roster, seat, .. }: NetworkStatus) -> Line {
    let present = || roster.seats.iter().flatten().filter(|person| person.ping_ms.is_some());
    let ready = present().filter(|person| person.wants_rematch).count();
    let votes = t!(state, "rematch", ready = ready, count = present().count());
    match seat.and_then(|seat| roster.seats.get(seat)?.as_ref()) {
        Some(own) if !own.wants_rematch => results::proceed_line(state, &votes),
        _ => state.panel_builder().field(&t!(state, "next"), votes),
    }
}
