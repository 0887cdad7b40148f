//! An open board as a Manhattan lattice: a directed grid whose rows and columns alternate in
//! direction.
//!
//! Each square has two exits: one goes round the centre of its 2 x 2 block, and the other round the
//! opposite corner, where four blocks meet. That centre and that corner are the square's two
//! *faces*. The whole edge of the board is one face. Each step keeps one face and reaches a new
//! one.
//!
//! An odd last row or column is covered by detours from its neighbour. If both sides are odd, one
//! corner square is left over, and is an alternative to its diagonal neighbour.

use nibbler_engine::{BoardSize, Direction, Square};

/// A square's index in row-major order.
pub type Index = u32;
pub type Face = u32;

pub const NO_SQUARE: Index = Index::MAX;
pub const OUTER_FACE: Face = 0;

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: Index,
    /// The new face that the step reaches. A step along the edge may reach none.
    pub reaches: Option<Face>,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    /// If the square has one exit, the second leads to `NO_SQUARE`.
    pub exits: [Exit; 2],
    /// The diagonal neighbour that has the same two exits, or `NO_SQUARE`.
    pub partner: Index,
    pub faces: [Face; 2],
}

pub struct Lattice {
    pub size: BoardSize,
    pub clockwise: bool,
    pub vertices: Vec<Vertex>,
    pub faces: usize,
}

impl Lattice {
    /// The top row runs right if `clockwise`. Otherwise every direction is reversed.
    pub fn new(size: BoardSize, clockwise: bool) -> Self {
        let (width, height) = (size.width() & !1, size.height() & !1);
        let faces_of = |Square { x, y }: Square| {
            let (x, y) = (x.min(width - 1), y.min(height - 1));
            let face = |x: u16, y: u16| 1 + u32::from(y) * u32::from(width / 2) + u32::from(x / 2);
            let (corner_x, corner_y) = ((x + 1) & !1, (y + 1) & !1);
            let is_on_edge = [0, width].contains(&corner_x) || [0, height].contains(&corner_y);
            [face(x | 1, y | 1), if is_on_edge { OUTER_FACE } else { face(corner_x, corner_y) }]
        };
        let closed = Exit { to: NO_SQUARE, reaches: None };
        let vertex =
            |square| Vertex { exits: [closed; 2], partner: NO_SQUARE, faces: faces_of(square) };
        let mut vertices: Vec<_> = size.squares().map(vertex).collect();
        for (from, to) in clockwise_steps(size) {
            let (from, to) = if clockwise { (from, to) } else { (to, from) };
            let [old, new] = [from, to].map(|square| vertices[size.index(square)].faces);
            let reaches = new.into_iter().find(|face| !old.contains(face));
            let vertex = &mut vertices[size.index(from)];
            let first = vertex.exits[0].to;
            let to = size.index(to) as Index;
            vertex.exits[usize::from(first != NO_SQUARE)] = Exit { to, reaches };
            if first != NO_SQUARE && reaches.is_some() {
                vertex.partner = first + to - size.index(from) as Index;
            }
        }
        Self { size, clockwise, vertices, faces: size.area() / 2 + 2 }
    }

    pub fn exits(&self, from: Index) -> impl Iterator<Item = Exit> + use<> {
        self.vertices[from as usize].exits.into_iter().filter(|exit| exit.to != NO_SQUARE)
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
    let mut walk = |from: Square, directions: &[Direction]| {
        let mut at = from;
        for &direction in directions {
            let Some(next) = size.neighbour(at, direction) else { break };
            steps.push((at, next));
            at = next;
        }
    };
    for from in size.squares().filter(is_in_blocks) {
        let across = if from.y % 2 == 0 { Right } else { Left };
        let along = if from.x % 2 == 0 { Up } else { Down };
        for direction in [across, along] {
            match direction {
                _ if !size.neighbour(from, direction).is_some_and(|next| is_in_blocks(&next)) => {}
                Left if from.y + 1 == height && height < size.height() && from.x % 2 == 1 => {
                    walk(from, &[Down, Left, Up])
                }
                Down if from.x + 1 == width && width < size.width() && from.y % 2 == 0 => {
                    walk(from, &[Right, Down, Left])
                }
                direction => walk(from, &[direction]),
            }
        }
    }
    if width < size.width() && height < size.height() {
        walk(Square::new(width, height - 1), &[Down, Left]);
    }
    steps
}
