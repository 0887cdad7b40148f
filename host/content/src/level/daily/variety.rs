//! Gives a day's board its twists, its colours, its start and its goal.

use super::board::mirror_images;
use super::random::Random;
use crate::level::built_in::campaign;
use crate::level::rules::LevelRules;
use nibbler_engine::snake::{Board, Twist, Twists};
use nibbler_engine::{Direction, Level, Square, Start};

/// The days take these in turn, so that no two in a row are alike. The list may never change.
const TWISTS: [Twist; 9] = [
    Twist::Warp,
    Twist::Walls,
    Twist::Drift,
    Twist::Keys,
    Twist::Gaps,
    Twist::Flip,
    Twist::Poison,
    Twist::Pickups,
    Twist::Dark,
];
const TICK_MS: u32 = 125;
/// The free squares behind a head, for its body, and in front of it.
const RUNWAY: (usize, usize) = (3, 8);

pub fn vary(level: &mut Level, day: i32) -> LevelRules {
    let mut random = Random(!(day as u64));
    let in_turn = |count: usize| day.unsigned_abs() as usize % count;
    level.scenery.clone_from(&campaign()[in_turn(campaign().len())].key);
    level.starts = vec![start(level, &mut random).unwrap_or(level.starts[0])];
    // The second twist is neither yesterday's first nor tomorrow's, and may be today's again.
    let offset = [0, 2, 3, 4, 5, 6, 7][usize::from(random.pick(0..=6))];
    let [first, second] = [0, offset].map(|it| TWISTS[(in_turn(TWISTS.len()) + it) % TWISTS.len()]);
    let mut twists = Twists::from_iter([first, second]);
    // A flip takes the head back from where a warp has put it.
    if twists.has(Twist::Warp) && twists.has(Twist::Flip) {
        twists = Twists::from_iter([first]);
    }
    let mut rules = LevelRules { twists, tick_ms: Some(TICK_MS), ..LevelRules::default() };
    // Each food brings its own key or poison, which would be too many on a board full of food.
    let is_crowded = twists.has(Twist::Keys) || twists.has(Twist::Poison);
    match in_turn(4) {
        0 => {
            rules.twists = twists.with(Twist::Race, true);
            level.quota = None;
        }
        1 => {
            rules.foods = Some(random.pick(2..=4).into());
            level.quota = Some(random.pick(26..=36).into());
        }
        2 if !is_crowded => {
            level.food = pattern(level, &mut random);
            let per_meal = if twists.has(Twist::Warp) { 2 } else { 1 };
            level.quota = Some(level.food.len() as u32 / per_meal);
        }
        _ => level.quota = Some(random.pick(14..=22).into()),
    }
    rules
}

fn start(level: &Level, random: &mut Random) -> Option<Start> {
    let (board, size) = (Board::new(level), level.size);
    let is_free = |head, direction, count| {
        let squares = std::iter::successors(Some(head), |&it| size.neighbour(it, direction));
        squares.take_while(|&it| board.is_open(it)).count() > count
    };
    let mut candidates = (0..200).map(|_| Start {
        head: Square::new(random.pick(1..=size.width() - 2), random.pick(1..=size.height() - 2)),
        heading: Direction::ALL[usize::from(random.pick(0..=3))],
    });
    candidates.find(|&Start { head, heading }| {
        is_free(head, heading.reversed(), RUNWAY.0) && is_free(head, heading, RUNWAY.1)
    })
}

/// Food that is mirrored as the walls are, and clear of them and of the snake.
fn pattern(level: &Level, random: &mut Random) -> Vec<Square> {
    let (board, size) = (Board::new(level), level.size);
    let count = 4 * usize::from(random.pick(6..=9));
    let mut food = Vec::new();
    for _ in 0..200 {
        let (x, y) =
            (random.pick(1..=size.width() / 2 - 1), random.pick(1..=size.height() / 2 - 1));
        let squares = mirror_images(Square::new(x, y));
        let suits = |&square: &Square| {
            board.is_open(square)
                && square.distance(level.starts[0].head) as usize > RUNWAY.0
                && food.iter().all(|&other| square.distance(other) > 1)
        };
        if food.len() < count && squares.iter().all(suits) {
            food.extend(squares);
        }
    }
    food.sort_by_key(|&square| size.index(square));
    food
}
