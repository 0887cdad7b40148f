//! A game that a server runs, perhaps one in this very process.
//!
//! Its ticks go by the network's clock, which no pause of the session's clock stops.

use super::interface::{Driver, Invitation, NetworkStatus};
use crate::command::Command;
use crate::event::SessionEvent;
use crate::state::SessionState;
use nibbler_content::options::{Autopilot, GameOptions};
use nibbler_engine::{AnyGame, Entry};
use nibbler_net::{Client, ClientError, ClientEvent, Controller, JoinedGame, Recording, Server};
use nibbler_storage::Store;
use nibbler_storage::identity::Identity;
use nibbler_storage::replay::Header;
use std::ops::Range;
use std::time::Duration;

/// Longer than at one keyboard, since the last to join may still be opening a window.
pub const NETWORK_COUNTDOWN: Duration = Duration::from_millis(2100);

/// A datagram cannot end a front end's wait, so the wait is this short while one is overdue.
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(2);
const IDLE_POLL_INTERVAL: Duration = Duration::from_millis(25);
/// The player is told when nothing has come from the server for this long.
const SILENCE_WARNING: Duration = Duration::from_millis(700);

/// A connection to a server, and what this player brings to it.
pub struct NetworkGame {
    pub client: Client,
    pub invitation: Invitation,
    pub autopilot: Autopilot,
    pub hosting: Option<Hosting>,
    /// Held so that no other game joins under the same identity.
    pub identity: Option<Identity>,
}

/// The server of a game that this process hosts.
pub struct Hosting {
    pub server: Server,
    /// The options that go into the replays.
    pub options: GameOptions,
    /// The browser's game is served for as long as this lives.
    pub page: Option<Box<dyn Send>>,
}

pub struct RemoteDriver {
    network: NetworkGame,
    predicted: Option<AnyGame>,
    countdown: Option<u32>,
    is_server_silent: bool,
}

impl RemoteDriver {
    pub fn new(network: NetworkGame) -> Self {
        Self { network, predicted: None, countdown: None, is_server_silent: false }
    }

    fn keep_recordings(&self, store: &mut Store) {
        let Some(Hosting { server, options, .. }) = &self.network.hosting else { return };
        for Recording { setup, names, tape, outcome } in server.take_recordings() {
            let header = Header::new(options, setup, names, &*store.system);
            store.keep_replay(&header, &tape, &outcome);
        }
    }

    fn update_timers(&mut self, state: &mut SessionState) {
        let client = &self.network.client;
        let first_tick =
            client.time_to_next_step().filter(|_| state.playthrough.game().tick() == 0);
        let count = |left: Duration| (3.0 * left.div_duration_f32(NETWORK_COUNTDOWN)).ceil();
        let countdown = first_tick.map(|left| count(left).min(3.0) as u32).filter(|&it| it > 0);
        let is_silent = client.time_since_last_packet() > SILENCE_WARNING;
        if (countdown, is_silent) != (self.countdown, self.is_server_silent) {
            self.countdown = countdown;
            self.is_server_silent = is_silent;
            state.events.push(SessionEvent::Changed);
        }
    }
}

impl Driver for RemoteDriver {
    fn local_seats(&self, _: &SessionState) -> Range<usize> {
        self.network.client.seat().map_or(0..0, |seat| seat..seat + 1)
    }

    fn next_update(&self, state: &SessionState) -> Option<Duration> {
        let wait = self.network.client.time_to_next_event().filter(|_| !self.is_server_silent);
        Some(state.clock.now() + wait.unwrap_or(IDLE_POLL_INTERVAL).max(MIN_POLL_INTERVAL))
    }

    fn update(&mut self, state: &mut SessionState, store: &mut Store) -> Result<bool, ClientError> {
        self.keep_recordings(store);
        let previous = self.network.client.roster().clone();
        let event = self.network.client.next_event()?;
        self.update_timers(state);
        match event {
            None => return Ok(false),
            Some(ClientEvent::Roster) => {
                state.events.push(SessionEvent::RosterChanged { previous });
                return Ok(true);
            }
            Some(ClientEvent::Game(joined)) => replace_game(*joined, state),
            Some(ClientEvent::Step(tape)) => tape.entries().for_each(|it| apply(it, state)),
            Some(ClientEvent::Predicted) => {
                state.clock.start_motion(state.tick_length());
                state.events.push(SessionEvent::Changed);
            }
        }
        self.network.client.verify_checksum(&state.playthrough);
        self.predicted = self.network.client.predict(&state.playthrough);
        Ok(true)
    }

    fn submit(&mut self, entry: Entry, _: &mut SessionState, _: &mut Store) {
        let NetworkGame { client, autopilot, .. } = &mut self.network;
        match (entry, autopilot) {
            (Entry::Command(command), _) => client.send_command(command),
            (Entry::BotControl { is_on: false, .. }, _) => {
                client.set_controller(Controller::Player)
            }
            (Entry::BotControl { .. }, Autopilot::Greedy) => {
                client.set_controller(Controller::Greedy)
            }
            (Entry::BotControl { .. }, Autopilot::Best) => client.set_controller(Controller::Best),
            (Entry::BotControl { .. }, Autopilot::Master) => {
                client.set_controller(Controller::Master)
            }
            (Entry::NextRound | Entry::Tick, _) => {}
        }
    }

    fn command(&mut self, command: Command, _: &mut SessionState) {
        match command {
            Command::Rematch => self.network.client.ask_for_rematch(),
            Command::SetReady(is_ready) => self.network.client.set_ready(is_ready),
            _ => {}
        }
    }

    /// The server stops first, so that the game in progress is among its recordings.
    fn finish(&mut self, _: &SessionState, store: &mut Store) {
        if let Some(hosting) = &mut self.network.hosting {
            hosting.server.stop();
        }
        self.keep_recordings(store);
    }

    fn owns_clock(&self) -> bool {
        false
    }

    /// What the player has asked for counts, although the server may not have confirmed it yet.
    fn has_autopilot(&self, _: usize, _: &SessionState) -> bool {
        self.network.client.controller() != Controller::Player
    }

    fn countdown(&self, _: &SessionState) -> Option<u32> {
        self.countdown
    }

    fn predicted_game(&self) -> Option<&AnyGame> {
        self.predicted.as_ref()
    }

    fn network(&self) -> Option<NetworkStatus<'_>> {
        let NetworkGame { client, invitation, hosting, .. } = &self.network;
        Some(NetworkStatus {
            roster: client.roster(),
            seat: client.seat(),
            invitation,
            is_hosting: hosting.is_some(),
            is_server_silent: self.is_server_silent,
            is_desynced: client.is_desynced(),
        })
    }
}

fn apply(entry: Entry, state: &mut SessionState) {
    if state.apply(entry).is_new_board {
        state.clock.end_motion();
    } else if entry == Entry::Tick {
        state.clock.start_motion(state.tick_length());
    }
}

fn replace_game(JoinedGame { playthrough, people, .. }: JoinedGame, state: &mut SessionState) {
    state.options = GameOptions::from_remote_game(playthrough.game(), people);
    state.playthrough = playthrough;
    state.clock.end_motion();
    state.events.push(SessionEvent::RoundStarted);
}
