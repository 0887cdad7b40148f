//! An open board as one-way streets.
//!
//! Rows and columns alternate in direction, so each square has two ways on: round the centre of its
//! 2 x 2 block, or round the opposite corner, where four blocks meet. Those are its two *posts*.
//! The whole edge of the board is one post. Each step keeps one post and reaches a new one.
//!
//! An odd row or column is a bay that the street along that edge dips into. If both are odd, one
//! square is left over in the corner, and stands in for its diagonal neighbour.

use nibbler_engine::{BoardSize, Direction, Square};

/// A square's place in reading order.
pub type Index = u32;
pub type Post = u32;

pub const NOWHERE: Index = Index::MAX;
pub const EDGE: Post = 0;

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: Index,
    /// The post that the step reaches. Along the edge it may reach none.
    pub reaches: Option<Post>,
}

#[derive(Clone, Copy)]
pub struct Crossing {
    /// Where there is one way on, the second leads `NOWHERE`.
    pub exits: [Exit; 2],
    /// The diagonal neighbour that has the same two exits, or `NOWHERE`.
    pub partner: Index,
    pub posts: [Post; 2],
}

pub struct Map {
    pub size: BoardSize,
    pub clockwise: bool,
    pub crossings: Vec<Crossing>,
    pub posts: usize,
}

impl Map {
    /// The top row runs right if `clockwise`, and every street the other way if not.
    pub fn new(size: BoardSize, clockwise: bool) -> Self {
        let (width, height) = (size.width() & !1, size.height() & !1);
        let posts_of = |Square { x, y }: Square| {
            let (x, y) = (x.min(width - 1), y.min(height - 1));
            let post = |x: u16, y: u16| 1 + u32::from(y) * u32::from(width / 2) + u32::from(x / 2);
            let (corner_x, corner_y) = ((x + 1) & !1, (y + 1) & !1);
            let is_on_edge = [0, width].contains(&corner_x) || [0, height].contains(&corner_y);
            [post(x | 1, y | 1), if is_on_edge { EDGE } else { post(corner_x, corner_y) }]
        };
        let closed = Exit { to: NOWHERE, reaches: None };
        let crossing =
            |square| Crossing { exits: [closed; 2], partner: NOWHERE, posts: posts_of(square) };
        let mut crossings: Vec<_> = size.squares().map(crossing).collect();
        for (from, to) in clockwise_steps(size) {
            let (from, to) = if clockwise { (from, to) } else { (to, from) };
            let [old, new] = [from, to].map(|square| crossings[size.index(square)].posts);
            let reaches = new.into_iter().find(|post| !old.contains(post));
            let crossing = &mut crossings[size.index(from)];
            let (first, to) = (crossing.exits[0].to, size.index(to) as Index);
            crossing.exits[usize::from(first != NOWHERE)] = Exit { to, reaches };
            if first != NOWHERE && reaches.is_some() {
                crossing.partner = first + to - size.index(from) as Index;
            }
        }
        Self { size, clockwise, crossings, posts: size.area() / 2 + 2 }
    }

    pub fn exits(&self, from: Index) -> impl Iterator<Item = Exit> + use<> {
        self.crossings[from as usize].exits.into_iter().filter(|exit| exit.to != NOWHERE)
    }

    pub fn exit(&self, from: Index, to: Index) -> Option<Exit> {
        self.exits(from).find(|exit| exit.to == to)
    }
}

fn clockwise_steps(size: BoardSize) -> Vec<(Square, Square)> {
    use Direction::*;
    let (width, height) = (size.width() & !1, size.height() & !1);
    let is_in_blocks = |square: &Square| square.x < width && square.y < height;
    let mut steps = Vec::with_capacity(2 * size.area());
    let mut walk = |from: Square, ways: &[Direction]| {
        ways.iter().try_fold(from, |at, &way| {
            size.neighbour(at, way).inspect(|&next| steps.push((at, next)))
        })
    };
    for from in size.squares().filter(is_in_blocks) {
        let (across, along) =
            ([Right, Left][usize::from(from.y % 2)], [Up, Down][usize::from(from.x % 2)]);
        for way in [across, along] {
            match way {
                _ if !size.neighbour(from, way).is_some_and(|next| is_in_blocks(&next)) => None,
                Left if from.y + 1 == height && height < size.height() && from.x % 2 == 1 => {
                    walk(from, &[Down, Left, Up])
                }
                Down if from.x + 1 == width && width < size.width() && from.y % 2 == 0 => {
                    walk(from, &[Right, Down, Left])
                }
                way => walk(from, &[way]),
            };
        }
    }
    if width < size.width() && height < size.height() {
        walk(Square::new(width, height - 1), &[Down, Left]);
    }
    steps
}
