//! The results of `nibbler sim`, as a table or as JSON.

use super::play::GameResult;
use super::standings::Standing;
use nibbler_content::Choice;
use nibbler_content::options::GameOptions;
use nibbler_platform::user::shell_quote;

/// How many seeds of lost games the table shows. The JSON has them all.
const SEEDS_SHOWN: usize = 20;

/// Its counts are those of the first player.
#[derive(serde::Serialize)]
pub struct Report {
    games: usize,
    wins: usize,
    losses: usize,
    draws: usize,
    /// The moves that it took to win, over the games that were won.
    mean_moves: Option<f64>,
    stderr_moves: Option<f64>,
    seconds: f64,
    lost_seeds: Vec<u64>,
    /// Each player's results, if any is an outside bot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<Standing>,
}

impl Report {
    pub fn new(played: &[GameResult], players: Vec<Standing>, seconds: f64) -> Self {
        let won = played.iter().filter(|game| game.winner == Some(0));
        let lost = played.iter().filter(|game| game.winner != Some(0) && !game.is_draw);
        let moves: Vec<_> = won.map(|game| game.ticks as f64).collect();
        let count = moves.len() as f64;
        let mean_moves = (count > 0.0).then(|| moves.iter().sum::<f64>() / count);
        let error = |mean: f64| {
            let squares: f64 = moves.iter().map(|it| (it - mean).powi(2)).sum();
            (squares / (count - 1.0).max(1.0) / count).sqrt()
        };
        let lost_seeds: Vec<_> = lost.map(|game| game.seed).collect();
        Self {
            games: played.len(),
            wins: moves.len(),
            losses: lost_seeds.len(),
            draws: played.iter().filter(|game| game.is_draw).count(),
            mean_moves,
            stderr_moves: mean_moves.map(error),
            seconds,
            lost_seeds,
            players,
        }
    }

    pub fn table(&self, options: &GameOptions) -> String {
        let moves = self.mean_moves.zip(self.stderr_moves);
        let seed_to_watch = self.lost_seeds.first().filter(|_| self.players.is_empty());
        let seeds: Vec<_> = self.lost_seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
        let more = if self.losses > SEEDS_SHOWN { " ..." } else { "" };
        let rows = [
            ("Games", Some(self.games.to_string())),
            ("Wins", Some(self.wins.to_string())),
            ("Losses", Some(self.losses.to_string())),
            ("Draws", (self.draws > 0).then(|| self.draws.to_string())),
            ("Moves to win", moves.map(|(mean, error)| format!("{mean:.1} +- {error:.1}"))),
            ("Seconds", Some(format!("{:.2}", self.seconds))),
            ("Lost seeds", (self.losses > 0).then(|| format!("{}{more}", seeds.join(" ")))),
            ("To watch one", seed_to_watch.map(|&seed| command_to_watch(options, seed))),
        ];
        rows.into_iter()
            .filter_map(|(label, value)| Some(format!("{label:14}{}", value?)))
            .chain(Standing::table(&self.players))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn command_to_watch(options: &GameOptions, seed: u64) -> String {
    let GameOptions { mode, size, autopilot, strength, bots, .. } = options;
    let name = mode.name();
    let autopilot = autopilot.name();
    let strength = strength.name();
    let board = match &options.level {
        Some(level) => format!("--level {}", shell_quote(&level.key)),
        None => format!("{} {}", size.width(), size.height()),
    };
    let twists = Vec::from_iter(options.twists.iter().map(|twist| twist.name()));
    let flags = [
        Some(format!("--mode {name} --seed {seed} --autopilot={autopilot}")),
        (*bots > 0).then(|| format!("--players 1 --bots {bots} --strength {strength}")),
        options.length.map(|length| format!("--length {length}")),
        options.tick_ms.map(|ms| format!("--tick {ms}")),
        options.wrap.map(|_| "--wrap".into()),
        (!twists.is_empty()).then(|| format!("--twist {}", twists.join(","))),
        options.foods.map(|count| format!("--foods {count}")),
    ];
    let answers = match (mode.info().asks_speed_and_wrap, options.wrap) {
        (true, None) => "  # then press 1 and N",
        (true, _) => "  # then press 1",
        _ => "",
    };
    let flags: Vec<_> = flags.into_iter().flatten().collect();
    format!("nibbler {board} {}{answers}", flags.join(" "))
}
