//! The end of a game or a round.

use super::global::restart;
use crate::input::{Action, Keymap};
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU, RESTART};
use crate::widgets::{results, sharing};
use nibbler_content::level::{self, CHALLENGES_PER_WORLD, NamedLevel};
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_engine::Status;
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

    fn keymap(&self) -> Keymap {
        Keymap::Answers(&sharing::KEYS)
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match action {
            Action::Choose(index) => self.handle(Action::Shortcut(sharing::KEYS[index]), state),
            Action::Shortcut(key) => Vec::from_iter(sharing::take_offer(key, state)),
            Action::Proceed | Action::Confirm if let Some(level) = next_challenge(state) => {
                vec![Effect::NewGame(GameOptions::on_level(level.clone()).into(), None)]
            }
            Action::Proceed | Action::Confirm if state.session.game().is_finished() => {
                restart(state)
            }
            Action::Proceed | Action::Confirm => vec![Effect::Command(Command::NextRound)],
            _ => Vec::new(),
        }
    }

    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel> {
        let next = match (state.session.network(), state.session.game().is_finished()) {
            _ if next_challenge(state).is_some() => {
                results::proceed_line(state, &t!(state, "hint-next-challenge"))
            }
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

/// The challenge after one that has earned stars, if its world is open.
fn next_challenge(state: &AppState) -> Option<&'static NamedLevel> {
    let session = &state.session;
    let records = session.records().filter(|records| records.stars.is_some())?;
    let next = session.options().level.as_ref()?.challenge_index()? + 1;
    let is_open = next / CHALLENGES_PER_WORLD < records.unlocked[1].worlds;
    level::challenges().get(next).filter(|_| is_open && session.game().status() == Status::Won)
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
