//! Each player's results in a tournament.

use super::play::GameResult;
use super::statistics::{Score, interval};
use crate::shell::Thinking;

#[derive(serde::Serialize)]
pub struct Standing {
    name: String,
    wins: usize,
    /// The share of all games that the player has won, with its standard error and its interval.
    win_rate: f64,
    stderr: f64,
    win_rate_interval: [f64; 2],
    /// Elo points above the last player, by who has outlived whom.
    rating: f64,
    rating_interval: [f64; 2],
    #[serde(flatten)]
    thinking: Thinking,
}

impl Standing {
    pub fn all(names: &[String], played: &[GameResult]) -> Vec<Self> {
        let (games, last) = (played.len() as f64, names.len() - 1);
        let standing = |(player, name): (usize, &String)| {
            let wins = played.iter().filter(|game| game.winner == Some(player)).count();
            let win_rate = wins as f64 / games.max(1.0);
            let mut score = Score::default();
            played.iter().for_each(|game| score.add(game.compare(player, last)));
            let thinking = played.iter().map(|game| game.seat_of(player).thinking);
            Self {
                name: name.clone(),
                wins,
                win_rate,
                stderr: (win_rate * (1.0 - win_rate) / games.max(1.0)).sqrt(),
                win_rate_interval: interval(wins as f64, games),
                rating: score.rating(),
                rating_interval: if player == last { [0.0; 2] } else { score.rating_interval() },
                thinking: thinking.fold(Thinking::default(), Thinking::and),
            }
        };
        names.iter().enumerate().map(standing).collect()
    }

    /// An empty line and then the lines of the table, or no lines if there are no standings.
    pub fn table(standings: &[Self]) -> Vec<String> {
        const HEADING: &str =
            "  Wins   Share (95% in)  Rating (95% in)       Missed  Mean ms  Max ms  Player";
        let row = |(player, standing): (usize, &Self)| {
            let Self { name, wins, rating, rating_interval: [worst, best], .. } = standing;
            let Thinking { missed_moves, mean_ms, max_ms, .. } = standing.thinking;
            let [least, most] = standing.win_rate_interval.map(|share| 100.0 * share);
            let share = format!("{:5.1}% ({least:.0}-{most:.0})", 100.0 * standing.win_rate);
            let rating = match player + 1 == standings.len() {
                true => format!("{:6}", 0),
                false => format!("{rating:+6.0} ({worst:+.0} to {best:+.0})"),
            };
            format!(
                "{wins:6}  {share:15}  {rating:21} {missed_moves:6}  {mean_ms:7.2}  {max_ms:6.1}  {name}"
            )
        };
        let heading = ["".into(), HEADING.into()].into_iter().filter(|_| !standings.is_empty());
        heading.chain(standings.iter().enumerate().map(row)).collect()
    }
}
