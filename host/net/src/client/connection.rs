//! The client's connection. It queues what arrives, and resends what is not yet acknowledged.

use super::error::ClientError;
use super::transport::{Transport, UserData};
use crate::Key;
use crate::link::{HEARTBEAT_INTERVAL, Link, MAX_DATAGRAMS_PER_POLL, RESEND_INTERVAL, TIMEOUT};
use crate::message::{Input, Notice, Roster, Step, Update, Welcome};
use nibbler_backend::{Network, Socket, Time};
use renetcode2::NETCODE_MAX_PACKET_BYTES;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

/// Further steps are not acknowledged, so the server resends them later.
const MAX_QUEUED_STEPS: usize = 4096;

/// Everything needed to connect, or to reconnect.
#[derive(Clone)]
pub struct ConnectParams {
    pub network: Arc<dyn Network>,
    pub address: SocketAddr,
    pub key: Key,
    pub hello: UserData,
}

pub enum Received {
    Welcome(Box<Welcome>),
    Step(Step),
}

pub struct ServerConnection {
    pub socket: Arc<dyn Socket>,
    pub inbox: VecDeque<Received>,
    pub roster: Roster,
    /// Step numbers and their expected arrival times, from updates that the game has not read yet.
    pub forecasts: Vec<Option<(u32, Time)>>,
    pub round_trip: Option<Duration>,
    pub input: Input,
    pub failure: Option<ClientError>,
    pub last_received_at: Time,
    pub(crate) link: Link,
    pub params: ConnectParams,
    transport: Transport,
    began: Time,
    clock: Time,
    wall_clock: Time,
}

impl ServerConnection {
    pub fn open(params: ConnectParams) -> io::Result<Self> {
        let now = params.network.now();
        Ok(Self {
            socket: params.network.connect(params.address)?,
            inbox: VecDeque::new(),
            roster: Roster::default(),
            forecasts: Vec::new(),
            round_trip: None,
            input: Input::default(),
            failure: None,
            last_received_at: now,
            link: Link::to_server(now),
            transport: Transport::new(params.key, params.hello),
            began: now,
            clock: now,
            wall_clock: params.network.wall_clock(),
            params,
        })
    }

    pub fn now(&self) -> Time {
        self.params.network.now()
    }

    pub fn is_connected(&self) -> bool {
        self.transport.is_connected()
    }

    /// Whether the game has applied the latest welcome. Until then, its input refers to an earlier
    /// game state.
    pub fn is_welcome_applied(&self) -> bool {
        self.input.serial > 0 && !self.inbox.iter().any(|it| matches!(it, Received::Welcome(_)))
    }

    /// Receives pending datagrams, and sends whatever is due.
    pub fn poll(&mut self) {
        let (now, wall_clock) = (self.now(), self.params.network.wall_clock());
        let pause = now - std::mem::replace(&mut self.clock, now);
        // After Ctrl-Z or a system sleep, the server may have dropped this connection.
        let sleep = wall_clock - std::mem::replace(&mut self.wall_clock, wall_clock);
        if pause.max(sleep) > TIMEOUT / 2
            && self.is_connected()
            && let Ok(connection) = Self::open(self.params.clone())
        {
            let (roster, controller) = (self.roster.clone(), self.input.controller);
            self.disconnect();
            *self = connection;
            self.roster = roster;
            self.input.controller = controller;
            return;
        }
        let before = (self.input.serial, self.input.received);
        self.receive(now);
        self.transport.update(pause, &*self.socket);
        let broken = || self.link.is_broken().then(|| ClientError::Malformed("a packet".into()));
        self.failure = self.failure.take().or_else(|| self.transport.failure()).or_else(broken);
        let is_busy = !self.input.actions.is_empty() || self.round_trip.is_none();
        if before != (self.input.serial, self.input.received)
            || now - self.link.sent_at >= if is_busy { RESEND_INTERVAL } else { HEARTBEAT_INTERVAL }
        {
            self.send();
        }
    }

    pub fn send(&mut self) {
        let now = self.now();
        self.input.sent_ms = (now - self.began).as_millis() as u32;
        self.link.send_unreliable(&self.input);
        for payload in self.link.payloads(now) {
            self.send_payload(&payload);
        }
    }

    pub(crate) fn send_payload(&mut self, payload: &[u8]) {
        self.transport.send(payload, &*self.socket);
    }

    pub fn disconnect(&mut self) {
        self.transport.disconnect(&*self.socket);
    }

    fn receive(&mut self, now: Time) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            let datagram = match self.socket.receive(&mut buffer) {
                Ok((length, _)) => &mut buffer[..length],
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Once connected, an error may be temporary, so only the timeout ends the
                // connection.
                Err(_) if self.is_connected() => continue,
                Err(error) => return self.failure = Some(ClientError::Unreachable(error)),
            };
            if let Some(payload) = self.transport.receive(datagram) {
                self.last_received_at = now;
                self.link.receive_payload(payload);
                self.read_messages(now);
            }
        }
    }

    fn read_messages(&mut self, now: Time) {
        while let Some(bytes) = self.link.next_notice() {
            match Notice::decode(&bytes) {
                None => self.failure = Some(ClientError::Malformed("a notice".into())),
                Some(Notice::Refused(refusal)) => self.failure = Some(refusal.into()),
                Some(Notice::Roster(roster)) => self.roster = roster,
                Some(Notice::Welcome(welcome)) => self.receive_welcome(welcome),
            }
        }
        while let Some(bytes) = self.link.next_unreliable() {
            if let Some(update) = Update::decode(&bytes) {
                self.receive_update(update, now);
            }
        }
    }

    fn receive_welcome(&mut self, welcome: Box<Welcome>) {
        if !self.is_welcome_applied() {
            self.inbox.clear();
        }
        let Input { controller, ping_ms, .. } = self.input;
        self.input = Input {
            serial: welcome.serial,
            received: welcome.steps,
            controller,
            ping_ms,
            ..Input::default()
        };
        self.forecasts = vec![None];
        self.inbox.push_back(Received::Welcome(welcome));
    }

    fn receive_update(&mut self, update: Update, now: Time) {
        let input = &mut self.input;
        if update.serial != input.serial || input.serial == 0 {
            return;
        }
        let Some(known) = input.received.checked_sub(update.first) else { return };
        // An update that arrives out of order has nothing new.
        if known as usize > update.steps.len() {
            return;
        }
        let space = MAX_QUEUED_STEPS.saturating_sub(self.inbox.len());
        for step in update.steps.into_iter().skip(known as usize).take(space) {
            self.inbox.push_back(Received::Step(step));
            input.received = input.received.saturating_add(1);
        }
        let acknowledged =
            (update.acknowledged.saturating_sub(input.first) as usize).min(input.actions.len());
        input.first += input.actions.drain(..acknowledged).count() as u32;
        if self.forecasts.len() >= MAX_QUEUED_STEPS {
            self.forecasts.clear();
        }
        let arrival =
            |(step, micros): (u32, u32)| (step, now + Duration::from_micros(micros.into()));
        self.forecasts.push(update.next.map(arrival));
        if let Some(echo_ms) = update.echo_ms {
            let sample = (now - self.began)
                .saturating_sub(Duration::from_millis(echo_ms.into()))
                .min(TIMEOUT);
            let round_trip = self.round_trip.map_or(sample, |mean| (mean * 7 + sample) / 8);
            self.round_trip = Some(round_trip);
            input.ping_ms = round_trip.as_millis() as u16;
        }
    }
}
