//! A set of cells, as a bitboard of `N` words.

use std::ops::{BitAnd, BitOr, Not};

/// A square's index in the window that the search sees.
pub type Cell = u16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    /// A cell beyond the last word is in no set, so what lies outside the window needs no test.
    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        if let Some(word) = self.0.get_mut(usize::from(cell / 64)) {
            *word = *word & !(1 << (cell % 64)) | u64::from(is_member) << (cell % 64);
        }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.0.get(usize::from(cell / 64)).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// Adds `by`, from 1 to 63, to every cell.
    #[inline]
    pub fn raised(self, by: u32) -> Self {
        Self(std::array::from_fn(|at| {
            self.0[at] << by | if at > 0 { self.0[at - 1] >> (64 - by) } else { 0 }
        }))
    }

    /// Subtracts `by`, from 1 to 63, from every cell.
    #[inline]
    pub fn lowered(self, by: u32) -> Self {
        Self(std::array::from_fn(|at| {
            self.0[at] >> by | if at + 1 < N { self.0[at + 1] << (64 - by) } else { 0 }
        }))
    }

    /// Adds any `offset` to every cell.
    pub fn shifted(self, offset: i32) -> Self {
        let (words, bits) = (offset.div_euclid(64) as isize, offset.rem_euclid(64) as u32);
        let word = |at: usize, back: isize| {
            self.0.get(at.wrapping_add_signed(-back)).copied().unwrap_or(0)
        };
        Self(std::array::from_fn(|at| {
            word(at, words) << bits | word(at, words + 1).unbounded_shr(64 - bits)
        }))
    }
}

impl<const N: usize> FromIterator<Cell> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut bits = Self::EMPTY;
        cells.into_iter().for_each(|cell| bits.set(cell, true));
        bits
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
