//! The server's connection to one client.

use super::game_match::Match;
use crate::link::{HEARTBEAT_INTERVAL, Link, RESEND_INTERVAL};
use crate::message::{Input, Notice, Roster, Update};
use crate::{Hello, Refusal};
use nibbler_backend::Time;
use std::time::Duration;

const MAX_PAYLOADS_PER_SECOND: u32 = 400;
const SECOND: Duration = Duration::from_secs(1);

pub enum Role {
    Player(usize),
    Spectator(Hello),
    /// The connection stays open long enough to deliver the reason.
    Refused {
        since: Time,
    },
}

pub struct ClientConnection {
    pub role: Role,
    pub link: Link,
    /// The datagram that ends the handshake. Netcode sends no other while payloads flow, so it is
    /// repeated with them until the client answers.
    pub acceptance: Option<Vec<u8>>,
    /// The last welcome's serial number, and then its game number and when it was sent.
    serial: u32,
    welcomed: Option<(u32, Time)>,
    wants_snapshot: bool,
    /// The number of steps that the client has acknowledged, and the number sent to it.
    received: u32,
    sent: u32,
    /// The newest input's `sent_ms`, and when that arrived.
    last_input: Option<(u32, Time)>,
    /// For rate limiting: when the current second began, and the payloads received in it.
    load: (Time, u32),
    roster: Option<(Roster, Time)>,
}

impl ClientConnection {
    pub fn new(role: Result<Role, Refusal>, acceptance: &[u8], now: Time) -> Self {
        let mut link = Link::to_client(now);
        if let Err(refusal) = role {
            link.send_notice(&Notice::Refused(refusal));
        }
        Self {
            role: role.unwrap_or(Role::Refused { since: now }),
            link,
            acceptance: Some(acceptance.into()),
            serial: 0,
            welcomed: None,
            wants_snapshot: false,
            received: 0,
            sent: 0,
            last_input: None,
            load: (now, 0),
            roster: None,
        }
    }

    pub fn seat(&self) -> Option<usize> {
        match self.role {
            Role::Player(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, now: Time) {
        self.role = Role::Refused { since: now };
        self.link.send_notice(&Notice::Refused(refusal));
    }

    pub fn must_disconnect(&self, now: Time) -> bool {
        self.link.is_broken()
            || matches!(self.role, Role::Refused { since } if now - since > 2 * SECOND)
    }

    pub fn receive_payload(&mut self, payload: &[u8], game_match: &mut Match, now: Time) {
        self.acceptance = None;
        self.load =
            if now - self.load.0 < SECOND { (self.load.0, self.load.1 + 1) } else { (now, 1) };
        if self.load.1 > MAX_PAYLOADS_PER_SECOND {
            return;
        }
        self.link.receive_payload(payload);
        while let Some(bytes) = self.link.next_unreliable() {
            let is_current = |input: &Input| {
                input.serial == self.serial
                    && self.welcomed.is_some_and(|(game, _)| game == game_match.game)
                    && self.last_input.is_none_or(|(last, _)| last <= input.sent_ms)
            };
            let Some(input) = Input::decode(&bytes).filter(is_current) else { continue };
            self.last_input = Some((input.sent_ms, now));
            self.wants_snapshot = input.wants_snapshot;
            self.received = input.received.clamp(self.received, game_match.steps());
            if let Some(seat) = self.seat() {
                game_match.receive_input(seat, &input, now);
            }
        }
    }

    /// The payloads to send to this client now.
    pub fn payloads(&mut self, game_match: &mut Match, roster: &Roster, now: Time) -> Vec<Vec<u8>> {
        let waited = now - self.link.sent_at;
        if matches!(self.role, Role::Refused { .. }) {
            return if waited >= RESEND_INTERVAL { self.link.payloads(now) } else { Vec::new() };
        }
        let needs_welcome = self.welcomed.is_none_or(|(game, when)| {
            game != game_match.game || self.wants_snapshot && now - when >= SECOND
        });
        let is_behind = self.received < game_match.steps() || self.last_input.is_none();
        if !needs_welcome
            && self.sent == game_match.steps()
            && waited < if is_behind { RESEND_INTERVAL } else { HEARTBEAT_INTERVAL }
        {
            return Vec::new();
        }
        self.send_roster(roster, now);
        if needs_welcome {
            self.serial += 1;
            self.received = game_match.steps();
            self.welcomed = Some((game_match.game, now));
            self.wants_snapshot = false;
            self.last_input = None;
            let welcome = game_match.welcome(self.serial, self.seat());
            self.link.send_notice(&Notice::Welcome(welcome.into()));
        }
        let echo_ms = self
            .last_input
            .map(|(sent_ms, when)| sent_ms.wrapping_add((now - when).as_millis() as u32));
        self.link.send_unreliable(&Update {
            serial: self.serial,
            echo_ms,
            ..game_match.update_for(self.seat(), self.received, now)
        });
        self.sent = game_match.steps();
        self.link.payloads(now)
    }

    /// Pings change constantly, so the roster is sent at most four times a second, unless the lobby
    /// opens or closes.
    fn send_roster(&mut self, roster: &Roster, now: Time) {
        let is_due = |(told, when): &(Roster, Time)| {
            told != roster && (now - *when >= SECOND / 4 || told.is_lobby != roster.is_lobby)
        };
        if self.roster.as_ref().is_none_or(is_due) {
            self.link.send_notice(&Notice::Roster(roster.clone()));
            self.roster = Some((roster.clone(), now));
        }
    }
}
