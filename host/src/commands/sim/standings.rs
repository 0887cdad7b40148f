//! Each player's results in a tournament of outside bots.

use super::play::GameResult;

#[derive(serde::Serialize)]
pub struct Standing {
    /// An outside bot's command, or its host and port, or the strength of one of ours.
    name: String,
    wins: usize,
    /// The share of all games that it has won, and the standard error of that.
    win_rate: f64,
    stderr: f64,
    /// The ticks for which it gave no good answer in time.
    missed_moves: u64,
}

impl Standing {
    pub fn new(player: usize, name: String, missed_moves: u64, played: &[GameResult]) -> Self {
        let (wins, games) =
            (played.iter().filter(|game| game.winner == Some(player)).count(), played.len() as f64);
        let win_rate = wins as f64 / games;
        Self {
            name,
            wins,
            win_rate,
            stderr: (win_rate * (1.0 - win_rate) / games).sqrt(),
            missed_moves,
        }
    }

    /// The lines of a table, after an empty one.
    pub fn table(standings: &[Self]) -> Vec<String> {
        let row = |Self { name, wins, win_rate, stderr, missed_moves }: &Self| {
            format!(
                "{wins:7}  {:5.1}% +- {:4.1}  {missed_moves:12}  {name}",
                100.0 * win_rate,
                100.0 * stderr
            )
        };
        let heading = ["".into(), "   Wins   Share, error  Missed moves  Player".into()];
        heading
            .into_iter()
            .filter(|_| !standings.is_empty())
            .chain(standings.iter().map(row))
            .collect()
    }
}
