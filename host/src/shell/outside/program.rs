//! A bot that is a program: it reads a trace line, and writes a line of keys.
//!
//! Answers carry no number, so each must be matched with its question by counting. A line that is
//! no answer is therefore not counted, unless no answer follows it in time.

use super::link::{Answer, Fault, Link, Question, START_TIMEOUT, TimeLimit};
use super::program_output::{Printed, copy_to_log, read_answers};
use nibbler_app::trace::{self, Context};
use nibbler_engine::Command;
use nibbler_platform::program::{Program, ProgramStreams};
use nibbler_ui::Phase;
use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// How many lines may wait to be read, in each direction. A program that writes more is held up.
const MAX_WAITING_LINES: usize = 16;
/// An empty line at the start may belong to a banner. It is an answer once nothing has followed it
/// for this long or, after other lines of a banner, for the time of a move up to the second limit.
const EMPTY_LINE_DELAY: Duration = Duration::from_millis(50);
const MAX_EMPTY_LINE_DELAY: Duration = Duration::from_secs(2);

pub struct ProgramLink {
    program: Program,
    questions: SyncSender<Vec<u8>>,
    printed: Receiver<Printed>,
    /// Until the first answer has come.
    start: Option<Start>,
    /// The questions that have not been answered, and the last one's time and limit.
    unanswered: usize,
    asked_at: Instant,
    limit: TimeLimit,
    thinking_time: Duration,
    answers: VecDeque<(Vec<Command>, Instant)>,
    /// What is wrong with a line that has come since the last answer.
    chatter: Option<Fault>,
    /// Whether the program is known to print other lines between its answers.
    is_chatty: bool,
    end: Option<Fault>,
}

struct Start {
    has_banner: bool,
    /// When the program last printed a line, or was seen not to have read its question.
    last_busy: Instant,
    /// A program that is starting gets one question only, so that its first answer is known.
    next_question: Option<Vec<u8>>,
}

impl ProgramLink {
    /// Each of the program's three streams gets a thread, so that none of them can block the game.
    pub fn start(words: &[PathBuf], secrets: &[String]) -> io::Result<Self> {
        let (program, ProgramStreams { mut input, output, errors }) =
            Program::spawn(words, secrets)?;
        let (questions, waiting) = sync_channel::<Vec<u8>>(MAX_WAITING_LINES);
        let (sender, printed) = sync_channel(MAX_WAITING_LINES);
        // A program may close its input and still answer, so a failed write is no fault.
        thread::Builder::new()
            .spawn(move || waiting.iter().for_each(|line| _ = input.write_all(&line)))?;
        thread::Builder::new().spawn(move || read_answers(BufReader::new(output), &sender))?;
        thread::Builder::new().spawn(move || copy_to_log(errors))?;
        Ok(Self {
            program,
            questions,
            printed,
            start: Some(Start {
                has_banner: false,
                last_busy: Instant::now(),
                next_question: None,
            }),
            unanswered: 0,
            asked_at: Instant::now(),
            limit: TimeLimit::default(),
            thinking_time: Duration::ZERO,
            answers: VecDeque::new(),
            chatter: None,
            is_chatty: false,
            end: None,
        })
    }

    fn send(&mut self, question: Vec<u8>) -> Result<(), Fault> {
        self.questions.try_send(question).map_err(|error| match error {
            TrySendError::Full(_) => Fault::NotReading,
            TrySendError::Disconnected(_) => Fault::Ended,
        })?;
        self.unanswered += 1;
        self.asked_at = Instant::now();
        Ok(())
    }

    fn deadline(&self) -> Instant {
        let least = if self.start.is_some() { START_TIMEOUT } else { Duration::ZERO };
        self.asked_at + self.limit.length.max(least)
    }

    fn take(&mut self, printed: Printed) {
        match printed {
            Printed::Keys(commands, arrived) => {
                self.is_chatty |= self.chatter.take().is_some() && self.start.is_none();
                self.answers.push_back((commands, arrived));
            }
            Printed::Chatter(fault) => self.chatter = Some(fault),
            Printed::End(fault) => self.end = Some(fault),
        }
        if let Some(start) = &mut self.start {
            start.last_busy = Instant::now();
            if self.chatter.is_some() {
                start.has_banner = true;
                self.answers.clear();
            }
        }
    }

    /// Ends the start once it is clear which line is the first answer.
    fn look_for_first_answer(&mut self) {
        let is_overdue = Instant::now() >= self.deadline();
        let Some(start) = &mut self.start else { return };
        let Some((commands, _)) = self.answers.back() else { return };
        let is_unread = self.program.has_unread_input();
        if is_unread {
            start.last_busy = Instant::now();
        }
        let delay = match start.has_banner {
            true => self.limit.length.clamp(EMPTY_LINE_DELAY, MAX_EMPTY_LINE_DELAY),
            false => EMPTY_LINE_DELAY,
        };
        let may_be_banner = commands.is_empty() && start.last_busy.elapsed() < delay;
        let is_flood = self.answers.len() > MAX_WAITING_LINES;
        if may_be_banner && !is_flood && !is_overdue && self.end.is_none() {
            return;
        }
        // A program that never reads may print all its answers at once.
        if start.has_banner || !is_unread {
            self.answers.drain(..self.answers.len() - 1);
        }
        self.finish_start();
    }

    fn finish_start(&mut self) {
        self.asked_at = Instant::now();
        if let Some(question) = self.start.take().and_then(|start| start.next_question) {
            _ = self.send(question);
        }
    }

    /// Earlier answers came too late for their own ticks.
    fn last_answer(&mut self) -> Option<Answer> {
        while self.start.is_none()
            && let Some((commands, arrived)) = self.answers.pop_front()
        {
            self.unanswered = self.unanswered.saturating_sub(1);
            if self.unanswered == 0 {
                self.thinking_time = arrived.saturating_duration_since(self.asked_at);
                let is_late = self.limit.is_firm && arrived > self.deadline();
                return Some(if is_late {
                    Err(Fault::Late(self.limit.length))
                } else {
                    Ok(commands)
                });
            }
        }
        self.end.clone().map(|fault| Err(self.explain_end(fault)))
    }

    fn explain_end(&mut self, end: Fault) -> Fault {
        self.chatter.take().filter(|_| matches!(end, Fault::Ended)).unwrap_or(end)
    }

    /// The time is up. A line that could not be read was then the program's answer after all.
    fn give_up(&mut self) -> Fault {
        let was_starting = self.start.is_some();
        let garbled =
            self.chatter.take().filter(|_| !self.is_chatty && !self.program.has_unread_input());
        self.finish_start();
        match garbled {
            Some(fault) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                fault
            }
            None if was_starting => Fault::NotStarted,
            None => Fault::Late(self.limit.length),
        }
    }
}

impl Link for ProgramLink {
    fn ask(&mut self, question: &Question) -> Result<(), Fault> {
        let &Question { playthrough, options, seat, limit } = question;
        let context = Context {
            options,
            phase: Phase::Playing,
            screen: None,
            renderer: "none",
            seat: Some(seat),
        };
        let line = trace::line(playthrough, context);
        self.limit = limit;
        match &mut self.start {
            Some(start) if self.unanswered > 0 => start.next_question = Some(line),
            _ => self.send(line)?,
        }
        Ok(())
    }

    fn thinking_time(&self) -> Duration {
        self.thinking_time
    }

    fn answer(&mut self, wait: Duration) -> Option<Answer> {
        let until = (Instant::now() + wait).min(self.deadline());
        loop {
            if let Some(answer) = self.last_answer() {
                return Some(answer);
            }
            let printed =
                self.printed.recv_timeout(until.saturating_duration_since(Instant::now()));
            let is_quiet = matches!(printed, Err(RecvTimeoutError::Timeout));
            if !is_quiet {
                self.take(printed.unwrap_or(Printed::End(Fault::Ended)));
            }
            self.look_for_first_answer();
            if is_quiet {
                let is_overdue = Instant::now() >= self.deadline();
                return self.last_answer().or_else(|| is_overdue.then(|| Err(self.give_up())));
            }
        }
    }
}
