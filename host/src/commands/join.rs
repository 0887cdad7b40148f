//! `nibbler join`.

use super::launch;
use crate::app::network::{self, Participant};
use crate::app::{self, Game};
use crate::cli::JoinArguments;
use crate::error::Error;
use nibbler_platform::streams;
use std::io::IsTerminal;

pub fn run(JoinArguments { address, code, spectate, rest }: JoinArguments) -> Result<(), Error> {
    let (autopilot, mut environment) = (rest.autopilot.name, launch::environment(&rest.front_end)?);
    let Some(code) = code else {
        let mut game = Game::new(app::demo(), environment, false)?;
        game.ask_for_code(&address, spectate, autopilot);
        let has_played = launch::play(game, &rest.front_end)?;
        return if has_played { Ok(()) } else { Err(Error::NotJoined) };
    };
    let participant = Participant {
        name: environment.settings.name.clone(),
        autopilot: autopilot.unwrap_or_default(),
        is_spectator: spectate,
    };
    if std::io::stderr().is_terminal() {
        streams::print_to_stderr(&format!("Joining {address}..."));
    }
    let source = network::prepare_to_join(address, code, participant, &mut environment.store)()?;
    launch::play(Game::new(source, environment, autopilot.is_some())?, &rest.front_end).map(drop)
}
