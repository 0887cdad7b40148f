//! Tries to extend a body of any shape to a tour (a Hamiltonian cycle) of an open board.
//!
//! First every free square gets two links, and the head and the tail one each. This is a bipartite
//! matching, since links join the two colours of a chessboard. The result is one path and some
//! loops. Wherever two of them run side by side, swapping two links then joins them.

use nibbler_engine::{BoardSize, Direction, Square};
use std::collections::VecDeque;

struct Links {
    size: BoardSize,
    /// The number of links that each square needs, and the links that it has.
    wanted: Vec<usize>,
    links: Vec<Vec<usize>>,
}

/// Returns every free square, in tour order from the tail's neighbour to the head's.
pub fn complete(size: BoardSize, body: &VecDeque<Square>) -> Option<Vec<Square>> {
    let mut wanted = vec![2; size.area()];
    body.iter().for_each(|&square| wanted[size.index(square)] = 0);
    let (head, tail) = (size.index(*body.front()?), size.index(*body.back()?));
    wanted[head] += 1;
    wanted[tail] += 1;
    let mut links = Links { size, wanted, links: vec![Vec::new(); size.area()] };
    for square in 0..size.area() {
        while links.links[square].len() < links.wanted[square] {
            links.add_one(square)?;
        }
    }
    links.join_loops();
    let mut tour = links.component(tail);
    tour.retain(|&square| square != head && square != tail);
    (tour.len() + body.len() == size.area())
        .then(|| tour.into_iter().map(|index| size.square(index)).collect())
}

impl Links {
    fn neighbour(&self, square: usize, direction: Direction) -> Option<usize> {
        self.size.neighbour(self.size.square(square), direction).map(|next| self.size.index(next))
    }

    fn is_linked(&self, a: usize, b: usize) -> bool {
        self.links[a].contains(&b)
    }

    fn toggle(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)] {
            match self.links[from].iter().position(|&linked| linked == to) {
                Some(index) => _ = self.links[from].swap_remove(index),
                None => self.links[from].push(to),
            }
        }
    }

    /// Gives `start` another link along an augmenting path, which adds and removes links in turn.
    fn add_one(&mut self, start: usize) -> Option<()> {
        let mut came_from = std::collections::BTreeMap::from([(start, start)]);
        let mut frontier = VecDeque::from([(start, true)]);
        while let Some((square, adds)) = frontier.pop_front() {
            for direction in Direction::ALL {
                let Some(next) = self.neighbour(square, direction) else { continue };
                if self.wanted[next] == 0
                    || self.is_linked(square, next) == adds
                    || came_from.contains_key(&next)
                {
                    continue;
                }
                came_from.insert(next, square);
                if adds && self.links[next].len() < self.wanted[next] {
                    let mut at = next;
                    while at != start {
                        self.toggle(at, came_from[&at]);
                        at = came_from[&at];
                    }
                    return Some(());
                }
                frontier.push_back((next, !adds));
            }
        }
        None
    }

    /// The squares of the loop through `start`, or of the path that ends at `start`.
    fn component(&self, start: usize) -> Vec<usize> {
        let onward = |&(before, at): &(usize, usize)| {
            self.links[at]
                .iter()
                .find(|&&next| next != before && next != start)
                .map(|&next| (at, next))
        };
        std::iter::successors(Some((start, start)), onward).map(|(_, at)| at).collect()
    }

    fn join_loops(&mut self) {
        let area = self.size.area();
        let mut component_of = vec![usize::MAX; area];
        // The path is numbered from an end, or a walk would cover only part of it.
        for start in (0..area).filter(|&it| self.wanted[it] == 1).chain(0..area) {
            if component_of[start] == usize::MAX {
                self.component(start).into_iter().for_each(|square| component_of[square] = start);
            }
        }
        let mut parents: Vec<_> = (0..area).collect();
        let sides = [(Direction::Right, Direction::Down), (Direction::Down, Direction::Right)];
        // There are two passes, since a swap can lay links side by side on squares already passed.
        for (a, (along, across)) in
            (0..area).chain(0..area).flat_map(|square| sides.map(|directions| (square, directions)))
        {
            let (Some(b), Some(c)) = (self.neighbour(a, along), self.neighbour(a, across)) else {
                continue;
            };
            let d = b + c - a;
            if self.is_linked(a, b) && self.is_linked(c, d) {
                let [ours, theirs] = [a, c].map(|square| root(&mut parents, component_of[square]));
                if ours != theirs {
                    parents[theirs] = ours;
                    for (from, to) in [(a, b), (c, d), (a, c), (b, d)] {
                        self.toggle(from, to);
                    }
                }
            }
        }
    }
}

fn root(parents: &mut [usize], mut component: usize) -> usize {
    while parents[component] != component {
        parents[component] = parents[parents[component]];
        component = parents[component];
    }
    component
}
