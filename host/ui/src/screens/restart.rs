//! What starting again means for each kind of session.

use super::replay;
use crate::screen::Effect;
use crate::state::AppState;
use nibbler_session::Command;

pub fn restart(state: &AppState) -> Vec<Effect> {
    let session = &state.session;
    match (session.playback(), session.network()) {
        _ if session.is_demo() => Vec::new(),
        (Some(_), _) => replay::rewind(),
        (_, Some(_)) if session.game().is_finished() => vec![Effect::Command(Command::Rematch)],
        (_, Some(_)) => {
            vec![Effect::Inform("A network game cannot be started again until it is over".into())]
        }
        _ => {
            let new_game = Effect::NewGame(session.options().clone().into(), None);
            vec![Effect::Command(Command::GiveUp), new_game]
        }
    }
}
