//! `nibbler sim`: bots play many games of the real engine, on all cores.

use crate::cli::SimArguments;
use crate::error::Error;
use crate::files::Folders;
use crate::mode::Mode;
use crate::process::streams;
use crate::settings::{Answers, Settings, SettingsError};
use indicatif::{ProgressBar, ProgressStyle};
use nibbler_bots::Bot;
use nibbler_engine::{AnyEvent, Status, Tick, snake};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

/// The seeds of lost games that the table shows. The JSON has them all.
const SEEDS_SHOWN: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Win,
    Loss,
    Draw,
}

struct Played {
    seed: u64,
    verdict: Verdict,
    ticks: Tick,
}

#[derive(serde::Serialize)]
struct Report {
    games: usize,
    wins: usize,
    losses: usize,
    draws: usize,
    /// Of the games won.
    mean_moves: Option<f64>,
    stderr_moves: Option<f64>,
    seconds: f64,
    lost_seeds: Vec<u64>,
}

pub fn sim(arguments: SimArguments) -> Result<(), Error> {
    let SimArguments { mut game, games, threads, json } = arguments;
    let first_seed = *game.seed.get_or_insert(0);
    // The first seat has the autopilot and the others are opponents, as in a game that is watched.
    let asked = Settings::new(game, &Folders::new(false))?;
    let settings = Settings { people: 1, bots: asked.seats().saturating_sub(1), ..asked };
    settings.setup(Answers::UNASKED, first_seed)?.start().map_err(SettingsError::from)?;

    let progress = ProgressBar::new(games);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    progress.set_style(style.unwrap_or(ProgressStyle::default_bar()));
    let (began, next) = (Instant::now(), AtomicU64::new(0));
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < games);
        let played =
            indices.map(|index| Ok((index, play(&settings, first_seed.wrapping_add(index))?)));
        played.inspect(|_| progress.inc(1)).collect::<Result<Vec<_>, SettingsError>>()
    };
    let threads = threads.unwrap_or(std::thread::available_parallelism().map_or(1, usize::from));
    let batches = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let joined = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.collect::<Result<Vec<_>, _>>()
    })?;
    progress.finish_and_clear();

    // In the order of the games, so that not even the rounding depends on the threads.
    let mut played: Vec<_> = batches.into_iter().flatten().collect();
    played.sort_by_key(|&(index, _)| index);
    let played: Vec<_> = played.into_iter().map(|(_, played)| played).collect();
    let report = Report::new(&played, began.elapsed().as_secs_f64());
    let text = if json {
        serde_json::to_string(&report).map_err(|error| Error::Output(error.into()))?
    } else {
        report.table(&settings)
    };
    streams::print(&text).map_err(Error::Output)
}

/// One game, or one round of a match, as the first seat sees it. A lone snake that goes round in
/// circles for so long that it could have toured the board many times has lost.
fn play(settings: &Settings, seed: u64) -> Result<Played, SettingsError> {
    let mut game = settings.setup(Answers::UNASKED, seed)?.start()?;
    let mut bots: Vec<_> =
        (0..settings.seats()).map(|seat| Bot::new(seat, settings.skill(seat))).collect();
    let (is_lone, mut last_meal) = (bots.len() == 1, 0);
    let starvation = 20 * game.size().area().max(600) as Tick;
    while !game.status().is_over() && (!is_lone || game.tick() <= last_meal + starvation) {
        let commands: Vec<_> = bots.iter_mut().flat_map(|bot| bot.commands(&game)).collect();
        commands.into_iter().for_each(|command| game.apply(command));
        if game
            .advance()
            .iter()
            .any(|event| matches!(event, AnyEvent::Snake(snake::Event::Ate { .. })))
        {
            last_meal = game.tick();
        }
    }
    let verdict = match game.status() {
        Status::Won | Status::Decided { winner: Some(0) } => Verdict::Win,
        Status::Decided { winner: None } => Verdict::Draw,
        _ => Verdict::Loss,
    };
    Ok(Played { seed, verdict, ticks: game.tick() })
}

fn command_to_watch(settings: &Settings, seed: u64) -> String {
    let Settings { mode, size, autopilot, strength, bots, .. } = settings;
    let board = settings
        .stage
        .as_ref()
        .map_or(format!("{} {}", size.width(), size.height()), |it| format!("--level {}", it.key));
    let options = [
        Some(format!("--mode {mode:?} --seed {seed} --autopilot={autopilot:?}")),
        (*bots > 0).then(|| format!("--players 1 --bots {bots} --strength {strength:?}")),
        settings.length.map(|length| format!("--length {length}")),
        settings.tick_ms.map(|ms| format!("--tick {ms}")),
        settings.wrap.map(|_| "--wrap".into()),
    ];
    let answers = match (mode, settings.wrap) {
        (Mode::Themed, None) => "  # then press 1 and N",
        (Mode::Themed, _) => "  # then press 1",
        _ => "",
    };
    format!(
        "nibbler {board} {}{answers}",
        options.into_iter().flatten().collect::<Vec<_>>().join(" ").to_lowercase()
    )
}

impl Report {
    fn new(played: &[Played], seconds: f64) -> Self {
        let with = |verdict| played.iter().filter(move |game| game.verdict == verdict);
        let moves: Vec<_> = with(Verdict::Win).map(|game| game.ticks as f64).collect();
        let count = moves.len() as f64;
        let mean_moves = (count > 0.0).then(|| moves.iter().sum::<f64>() / count);
        let error = |mean: f64| {
            (moves.iter().map(|it| (it - mean).powi(2)).sum::<f64>()
                / (count - 1.0).max(1.0)
                / count)
                .sqrt()
        };
        let lost_seeds: Vec<_> = with(Verdict::Loss).map(|game| game.seed).collect();
        let (games, wins, losses, draws) =
            (played.len(), moves.len(), lost_seeds.len(), with(Verdict::Draw).count());
        Self {
            games,
            wins,
            losses,
            draws,
            mean_moves,
            stderr_moves: mean_moves.map(error),
            seconds,
            lost_seeds,
        }
    }

    fn table(&self, settings: &Settings) -> String {
        let moves = self
            .mean_moves
            .zip(self.stderr_moves)
            .map(|(mean, error)| format!("{mean:.1} +- {error:.1}"));
        let seeds: Vec<_> = self.lost_seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
        let more = if self.losses > SEEDS_SHOWN { " ..." } else { "" };
        let rows = [
            ("Games", Some(self.games.to_string())),
            ("Wins", Some(self.wins.to_string())),
            ("Losses", Some(self.losses.to_string())),
            ("Draws", (self.draws > 0).then(|| self.draws.to_string())),
            ("Moves to win", moves),
            ("Seconds", Some(format!("{:.2}", self.seconds))),
            ("Lost seeds", (self.losses > 0).then(|| format!("{}{more}", seeds.join(" ")))),
            ("To watch one", self.lost_seeds.first().map(|&seed| command_to_watch(settings, seed))),
        ];
        rows.into_iter()
            .filter_map(|(label, value)| Some(format!("{label:14}{}", value?)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
