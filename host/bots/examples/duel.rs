//! Duels of two masters on 11 x 11 by our own rules. The arguments are the number of games, and each
//! master's steps for a move. `scripts/duel` puts the master of an earlier commit in the second seat.

use nibbler_bots::master::Master;
use nibbler_bots::master::Master as Rival;
use nibbler_engine::snake::{Game, Rules};
use nibbler_engine::{BoardSize, Command, Edges, Level, Status};
use std::time::{Duration, Instant};

/// Training uses no seed as high as this.
const FIRST_SEED: u64 = 5_000_000;

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let &[games, steps, rival_steps] = &numbers[..] else {
        return eprintln!("usage: duel GAMES STEPS RIVAL_STEPS");
    };
    let master = Master { steps: Some(steps), ..Master::default() };
    let rival = Rival { steps: Some(rival_steps), ..Rival::default() };
    let (mut wins, mut times, mut ticks) = ([0; 2], [Duration::ZERO; 2], 0);
    for seed in FIRST_SEED..FIRST_SEED + games {
        let level = Level::open(BoardSize::new(11, 11).unwrap(), Edges::Solid);
        let mut game = Game::new(Rules::versus(2), vec![level], seed).unwrap();
        // The two change seats for each game.
        let side_of = |seat: usize| (seat + seed as usize) % 2;
        while !game.status().is_over() {
            let directions = [0, 1].map(|seat| {
                let began = Instant::now();
                let direction = match side_of(seat) {
                    0 => master.choose(&game, seat).map(|it| it.direction),
                    _ => rival.choose(&game, seat).map(|it| it.direction),
                };
                times[side_of(seat)] += began.elapsed();
                direction
            });
            for (player, direction) in directions.into_iter().enumerate() {
                direction
                    .into_iter()
                    .for_each(|direction| game.apply(Command::Aim { player, direction }));
            }
            game.advance(&mut Vec::new());
            ticks += 1;
        }
        if let Status::Decided { winner: Some(seat) } = game.status() {
            wins[side_of(seat)] += 1;
        }
    }
    let [own, other] = times.map(|time| time / ticks.max(1));
    println!(
        "{} won and {} lost of {games}, at {own:.2?} a move against {other:.2?}",
        wins[0], wins[1]
    );
}
