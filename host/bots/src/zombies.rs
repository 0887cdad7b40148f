//! The Zombies bot. It simulates each heading, and taps towards the best one.

use crate::Skill;
use nibbler_engine::zombies::*;
use nibbler_engine::{Command, Direction};

/// The bot considers only this many of the nearest zombies.
const MAX_TRACKED_ZOMBIES: usize = 24;

struct Tuning {
    /// The updates between two taps.
    reaction: u64,
    /// The updates between two shots.
    reload: u64,
    /// The number of updates that the bot simulates.
    lookahead: i32,
}

pub fn commands(game: &Game, seat: usize, skill: Skill) -> Vec<Command> {
    let tuning = match skill {
        Skill::Easy => Tuning { reaction: 6, reload: 14, lookahead: 10 },
        Skill::Medium => Tuning { reaction: 4, reload: 8, lookahead: 16 },
        Skill::Strong | Skill::Master => Tuning { reaction: 2, reload: 4, lookahead: 22 },
    };
    let me = &game.players()[seat];
    let mut near = game.zombies().to_vec();
    near.sort_by_key(|zombie| (zombie.at - me.at).squared());
    near.truncate(MAX_TRACKED_ZOMBIES);

    let mut keys = Vec::new();
    let mut heading = me.heading;
    if game.tick().is_multiple_of(tuning.reaction) {
        let turns =
            (0..=Heading::STEPS / game.rules().tap_steps / 2).rev().flat_map(|taps| [taps, -taps]);
        let taps =
            turns.max_by_key(|&taps| rate(game, seat, &near, taps, &tuning)).unwrap_or(0).signum();
        heading = heading.turned(taps * game.rules().tap_steps);
        if taps != 0 {
            keys.push(if taps > 0 { Direction::Right } else { Direction::Left });
        }
    }
    if game.tick().is_multiple_of(tuning.reload)
        && near.iter().any(|zombie| is_in_line(game, me.at, heading, zombie.at))
    {
        keys.push(Direction::Up);
    }
    // The zombies that chase us reach our current position about when the fuse runs out.
    let is_closing_in = |zombie: &&Zombie| {
        zombie.target == seat && zombie.at.is_within(game.rules().blast_radius, me.at)
    };
    if me.bombs > 0
        && near.iter().filter(is_closing_in).count() >= 3
        && game.bombs().iter().all(|bomb| bomb.owner != seat)
    {
        keys.push(Direction::Down);
    }
    let tap = |direction| {
        [Command::Press { player: seat, direction }, Command::Release { player: seat, direction }]
    };
    keys.into_iter().flat_map(tap).collect()
}

fn is_in_line(game: &Game, from: Position, heading: Heading, target: Position) -> bool {
    let along = (target - from).dot(heading.step(PIXEL)) / i64::from(PIXEL);
    along > 0
        && (from + heading.step(along as i32)).is_within(2 * game.rules().bullet_reach, target)
}

/// Rates turning by `taps` and then flying straight. Safety counts most, and then aim.
fn rate(game: &Game, seat: usize, near: &[Zombie], taps: i32, tuning: &Tuning) -> i64 {
    const SAFE_PIXELS: i32 = 55;
    let me = &game.players()[seat];
    let mut zombies = near.to_vec();
    let mut at = me.at;
    let mut heading = me.heading;
    let mut danger = 0;
    for update in 0..tuning.lookahead {
        if update % tuning.reaction as i32 == 0 && update / (tuning.reaction as i32) < taps.abs() {
            heading = heading.turned(taps.signum() * game.rules().tap_steps);
        }
        (at, heading) = at.bounce(heading, game.rules().player_speed, game.corner());
        for zombie in &mut zombies {
            let target = zombie.target;
            zombie.chase(if target == seat { at } else { game.players()[target].at });
        }
        let gap = zombies
            .iter()
            .map(|zombie| (zombie.at - at).length() / PIXEL)
            .min()
            .unwrap_or(SAFE_PIXELS);
        danger +=
            i64::from((SAFE_PIXELS - gap).max(0)).pow(3) * i64::from(2 * tuning.lookahead - update);
    }
    // The orb brings more zombies, so the bot seeks it only when at most one chases it.
    let mut ours = near.iter().filter(|zombie| zombie.target == seat);
    let target = if ours.clone().count() <= 1 {
        game.orb().at
    } else {
        ours.next().map_or(at, |zombie| zombie.at)
    };
    let aim = me.heading.turned(taps * game.rules().tap_steps).step(PIXEL).dot(target - me.at);
    aim / i64::from((target - me.at).length().max(1)) - danger / 2000
}
