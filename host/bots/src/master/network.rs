//! The small neural networks that turn a position's features into the odds of winning it.
//!
//! They only add and multiply, in a fixed order, so every machine gets the same bits.

use super::features::{FEATURES, Features};
use nibbler_engine::snake::Ruleset;
use std::sync::LazyLock;

/// The widths of the two hidden layers.
pub const HIDDEN: [usize; 2] = [32, 16];
/// Where the second and the third layer start. A layer is a row of weights for each input, and then
/// a row of biases.
pub const LAYER_STARTS: [usize; 2] =
    [(FEATURES + 1) * HIDDEN[0], (FEATURES + 1) * HIDDEN[0] + (HIDDEN[0] + 1) * HIDDEN[1]];
pub const WEIGHTS: usize = LAYER_STARTS[1] + HIDDEN[1] + 1;
/// A stored weight is a 16-bit multiple of one over this.
const SCALE: f32 = 2048.0;

/// What `examples/training` has learnt.
pub static TRAINED: LazyLock<Networks> =
    LazyLock::new(|| Networks::from_bytes(include_bytes!("networks.bin")));

#[derive(Clone)]
pub struct Network(pub [f32; WEIGHTS]);

/// For our own rules and then for each ruleset, a network for duels and one for crowds.
#[derive(Clone)]
pub struct Networks(Vec<Network>);

/// What each layer gives. The last is the logarithm of the odds.
pub type Activations = ([f32; HIDDEN[0]], [f32; HIDDEN[1]], f32);

impl Network {
    #[inline]
    pub fn run(&self, features: &Features) -> Activations {
        let first = layer(&self.0, features).map(rectified);
        let second = layer(&self.0[LAYER_STARTS[0]..], &first).map(rectified);
        let [log_odds] = layer(&self.0[LAYER_STARTS[1]..], &second);
        (first, second, log_odds)
    }
}

impl Networks {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |bytes: [u8; 2]| f32::from(i16::from_le_bytes(bytes)) / SCALE;
        let networks = bytes.as_chunks().0.as_chunks().0.iter();
        Self(networks.map(|weights| Network(weights.map(weight))).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().flat_map(|network| network.0);
        weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }

    pub fn get(&self, ruleset: Option<Ruleset>, rivals: usize) -> &Network {
        &self.0[index(ruleset, rivals)]
    }

    pub fn get_mut(&mut self, ruleset: Option<Ruleset>, rivals: usize) -> &mut Network {
        &mut self.0[index(ruleset, rivals)]
    }
}

fn index(ruleset: Option<Ruleset>, rivals: usize) -> usize {
    2 * ruleset.map_or(0, |it| it as usize + 1) + usize::from(rivals > 1)
}

#[inline(always)]
fn layer<const I: usize, const O: usize>(weights: &[f32], inputs: &[f32; I]) -> [f32; O] {
    let rows = weights.as_chunks::<O>().0;
    let mut sums = rows[I];
    for (row, input) in rows[..I].iter().zip(inputs) {
        sums = std::array::from_fn(|at| sums[at] + row[at] * input);
    }
    sums
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}
