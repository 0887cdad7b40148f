//! The match that the server runs: who has each seat, and when rounds and ticks come. This module does no I/O.

use super::options::{Recording, ServerOptions};
use super::seat::Seat;
use super::step_log::StepLog;
use crate::message::{Input, Update, Welcome};
use crate::{Hello, Refusal};
use nibbler_backend::Time;
use nibbler_bots::{Bots, Skill};
use nibbler_engine::{Entry, MAX_SEATS, Playthrough, Setup, SetupError, Tape};
use std::sync::mpsc::Sender;
use std::time::Duration;

/// How long before or after its own step an action may be applied.
const WINDOW: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Lobby,
    Running { next_tick: Time },
    BetweenRounds { until: Time },
    Finished,
}

pub struct Match {
    pub options: ServerOptions,
    pub seats: Vec<Option<Seat>>,
    /// The number of the current game. A client of an earlier game needs a new welcome.
    pub game: u32,
    pub awaits_ready: bool,
    phase: Phase,
    setup: Setup,
    playthrough: Playthrough,
    bots: Bots,
    /// When to look again whether the bots are ready for a tick that is due.
    retry_at: Time,
    log: StepLog,
    recordings: Sender<Recording>,
}

impl Match {
    pub fn new(
        mut options: ServerOptions,
        recordings: Sender<Recording>,
        now: Time,
    ) -> Result<Self, SetupError> {
        let setup = options.setup.clone();
        let seats = (0..options.people).map(|_| None).collect();
        let playthrough = Playthrough::new(setup.start()?);
        let bots = Bots::with_outside(std::mem::take(&mut options.outside));
        let mut game_match = Self {
            awaits_ready: options.awaits_ready,
            options,
            seats,
            game: 0,
            phase: Phase::Lobby,
            setup,
            playthrough,
            bots,
            retry_at: now,
            log: StepLog::default(),
            recordings,
        };
        game_match.assign_bots();
        Ok(game_match)
    }

    pub fn is_lobby(&self) -> bool {
        self.phase == Phase::Lobby && !self.can_start()
    }

    pub fn steps(&self) -> u32 {
        self.log.steps()
    }

    /// Gives a player their earlier seat, or else a free one.
    pub fn admit(&mut self, hello: &Hello, now: Time) -> Result<usize, Refusal> {
        let is_own = |index| self.seat(index).is_some_and(|it| it.ticket == hello.ticket);
        let own = (0..self.seats.len()).find(|&index| is_own(index));
        let first = usize::from(self.options.owner_plays && hello.ticket != self.options.owner);
        let index = own
            .or((first..self.seats.len()).find(|&index| self.seats[index].is_none()))
            .ok_or(Refusal::Full)?;
        self.seats[index] = Some(Seat::new(hello, now));
        Ok(index)
    }

    /// Marks a player as disconnected. The seat is freed only in the lobby, or if the player chose
    /// to leave after the game finished.
    pub fn leave(&mut self, index: usize, is_voluntary: bool) {
        let is_free = self.phase == Phase::Lobby || self.phase == Phase::Finished && is_voluntary;
        if is_free {
            self.seats[index] = None;
        } else if let Some(seat) = &mut self.seats[index] {
            seat.is_connected = false;
        }
    }

    pub fn receive_input(&mut self, index: usize, input: &Input, now: Time) {
        let furthest = self.steps() + self.window();
        if let Some(seat) = &mut self.seats[index] {
            seat.receive_input(input, furthest, now);
        }
    }

    pub fn welcome(&mut self, serial: u32, seat: Option<usize>) -> Welcome {
        if let Some(seat) = seat.and_then(|index| self.seats[index].as_mut()) {
            seat.reset_actions();
        }
        Welcome {
            serial,
            steps: self.steps(),
            seat,
            people: self.seats.len(),
            setup: self.setup.clone(),
            snapshot: self.playthrough.snapshot(),
        }
    }

    /// Builds an update with as many steps from `first` on as fit.
    pub fn update_for(&self, seat: Option<usize>, first: u32, now: Time) -> Update {
        let next = match self.phase {
            Phase::Running { next_tick } => {
                Some((self.steps(), (next_tick - now).as_micros() as u32))
            }
            _ => None,
        };
        let acknowledged = seat.and_then(|index| self.seat(index)).map_or(0, |it| it.acknowledged);
        Update {
            first,
            steps: self.log.since(first, seat),
            next,
            acknowledged,
            ..Update::default()
        }
    }

    pub fn due(&self) -> Option<Time> {
        match self.phase {
            Phase::Running { next_tick: due } | Phase::BetweenRounds { until: due } => {
                Some(due.max(self.retry_at))
            }
            Phase::Lobby | Phase::Finished => None,
        }
    }

    pub fn advance(&mut self, now: Time) {
        let people = || self.seats.iter().flatten();
        let votes = || people().filter(|seat| seat.is_present(now)).map(|seat| seat.wants_rematch);
        let after_countdown = Phase::Running { next_tick: now + self.options.countdown };
        self.phase = match self.phase {
            Phase::Lobby if self.can_start() => after_countdown,
            Phase::Running { next_tick }
                if next_tick <= now && self.bots.are_ready(&self.playthrough) =>
            {
                self.tick(next_tick, now)
            }
            Phase::Running { next_tick } if next_tick <= now => {
                self.retry_at = now + RETRY_INTERVAL;
                self.phase
            }
            Phase::BetweenRounds { until } if until <= now => {
                self.seats.iter_mut().flatten().for_each(Seat::discard_actions);
                self.playthrough.apply(Entry::NextRound);
                self.log.push(Tape::from_iter([Entry::NextRound]), &self.playthrough, &self.seats);
                after_countdown
            }
            Phase::Finished if people().all(|seat| !seat.is_connected) => {
                self.seats.fill_with(|| None);
                self.restart()
            }
            Phase::Finished if votes().min() == Some(true) => self.restart(),
            phase => phase,
        };
        if self.phase != Phase::Lobby {
            let (skills, background) = (self.skills(), &*self.options.background);
            self.bots.think_ahead(&self.playthrough, |seat| skills[seat], background);
        }
    }

    /// Hands over the replay of a game that is cut short.
    pub fn close(&mut self) {
        if self.phase != Phase::Finished && self.playthrough.ticks() > 0 {
            self.record();
        }
    }

    fn can_start(&self) -> bool {
        let is_ready = |seat: &Seat| seat.is_ready || !self.awaits_ready;
        self.seats.iter().all(|seat| seat.as_ref().is_some_and(is_ready))
    }

    fn tick(&mut self, due: Time, now: Time) -> Phase {
        let mut tape = Tape::default();
        for entry in self.people_entries(now) {
            self.apply(entry, &mut tape);
        }
        let skills = self.skills();
        for command in self.bots.commands(&self.playthrough, |seat| skills[seat]) {
            self.apply(Entry::Command(command), &mut tape);
        }
        self.apply(Entry::Tick, &mut tape);
        self.log.push(tape, &self.playthrough, &self.seats);
        let game = self.playthrough.game();
        if game.is_finished() {
            self.record();
            Phase::Finished
        } else if game.status().is_over() {
            Phase::BetweenRounds { until: now + self.options.round_break }
        } else {
            // Ticks keep to their schedule, but after a stall the missed ticks are not made up.
            let length = game.tick_length();
            Phase::Running { next_tick: if now - due < length { due } else { now } + length }
        }
    }

    /// The bot that has each seat, or that would take it over.
    fn skills(&self) -> [Skill; MAX_SEATS] {
        std::array::from_fn(|index| {
            self.seat(index).and_then(Seat::skill).unwrap_or(self.options.skill)
        })
    }

    fn seat(&self, index: usize) -> Option<&Seat> {
        self.seats.get(index)?.as_ref()
    }

    fn people_entries(&mut self, now: Time) -> Vec<Entry> {
        let (step, window) = (self.steps(), self.window());
        let mut entries = Vec::new();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            if let Some(seat) = seat {
                entries.extend(seat.take_entries(player, &self.playthrough, step, window, now));
            }
        }
        entries
    }

    fn apply(&mut self, entry: Entry, tape: &mut Tape) {
        if self.playthrough.accepts(entry) {
            self.playthrough.apply(entry);
            tape.push(entry);
        }
    }

    /// [`WINDOW`] as a number of steps.
    fn window(&self) -> u32 {
        WINDOW.div_duration_f64(self.playthrough.game().tick_length()).ceil() as u32
    }

    fn bot_entries(&self) -> impl Iterator<Item = Entry> + use<> {
        (self.seats.len()..self.playthrough.game().seats())
            .map(|seat| Entry::BotControl { seat, is_on: true })
    }

    fn assign_bots(&mut self) {
        for entry in self.bot_entries() {
            self.playthrough.apply(entry);
        }
    }

    /// Opens the lobby of a new game. A full lobby starts at once.
    fn restart(&mut self) -> Phase {
        self.setup.seed = (self.options.next_seed)();
        // Whether a setup is valid does not depend on its seed.
        let Ok(game) = self.setup.start() else { return Phase::Finished };
        self.playthrough = Playthrough::new(game);
        self.log = StepLog::default();
        self.game += 1;
        self.awaits_ready = self.options.awaits_ready && self.seats.iter().any(Option::is_none);
        self.bots.restart();
        self.assign_bots();
        Phase::Lobby
    }

    fn record(&self) {
        let tape = self.bot_entries().chain(self.log.entries()).collect();
        let names = self.seats.iter().flatten().map(|seat| seat.name.clone()).collect();
        let outcome = self.playthrough.outcome();
        _ = self.recordings.send(Recording { setup: self.setup.clone(), names, tape, outcome });
    }
}
