//! `nibbler sim`: bots play many games of the real engine, on all cores.

mod play;
mod report;
mod standings;

use crate::cli::{OutsideBotArguments, SimArguments};
use crate::error::Error;
use crate::shell::{self, OutsideBots};
use crate::{disk, output};
use indicatif::{ProgressBar, ProgressStyle};
use nibbler_app::OutsideBots as _;
use nibbler_content::Choice;
use nibbler_content::options::{Answers, GameOptions, OptionsError, PartialOptions, build_setup};
use play::{GameResult, play};
use report::Report;
use standings::Standing;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

/// What one thread has played. It has its own copy of each outside bot.
struct Batch {
    played: Vec<GameResult>,
    messages: Vec<String>,
    missed_moves: Vec<u64>,
}

pub fn run(arguments: SimArguments) -> Result<(), Error> {
    let SimArguments { game, games, threads, json } = arguments;
    let outside = game.outside.clone();
    let mut options = seat_players(game.into())?;
    let first_seed = *options.seed.insert(options.fixed_seed().unwrap_or(0));
    build_setup(&options, Answers::default(), first_seed)?.start().map_err(OptionsError::from)?;

    shell::open_bot_log();
    let progress = ProgressBar::new(games);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    progress.set_style(style.unwrap_or(ProgressStyle::default_bar()));
    let (began, next) = (Instant::now(), AtomicU64::new(0));
    let work = || {
        let bots = OutsideBots::start(&outside, &options, false)?;
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < games);
        let played = indices.map(|index| {
            let result = play(&options, &bots, index, first_seed.wrapping_add(index))?;
            // The other threads stop too.
            bots.check_presence().inspect_err(|_| next.store(games, Ordering::Relaxed))?;
            Ok(result)
        });
        let played = played.inspect(|_| progress.inc(1)).collect::<Result<_, Error>>()?;
        Ok::<_, Error>(Batch {
            played,
            messages: bots.take_messages(),
            missed_moves: bots.missed_moves(),
        })
    };
    let threads = threads.unwrap_or(std::thread::available_parallelism().map_or(1, usize::from));
    let mut batches = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(games as usize)).map(|_| scope.spawn(work)).collect();
        let joined = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.collect::<Result<Vec<_>, _>>()
    })?;
    progress.finish_and_clear();
    let messages: BTreeSet<_> = batches.iter().flat_map(|batch| &batch.messages).collect();
    for message in messages {
        output::print_error(message);
    }

    // The results are sorted by game, so that not even the rounding depends on the threads.
    let mut played: Vec<_> = batches.iter_mut().flat_map(|batch| batch.played.drain(..)).collect();
    played.sort_by_key(|game| game.seed.wrapping_sub(first_seed));
    let players = standings(&options, &outside, &batches, &played);
    let report = Report::new(&played, players, began.elapsed().as_secs_f64());
    if json {
        output::print_json(&serde_json::to_string(&report)?)
    } else {
        output::print(&report.table(&options))
    }
}

/// The first seat has the first outside bot or else the autopilot, and the others have opponents, as in a
/// game that is watched.
fn seat_players(given: PartialOptions) -> Result<GameOptions, OptionsError> {
    let outside_bots = given.outside_bots;
    let is_for_several = given.mode.is_some_and(|mode| mode.info().is_multiplayer());
    let players = given.players.or((outside_bots > 0 && is_for_several).then_some(0));
    let asked = GameOptions::new(PartialOptions { players, ..given }, &disk::user_files())?;
    Ok(GameOptions { people: 1, bots: asked.seats().saturating_sub(1), ..asked })
}

fn standings(
    options: &GameOptions,
    outside: &OutsideBotArguments,
    batches: &[Batch],
    played: &[GameResult],
) -> Vec<Standing> {
    let standing = |player: usize| {
        let names: Vec<_> = outside.addresses.iter().map(ToString::to_string).collect();
        let name = match names.get(player) {
            // Bots on one server differ only in what is secret.
            Some(name) if names.iter().filter(|it| *it == name).count() > 1 => {
                format!("{name} #{}", player + 1)
            }
            Some(name) => name.clone(),
            None => options.strength.name().into(),
        };
        let missed_moves = batches.iter().filter_map(|batch| batch.missed_moves.get(player)).sum();
        Standing::new(player, name, missed_moves, played)
    };
    (0..options.seats()).filter(|_| !outside.addresses.is_empty()).map(standing).collect()
}
