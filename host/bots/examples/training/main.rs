//! Trains the master's networks by self-play, with TD(λ).
//!
//! The arguments are the file of networks, which is rewritten, the rules (`own` or a ruleset), the
//! number of snakes, the number of games, the steps of each search, the first rate of learning and
//! the first seed.

mod learner;
mod self_play;

use learner::Learner;
use nibbler_bots::master::Master;
use nibbler_bots::master::network::Networks;
use nibbler_engine::snake::Ruleset;
use std::error::Error;

const GAMES_PER_REPORT: u64 = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [path, rules, snakes, games, steps, rate, first_seed] = &arguments[..] else {
        return Err("usage: training FILE RULES SNAKES GAMES STEPS RATE SEED".into());
    };
    let ruleset = Ruleset::ALL.into_iter().find(|it| it.name() == rules);
    let (snakes, games): (usize, u64) = (snakes.parse()?, games.parse()?);
    let (steps, rate, first_seed) =
        (steps.parse()?, rate.parse::<f32>()?, first_seed.parse::<u64>()?);
    let mut networks = Networks::from_bytes(&std::fs::read(path)?);
    let mut learner = Learner::new(first_seed);
    let mut seen = 0;
    for game in 1..=games {
        let master = Master { networks: &networks, steps: Some(steps) };
        let samples = self_play::play(master, ruleset, snakes, first_seed + game);
        seen += samples.len();
        let rate = rate * (1.02 - game as f32 / games as f32);
        learner.learn(networks.get_mut(ruleset, snakes - 1), samples, rate);
        if game % GAMES_PER_REPORT == 0 || game == games {
            println!("{game} games, {seen} positions, loss {:.4}", learner.loss);
            std::fs::write(path, networks.to_bytes())?;
        }
    }
    Ok(())
}
