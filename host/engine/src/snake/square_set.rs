//! A set of squares from which one can be drawn by its rank.
//!
//! Rank is row-major order, so a draw depends only on the members and not on the order of
//! insertion. That keeps a game independent of the order of its players.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SquareSet {
    words: Vec<u64>,
}

impl SquareSet {
    pub fn empty(capacity: usize) -> Self {
        Self { words: vec![0; capacity.div_ceil(64)] }
    }

    pub fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds or removes `index`.
    #[inline]
    pub fn set(&mut self, index: usize, member: bool) {
        let (word, bit) = (&mut self.words[index / 64], index % 64);
        *word = *word & !(1 << bit) | u64::from(member) << bit;
    }

    /// The members that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(ours, theirs)| ours & !theirs);
        Self { words: words.collect() }
    }

    /// The member that has `rank` members before it.
    pub fn nth(&self, mut rank: u32) -> Option<usize> {
        for (index, &word) in self.words.iter().enumerate() {
            if rank < word.count_ones() {
                // Each step clears the lowest bit that is set.
                let bits = (0..rank).fold(word, |bits, _| bits & (bits - 1));
                return Some(index * 64 + bits.trailing_zeros() as usize);
            }
            rank -= word.count_ones();
        }
        None
    }
}
