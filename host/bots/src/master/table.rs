//! The transposition table: what earlier searches found out about a position.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The search for a move stores about one entry in this many steps.
const STEPS_PER_ENTRY: u64 = 64;
const MAX_ENTRIES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    /// Whether the position is worth at least `value`, and whether at most.
    pub is_floor: bool,
    pub is_ceiling: bool,
    pub depth: i32,
    /// The index of the best step or reply.
    pub best: usize,
}

/// An entry is one word, so threads that search the same position can share a table.
pub struct Table(Vec<AtomicU64>);

impl Table {
    /// A table for a search of this many steps.
    pub fn new(steps: u64) -> Self {
        let entries = (steps / STEPS_PER_ENTRY).min(MAX_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let word = self.slot(hash).load(Relaxed);
        (word >> 32 == hash >> 32 && word != 0).then(|| Entry {
            value: (word as i16).into(),
            is_floor: word >> 16 & 1 == 1,
            is_ceiling: word >> 17 & 1 == 1,
            best: (word >> 18 & 31) as usize,
            depth: (word >> 23 & 511) as i32,
        })
    }

    #[inline]
    pub(super) fn insert(&self, hash: u64, entry: Entry) {
        let word = hash >> 32 << 32
            | (entry.depth.clamp(0, 511) as u64) << 23
            | (entry.best as u64) << 18
            | u64::from(entry.is_ceiling) << 17
            | u64::from(entry.is_floor) << 16
            | u64::from(entry.value as u16);
        self.slot(hash).store(word, Relaxed);
    }

    #[inline]
    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[(hash >> 12) as usize & (self.0.len() - 1)]
    }
}
