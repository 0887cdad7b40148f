//! The time and the depth of the master's moves.

use nibbler_bots::master::Master;
use nibbler_engine::snake::{Game, Rules};
use nibbler_engine::{BoardSize, Command, Edges, Level};
use std::time::Instant;

const TICKS: u64 = 150;

fn main() {
    for (width, height, edges, snakes) in [
        (11, 11, Edges::Solid, 2),
        (11, 11, Edges::Solid, 8),
        (16, 16, Edges::Wrap, 8),
        (30, 20, Edges::Solid, 8),
        (30, 20, Edges::Wrap, 8),
        (500, 500, Edges::Wrap, 8),
    ] {
        let level = Level::open(BoardSize::new(width, height).unwrap(), edges);
        let mut game = Game::new(Rules::versus(snakes), vec![level], 5_000_000).unwrap();
        let (mut times, mut depths) = (Vec::new(), Vec::new());
        while !game.status().is_over() && game.tick() < TICKS {
            let began = Instant::now();
            let living = (0..snakes).filter(|&seat| game.arena().snakes()[seat].is_alive());
            let choose = |seat| Some((seat, Master::default().choose(&game, seat)?));
            let choices: Vec<_> = living.filter_map(choose).collect();
            times.push(1e3 * began.elapsed().as_secs_f32());
            for (player, choice) in choices {
                depths.extend(choice.log_odds.map(|_| choice.depth));
                game.apply(Command::Aim { player, direction: choice.direction });
            }
            game.advance(&mut Vec::new());
        }
        println!(
            "{snakes} masters on {width} x {height}, {edges:?}: {:.1} ms a tick, {:.1} at most, {:.1} ticks deep",
            mean(&times),
            times.iter().copied().fold(0.0, f32::max),
            mean(&depths)
        );
    }
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
