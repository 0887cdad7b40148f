//! What a move of the bots costs, and how often `best` wins with a snake that it is handed.

#[path = "../tests/common/mod.rs"]
mod common;

use common::*;
use nibbler_bots::Skill;
use nibbler_engine::snake::Rules;
use nibbler_engine::{AnyGame, Edges, Status};
use std::time::{Duration, Instant};

/// Times the bots and the engine together. The worst move is also given as a share of a tick.
fn time_moves(name: &str, start: AnyGame, skills: &[Skill], max_ticks: u64) {
    // The game is played twice and the faster time of each move is kept, to filter out the
    // machine's noise.
    let [first, second] = [(); 2].map(|()| {
        let mut game = start.clone();
        let mut times = Vec::new();
        let mut last = Instant::now();
        play(&mut game, skills, |game| {
            times.push(std::mem::replace(&mut last, Instant::now()).elapsed());
            game.tick() >= start.tick() + max_ticks
        });
        times
    });
    let times: Vec<_> = first.into_iter().zip(second).skip(1).map(|(a, b)| a.min(b)).collect();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let worst = *times.iter().max().unwrap();
    let share =
        100.0 * worst.div_duration_f64(Duration::from_millis(Rules::CLASSIC.tick_ms.into()));
    println!(
        "{name:32} {:>9} moves   mean {mean:>9.1?}   worst {worst:>8.1?} = {share:4.1}% of a tick",
        times.len()
    );
}

fn main() {
    let lone =
        |side, length| game(Rules { length, ..Rules::CLASSIC }, open(side, side, Edges::Solid), 1);
    for (side, length, ticks) in [
        (10, 4, u64::MAX / 2),
        (30, 4, u64::MAX / 2),
        (100, 4, 300_000),
        (500, 4, 100_000),
        (500, 125_000, 300_000),
    ] {
        time_moves(
            &format!("best, {side}x{side}, length {length}"),
            lone(side, length),
            &[Skill::Strong],
            ticks,
        );
    }
    let mut walled = open(500, 500, Edges::Solid);
    walled.walls =
        walled.size.squares().filter(|it| it.x % 10 == 3 && it.y % 10 < 6 && it.y != 250).collect();
    time_moves(
        "best, 500x500 with walls",
        game(Rules { length: 2000, ..Rules::CLASSIC }, walled, 1),
        &[Skill::Strong],
        20_000,
    );
    for side in [30, 500] {
        let versus = game(Rules::versus(8), open(side, side, Edges::Solid), 1);
        time_moves(&format!("8 strong bots, {side}x{side}"), versus, &[Skill::Strong; 8], 1500);
    }

    for (side, percent) in
        [10, 11, 20].into_iter().flat_map(|side| [10, 20, 30].map(|percent| (side, percent)))
    {
        let [mut won, mut at_once, mut later] = [0; 3];
        for mut game in tangled_games(side, percent).take(if side < 20 { 200 } else { 40 }) {
            let handed = game.scores();
            finish(&mut game);
            match game.status() {
                Status::Won => won += 1,
                _ if game.scores() == handed => at_once += 1,
                _ => later += 1,
            }
        }
        println!(
            "handed {side}x{side}, {percent}% full: {won} won, {at_once} lost before eating again, {later} lost later"
        );
    }
}
