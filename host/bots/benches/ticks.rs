//! The cost of the engine's tick. Bots only supply the games: their commands are recorded first.

use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::{Game, Rules, Ruleset};
use nibbler_engine::{AnyGame, BoardSize, Command, Direction, Edges, Level, Square, Start};
use std::time::{Duration, Instant};

/// A game, and the commands of each tick from there on.
type Recording = (Game, Vec<Vec<Command>>);

fn ticks_per_second(recordings: &[Recording]) -> f64 {
    let mut ticks = 0;
    let mut spent = Duration::ZERO;
    let mut events = Vec::new();
    for (start, commands) in recordings.iter().cycle() {
        let mut game = start.clone();
        let began = Instant::now();
        for commands in commands {
            commands.iter().for_each(|&command| game.apply(command));
            game.advance(&mut events);
            events.clear();
        }
        ticks += game.tick() - start.tick();
        spent += began.elapsed();
        if spent > Duration::from_secs(1) {
            break;
        }
    }
    ticks as f64 / spent.as_secs_f64()
}

/// A lone snake that has grown to `percent` of the board, along its rows and up its first column.
fn touring(side: u16, percent: usize) -> Recording {
    let size = BoardSize::new(side.into(), side.into()).unwrap();
    let start = Start { head: Square::new(0, 0), heading: Direction::Right };
    let level = Level { starts: vec![start], ..Level::open(size, Edges::Solid) };
    let length = (size.area() * percent / 100).max(2) as u32;
    let mut game = Game::new(Rules { length, ..Rules::CLASSIC }, vec![level], 1).unwrap();
    let step = |game: &mut Game| {
        let direction = match game.arena().snakes()[0].head() {
            Square { x: 0, y: 1.. } => Direction::Up,
            Square { x, y } if y % 2 == 0 && x < side - 1 => Direction::Right,
            Square { x, y } if y % 2 == 1 && (x > 1 || y == side - 1) => Direction::Left,
            _ => Direction::Down,
        };
        game.apply(Command::Press { player: 0, direction });
        game.advance(&mut Vec::new());
        vec![Command::Press { player: 0, direction }]
    };
    for _ in 0..length {
        step(&mut game);
    }
    (game.clone(), (0..size.area().clamp(200, 100_000)).map(|_| step(&mut game)).collect())
}

/// A round of four, for as long as all are alive.
fn four_snakes(ruleset: Option<Ruleset>, seed: u64) -> Recording {
    let level = Level::open(BoardSize::new(11, 11).unwrap(), Edges::Solid);
    let start = Game::new(Rules { ruleset, ..Rules::versus(4) }, vec![level], seed).unwrap();
    let mut game = AnyGame::Snake(start.clone().into());
    let mut ticks = Vec::new();
    let mut bots = [0, 1, 2, 3].map(|seat| Bot::new(seat, Skill::Medium));
    while (0..4).all(|seat| game.is_alive(seat)) {
        let commands: Vec<_> = bots.iter_mut().flat_map(|bot| bot.commands(&game)).collect();
        commands.iter().for_each(|&command| game.apply(command));
        game.advance();
        ticks.push(commands);
    }
    (start, ticks)
}

fn main() {
    let smallest = ticks_per_second(&[touring(30, 0)]);
    for (side, percent) in [(30, 0), (30, 50), (30, 95), (500, 0), (500, 50), (500, 99)] {
        let rate = ticks_per_second(&[touring(side, percent)]);
        println!(
            "{side}x{side}, {percent:2}% full: {:5.1} ns a tick, {:.2} times the first",
            1e9 / rate,
            smallest / rate
        );
    }
    for ruleset in [None].into_iter().chain(Ruleset::ALL.map(Some)) {
        let rate =
            ticks_per_second(&Vec::from_iter((0..200).map(|seed| four_snakes(ruleset, seed))));
        let rules = ruleset.map_or("our own", Ruleset::name);
        println!("four snakes on 11x11, {rules} rules: {:.1} million ticks a second", rate / 1e6);
    }
}
