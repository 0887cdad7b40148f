//! `nibbler join`.

use super::launch;
use crate::cli::JoinArguments;
use crate::error::Error;
use nibbler_app::network::{Connecting, Participant};
use nibbler_app::{App, title_screen};
use nibbler_platform::streams;
use std::io::IsTerminal;

pub fn run(JoinArguments { address, code, spectate, rest }: JoinArguments) -> Result<(), Error> {
    let autopilot = rest.autopilot.name;
    let mut environment = launch::environment(&rest.front_end)?;
    let Some(code) = code else {
        let mut app = App::new(title_screen(), environment, false)?;
        app.ask_for_code(&address, spectate, autopilot);
        let has_played = launch::play(app, &rest.front_end)?;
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
    let source = launch::connect(Connecting::join(
        address,
        code,
        participant,
        &environment.backends,
        &mut environment.store,
    )?)?;
    launch::play(App::new(source, environment, autopilot.is_some())?, &rest.front_end).map(drop)
}
