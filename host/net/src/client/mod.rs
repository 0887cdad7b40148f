//! The client. The shell keeps the connection alive, and the game polls for events.

pub(crate) mod connection;
mod error;
mod handshake;
#[cfg(test)]
mod tests;
mod tick_clock;
mod transport;

pub use error::ClientError;
pub use handshake::Handshake;

use crate::link::RESEND_INTERVAL;
use crate::message::{self, Action, MAX_ACTIONS, TimedAction, Welcome};
use crate::{Controller, Roster};
use connection::{Received, ServerConnection};
use nibbler_backend::Network;
use nibbler_engine::{AnyGame, Command, MAX_SEATS, Playthrough, Setup, Tape};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tick_clock::TickClock;

/// A game that replaces the client's current one.
pub struct JoinedGame {
    pub setup: Setup,
    pub playthrough: Playthrough,
    /// The number of people. People have the first seats, and bots the rest.
    pub people: usize,
}

pub enum ClientEvent {
    Game(Box<JoinedGame>),
    /// The caller applies these entries, and then calls [`Client::verify_checksum`].
    Step(Tape),
    /// The prediction has advanced, though no step has arrived.
    Predicted,
    Roster,
}

pub struct Client {
    network: Arc<dyn Network>,
    connection: Arc<Mutex<ServerConnection>>,
    seat: Option<usize>,
    roster: Roster,
    tick_clock: TickClock,
    /// The number of steps returned to the game, and the number that may be returned so far.
    confirmed: u32,
    allowed: u32,
    checksum: Option<u32>,
    is_desynced: bool,
    resyncs: u32,
    /// Whether the last tick of the clock brought a step.
    has_stepped: bool,
    /// The actions that no confirmed step includes yet, and the number of actions before them.
    actions: VecDeque<TimedAction>,
    processed: u32,
}

impl Client {
    /// Takes the handshake on, and returns the client once the server has sent its welcome.
    pub fn poll_handshake(
        handshake: &mut Handshake,
    ) -> Result<Option<(Self, JoinedGame)>, ClientError> {
        handshake.poll_connection()?.map(Self::start).transpose()
    }

    fn start(mut connection: ServerConnection) -> Result<(Self, JoinedGame), ClientError> {
        let Some(Received::Welcome(welcome)) = connection.inbox.pop_front() else {
            return Err(ClientError::NoAnswer);
        };
        let mut client = Self {
            network: connection.params.network.clone(),
            roster: connection.roster.clone(),
            connection: Arc::new(connection.into()),
            seat: None,
            tick_clock: TickClock::new(Duration::MAX),
            confirmed: 0,
            allowed: 0,
            checksum: None,
            is_desynced: false,
            resyncs: 0,
            has_stepped: false,
            actions: VecDeque::new(),
            processed: 0,
        };
        let joined = client.apply_welcome(*welcome)?;
        let connection = Arc::downgrade(&client.connection);
        let keep_alive = move || {
            let connection = connection.upgrade()?;
            let mut connection = lock(&connection);
            connection.poll();
            Some((connection.socket.clone(), RESEND_INTERVAL / 2))
        };
        let started = client.network.keep_calling("client", Box::new(keep_alive));
        started.map_err(ClientError::Unreachable)?;
        Ok((client, joined))
    }

    /// This client's seat, or `None` for a spectator.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How often a checksum has differed, so that the client has asked for a snapshot.
    pub fn resyncs(&self) -> u32 {
        self.resyncs
    }

    /// True from a checksum mismatch until the snapshot arrives.
    pub fn is_desynced(&self) -> bool {
        self.is_desynced
    }

    pub fn time_since_last_packet(&self) -> Duration {
        self.network.now() - lock(&self.connection).last_received_at
    }

    /// The time until the next step should arrive, if a round is running or about to.
    pub fn time_to_next_step(&self) -> Option<Duration> {
        Some(self.tick_clock.arrival(self.confirmed.into())? - self.network.now())
    }

    /// The time until [`Client::next_event`] should be called again.
    pub fn time_to_next_event(&self) -> Option<Duration> {
        Some(self.tick_clock.next_due(self.confirmed)? - self.network.now())
    }

    /// Returns the next event. An error is returned only after all events that arrived before it.
    pub fn next_event(&mut self) -> Result<Option<ClientEvent>, ClientError> {
        let connection = self.connection.clone();
        let mut connection = lock(&connection);
        for forecast in connection.forecasts.drain(..) {
            self.tick_clock.set_forecast(forecast);
        }
        self.tick_clock.set_round_trip(connection.round_trip.unwrap_or_default());
        if connection.roster != self.roster {
            self.roster = connection.roster.clone();
            return Ok(Some(ClientEvent::Roster));
        }
        let horizon = self.tick_clock.horizon(self.confirmed);
        let has_ticked = self.tick_clock.advance(self.network.now());
        if !self.tick_clock.predicts() || connection.failure.is_some() {
            self.allowed = u32::MAX;
        } else if has_ticked {
            // A step that arrives between ticks waits for the next tick, or the animation would
            // jump.
            self.allowed =
                self.tick_clock.passed().clamp(0, connection.input.received.into()) as u32;
        }
        // The start of a round does not wait for the clock, because it precedes the first tick by a
        // whole countdown.
        let is_due = |client: &Self, message: &Received| match message {
            Received::Step(step) => {
                client.is_desynced || client.confirmed < client.allowed || step.entries.ticks() == 0
            }
            Received::Welcome(_) => true,
        };
        while let Some(message) = connection.inbox.pop_front_if(|message| is_due(self, message)) {
            match message {
                Received::Welcome(welcome) => {
                    return Ok(Some(ClientEvent::Game(self.apply_welcome(*welcome)?.into())));
                }
                Received::Step(_) if self.is_desynced => {}
                Received::Step(step) => {
                    let processed = (step.processed.saturating_sub(self.processed) as usize)
                        .min(self.actions.len());
                    self.processed += self.actions.drain(..processed).count() as u32;
                    self.confirmed = self.confirmed.saturating_add(1);
                    self.checksum = Some(step.checksum);
                    self.has_stepped = true;
                    return Ok(Some(ClientEvent::Step(step.entries)));
                }
            }
        }
        if let Some(failure) = connection.failure.take() {
            return Err(failure);
        }
        let has_moved = has_ticked && self.tick_clock.horizon(self.confirmed) > horizon;
        if has_moved {
            self.has_stepped = false;
        }
        Ok(has_moved.then_some(ClientEvent::Predicted))
    }

    /// Compares the game with the server's after a step, and asks for a snapshot if the two differ.
    pub fn verify_checksum(&mut self, playthrough: &Playthrough) {
        // A pickup can slow the game down.
        self.tick_clock.length = playthrough.game().tick_length();
        if self.checksum.take().is_some_and(|checksum| checksum != message::checksum(playthrough)) {
            self.is_desynced = true;
            self.resyncs += 1;
            let mut connection = lock(&self.connection);
            connection.input.wants_snapshot = connection.is_welcome_applied();
            connection.send();
        }
    }

    /// Sends a command for this client's own seat, whichever seat the command names.
    pub fn send_command(&mut self, command: Command) {
        let Some(action) = Action::from_command(command) else { return };
        if self.seat.is_none() || !self.tick_clock.is_running() {
            return;
        }
        let timed = TimedAction { step: self.tick_clock.horizon(self.confirmed), action };
        let mut connection = lock(&self.connection);
        if connection.is_welcome_applied() && connection.input.actions.len() < MAX_ACTIONS {
            self.actions.push_back(timed);
            connection.input.actions.push(timed);
            connection.send();
        }
    }

    pub fn controller(&self) -> Controller {
        lock(&self.connection).input.controller
    }

    pub fn set_controller(&mut self, controller: Controller) {
        let mut connection = lock(&self.connection);
        connection.input.controller = controller;
        connection.send();
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        let mut connection = lock(&self.connection);
        connection.input.is_ready = is_ready;
        connection.send();
    }

    pub fn ask_for_rematch(&mut self) {
        let mut connection = lock(&self.connection);
        connection.input.wants_rematch = connection.is_welcome_applied();
        connection.send();
    }

    /// The predicted game, or `None` if the confirmed game should be shown.
    pub fn predict(&self, playthrough: &Playthrough) -> Option<AnyGame> {
        let mut game = self.tick_clock.predicts().then(|| playthrough.game().clone())?;
        if !self.has_stepped {
            game.clear_motion();
        }
        if let Some(seat) = self.seat.filter(|&seat| !playthrough.is_bot_controlled(seat)) {
            for step in self.confirmed..self.tick_clock.horizon(self.confirmed) {
                let due =
                    self.actions.iter().filter(|timed| timed.step.max(self.confirmed) == step);
                let commands: Vec<_> = due.map(|timed| timed.action.to_command(seat)).collect();
                game.predict_move(seat, &commands);
            }
        }
        Some(game)
    }

    fn apply_welcome(&mut self, welcome: Welcome) -> Result<JoinedGame, ClientError> {
        let Welcome { steps, seat, people, setup, snapshot, .. } = welcome;
        let playthrough = Playthrough::restore(&setup, snapshot)
            .map_err(|error| ClientError::Malformed(error.to_string()))?;
        if !(people.max(2)..=MAX_SEATS).contains(&playthrough.game().seats())
            || playthrough.game().tick_length() < Duration::from_millis(1)
        {
            return Err(ClientError::Malformed("a game that cannot be played".into()));
        }
        self.seat = seat;
        self.tick_clock = TickClock::new(playthrough.game().tick_length());
        self.confirmed = steps;
        self.allowed = steps;
        self.is_desynced = false;
        self.actions.clear();
        self.processed = 0;
        Ok(JoinedGame { setup, playthrough, people })
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        lock(&self.connection).disconnect();
    }
}

fn lock(connection: &Mutex<ServerConnection>) -> MutexGuard<'_, ServerConnection> {
    connection.lock().unwrap_or_else(PoisonError::into_inner)
}
