//! The part of a session that is the same under every driver.

use crate::clock::{FRAME, TickClock};
use crate::event::SessionEvent;
use crate::interlude::{Interlude, InterludeKind};
use nibbler_content::options::GameOptions;
use nibbler_engine::{AnyEvent, AnyGame, Entry, Playthrough, Status, snake};
use std::ops::Range;
use std::time::Duration;

/// How many times faster a round goes on once every person is out, and once they skip it.
const HURRIED_SPEED: f64 = 4.0;
const SKIPPING_SPEED: f64 = 4096.0;

pub struct SessionState {
    pub options: GameOptions,
    pub playthrough: Playthrough,
    pub clock: TickClock,
    pub events: Vec<SessionEvent>,
    /// Whether the people have asked for the end of a round that they are out of.
    pub is_skipping: bool,
    pub interlude: Option<Interlude>,
    /// Whether a snake that a person steers moves only when told, and whether it has been told.
    pub is_step_by_step: bool,
    pub has_step: bool,
}

/// What an entry has led to.
pub struct Applied {
    /// Whether the pieces have been set up anew, for a round, a level or a life.
    pub is_new_board: bool,
    pub has_ended_round: bool,
    /// Whether a twist has put a head somewhere else.
    pub has_moved_head: bool,
}

impl SessionState {
    pub fn new(options: GameOptions, playthrough: Playthrough) -> Self {
        Self {
            options,
            playthrough,
            clock: TickClock::default(),
            events: Vec::new(),
            is_skipping: false,
            interlude: None,
            is_step_by_step: false,
            has_step: false,
        }
    }

    pub fn tick_length(&self) -> Duration {
        Some(self.playthrough.game().tick_length()).filter(|it| !it.is_zero()).unwrap_or(FRAME)
    }

    /// Whether a person steers any of these seats that is still in play.
    pub fn is_any_steered(&self, mut seats: Range<usize>) -> bool {
        let playthrough = &self.playthrough;
        seats.any(|seat| !playthrough.is_bot_controlled(seat) && playthrough.game().is_alive(seat))
    }

    /// Whether the people in these seats must press a key for each move.
    pub fn waits_for_step(&self, seats: Range<usize>) -> bool {
        self.is_step_by_step
            && matches!(self.playthrough.game(), AnyGame::Snake(_))
            && self.is_any_steered(seats)
    }

    /// Whether a round goes on without the people in these seats.
    pub fn are_all_out(&self, mut seats: Range<usize>) -> bool {
        let game = self.playthrough.game();
        !seats.is_empty() && !game.status().is_over() && seats.all(|seat| !game.is_alive(seat))
    }

    /// How many times faster than usual a local game runs, with people in these seats.
    pub fn speed(&self, seats: Range<usize>) -> f64 {
        match self.are_all_out(seats.clone()) && self.clock.pace().hurries_rounds {
            true if self.is_skipping => SKIPPING_SPEED,
            true => self.clock.speed.max(HURRIED_SPEED),
            false if self.is_any_steered(seats) => 1.0,
            false => self.clock.speed,
        }
    }

    /// Applies an entry and reports its events. The driver then times the next tick.
    pub fn apply(&mut self, entry: Entry) -> Applied {
        let before = self.playthrough.game().status();
        let game_before = match self.playthrough.game() {
            AnyGame::Snake(game) if entry == Entry::Tick && game.has_another_board() => {
                Some(game.clone())
            }
            _ => None,
        };
        let events = self.playthrough.apply(entry);
        self.events.push(SessionEvent::Changed);
        match entry {
            Entry::Tick => self.has_step = false,
            Entry::NextRound => self.events.push(SessionEvent::RoundStarted),
            // A game that was waiting for a key does not make up for the time that it waited.
            _ if before == Status::Ready => self.clock.delay(Duration::ZERO),
            _ => {}
        }
        let reset = events.iter().find_map(|event| match event {
            AnyEvent::Snake(snake::Event::LifeLost) => Some(InterludeKind::LifeLost),
            AnyEvent::Snake(snake::Event::LevelCleared) => Some(InterludeKind::LevelCleared),
            _ => None,
        });
        let is_new_board = entry == Entry::NextRound || reset.is_some();
        let has_moved_head = events.iter().any(|event| {
            use snake::{Event::Twisted, Twist};
            matches!(event, AnyEvent::Snake(Twisted { twist: Twist::Warp | Twist::Flip, .. }))
        });
        self.events.extend(events.into_iter().map(SessionEvent::Game));
        if let Some((kind, game)) = reset.zip(game_before) {
            self.start_interlude(kind, game.after_move());
        }
        let has_ended_round = !before.is_over() && self.playthrough.game().status().is_over();
        if has_ended_round {
            self.events.push(SessionEvent::RoundEnded);
        }
        Applied { is_new_board, has_ended_round, has_moved_head }
    }

    /// Ends the interlude once the clock no longer waits for it.
    pub fn end_due_interlude(&mut self) {
        if let Some(interlude) = self.interlude.take_if(|_| !self.clock.is_held()) {
            self.events.push(SessionEvent::BoardChanged(interlude.kind));
        }
    }

    fn start_interlude(&mut self, kind: InterludeKind, game: snake::Game) {
        let start = self.clock.now();
        let length = kind.length().div_f64(self.clock.speed.max(1.0));
        self.interlude = Some(Interlude { kind, game: AnyGame::Snake(game.into()), start, length });
        self.clock.hold(length);
        self.end_due_interlude();
    }
}
