//! The transposition table: what earlier searches found out about a position.

use super::bits::Cell;

const ENTRIES: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub hash: u64,
    /// The position's value lies between these two, in a search of `depth` ticks.
    pub at_least: i32,
    pub at_most: i32,
    pub depth: u8,
    /// The best step, or the index of the best reply.
    pub best: Cell,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn new() -> Self {
        Self(vec![Entry::default(); ENTRIES])
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        Some(self.0[slot(hash)]).filter(|entry| entry.hash == hash && entry.depth > 0)
    }

    /// An entry does not replace another position's entry that was searched over one tick deeper.
    #[inline]
    pub fn insert(&mut self, entry: Entry) {
        let old = &mut self.0[slot(entry.hash)];
        if old.hash == entry.hash || old.depth <= entry.depth + 1 {
            *old = entry;
        }
    }
}

fn slot(hash: u64) -> usize {
    (hash >> 40) as usize % ENTRIES
}
