//! A person's seat, and its queue of actions.

use crate::message::{Action, Controller, Input, Person, TimedAction};
use crate::{Hello, Ticket};
use nibbler_backend::Time;
use nibbler_bots::Skill;
use nibbler_engine::{AnyGame, Command, Direction, Entry, Playthrough};
use std::collections::VecDeque;
use std::time::Duration;

/// After this long without input, a bot takes over the seat.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_QUEUED_ACTIONS: usize = 64;
const MAX_ACTIONS_PER_TICK: usize = 4;

pub struct Seat {
    pub ticket: Ticket,
    pub name: String,
    pub is_connected: bool,
    controller: Controller,
    pub is_ready: bool,
    pub wants_rematch: bool,
    /// Whether keys may be held whose release the client will never send.
    must_release_keys: bool,
    /// The number of actions received, and the number applied or dropped, since the last welcome.
    pub acknowledged: u32,
    pub processed: u32,
    waiting: VecDeque<TimedAction>,
    last_received_at: Time,
    ping_ms: u16,
}

impl Seat {
    pub fn new(hello: &Hello, now: Time) -> Self {
        Self {
            ticket: hello.ticket,
            name: hello.name.clone(),
            is_connected: true,
            controller: Controller::Player,
            is_ready: false,
            wants_rematch: false,
            must_release_keys: false,
            acknowledged: 0,
            processed: 0,
            waiting: VecDeque::new(),
            last_received_at: now,
            ping_ms: 0,
        }
    }

    /// Restarts the numbering of actions, as the client does after a welcome.
    pub fn reset_actions(&mut self) {
        self.waiting.clear();
        self.acknowledged = 0;
        self.processed = 0;
        self.must_release_keys = true;
        self.is_ready = false;
        self.wants_rematch = false;
    }

    pub fn is_present(&self, now: Time) -> bool {
        self.is_connected && now - self.last_received_at < ABSENCE_TIMEOUT
    }

    pub fn person(&self, now: Time) -> Person {
        Person {
            name: self.name.clone(),
            ping_ms: self.is_present(now).then_some(self.ping_ms),
            is_ready: self.is_ready,
            wants_rematch: self.wants_rematch,
        }
    }

    /// Queues the new actions. An action for a step after `furthest` is moved up to that step.
    pub fn receive_input(&mut self, input: &Input, furthest: u32, now: Time) {
        self.controller = input.controller;
        self.is_ready = input.is_ready;
        self.wants_rematch = input.wants_rematch;
        self.ping_ms = input.ping_ms;
        self.last_received_at = now;
        let Some(repeated) = self.acknowledged.checked_sub(input.first) else { return };
        let space = MAX_QUEUED_ACTIONS - self.waiting.len();
        for timed in input.actions.iter().skip(repeated as usize).take(space) {
            self.waiting.push_back(TimedAction { step: timed.step.min(furthest), ..*timed });
            self.acknowledged = self.acknowledged.wrapping_add(1);
        }
    }

    /// The skill of the autopilot that the person has turned on.
    pub fn skill(&self) -> Option<Skill> {
        match self.controller {
            Controller::Player => None,
            Controller::Greedy => Some(Skill::Easy),
            Controller::Best => Some(Skill::Strong),
            Controller::Master => Some(Skill::Master),
        }
    }

    /// The seat's entries for `step`. An action counts if it is no more than `window` steps late.
    pub fn take_entries(
        &mut self,
        player: usize,
        playthrough: &Playthrough,
        step: u32,
        window: u32,
        now: Time,
    ) -> Vec<Entry> {
        let is_on = self.controller != Controller::Player || !self.is_present(now);
        let releases_keys = std::mem::take(&mut self.must_release_keys)
            || is_on != playthrough.is_bot_controlled(player);
        let mut entries = Vec::new();
        if releases_keys && matches!(playthrough.game(), AnyGame::Zombies(_)) {
            let release = |direction| Entry::Command(Command::Release { player, direction });
            entries.extend(Direction::ALL.map(release));
        }
        entries.push(Entry::BotControl { seat: player, is_on });
        let actions = self.take_due(step, step.saturating_sub(window));
        if !is_on {
            entries.extend(actions.iter().map(|action| Entry::Command(action.to_command(player))));
        }
        entries
    }

    /// Removes the actions that are due in `step`. A late action still counts, unless it was meant
    /// for a step before `oldest`, when the board looked quite different.
    fn take_due(&mut self, step: u32, oldest: u32) -> Vec<Action> {
        let mut actions = Vec::new();
        while actions.len() < MAX_ACTIONS_PER_TICK
            && let Some(timed) = self.waiting.pop_front_if(|timed| timed.step <= step)
        {
            self.processed = self.processed.wrapping_add(1);
            if timed.step >= oldest || matches!(timed.action, Action::Release(_)) {
                actions.push(timed.action);
            }
        }
        actions
    }

    /// Discards the queued actions, which were meant for a round that has ended.
    pub fn discard_actions(&mut self) {
        self.waiting.clear();
        self.processed = self.acknowledged;
    }
}
