//! Fits a network to the latest positions, by Adam on the cross-entropy.

use nibbler_bots::Random;
use nibbler_bots::master::Features;
use nibbler_bots::master::network::{LAYER_STARTS, Network, WEIGHTS};
use std::collections::VecDeque;

const MIN_SAMPLES: usize = 30_000;
const BATCH: usize = 256;
/// How often a sample is learnt from, on average.
const REUSE: usize = 4;

/// A position, and the chance of winning it.
pub type Sample = (Features, f32);

pub struct Learner {
    /// The later half of all samples. Fewer would teach the luck of their games.
    samples: VecDeque<Sample>,
    random: Random,
    /// The samples that are due to be learnt from.
    due: usize,
    /// The running means of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
    pub loss: f32,
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Learner {
    pub fn new(seed: u64) -> Self {
        let moments = vec![(0.0, 1.0); WEIGHTS];
        Self { samples: VecDeque::new(), random: Random::new(seed), due: 0, moments, loss: 0.0 }
    }

    pub fn learn(&mut self, network: &mut Network, new: Vec<Sample>, rate: f32) {
        self.due += REUSE * new.len();
        let outdated = (new.len() / 2).min(self.samples.len());
        self.samples.drain(..outdated);
        self.samples.extend(new);
        while self.due >= BATCH && self.samples.len() > MIN_SAMPLES {
            self.due -= BATCH;
            let gradient = self.gradient(network);
            for ((weight, (mean, square)), slope) in
                network.0.iter_mut().zip(&mut self.moments).zip(gradient)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-4) + 0.003 * *weight);
            }
        }
    }

    fn gradient(&mut self, network: &Network) -> [f32; WEIGHTS] {
        let mut gradient = [0.0; WEIGHTS];
        for _ in 0..BATCH {
            let (features, target) = &self.samples[self.random.below(self.samples.len())];
            let (first, second, log_odds) = network.run(features);
            let error = chance(log_odds) - target;
            self.loss += 1e-5 * (error * error - self.loss);
            let [middle, last] = LAYER_STARTS;
            accumulate(&mut gradient[last..], &second, &[error]);
            let errors = propagate(&network.0[last..], &second, &[error]);
            accumulate(&mut gradient[middle..], &first, &errors);
            accumulate(&mut gradient, features, &propagate(&network.0[middle..], &first, &errors));
        }
        gradient
    }
}

/// Adds one sample's share to a layer's gradient.
fn accumulate<const O: usize>(gradient: &mut [f32], inputs: &[f32], errors: &[f32; O]) {
    for (row, input) in gradient.as_chunks_mut::<O>().0.iter_mut().zip(inputs.iter().chain(&[1.0]))
    {
        *row = std::array::from_fn(|at| row[at] + input * errors[at]);
    }
}

/// The errors of a layer's inputs, which are rectified, from the errors of its outputs.
fn propagate<const I: usize, const O: usize>(
    weights: &[f32],
    inputs: &[f32; I],
    errors: &[f32; O],
) -> [f32; I] {
    let rows = weights.as_chunks::<O>().0;
    let error = |at: usize| rows[at].iter().zip(errors).map(|(weight, error)| weight * error).sum();
    std::array::from_fn(|at| if inputs[at] > 0.0 { error(at) } else { 0.0 })
}
