//! The one source of chance.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG-XSH-RR 64/32, whose stream is fixed by its definition. Ranges are cut here rather than by
/// a library, which might change how it does so and with that every recorded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random {
    stream: Pcg32,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 54;
        Self { stream: Pcg32::new(seed, STREAM), draws: 0 }
    }

    /// With the seed, this is the whole state.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    pub fn wind_to(&mut self, draws: u64) {
        self.stream.advance(draws.wrapping_sub(self.draws));
        self.draws = draws;
    }

    /// A uniform number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let number = self.stream.next_u32();
            self.draws = self.draws.wrapping_add(1);
            if number >= biased {
                return number % bound;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_published_one_of_pcg32() {
        let mut random = Random::new(42);
        let first = [random.stream.next_u32(), random.stream.next_u32(), random.stream.next_u32()];
        assert_eq!(first, [0xa15c02b7, 0x7b47f409, 0xba1d3330]);
    }
}
