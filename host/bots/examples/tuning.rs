//! Tunes the master's weights by play, and prints them for `src/master/weights.rs`.
//!
//! The method is SPSA. Each trial moves every weight up or down at random, and lets the result and its
//! opposite play each other, or else `strong` on the same seed. The weights then move towards the better
//! one. The arguments are the number of batches, and the first seed.

#[path = "../benches/rounds/mod.rs"]
mod rounds;

use nibbler_bots::master::{FEATURES, Master, TUNED, Weights};
use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::{MatchRules, Rules};
use nibbler_engine::{Command, Edges};
use rounds::{for_each_seed, new_round, snake_game};

const TRIALS_PER_BATCH: u64 = 24;
/// The moves have a 25th of their usual steps, and the walls close after 300 ticks.
const QUICK_STEPS: u64 = 60_000;
const WALLS_CLOSE_AFTER_MS: u32 = 36_000;
/// A trial moves a weight by this much plus this share of it.
const MIN_NUDGE: f64 = 45.0;
const NUDGE_SHARE: f64 = 0.25;
/// The share of its nudge by which one won round moves a weight, at the start.
const RATE: f64 = 0.035;

type Exact = [[f64; FEATURES]; 2];

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let batches = numbers.next().unwrap_or(200);
    let first_seed = numbers.next().unwrap_or(0);
    let mut weights = TUNED.0.map(|row| row.map(f64::from));
    for batch in 0..batches {
        let first = first_seed + batch * TRIALS_PER_BATCH;
        let rate = RATE * (1.0 - 0.7 * batch as f64 / batches as f64);
        for (nudge, gain) in
            for_each_seed(first..first + TRIALS_PER_BATCH, |seed| trial(&weights, seed))
        {
            weights = moved(&weights, &nudge, rate * gain);
        }
        println!("batch {batch}: {:?}", rounded(&weights));
    }
}

/// Returns a nudge, and how much better the weights played with it than with its opposite.
fn trial(weights: &Exact, seed: u64) -> (Exact, f64) {
    // Two trials in three are duels. Only the trials with four snakes change the second row.
    let (snakes, row) = if seed % 3 == 2 { (4, 1) } else { (2, 0) };
    let mut nudge = [[0.0; FEATURES]; 2];
    let signs = (seed + 1)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        .rotate_left(29)
        .wrapping_mul(0xBF58_476D_1CE4_E5B9)
        >> 32;
    for (index, weight) in weights[row].iter().enumerate() {
        nudge[row][index] = (MIN_NUDGE + NUDGE_SHARE * weight.abs())
            * if signs >> index & 1 == 1 { 1.0 } else { -1.0 };
    }
    let [up, down] = [1.0, -1.0].map(|sign| {
        Some(Master { weights: rounded(&moved(weights, &nudge, sign)), steps: Some(QUICK_STEPS) })
    });
    let gain = if seed / 3 % 3 == 2 {
        let alone = |master| play(&[master, None, None, None][..snakes], seed);
        alone(up)[0] - alone(down)[0]
    } else {
        let lead =
            |scores: Vec<f64>| scores.chunks(2).map(|pair| pair[0] - pair[1]).sum::<f64>() / 2.0;
        lead(play(&[up, down, up, down][..snakes], seed))
            - lead(play(&[down, up, down, up][..snakes], seed))
    };
    (nudge, gain)
}

/// A seat without a master has `strong`. Returns each seat's score: a win counts less once the walls close in.
fn play(masters: &[Option<Master>], seed: u64) -> Vec<f64> {
    let usual = Rules::versus(masters.len());
    let match_rules =
        usual.match_rules.map(|it| MatchRules { walls_close_after_ms: WALLS_CLOSE_AFTER_MS, ..it });
    let mut game = new_round([11, 11], Edges::Solid, Rules { match_rules, ..usual }, seed);
    let mut bots: Vec<_> = (0..masters.len()).map(|seat| Bot::new(seat, Skill::Strong)).collect();
    while !game.status().is_over()
        && (0..masters.len()).any(|seat| masters[seat].is_some() && game.is_alive(seat))
    {
        let commands = |player: usize| match masters[player] {
            Some(master) => Vec::from_iter(
                master
                    .choose(snake_game(&game), player)
                    .map(|it| Command::Aim { player, direction: it.direction }),
            ),
            None => bots[player].commands(&game),
        };
        let commands: Vec<_> =
            (0..masters.len()).filter(|&seat| game.is_alive(seat)).flat_map(commands).collect();
        commands.into_iter().for_each(|command| game.apply(command));
        game.advance();
    }
    let prize = if snake_game(&game).arena().board().walls().is_empty() { 1.0 } else { 0.6 };
    (0..masters.len()).map(|seat| if game.is_alive(seat) { prize } else { 0.0 }).collect()
}

fn moved(weights: &Exact, nudge: &Exact, factor: f64) -> Exact {
    [0, 1].map(|row| std::array::from_fn(|index| weights[row][index] + factor * nudge[row][index]))
}

fn rounded(weights: &Exact) -> Weights {
    Weights(weights.map(|row| row.map(|weight| weight.round() as i32)))
}
