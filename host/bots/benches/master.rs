//! The master against `strong`, and the time and the depth of its moves. An argument sets the number of rounds.

mod rounds;

use nibbler_bots::master::Master;
use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::Rules;
use nibbler_engine::{Command, Edges, Status};
use rounds::{for_each_seed, new_round, snake_game};
use std::time::Instant;

/// Tuning uses no seed as high as this.
const FIRST_SEED: u64 = 5_000_000;

#[derive(Default)]
struct Round {
    winner: Option<usize>,
    has_closed: bool,
    /// The milliseconds that all masters together took in each tick.
    times: Vec<f64>,
    /// The depth of each move that had a choice.
    depths: Vec<usize>,
}

fn main() {
    let rounds = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(400);
    for (size, edges, snakes, rounds) in [
        ([11, 11], Edges::Solid, 2, rounds),
        ([11, 11], Edges::Solid, 4, rounds),
        ([11, 11], Edges::Wrap, 2, rounds / 10),
        ([30, 20], Edges::Solid, 2, rounds / 10),
    ] {
        let played = for_each_seed(FIRST_SEED..FIRST_SEED + rounds, |seed| {
            play(size, edges, [1, snakes], seed, u64::MAX)
        });
        let count =
            |is_wanted: &dyn Fn(&Round) -> bool| played.iter().filter(|it| is_wanted(it)).count();
        let wins = count(&|it| it.winner == Some(0));
        let draws = count(&|it| it.winner.is_none());
        let early = count(&|it| it.winner == Some(0) && !it.has_closed);
        println!(
            "{size:?} {edges:?} against {} strong: {wins} wins, {early} before the walls close, {draws} draws, in {rounds}",
            snakes - 1
        );
        print_effort(&played);
    }
    for (size, edges) in [
        ([11, 11], Edges::Solid),
        ([16, 16], Edges::Wrap),
        ([30, 20], Edges::Solid),
        ([30, 20], Edges::Wrap),
        ([500, 500], Edges::Wrap),
    ] {
        println!("{size:?} {edges:?}, a tick of seven masters");
        print_effort(&[play(size, edges, [7, 8], FIRST_SEED, 60)]);
    }
}

/// The first `masters` seats are masters, and the others strong.
fn play(
    size: [usize; 2],
    edges: Edges,
    [masters, snakes]: [usize; 2],
    seed: u64,
    ticks: u64,
) -> Round {
    let mut game = new_round(size, edges, Rules::versus(snakes), seed);
    let mut round = Round::default();
    let mut rivals: Vec<_> = (masters..snakes).map(|seat| Bot::new(seat, Skill::Strong)).collect();
    while !game.status().is_over()
        && game.tick() < ticks
        && (0..masters).any(|seat| game.is_alive(seat))
    {
        let began = Instant::now();
        let mut commands = Vec::new();
        for player in (0..masters).filter(|&seat| game.is_alive(seat)) {
            let Some(choice) = Master::default().choose(snake_game(&game), player) else {
                continue;
            };
            if choice.depth > 0 {
                round.depths.push(choice.depth);
            }
            commands.push(Command::Aim { player, direction: choice.direction });
        }
        round.times.push(began.elapsed().as_secs_f64() * 1e3);
        commands.extend(rivals.iter_mut().flat_map(|bot| bot.commands(&game)));
        commands.into_iter().for_each(|command| game.apply(command));
        game.advance();
    }
    round.has_closed = !snake_game(&game).arena().board().walls().is_empty();
    round.winner = match game.status() {
        Status::Decided { winner } => winner,
        _ => Some(masters),
    };
    round
}

fn print_effort(played: &[Round]) {
    let times = || played.iter().flat_map(|round| round.times.iter().copied());
    let depths = || played.iter().flat_map(|round| &round.depths);
    println!(
        "  {:.1} ms on average and {:.1} at most, {:.1} ticks deep, {} ticks a round",
        times().sum::<f64>() / times().count() as f64,
        times().fold(0.0, f64::max),
        depths().sum::<usize>() as f64 / depths().count() as f64,
        times().count() / played.len().max(1)
    );
}
