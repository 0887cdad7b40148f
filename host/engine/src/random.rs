//! The engine's only random number generator.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG-XSH-RR 64/32, whose output is fixed by its definition. Numbers are reduced to a range here,
/// because a library could change its method, and with it every recorded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random {
    seed: u64,
    stream: Pcg32,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 54;
        Self { seed, stream: Pcg32::new(seed, STREAM), draws: 0 }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The count of numbers drawn. With the seed, this is the generator's whole state.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    pub fn seek(&mut self, draws: u64) {
        self.stream.advance(draws.wrapping_sub(self.draws));
        self.draws = draws;
    }

    pub fn next_u32(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(1);
        self.stream.next_u32()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A uniform number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let number = self.next_u32();
            if number >= biased {
                return number % bound;
            }
        }
    }
}
