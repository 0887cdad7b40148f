//! Breadth-first search from a trail's head, by steps that the body will allow when they are due.
//!
//! Of the posts that a path touches itself it minds only the edge, since a shortest path seldom
//! comes back to any other. So a path that is found must still be tried on the trail.

use super::map::{EDGE, Index, Map, NOWHERE};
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
    pub fn new(map: &Map) -> Self {
        Self { nodes: Vec::new(), seen: vec![[0; 2]; map.crossings.len()], searches: 0 }
    }

    /// Sets `path` to the squares after the head, last first. `bias` picks between equal ways.
    pub fn path_to(
        &mut self,
        map: &Map,
        trail: &Trail,
        goal: Index,
        deadline: Time,
        bias: usize,
        path: &mut Vec<Index>,
    ) -> bool {
        let is_found = self.run(map, trail, deadline, bias, |square, _| square == goal);
        path.clear();
        let mut node = self.nodes[self.nodes.len() - 1];
        while is_found && node.parent != NOWHERE {
            path.push(node.square);
            node = self.nodes[node.parent as usize];
        }
        is_found
    }

    /// How far away the squares are that are free now.
    pub fn reach(&mut self, map: &Map, trail: &Trail) -> Reach {
        let (mut reach, now, tail) = (Reach::default(), trail.now(), trail.tail_at(trail.now()));
        self.run(map, trail, Time::MAX, 0, |square, time| {
            if trail.entered(square) < tail {
                reach.squares += 1;
                reach.furthest = u64::from(time - now);
                reach.total_distance += reach.furthest;
            }
            false
        });
        reach
    }

    /// Calls `visit` when it first reaches each square, and stops when that returns true.
    #[inline]
    fn run(
        &mut self,
        map: &Map,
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
            parent: NOWHERE,
            time: trail.now(),
            at_edge: 0,
        });
        let mut next = 0;
        while let Some(&node) = self.nodes.get(next).filter(|node| node.time < deadline) {
            let (crossing, time) = (&map.crossings[node.square as usize], node.time + 1);
            let (tail, first) = (trail.tail_at(time), bias >> (node.square % 31) & 1);
            for exit in [crossing.exits[first], crossing.exits[1 - first]] {
                if exit.to == NOWHERE
                    || !trail.allows(exit, crossing.partner, tail)
                    || exit.reaches == Some(EDGE) && node.at_edge >= tail
                {
                    continue;
                }
                let at_edge = if map.crossings[exit.to as usize].posts[1] == EDGE {
                    time
                } else {
                    node.at_edge
                };
                let (seen, is_clear) = (&mut self.seen[exit.to as usize], at_edge < tail);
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
