//! Collects the games in their order, whichever thread ends first, so that neither a stop nor a
//! rounding depends on the threads.

use super::play::GameResult;
use super::statistics::Score;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Tally {
    played: Vec<GameResult>,
    /// The games that have ended before an earlier one.
    early: BTreeMap<u64, GameResult>,
    wins: u64,
    /// The first player's score against the second, if that can end the run.
    duel: Option<Score>,
    /// Which of those two is known to be the better.
    better: Option<usize>,
}

impl Tally {
    pub fn new(until_decided: bool) -> Self {
        Self { duel: until_decided.then(Score::default), ..Self::default() }
    }

    /// Returns whether no more games are needed.
    pub fn add(&mut self, index: u64, game: GameResult) -> bool {
        self.wins += u64::from(game.winner == Some(0));
        self.early.insert(index, game);
        while self.better.is_none()
            && let Some(game) = self.early.remove(&(self.played.len() as u64))
        {
            if let Some(duel) = &mut self.duel {
                duel.add(game.compare(0, 1));
                // By now each player has had each seat equally often.
                let is_fair = (self.played.len() + 1).is_multiple_of(game.seats.len());
                self.better = duel.leader().filter(|_| is_fair);
            }
            self.played.push(game);
        }
        self.better.is_some()
    }

    /// The games that have ended, and how many of them the first player has won.
    pub fn progress(&self) -> (u64, u64) {
        ((self.played.len() + self.early.len()) as u64, self.wins)
    }

    /// The games that count, and the better player.
    pub fn finish(&mut self) -> (Vec<GameResult>, Option<usize>) {
        let Self { mut played, early, better, .. } = std::mem::take(self);
        played.extend(early.into_values().filter(|_| better.is_none()));
        (played, better)
    }
}
