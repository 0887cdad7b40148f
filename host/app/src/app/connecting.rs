//! Hosts or joins a network game from the menu.

use super::App;
use crate::error::Error;
use crate::network::{Connecting, Participant, parse_code};
use nibbler_content::options::Autopilot;
use nibbler_content::t;
use nibbler_net::Endpoint;
use nibbler_session::Command;
use nibbler_ui::{Effect, NetworkRequest, screens};

#[derive(Default)]
pub struct Connection {
    pending: Option<Connecting>,
    /// The autopilot that the shell has asked for in a game that is yet to be joined.
    autopilot: Option<Autopilot>,
}

impl Connection {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }
}

impl App {
    /// Opens the page for joining a game, with all but the code filled in.
    pub fn ask_for_code(
        &mut self,
        address: &Endpoint,
        is_spectator: bool,
        autopilot: Option<Autopilot>,
    ) {
        self.connection.autopilot = autopilot;
        self.carry_out(screens::ask_for_code(address.to_string(), is_spectator, &self.state));
    }

    /// Joins from the title screen. After a failure the page for joining stays, to try again.
    pub fn join(&mut self, address: String, code: String) {
        for effect in screens::join_at_once(address, code, &self.state) {
            self.carry_out(effect);
        }
    }

    pub(super) fn connect(&mut self, request: NetworkRequest) -> Result<(), Error> {
        if self.state.session.clock().pace().ticks_by_step {
            return Err(Error::NoClock);
        }
        if self.connection.is_pending() {
            return Ok(());
        }
        let participant = |is_spectator| Participant {
            name: self.state.settings.name.clone(),
            autopilot: self.connection.autopilot.unwrap_or_default(),
            is_spectator,
        };
        let endpoint = |text: &String| Endpoint::parse(text).map_err(Error::WrongAddress);
        let checked = |text: &String| parse_code(text).map_err(Error::WrongCode);
        let connecting = match request {
            NetworkRequest::Host { game, address, code, serves_page } => {
                let options = game.finish(&self.backends.files)?;
                let address =
                    Some(&address).filter(|it| !it.is_empty()).map(endpoint).transpose()?;
                let code = Some(&code).filter(|it| !it.is_empty()).map(checked).transpose()?;
                Connecting::host(
                    options,
                    address,
                    code,
                    participant(false),
                    &self.backends,
                    &self.store,
                )?
                .awaiting_ready()
                .serving_page(serves_page)
            }
            NetworkRequest::Join { address, code, is_spectator } => {
                let host = endpoint(&address)?;
                let code = checked(&code)?;
                let guest = participant(is_spectator);
                self.inform(&t!(self.state, "joining", address = address));
                Connecting::join(host, code, guest, &self.backends, &mut self.store)?
            }
        };
        self.connection.pending = Some(connecting);
        Ok(())
    }

    /// Goes on to the network game, once its server has answered.
    pub(super) fn poll_connection(&mut self) {
        let Some(result) = self.connection.pending.as_mut().and_then(|it| it.poll().transpose())
        else {
            return;
        };
        self.connection.cancel();
        self.output.mark_changed();
        if let Err(error) = result.and_then(|source| self.open(source)) {
            self.show_error(&error.explain(&self.state.language));
        } else if self.connection.autopilot.take().is_some() {
            self.carry_out(Effect::Command(Command::SetAutopilot(true)));
        }
    }
}
