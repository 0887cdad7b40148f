//! Hosts or joins a network game from the menu.

use super::Game;
use crate::app::network::{self, Participant};
use crate::cli::{Endpoint, parse_code};
use crate::error::Error;
use nibbler_content::options::Autopilot;
use nibbler_session::{Command, GameSource};
use nibbler_ui::{Effect, NetworkRequest, screens};
use std::sync::mpsc::{Receiver, channel};

/// A host may take seconds to answer, so another thread waits for it.
pub type Joining = Receiver<Result<GameSource, Error>>;

impl Game {
    /// Opens the page for joining a game, with all but the code filled in.
    pub fn ask_for_code(
        &mut self,
        address: &Endpoint,
        is_spectator: bool,
        autopilot: Option<Autopilot>,
    ) {
        self.network_autopilot = autopilot;
        self.carry_out(screens::ask_for_code(address.to_string(), is_spectator, &self.state));
    }

    pub(super) fn connect(&mut self, request: NetworkRequest) -> Result<(), Error> {
        if self.state.session.clock().is_lockstep() {
            return Err(Error::Entry(
                "A network game runs by the clock: leave out --lockstep".into(),
            ));
        }
        let (name, autopilot) =
            (self.state.settings.name.clone(), self.network_autopilot.unwrap_or_default());
        let wrong =
            |what| move |advice: &str| Error::Entry(format!("The {what} is wrong: {advice}"));
        let endpoint = |text: &String| Endpoint::parse(text).map_err(wrong("address"));
        let checked = |text: &String| parse_code(text).map_err(wrong("code"));
        match request {
            NetworkRequest::Host { options, address, code } => {
                let bind = Some(&address).filter(|it| !it.is_empty()).map(endpoint).transpose()?;
                let code = Some(&code).filter(|it| !it.is_empty()).map(checked).transpose()?;
                let owner = Participant { name, autopilot, is_spectator: false };
                self.open(network::host(*options, &self.outside_bots, bind, code, owner)?)
            }
            NetworkRequest::Join { .. } if self.joining.is_some() => Ok(()),
            NetworkRequest::Join { address, code, is_spectator } => {
                let participant = Participant { name, autopilot, is_spectator };
                let join = network::prepare_to_join(
                    endpoint(&address)?,
                    checked(&code)?,
                    participant,
                    &mut self.store,
                );
                let (sender, joining) = channel();
                std::thread::spawn(move || _ = sender.send(join()));
                self.joining = Some(joining);
                self.inform(&format!("Joining {address}..."));
                Ok(())
            }
        }
    }

    /// Goes on to the game that is being joined, once the host has answered.
    pub(super) fn finish_joining(&mut self) {
        let Some(result) = self.joining.as_ref().and_then(|it| it.try_recv().ok()) else { return };
        self.joining = None;
        self.revision += 1;
        if let Err(error) = result.and_then(|source| self.open(source)) {
            self.show_error(&error.to_string());
        } else if self.network_autopilot.take().is_some() {
            self.carry_out(Effect::Command(Command::SetAutopilot(true)));
        }
    }
}
