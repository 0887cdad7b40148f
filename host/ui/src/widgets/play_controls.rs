//! The actions that work whether a game is running, paused or in its lobby.

use crate::input::Action;
use crate::screen::Effect;
use crate::state::AppState;
use nibbler_content::t;
use nibbler_session::{Command, Session};

pub const MAX_SPEED: f64 = 1024.0;
const SPEED_FACTOR: f64 = 4.0;

pub fn handle(action: Action, state: &AppState) -> Vec<Effect> {
    let session = &state.session;
    let set_speed = |factor: f64| {
        vec![Effect::Command(Command::SetSpeed((session.speed() * factor).clamp(1.0, MAX_SPEED)))]
    };
    let is_in = session.local_seats().next().is_some_and(|seat| session.game().is_alive(seat));
    let can_skip =
        session.are_all_out() && session.owns_clock() && session.clock().pace().hurries_rounds;
    match action {
        Action::Proceed if can_skip => vec![Effect::Command(Command::SkipRound)],
        Action::Pause if !session.owns_clock() => {
            vec![Effect::Inform(t!(state, "no-pause"))]
        }
        Action::Proceed if session.has_autopilot() => {
            vec![Effect::Command(Command::SetAutopilot(false))]
        }
        Action::Proceed if is_in => {
            vec![Effect::ReleaseKeys, Effect::Command(Command::SetAutopilot(true))]
        }
        Action::Faster if session.can_speed_up() => set_speed(SPEED_FACTOR),
        Action::Slower if session.can_speed_up() => set_speed(SPEED_FACTOR.recip()),
        _ => steering(action, session).map(Effect::Command).into_iter().collect(),
    }
}

/// The command for an action that steers a seat at this keyboard.
pub fn steering(action: Action, session: &Session) -> Option<Command> {
    let seat = |player| session.local_seats().nth(player);
    Some(Command::Steer(match action {
        Action::Steer { player, direction } => {
            nibbler_engine::Command::Press { player: seat(player)?, direction }
        }
        Action::Turn(side) => nibbler_engine::Command::Turn { player: seat(0)?, side },
        _ => return None,
    }))
}
