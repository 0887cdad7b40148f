//! One outside bot over a whole run: how long it is waited for, and what it has done wrong.

use super::battlesnake::BattlesnakeLink;
use super::link::{Answer, Fault, Link, Question};
use super::program::ProgramLink;
use super::thinking::Thinking;
use crate::cli::{BotAddress, BotKind};
use nibbler_engine::Command;
use nibbler_platform::signals;
use std::collections::HashSet;
use std::io;
use std::mem::{Discriminant, discriminant};
use std::time::{Duration, Instant};

/// After this many late answers in a row, no tick waits for the bot until it is on time again.
const MAX_LATE_IN_A_ROW: u32 = 10;
/// A wait for an answer looks this often whether the game is to end.
const WAIT_STEP: Duration = Duration::from_millis(10);
/// The player is told of a first answer that takes this long.
const SLOW_START: Duration = Duration::from_secs(2);

pub struct Player {
    /// The bot's place among the `--bot` options, from 1.
    number: usize,
    pub address: BotAddress,
    /// The environment variables that a program must not inherit.
    secrets: Vec<String>,
    /// A program that has ended, or whose answer never did, has none.
    link: Option<Box<dyn Link>>,
    pending: Option<Pending>,
    late_in_a_row: u32,
    has_ever_answered: bool,
    has_answered_in_game: bool,
    first_fault_in_game: Option<Fault>,
    reported: HashSet<Discriminant<Fault>>,
    /// A message for the first fault of each kind, until it is taken.
    pub messages: Vec<String>,
    /// How the bot has used its time in this game.
    pub thinking: Thinking,
}

/// The question that was asked last.
struct Pending {
    asked_at: Instant,
    timeout: Duration,
    answer: Option<Answer>,
}

impl Player {
    pub fn start(number: usize, address: BotAddress, secrets: Vec<String>) -> io::Result<Self> {
        Ok(Self {
            number,
            link: Some(connect(&address, &secrets)?),
            address,
            secrets,
            pending: None,
            late_in_a_row: 0,
            has_ever_answered: false,
            has_answered_in_game: false,
            first_fault_in_game: None,
            reported: HashSet::new(),
            messages: Vec::new(),
            thinking: Thinking::default(),
        })
    }

    /// A bot that has ended or hangs is started again for a new game. One that has never answered
    /// would only be waited for once more.
    pub fn begin_game(&mut self) {
        self.pending = None;
        self.thinking = Thinking::default();
        self.has_answered_in_game = false;
        self.first_fault_in_game = None;
        if self.link.is_none() || self.is_behind() && self.has_ever_answered {
            self.link = None;
            self.link = connect(&self.address, &self.secrets).ok();
            self.late_in_a_row = 0;
        }
    }

    pub fn ask(&mut self, question: &Question) {
        let sent = self.link.as_mut().ok_or(Fault::Ended).and_then(|link| link.ask(question));
        self.pending = Some(Pending {
            asked_at: Instant::now(),
            timeout: question.limit.length,
            answer: sent.err().map(Err),
        });
    }

    pub fn end_round(&mut self, question: &Question) {
        self.pending = None;
        if let Some(link) = &mut self.link {
            link.end_round(question);
        }
    }

    pub fn is_ready(&mut self) -> bool {
        self.receive(Duration::ZERO) || self.is_behind()
    }

    pub fn is_slow_to_start(&self) -> bool {
        let is_awaited = |it: &Pending| it.answer.is_none() && it.asked_at.elapsed() > SLOW_START;
        !self.has_ever_answered && self.pending.as_ref().is_some_and(is_awaited)
    }

    /// Waits for the answer to the last question. Without a good one, there are no commands. Returns
    /// `None` if a signal to quit has ended the wait.
    pub fn take_answer(&mut self) -> Option<Vec<Command>> {
        while !self.is_ready() {
            if signals::quit_requested() {
                return None;
            }
            self.receive(WAIT_STEP);
        }
        let Some(Pending { answer, timeout, .. }) = self.pending.take() else {
            return Some(Vec::new());
        };
        let answer = answer.unwrap_or(Err(Fault::Late(timeout)));
        self.late_in_a_row = match answer {
            Err(Fault::NotStarted) => MAX_LATE_IN_A_ROW,
            Err(Fault::Late(_) | Fault::NotReading) => self.late_in_a_row.saturating_add(1),
            _ => 0,
        };
        match (&answer, &self.link) {
            (Ok(_), Some(link)) => self.thinking.add(link.thinking_time()),
            (Err(Fault::Late(limit)), _) => self.thinking.add(*limit),
            _ => {}
        }
        self.has_ever_answered |= answer.is_ok();
        self.has_answered_in_game |= answer.is_ok();
        Some(answer.unwrap_or_else(|fault| {
            self.record(fault);
            Vec::new()
        }))
    }

    /// Why the bot has had no part in this game, if it is not merely slow or unlucky.
    pub fn absence(&self) -> Option<String> {
        let fault = self.first_fault_in_game.as_ref().filter(|_| !self.has_answered_in_game)?;
        let is_absent = match fault {
            Fault::Late(_) => false,
            Fault::Unreachable(_) | Fault::NotStarted => true,
            _ => !self.has_ever_answered,
        };
        is_absent.then(|| self.describe(fault))
    }

    fn is_behind(&self) -> bool {
        self.late_in_a_row >= MAX_LATE_IN_A_ROW
    }

    /// Says whether no answer is missing.
    fn receive(&mut self, wait: Duration) -> bool {
        let (Some(link), Some(pending)) = (&mut self.link, &mut self.pending) else { return true };
        if pending.answer.is_none() {
            pending.answer = link.answer(wait);
        }
        pending.answer.is_some()
    }

    fn describe(&self, fault: &Fault) -> String {
        format!("Bot {} (`{}`) {fault}", self.number, self.address)
    }

    fn record(&mut self, fault: Fault) {
        self.thinking.missed_moves += 1;
        if self.reported.insert(discriminant(&fault)) {
            self.messages.push(format!("{}. It keeps its heading", self.describe(&fault)));
        }
        if let (BotKind::Program(_), Fault::Ended | Fault::TooLong(_)) =
            (&self.address.kind, &fault)
        {
            // The program ends now, which needs no message of its own.
            self.reported.insert(discriminant(&Fault::Ended));
            self.link = None;
        }
        self.first_fault_in_game.get_or_insert(fault);
    }
}

fn connect(address: &BotAddress, secrets: &[String]) -> io::Result<Box<dyn Link>> {
    Ok(match &address.kind {
        BotKind::Program(words) => Box::new(ProgramLink::start(words, secrets)?),
        BotKind::Battlesnake(uri) => Box::new(BattlesnakeLink::start(uri)?),
    })
}
