//! `nibbler sim`: bots play many games of the real engine, on all cores.

mod plan;
mod play;
mod recording;
mod report;
mod standings;
mod statistics;
mod tally;

use crate::cli::SimArguments;
use crate::error::Error;
use crate::output;
use crate::shell::{self, OutsideBots};
use indicatif::{ProgressBar, ProgressStyle};
use nibbler_app::OutsideBots as _;
use nibbler_platform::signals::{self, StopTarget};
use plan::Plan;
use report::Report;
use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tally::Tally;

const PROGRESS_PERIOD: Duration = Duration::from_millis(100);
const OWN_RULES: &str = "these games are by Nibbler's own rules, under which no snake starves. \
    For Battlesnake's, add --ruleset standard";

/// What the threads share.
struct Sim {
    plan: Plan,
    games: u64,
    is_strict: bool,
    next_game: AtomicU64,
    is_stopped: AtomicBool,
    tally: Mutex<Tally>,
}

pub fn run(arguments: SimArguments) -> Result<(), Error> {
    let SimArguments { game, games, threads, json, record, strict, until_decided } = arguments;
    let plan = Plan::new(game, record)?;
    if until_decided && (plan.names.len() < 2 || plan.outside.addresses.is_empty()) {
        return Err(Error::NobodyToCompare);
    }
    if plan.outside.has_battlesnake() && plan.options.ruleset.is_none() {
        output::print_error(&OWN_RULES);
    }
    let sim = Sim {
        plan,
        games,
        is_strict: strict,
        next_game: AtomicU64::new(0),
        is_stopped: AtomicBool::new(false),
        tally: Mutex::new(Tally::new(until_decided)),
    };
    shell::open_bot_log();
    signals::install();
    let began = Instant::now();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let messages = sim.play_all(threads.unwrap_or(cores).min(sim.games as usize))?;
    messages.iter().for_each(|message| output::print_error(message));

    let (played, better) = sim.tally().finish();
    let report = Report::new(&sim.plan, &played, better, began.elapsed().as_secs_f64());
    if json {
        output::print_json(&serde_json::to_string(&report)?)?;
    } else {
        output::print(&report.table(&sim.plan))?;
    }
    if signals::quit_requested() {
        return Err(Error::Interrupted);
    }
    if strict && !messages.is_empty() { Err(Error::Strict) } else { Ok(()) }
}

impl Sim {
    /// Returns what the outside bots have done wrong.
    fn play_all(&self, threads: usize) -> Result<BTreeSet<String>, Error> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games{msg}, {eta} left");
        let progress = ProgressBar::new(self.games);
        progress.set_style(style.unwrap_or(ProgressStyle::default_bar()));
        let (sender, results) = channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; threads] {
                scope.spawn(move || sender.send(self.work().inspect_err(|_| self.stop())));
            }
            let mut messages = BTreeSet::new();
            loop {
                let (games, wins) = self.tally().progress();
                progress.set_position(games);
                progress.set_message(format!(", {wins} won"));
                match results.recv_timeout(PROGRESS_PERIOD) {
                    Ok(result) => {
                        messages.extend(result.inspect_err(|_| progress.finish_and_clear())?)
                    }
                    Err(RecvTimeoutError::Disconnected) => break,
                    Err(_) if signals::take_suspend_request() => signals::stop(StopTarget::Process),
                    Err(_) => {}
                }
            }
            progress.finish_and_clear();
            Ok(messages)
        })
    }

    /// Plays games on one thread, which has its own copy of each outside bot.
    fn work(&self) -> Result<Vec<String>, Error> {
        let bots = OutsideBots::start(&self.plan.outside, &self.plan.options, false)?;
        while let index = self.next_game.fetch_add(1, Relaxed)
            && index < self.games
            && let Some(game) = self.plan.play(&bots, index, || self.must_stop())?
        {
            bots.check_presence()?;
            let has_fault = game.seats.iter().any(|seat| seat.thinking.missed_moves > 0);
            if self.tally().add(index, game) || self.is_strict && has_fault {
                self.stop();
            }
        }
        Ok(bots.take_messages())
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn must_stop(&self) -> bool {
        self.is_stopped.load(Relaxed) || signals::quit_requested()
    }
}
