//! `nibbler host`.

use super::launch::{self, Streams};
use crate::cli::{HostArguments, PlayArguments};
use crate::error::Error;
use crate::shell::{self, OutsideBots};
use nibbler_app::App;
use nibbler_app::network::{Connecting, Participant};
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_platform::streams;
use nibbler_session::FRAME;

pub fn run(HostArguments { bind, code, dedicated, web, play }: HostArguments) -> Result<(), Error> {
    let PlayArguments { game, front_end } = play;
    let autopilot = game.autopilot.name;
    let mut environment = launch::environment(&front_end)?;
    let outside = game.outside.clone();
    let options =
        GameOptions::new(with_network_defaults(game.into()), &environment.backends.files)?;
    environment.backends.outside_bots =
        Some(Box::new(OutsideBots::start(&outside, &options, true)?));
    let owner = Participant {
        name: environment.settings.name.clone(),
        autopilot: autopilot.unwrap_or_default(),
        is_spectator: dedicated,
    };
    let is_new_code = code.is_none();
    let source = launch::connect(
        Connecting::host(options, bind, code, owner, &environment.backends, &environment.store)?
            .serving_page(web),
    )?;
    let app = App::new(source, environment, autopilot.is_some())?;
    let invitation = app.state().session.network().map(|network| network.invitation);
    if let Some(invitation) = invitation {
        streams::print_to_stderr(&format!("Friends join with: {}", invitation.command()));
        if web {
            let address = &invitation.address;
            streams::print_to_stderr(&format!("Or in a browser: http://{address}/#join=CODE"));
        }
        // A code that the host has chosen is known already, and standard error may be a log.
        if let Some(code) = invitation.code.as_ref().filter(|_| is_new_code) {
            streams::print_to_stderr(&format!("The code is: {code}"));
        }
    }
    if !dedicated {
        return launch::play(app, &front_end).map(drop);
    }
    let outputs = launch::open_outputs(&front_end, Vec::new(), &app.state().settings)?;
    let mut streams = Streams::take_over(outputs, &front_end)?;
    shell::run_dedicated(app, streams.begin()?)
}

fn with_network_defaults(mut given: PartialOptions) -> PartialOptions {
    let mode = given.mode.get_or_insert(Mode::Versus).info();
    let free_seats = mode.seats.end().saturating_sub(given.bots.unwrap_or(0) + given.outside_bots);
    given.players.get_or_insert(free_seats.clamp(1, 2));
    // A server has no frames, so its ticks need a length.
    given.tick_ms = given.tick_ms.map(|ms| if ms == 0 { FRAME.as_millis() as u32 } else { ms });
    given
}
