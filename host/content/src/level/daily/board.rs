//! Makes a day's board: bars and blocks in one quarter of the board, mirrored into the other three.
//!
//! Every obstacle is a rectangle with two free squares all round it. So no way is a dead end, and
//! every square can be reached.

use super::random::Random;
use nibbler_engine::{BoardSize, Direction, Edges, Level, Portal, Square, Start};

/// The whole board fits a terminal of 80 x 24.
const WIDTH: u16 = 30;
const HEIGHT: u16 = 20;
const CLEARANCE: u16 = 2;
const ATTEMPTS: usize = 60;

/// A rectangle, from its top left square to its bottom right one.
#[derive(Clone, Copy)]
struct Block {
    first: Square,
    last: Square,
}

impl Block {
    /// A block in the top left quarter. It may reach the middle, and then joins its mirror image.
    fn random(random: &mut Random, width: u16, height: u16) -> Self {
        let x = random.pick(CLEARANCE..=WIDTH / 2 - width);
        let y = random.pick(CLEARANCE..=HEIGHT / 2 - height);
        Self { first: Square::new(x, y), last: Square::new(x + width - 1, y + height - 1) }
    }

    fn is_clear_of(self, other: Self) -> bool {
        let is_before =
            |a: Self, b: Self| a.last.x + CLEARANCE < b.first.x || a.last.y + CLEARANCE < b.first.y;
        is_before(self, other) || is_before(other, self)
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Square::new(x, y)))
    }
}

pub fn mirror_images(Square { x, y }: Square) -> [Square; 4] {
    let (far_x, far_y) = (WIDTH - 1 - x, HEIGHT - 1 - y);
    [(x, y), (far_x, y), (x, far_y), (far_x, far_y)].map(Square::from)
}

pub fn level_and_seed(name: String, day: i32) -> (Level, u64) {
    let mut random = Random(day as u64);
    let size =
        BoardSize::new(WIDTH.into(), HEIGHT.into()).expect("the sides are within the limits");
    let edges = if random.pick(0..=2) == 0 { Edges::Wrap } else { Edges::Solid };
    // On some days the first block is a portal to the opposite quarter.
    let portal = (random.pick(0..=2) == 0).then(|| Block::random(&mut random, 1, 1));
    let portal = portal.filter(|it| it.last.x + 1 < WIDTH / 2 && it.last.y + 1 < HEIGHT / 2);
    let mut blocks = Vec::<Block>::new();
    let count = usize::from(random.pick(3..=5));
    for _ in 0..ATTEMPTS {
        let (width, height) = match random.pick(0..=4) {
            0 | 1 => (random.pick(3..=8), 1),
            2 | 3 => (1, random.pick(3..=6)),
            _ => (2, 2),
        };
        let block = Block::random(&mut random, width, height);
        if blocks.len() < count && blocks.iter().chain(&portal).all(|&it| it.is_clear_of(block)) {
            blocks.push(block);
        }
    }
    let ends = portal.map(|block| mirror_images(block.first));
    let pair = |[from, .., to]: [Square; 4]| [Portal { from, to }, Portal { from: to, to: from }];
    let level = Level {
        name,
        walls: blocks.into_iter().flat_map(Block::squares).flat_map(mirror_images).collect(),
        portals: ends.into_iter().flat_map(pair).collect(),
        // The two rows at the top are always free.
        starts: vec![Start { head: Square::new(5, 1), heading: Direction::Right }],
        quota: Some(random.pick(15..=20).into()),
        ..Level::open(size, edges)
    };
    (level, random.next())
}
