//! The results of `nibbler sim`, as a table or as JSON.

use super::plan::Plan;
use super::play::GameResult;
use super::standings::Standing;
use nibbler_content::Choice;
use nibbler_content::options::GameOptions;
use nibbler_engine::snake::Ruleset;
use nibbler_platform::user::shell_quote;

/// How many seeds of lost games the table shows. The JSON has them all.
const SEEDS_SHOWN: usize = 20;

/// Its counts are those of the first player.
#[derive(serde::Serialize)]
pub struct Report<'a> {
    games: usize,
    wins: usize,
    losses: usize,
    draws: usize,
    /// The moves that it took to win, over the games that were won.
    mean_moves: Option<f64>,
    stderr_moves: Option<f64>,
    seconds: f64,
    lost_seeds: Vec<u64>,
    ruleset: Option<Ruleset>,
    /// Which of the first two players `--until-decided` has found to be the better.
    better: Option<usize>,
    /// Each player's results, if there are several, or if the one is an outside bot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<Standing>,
    results: &'a [GameResult],
}

impl<'a> Report<'a> {
    pub fn new(plan: &Plan, played: &'a [GameResult], better: Option<usize>, seconds: f64) -> Self {
        let has_standings = plan.names.len() > 1 || !plan.outside.addresses.is_empty();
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
            ruleset: plan.options.ruleset,
            better,
            players: if has_standings { Standing::all(&plan.names, played) } else { Vec::new() },
            results: played,
        }
    }

    pub fn table(&self, plan: &Plan) -> String {
        let moves = self.mean_moves.zip(self.stderr_moves);
        // An outside bot need not play a seed's game twice alike.
        let to_watch = self.lost_seeds.first().filter(|_| plan.record.is_none()).map(|&seed| {
            match plan.outside.addresses.is_empty() {
                true => command_to_watch(&plan.options, seed),
                false => "add --record DIR".into(),
            }
        });
        let own_rules =
            plan.outside.has_battlesnake().then_some("Nibbler's own, not Battlesnake's");
        let better = self.better.map(|it| format!("{}, with 95% confidence", plan.names[it]));
        let seeds: Vec<_> = self.lost_seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
        let more = if self.losses > SEEDS_SHOWN { " ..." } else { "" };
        let rows = [
            ("Rules", self.ruleset.map(Ruleset::name).or(own_rules).map(Into::into)),
            ("Games", Some(self.games.to_string())),
            ("Wins", Some(self.wins.to_string())),
            ("Losses", Some(self.losses.to_string())),
            ("Draws", (self.draws > 0).then(|| self.draws.to_string())),
            ("Moves to win", moves.map(|(mean, error)| format!("{mean:.1} +- {error:.1}"))),
            ("Seconds", Some(format!("{:.2}", self.seconds))),
            ("Lost seeds", (self.losses > 0).then(|| format!("{}{more}", seeds.join(" ")))),
            ("To watch one", to_watch),
            ("Better", better),
        ];
        rows.into_iter()
            .filter_map(|(label, value)| Some(format!("{label:14}{}", value?)))
            .chain(Standing::table(&self.players))
            .chain(self.lost_replays(&plan.names[0]))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The command that shows each lost game, under a heading.
    fn lost_replays(&self, name: &str) -> Vec<String> {
        let command = |game: &GameResult| {
            let path = game.replay.as_ref()?;
            // A path that starts with a hyphen would be taken for an option.
            let path = shell_quote(&if path.starts_with('-') {
                format!("./{path}")
            } else {
                path.clone()
            });
            let seat = game.seat_of(0);
            let cause = serde_json::to_value(seat.cause).ok()?;
            Some(format!(
                "nibbler replay {path}  # tick {}: {}",
                seat.ticks,
                cause.as_str().unwrap_or("beaten")
            ))
        };
        let commands: Vec<_> =
            self.results.iter().filter(|it| it.is_lost()).filter_map(command).collect();
        let heading = (!commands.is_empty()).then(|| format!("\nThe games that {name} lost:"));
        heading.into_iter().chain(commands).collect()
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
        options.ruleset.map(|ruleset| format!("--ruleset {}", ruleset.name())),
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
