//! All scores, sorted into their tables.

use super::conditions::Conditions;
use super::score::Score;
use super::standing::Standing;
use crate::record_file::Catalogue;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The ranks of a table that are shown, and whose replays are kept.
pub const TOP_RANKS: usize = 10;

#[derive(Default)]
pub struct Scores {
    tables: Vec<Table>,
    /// The tables that have these conditions on any level, and whether they are the aided ones.
    similar: HashMap<(Conditions, bool), Vec<usize>>,
    count: usize,
}

struct Table {
    conditions: Conditions,
    /// The best score comes first, and of two equal ones the earlier.
    scores: Vec<Score>,
    /// The number of scores that there were when this table last got one.
    latest: usize,
}

impl Scores {
    /// Each unaided table's conditions, and its best game.
    pub(super) fn highest(&self) -> Vec<(Conditions, Standing)> {
        let unaided = self.tables.iter().filter(|table| !table.scores[0].is_aided());
        unaided.map(|table| (table.conditions.clone(), table.scores[0].standing())).collect()
    }

    pub(super) fn table(&self, conditions: &Conditions, is_aided: bool) -> &[Score] {
        self.find(conditions, is_aided).map_or(&[], |index| &self.tables[index].scores)
    }

    /// The table that was played in last comes first.
    pub(super) fn tables(&self) -> Vec<&[Score]> {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_key(|table| Reverse(table.latest));
        tables.into_iter().map(|table| &table.scores[..]).collect()
    }

    /// Whether the game has a score among the top ranks of any table.
    pub(super) fn is_top(&self, game: &str) -> bool {
        let mut top = self.tables.iter().flat_map(|table| table.scores.iter().take(TOP_RANKS));
        top.any(|score| score.game == game)
    }

    fn find(&self, conditions: &Conditions, is_aided: bool) -> Option<usize> {
        let origin = conditions.origin.as_ref();
        let title = conditions.level.as_ref();
        let similar = self.similar.get(&(conditions.without_level(), is_aided))?;
        similar
            .iter()
            .copied()
            .find(|&index| self.tables[index].conditions.has_level(origin, title))
    }

    /// The scores of the table that `score` is about to go into.
    fn table_for(&mut self, score: &Score) -> &mut Vec<Score> {
        let (conditions, is_aided) = (&score.conditions, score.is_aided());
        let index = self.find(conditions, is_aided).unwrap_or_else(|| {
            let similar = self.similar.entry((conditions.without_level(), is_aided)).or_default();
            similar.push(self.tables.len());
            self.tables.push(Table {
                conditions: conditions.clone(),
                scores: Vec::new(),
                latest: 0,
            });
            self.tables.len() - 1
        });
        self.count += 1;
        let table = &mut self.tables[index];
        table.latest = self.count;
        if table.conditions.origin.is_none() {
            table.conditions.origin.clone_from(&conditions.origin);
        }
        &mut table.scores
    }
}

impl Catalogue for Scores {
    type Record = Score;

    const FILE_NAME: &str = "scores.jsonl";
    const VERSION_FIELD: &str = "nibbler_scores";
    const NOUN: &str = "a score";

    fn insert(&mut self, new: Score) -> bool {
        let table = self.table(&new.conditions, new.is_aided());
        let place = table.partition_point(|score| score.key() <= new.key());
        let mut equals = table[..place].iter().rev().take_while(|score| score.key() == new.key());
        let is_new = !equals.any(|score| score.game == new.game && score.seat == new.seat);
        if is_new {
            self.table_for(&new).insert(place, new);
        }
        is_new
    }
}

impl FromIterator<Score> for Scores {
    fn from_iter<I: IntoIterator<Item = Score>>(scores: I) -> Self {
        let mut all = Self::default();
        for score in scores {
            all.table_for(&score).push(score);
        }
        for table in &mut all.tables {
            table.scores.sort_by_key(Score::key);
        }
        all
    }
}
