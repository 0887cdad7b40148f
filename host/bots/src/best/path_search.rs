//! Breadth-first search on any board, through squares that the tail will have left in time.

use super::shape::Shape;
use nibbler_engine::snake::{Board, Food};
use nibbler_engine::{Direction, Square};

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The number of the last search that reached the square.
    reached_in: u64,
    /// The number of the last search in which the body covered the square.
    covered_in: u64,
    /// The first step on which the head can enter a square under the body.
    opens_at: u32,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    parent: usize,
    steps: u32,
    /// The direction of arrival. After a portal the square behind the head is free, but the snake
    /// still cannot reverse.
    heading: Option<Direction>,
}

#[derive(Default)]
pub struct PathSearch {
    marks: Vec<Mark>,
    nodes: Vec<Node>,
    searches: u64,
    /// The squares with food. A path enters none but its goal, since an earlier meal delays the tail.
    avoided: Vec<Square>,
}

pub struct EscapeResult {
    /// A path to a square that the body will have left, after which the snake can follow its tail
    /// for ever, or a path into a large free area.
    pub escape: Option<Vec<Square>>,
    /// The number of squares that the search reached.
    pub room: usize,
}

impl PathSearch {
    pub fn prepare(&mut self, board: &Board, foods: &[Food]) {
        self.marks.resize(board.size().area(), Mark::default());
        self.avoided = foods.iter().map(|food| food.at).collect();
    }

    /// Finds a shortest path. `bias` chooses between paths of equal length.
    pub fn path_to(
        &mut self,
        board: &Board,
        shape: &Shape,
        goal: Square,
        bias: usize,
    ) -> Option<Vec<Square>> {
        self.search(board, shape, Some(goal), bias, |node, _| node.square == goal)
    }

    pub fn find_escape(&mut self, board: &Board, shape: &Shape) -> EscapeResult {
        // A snake of one or two sections cannot follow its tail, and needs only a little room.
        let is_tiny = shape.body.len() <= 2 && shape.full_length() <= 3;
        // With this much room the snake can circle until its tail has moved, so the search can
        // stop.
        let mut until_plenty = 4 * shape.full_length() + 200;
        let escape = self.search(board, shape, None, 0, |node, is_body| {
            until_plenty -= 1;
            is_body || until_plenty == 0 || is_tiny && node.steps > 3
        });
        EscapeResult { escape, room: self.nodes.len() }
    }

    /// Whether an escape remains. If the special food may appear, an escape must remain wherever
    /// that food lands, and with one more food eaten.
    pub fn is_safe_after_eating(
        &mut self,
        board: &Board,
        shape: &Shape,
        special_may_come: bool,
    ) -> bool {
        let shape = &Shape { owed: shape.owed + usize::from(special_may_come), ..shape.clone() };
        let Some(path) = self.find_escape(board, shape).escape else { return false };
        let has_another_escape = |square| {
            self.avoided.push(square);
            let found = self.find_escape(board, shape);
            self.avoided.pop();
            found.escape.is_some()
        };
        !special_may_come
            || path
                .into_iter()
                .filter(|square| !shape.body.contains(square))
                .all(has_another_escape)
    }

    /// The sum of the distances to all squares. Unreachable squares count as far away.
    pub fn total_distance(&mut self, board: &Board, shape: &Shape) -> usize {
        let area = board.size().area();
        let mut total = 0;
        self.search(board, shape, None, 0, |node, is_body| {
            total += if is_body { 0 } else { node.steps as usize };
            false
        });
        total + (area - self.nodes.len()) * area.isqrt() * 2
    }

    /// Finds the path to the first node that `is_end` accepts. `is_end` is also told whether the body
    /// was on the node's square.
    fn search(
        &mut self,
        board: &Board,
        shape: &Shape,
        goal: Option<Square>,
        bias: usize,
        mut is_end: impl FnMut(Node, bool) -> bool,
    ) -> Option<Vec<Square>> {
        self.searches += 1;
        let size = board.size();
        let search = self.searches;
        for (&square, opens_at) in shape.body.iter().rev().zip(shape.owed as u32 + 1..) {
            self.marks[size.index(square)] = Mark { reached_in: 0, covered_in: search, opens_at };
        }
        // Food under the body is eaten already.
        for &square in self.avoided.iter().filter(|&&square| Some(square) != goal) {
            let mark = &mut self.marks[size.index(square)];
            if mark.covered_in != search {
                mark.reached_in = search;
            }
        }
        self.marks[size.index(shape.head())].reached_in = search;
        self.nodes.clear();
        let led_here = |&direction: &Direction| {
            shape.body.get(1).and_then(|&neck| board.step(neck, direction)) == Some(shape.head())
        };
        let heading = Direction::ALL.into_iter().find(led_here);
        self.nodes.push(Node { square: shape.head(), parent: 0, steps: 0, heading });
        for parent in 0.. {
            let from = *self.nodes.get(parent)?;
            let first = bias >> (parent % 29);
            let directions = (first..first + 4).map(|turn| Direction::ALL[turn % 4]);
            for direction in
                directions.filter(|direction| Some(direction.reversed()) != from.heading)
            {
                let Some(square) = board.step(from.square, direction) else { continue };
                let mark = &mut self.marks[size.index(square)];
                let steps = from.steps + 1;
                let is_body = mark.covered_in == search;
                if mark.reached_in != search && (!is_body || mark.opens_at <= steps) {
                    mark.reached_in = search;
                    let node = Node { square, parent, steps, heading: Some(direction) };
                    self.nodes.push(node);
                    if is_end(node, is_body) {
                        return Some(self.path_to_last_node());
                    }
                }
            }
        }
        None
    }

    fn path_to_last_node(&self) -> Vec<Square> {
        let nodes = std::iter::successors(self.nodes.last(), |node| Some(&self.nodes[node.parent]));
        let mut path: Vec<_> =
            nodes.take_while(|node| node.steps > 0).map(|node| node.square).collect();
        path.reverse();
        path
    }
}
