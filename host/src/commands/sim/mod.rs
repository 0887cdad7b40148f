//! `nibbler sim`: bots play many games of the real engine, on all cores.

mod play;
mod recording;
mod report;
mod standings;
mod statistics;
mod tally;

use crate::cli::{OutsideBotArguments, SimArguments};
use crate::error::Error;
use crate::shell::{self, OutsideBots};
use crate::{disk, output};
use indicatif::{ProgressBar, ProgressStyle};
use nibbler_app::OutsideBots as _;
use nibbler_content::Choice;
use nibbler_content::options::{Answers, GameOptions, OptionsError, PartialOptions, build_setup};
use nibbler_platform::signals::{self, StopTarget};
use report::Report;
use std::collections::BTreeSet;
use std::path::PathBuf;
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
    options: GameOptions,
    outside: OutsideBotArguments,
    /// The players, in their order in the first game.
    names: Vec<String>,
    games: u64,
    record: Option<PathBuf>,
    is_strict: bool,
    next_game: AtomicU64,
    is_stopped: AtomicBool,
    tally: Mutex<Tally>,
}

pub fn run(arguments: SimArguments) -> Result<(), Error> {
    let (threads, json) = (arguments.threads, arguments.json);
    let sim = Sim::new(arguments)?;
    if sim.outside.has_battlesnake() && sim.options.ruleset.is_none() {
        output::print_error(&OWN_RULES);
    }
    shell::open_bot_log();
    signals::install();
    let began = Instant::now();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let messages = sim.play_all(threads.unwrap_or(cores).min(sim.games as usize))?;
    messages.iter().for_each(|message| output::print_error(message));

    let (played, better) = sim.tally().finish();
    let report = Report::new(&sim, &played, better, began.elapsed().as_secs_f64());
    if json {
        output::print_json(&serde_json::to_string(&report)?)?;
    } else {
        output::print(&report.table(&sim))?;
    }
    match () {
        _ if signals::quit_requested() => Err(Error::Interrupted),
        _ if sim.is_strict && !messages.is_empty() => Err(Error::Strict),
        _ => Ok(()),
    }
}

impl Sim {
    fn new(arguments: SimArguments) -> Result<Self, Error> {
        let SimArguments { game, games, record, strict, until_decided, .. } = arguments;
        let outside = game.outside.clone();
        let mut options = seat_players(game.into())?;
        let seed = *options.seed.insert(options.fixed_seed().unwrap_or(0));
        build_setup(&options, Answers::default(), seed)?.start().map_err(OptionsError::from)?;
        if until_decided && (options.seats() < 2 || outside.addresses.is_empty()) {
            return Err(Error::NobodyToCompare);
        }
        if let Some(folder) = &record {
            recording::prepare(folder)?;
        }
        Ok(Self {
            names: names(&options, &outside),
            tally: Mutex::new(Tally::new(until_decided)),
            options,
            outside,
            games,
            record,
            is_strict: strict,
            next_game: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
        })
    }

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
        let bots = OutsideBots::start(&self.outside, &self.options, false)?;
        while let index = self.next_game.fetch_add(1, Relaxed)
            && index < self.games
            && let Some(game) = self.play(&bots, index)?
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

/// The first seat has the first outside bot or else the autopilot, and the others have opponents, as in a
/// game that is watched.
fn seat_players(given: PartialOptions) -> Result<GameOptions, OptionsError> {
    let is_for_several = given.mode().info().is_multiplayer();
    let players = given.players.or((given.outside_bots > 0 && is_for_several).then_some(0));
    let asked = GameOptions::new(PartialOptions { players, ..given }, &disk::user_files())?;
    Ok(GameOptions { people: 1, bots: asked.seats().saturating_sub(1), ..asked })
}

fn names(options: &GameOptions, outside: &OutsideBotArguments) -> Vec<String> {
    let given: Vec<_> = outside.addresses.iter().map(ToString::to_string).collect();
    let name = |player: usize| match given.get(player) {
        // Bots on one server differ only in what is secret.
        Some(name) if given.iter().filter(|it| *it == name).count() > 1 => {
            format!("{name} #{}", player + 1)
        }
        Some(name) => name.clone(),
        None if player == 0 => options.autopilot.name().into(),
        None => options.strength.name().into(),
    };
    (0..options.seats()).map(name).collect()
}
