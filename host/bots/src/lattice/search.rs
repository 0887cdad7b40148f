//! Breadth-first search from a trail's head, by steps that the body will allow when they are due.
//!
//! The search ignores the faces that a path touches itself, except the outer face, because a
//! shortest path seldom returns to any other. So each path must still be checked on the trail.

use super::graph::{Index, Lattice, NO_SQUARE, OUTER_FACE};
use super::trail::{Time, Trail};

#[derive(Clone, Copy)]
struct Node {
    square: Index,
    parent: u32,
    time: Time,
    /// When this path was last at the edge, or 0.
    at_edge: Time,
}

pub struct Search {
    nodes: Vec<Node>,
    /// For each square, the last search that reached it at all, and without touching the edge.
    seen: Vec<[u32; 2]>,
    searches: u32,
}

/// What a search with no goal found.
#[derive(Default)]
pub struct Reach {
    pub squares: u64,
    pub total_distance: u64,
    pub furthest: u64,
}

impl Search {
    pub fn new(lattice: &Lattice) -> Self {
        Self { nodes: Vec::new(), seen: vec![[0; 2]; lattice.vertices.len()], searches: 0 }
    }

    /// Sets `path` to the squares after the head, last first. `bias` chooses between equal paths.
    pub fn path_to(
        &mut self,
        lattice: &Lattice,
        trail: &Trail,
        goal: Index,
        deadline: Time,
        bias: usize,
        path: &mut Vec<Index>,
    ) -> bool {
        let is_found = self.search(lattice, trail, deadline, bias, |square, _| square == goal);
        path.clear();
        let mut node = self.nodes[self.nodes.len() - 1];
        while is_found && node.parent != NO_SQUARE {
            path.push(node.square);
            node = self.nodes[node.parent as usize];
        }
        is_found
    }

    /// Measures the distances to the squares that are free now.
    pub fn reach(&mut self, lattice: &Lattice, trail: &Trail) -> Reach {
        let mut reach = Reach::default();
        let now = trail.now();
        let tail = trail.tail_at(trail.now());
        self.search(lattice, trail, Time::MAX, 0, |square, time| {
            if trail.entered(square) < tail {
                reach.squares += 1;
                reach.furthest = u64::from(time - now);
                reach.total_distance += reach.furthest;
            }
            false
        });
        reach
    }

    /// Calls `visit` for each newly reached square, and stops when `visit` returns true.
    #[inline]
    fn search(
        &mut self,
        lattice: &Lattice,
        trail: &Trail,
        deadline: Time,
        bias: usize,
        mut visit: impl FnMut(Index, Time) -> bool,
    ) -> bool {
        self.searches = self.searches.checked_add(1).unwrap_or_else(|| {
            self.seen.fill([0; 2]);
            1
        });
        self.nodes.clear();
        self.nodes.push(Node {
            square: trail.head(),
            parent: NO_SQUARE,
            time: trail.now(),
            at_edge: 0,
        });
        let mut next = 0;
        while let Some(&node) = self.nodes.get(next).filter(|node| node.time < deadline) {
            let vertex = &lattice.vertices[node.square as usize];
            let time = node.time + 1;
            let tail = trail.tail_at(time);
            let first = bias >> (node.square % 31) & 1;
            for exit in [vertex.exits[first], vertex.exits[1 - first]] {
                if exit.to == NO_SQUARE
                    || !trail.allows(exit, vertex.partner, tail)
                    || exit.reaches == Some(OUTER_FACE) && node.at_edge >= tail
                {
                    continue;
                }
                let at_edge = if lattice.vertices[exit.to as usize].faces[1] == OUTER_FACE {
                    time
                } else {
                    node.at_edge
                };
                let seen = &mut self.seen[exit.to as usize];
                let is_clear = at_edge < tail;
                if seen[usize::from(is_clear)] != self.searches {
                    let is_new = std::mem::replace(&mut seen[0], self.searches) != self.searches;
                    seen[usize::from(is_clear)] = self.searches;
                    self.nodes.push(Node { square: exit.to, parent: next as u32, time, at_edge });
                    if is_new && visit(exit.to, time) {
                        return true;
                    }
                }
            }
            next += 1;
        }
        false
    }
}
