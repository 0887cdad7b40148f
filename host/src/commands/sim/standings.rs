//! Each player's results in a tournament of outside bots.

use super::play::GameResult;

#[derive(serde::Serialize)]
pub struct Standing {
    /// An outside bot's command, or its host and port, or the strength of a built-in bot.
    name: String,
    wins: usize,
    /// The share of all games that the player has won.
    win_rate: f64,
    /// The standard error of `win_rate`.
    stderr: f64,
    /// The ticks for which the player gave no valid answer in time.
    missed_moves: u64,
}

impl Standing {
    pub fn new(player: usize, name: String, missed_moves: u64, played: &[GameResult]) -> Self {
        let wins = played.iter().filter(|game| game.winner == Some(player)).count();
        let games = played.len() as f64;
        let win_rate = wins as f64 / games;
        let stderr = (win_rate * (1.0 - win_rate) / games).sqrt();
        Self { name, wins, win_rate, stderr, missed_moves }
    }

    /// An empty line and then the lines of the table, or no lines if there are no standings.
    pub fn table(standings: &[Self]) -> Vec<String> {
        if standings.is_empty() {
            return Vec::new();
        }
        let row = |Self { name, wins, win_rate, stderr, missed_moves }: &Self| {
            format!(
                "{wins:7}  {:5.1}% +- {:4.1}  {missed_moves:12}  {name}",
                100.0 * win_rate,
                100.0 * stderr
            )
        };
        let heading = ["".into(), "   Wins   Share, error  Missed moves  Player".into()];
        heading.into_iter().chain(standings.iter().map(row)).collect()
    }
}
