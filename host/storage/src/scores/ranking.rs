//! Scores with their ranks and their replays. The replays of the top ranks are kept.

use super::score::Score;
use super::tables::{Scores, TOP_RANKS};
use crate::game_file::{BEST_REPLAYS, RECENT_REPLAYS, id_from_path, is_removable};
use crate::store::Store;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct RankedScore {
    pub score: Score,
    /// The best score has rank 1.
    pub rank: usize,
    pub replay: Option<PathBuf>,
    /// Whether the score is from the game that has just ended.
    pub is_new: bool,
}

/// The scores that compete with each other, best first.
pub type ScoreTable = Vec<RankedScore>;

impl RankedScore {
    pub fn label_and_value(&self) -> (String, String) {
        (format!("{:2}. {}", self.rank, self.score.name), self.score.result())
    }
}

/// The sums over every score that a person has made without help.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub games: u64,
    pub points: u64,
}

impl Store {
    pub fn score_totals(&mut self) -> Totals {
        let scores = self.scores().tables().into_iter().flatten();
        let mut games = HashSet::new();
        let mut points = 0_u64;
        for score in scores.filter(|score| !score.is_aided()) {
            games.insert(&score.game);
            points = points.saturating_add(score.score);
        }
        Totals { games: games.len() as u64, points }
    }

    pub(super) fn scores(&mut self) -> &Scores {
        self.scores.read(&self.files)
    }

    /// The first `ranks` of every table. The table that was played in last comes first.
    pub fn score_tables(&mut self, ranks: usize) -> Vec<ScoreTable> {
        let replays =
            [RECENT_REPLAYS, BEST_REPLAYS].into_iter().flat_map(|it| it.list(&self.files));
        let replays: HashMap<_, _> = replays.map(|path| (id_from_path(&path), path)).collect();
        let ranked = |(score, rank): (&Score, usize)| RankedScore {
            score: score.clone(),
            rank,
            replay: replays.get(&score.game).cloned(),
            is_new: false,
        };
        let tables = self.scores().tables().into_iter();
        tables.map(|table| table.iter().zip(1..=ranks).map(ranked).collect()).collect()
    }

    /// The top of the table that a game's score is in, and that game's other scores there.
    pub(crate) fn table_of(&mut self, own: &Score) -> ScoreTable {
        let table = self.scores().table(&own.conditions, own.is_aided()).iter().zip(1..);
        let shown = table.filter(|&(score, rank)| rank <= TOP_RANKS || score.game == own.game);
        let ranked = |(score, rank): (&Score, usize)| RankedScore {
            score: score.clone(),
            rank,
            replay: None,
            is_new: score.game == own.game,
        };
        shown.map(ranked).collect()
    }

    /// Adds a game's scores, and writes all that wait. Says whether nothing is left to write.
    pub(crate) fn add_scores(&mut self, id: &str, scores: &[Score], replay: &[u8]) -> bool {
        for score in scores {
            self.scores.add(&self.files, score.clone());
        }
        // The replay goes first, so that a game that is killed here leaves no high score without one.
        let best = BEST_REPLAYS.path(&self.files, id).filter(|_| self.scores().is_top(id));
        let has_replay = best.is_none_or(|path| self.write(&path, replay).is_some());
        self.write_scores();
        if self.scores.is_written() {
            self.remove_beaten_replays(scores);
        }
        has_replay && self.scores.is_written()
    }

    fn remove_beaten_replays(&mut self, new: &[Score]) {
        let (files, all) = (&self.files, self.scores.read(&self.files));
        for table in new.iter().map(|score| all.table(&score.conditions, score.is_aided())) {
            for beaten in table.iter().skip(TOP_RANKS).take(new.len()) {
                if let Some(path) = BEST_REPLAYS.path(files, &beaten.game)
                    && is_removable(files, &path)
                    && !all.is_top(&beaten.game)
                {
                    _ = files.storage.remove(&path);
                }
            }
        }
    }
}
