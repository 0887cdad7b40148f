//! The match that the server runs: its seats, rounds and steps. This module does no I/O.

use super::options::{Recording, ServerOptions};
use super::seat::Seat;
use crate::message::{self, Controller, Input, MAX_UPDATE_BYTES, Step, Update, Welcome};
use crate::{Hello, Refusal};
use nibbler_backend::Time;
use nibbler_bots::{Bots, Skill};
use nibbler_engine::{
    AnyGame, Command, Direction, Entry, MAX_SEATS, Playthrough, Setup, SetupError, Tape,
};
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
    phase: Phase,
    setup: Setup,
    playthrough: Playthrough,
    bots: Bots,
    /// When to look again whether the bots are ready for a tick that is due.
    retry_at: Time,
    /// Each step's entries, its checksum, and every seat's count of processed actions.
    steps: Vec<(Tape, u32, [u32; MAX_SEATS])>,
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
            options,
            seats,
            game: 0,
            phase: Phase::Lobby,
            setup,
            playthrough,
            bots,
            retry_at: now,
            steps: Vec::new(),
            recordings,
        };
        game_match.assign_bots();
        Ok(game_match)
    }

    pub fn is_lobby(&self) -> bool {
        self.phase == Phase::Lobby && self.seats.iter().any(Option::is_none)
    }

    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    /// Gives a player their earlier seat, or else a free one.
    pub fn admit(&mut self, hello: &Hello, now: Time) -> Result<usize, Refusal> {
        let own = self
            .seats
            .iter()
            .position(|seat| seat.as_ref().is_some_and(|it| it.ticket == hello.ticket));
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
        const FRAMING: usize = 12;
        let mut space = MAX_UPDATE_BYTES - 4 * FRAMING;
        let step = |(entries, checksum, processed): &(Tape, u32, [u32; MAX_SEATS])| {
            space = space.checked_sub(entries.bytes().len() + FRAMING)?;
            Some(Step {
                entries: entries.clone(),
                checksum: *checksum,
                processed: seat.map_or(0, |seat| processed[seat]),
            })
        };
        let next = match self.phase {
            Phase::Running { next_tick } => {
                Some((self.steps(), (next_tick - now).as_micros() as u32))
            }
            _ => None,
        };
        let acknowledged =
            seat.and_then(|index| self.seats[index].as_ref()).map_or(0, |seat| seat.acknowledged);
        Update {
            first,
            steps: self.steps[first as usize..].iter().map_while(step).collect(),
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
            Phase::Lobby if self.seats.iter().all(Option::is_some) => after_countdown,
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
                self.push_step(Tape::from_iter([Entry::NextRound]));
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
            let skills = self.skills();
            self.bots.think_ahead(
                &self.playthrough,
                |seat| skills[seat],
                &*self.options.background,
            );
        }
    }

    /// Hands over the replay of a game that is cut short.
    pub fn close(&mut self) {
        if self.phase != Phase::Finished && self.playthrough.ticks() > 0 {
            self.record();
        }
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
        self.push_step(tape);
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
            match self.seats.get(index).and_then(|seat| Some(seat.as_ref()?.controller)) {
                Some(Controller::Master) => Skill::Master,
                Some(Controller::Best) => Skill::Strong,
                Some(Controller::Greedy) => Skill::Easy,
                Some(Controller::Player) | None => self.options.skill,
            }
        })
    }

    fn people_entries(&mut self, now: Time) -> Vec<Entry> {
        let (step, window) = (self.steps(), self.window());
        let mut entries = Vec::new();
        let holds_keys = matches!(self.playthrough.game(), AnyGame::Zombies(_));
        for (player, seat) in self
            .seats
            .iter_mut()
            .enumerate()
            .filter_map(|(index, seat)| Some((index, seat.as_mut()?)))
        {
            let is_on = seat.controller != Controller::Player || !seat.is_present(now);
            if (std::mem::take(&mut seat.must_release_keys)
                || is_on != self.playthrough.is_bot_controlled(player))
                && holds_keys
            {
                entries.extend(
                    Direction::ALL
                        .map(|direction| Entry::Command(Command::Release { player, direction })),
                );
            }
            entries.push(Entry::BotControl { seat: player, is_on });
            let actions = seat.take_due(step, step.saturating_sub(window));
            entries.extend(
                actions
                    .into_iter()
                    .filter(|_| !is_on)
                    .map(|action| Entry::Command(action.to_command(player))),
            );
        }
        entries
    }

    fn apply(&mut self, entry: Entry, tape: &mut Tape) {
        if self.playthrough.accepts(entry) {
            self.playthrough.apply(entry);
            tape.push(entry);
        }
    }

    fn push_step(&mut self, entries: Tape) {
        let processed = std::array::from_fn(|index| {
            self.seats.get(index).and_then(Option::as_ref).map_or(0, |seat| seat.processed)
        });
        self.steps.push((entries, message::checksum(&self.playthrough), processed));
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
        self.steps.clear();
        self.game += 1;
        self.bots.restart();
        self.assign_bots();
        Phase::Lobby
    }

    fn record(&self) {
        let tape = self
            .bot_entries()
            .chain(self.steps.iter().flat_map(|(entries, ..)| entries.entries()))
            .collect();
        let names = self.seats.iter().flatten().map(|seat| seat.name.clone()).collect();
        _ = self.recordings.send(Recording {
            setup: self.setup.clone(),
            names,
            tape,
            outcome: self.playthrough.outcome(),
        });
    }
}
