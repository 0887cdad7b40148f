//! One client, as the server sees it.

use super::table::Table;
use crate::link::{HEARTBEAT, Link, REPEAT};
use crate::message::{Input, Notice, Roster, Update};
use crate::{Hello, Refusal};
use std::time::{Duration, Instant};

const MOST_PAYLOADS_A_SECOND: u32 = 400;
const SECOND: Duration = Duration::from_secs(1);

pub enum Role {
    Player(usize),
    Spectator,
    /// It stays for long enough to be told why.
    Refused {
        since: Instant,
    },
}

pub struct Guest {
    pub role: Role,
    pub hello: Option<Hello>,
    pub link: Link,
    /// Of its last welcome: the number, the game, and when.
    serial: u32,
    welcomed: Option<(u32, Instant)>,
    wants_snapshot: bool,
    /// The steps that it has confirmed, and that it has been sent.
    received: u32,
    sent: u32,
    /// The newest input's `sent_ms`, and when that arrived.
    last_input: Option<(u32, Instant)>,
    /// When the present second began, and the payloads in it.
    load: (Instant, u32),
    roster: Option<(Roster, Instant)>,
}

impl Guest {
    pub fn new(hello: Option<Hello>, role: Result<Role, Refusal>, now: Instant) -> Self {
        let mut guest = Self {
            role: Role::Spectator,
            hello,
            link: Link::to_client(),
            serial: 0,
            welcomed: None,
            wants_snapshot: false,
            received: 0,
            sent: 0,
            last_input: None,
            load: (now, 0),
            roster: None,
        };
        match role {
            Ok(role) => guest.role = role,
            Err(refusal) => guest.refuse(refusal, now),
        }
        guest
    }

    pub fn seat(&self) -> Option<usize> {
        match self.role {
            Role::Player(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, now: Instant) {
        self.role = Role::Refused { since: now };
        self.link.notify(&Notice::Refused(refusal));
    }

    pub fn must_go(&self, now: Instant) -> bool {
        self.link.is_broken()
            || matches!(self.role, Role::Refused { since } if now - since > 2 * SECOND)
    }

    pub fn take_in(&mut self, payload: &[u8], table: &mut Table, now: Instant) {
        self.load =
            if now - self.load.0 < SECOND { (self.load.0, self.load.1 + 1) } else { (now, 1) };
        if self.load.1 > MOST_PAYLOADS_A_SECOND {
            return;
        }
        self.link.take_in(payload);
        while let Some(bytes) = self.link.next_in_stream() {
            let is_current = |input: &Input| {
                input.serial == self.serial
                    && self.welcomed.is_some_and(|(game, _)| game == table.game)
                    && self.last_input.is_none_or(|(last, _)| last <= input.sent_ms)
            };
            let Some(input) = Input::decode(&bytes).filter(is_current) else { continue };
            (self.last_input, self.wants_snapshot) =
                (Some((input.sent_ms, now)), input.wants_snapshot);
            self.received = input.received.clamp(self.received, table.steps());
            self.seat().into_iter().for_each(|seat| table.hear(seat, &input, now));
        }
    }

    /// What there is to send it now.
    pub fn payloads(&mut self, table: &mut Table, roster: &Roster, now: Instant) -> Vec<Vec<u8>> {
        let waited = now - self.link.sent_at;
        if matches!(self.role, Role::Refused { .. }) {
            return if waited >= REPEAT { self.link.payloads(now) } else { Vec::new() };
        }
        let is_lost = self.welcomed.is_none_or(|(game, when)| {
            game != table.game || self.wants_snapshot && now - when >= SECOND
        });
        let is_behind = self.received < table.steps() || self.last_input.is_none();
        if !is_lost
            && self.sent == table.steps()
            && waited < if is_behind { REPEAT } else { HEARTBEAT }
        {
            return Vec::new();
        }
        self.tell_roster(roster, now);
        if is_lost {
            (self.serial, self.received) = (self.serial + 1, table.steps());
            (self.welcomed, self.wants_snapshot, self.last_input) =
                (Some((table.game, now)), false, None);
            self.link.notify(&Notice::Welcome(table.welcome(self.serial, self.seat()).into()));
        }
        let echo_ms = self
            .last_input
            .map(|(sent_ms, when)| sent_ms.wrapping_add((now - when).as_millis() as u32));
        self.link.stream(&Update {
            serial: self.serial,
            echo_ms,
            ..table.update_for(self.seat(), self.received, now)
        });
        self.sent = table.steps();
        self.link.payloads(now)
    }

    /// Pings change all the time, so it is not sent at every change.
    fn tell_roster(&mut self, roster: &Roster, now: Instant) {
        let is_due = |(told, when): &(Roster, Instant)| {
            told != roster && (now - *when >= SECOND / 4 || told.is_lobby != roster.is_lobby)
        };
        if self.roster.as_ref().is_none_or(is_due) {
            self.link.notify(&Notice::Roster(roster.clone()));
            self.roster = Some((roster.clone(), now));
        }
    }
}
