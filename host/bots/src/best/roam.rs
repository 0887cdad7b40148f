//! Breadth-first search on any board, through squares that the tail will have left in time.

use super::shape::Shape;
use nibbler_engine::snake::{Board, Food};
use nibbler_engine::{Direction, Square};

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The searches in which the square was last reached, and was last under the body.
    reached_in: u64,
    covered_in: u64,
    /// The first step on which it can then be entered.
    opens_at: u32,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    parent: usize,
    steps: u32,
    /// After a portal, the square behind the head is free and yet cannot be turned to.
    heading: Option<Direction>,
}

#[derive(Default)]
pub struct Roam {
    marks: Vec<Mark>,
    nodes: Vec<Node>,
    searches: u64,
    /// Squares that only a goal may be: eating on the way would upset the timing.
    avoided: Vec<Square>,
}

pub struct Outlook {
    /// A way into the snake's own track, which it can then follow for ever, or into plenty of room.
    pub way_out: Option<Vec<Square>>,
    /// The squares that were found on the way.
    pub room: usize,
}

impl Roam {
    pub fn set_scene(&mut self, board: &Board, foods: &[Food]) {
        self.marks.resize(board.size().area(), Mark::default());
        self.avoided = foods.iter().map(|food| food.at).collect();
    }

    /// A shortest way. `bias` picks between equal ones.
    pub fn way_to(
        &mut self,
        board: &Board,
        shape: &Shape,
        goal: Square,
        bias: usize,
    ) -> Option<Vec<Square>> {
        self.search(board, shape, Some(goal), bias, |node, _| node.square == goal)
    }

    pub fn outlook(&mut self, board: &Board, shape: &Shape) -> Outlook {
        // A snake of one or two sections has no track to speak of, and only needs a little room.
        let is_tiny = shape.body.len() <= 2 && shape.full_length() <= 3;
        // With this much room it can wind about until its tail has gone, so the search can stop.
        let mut until_plenty = 4 * shape.full_length() + 200;
        let way_out = self.search(board, shape, None, 0, |node, is_track| {
            until_plenty -= 1;
            is_track || until_plenty == 0 || is_tiny && node.steps > 3
        });
        Outlook { way_out, room: self.nodes.len() }
    }

    /// Whether a way out remains. Where a special food may come, it must remain wherever that lands,
    /// and with the next food eaten on the way.
    pub fn is_safe_after_eating(
        &mut self,
        board: &Board,
        shape: &Shape,
        special_may_come: bool,
    ) -> bool {
        let shape = &Shape { owed: shape.owed + usize::from(special_may_come), ..shape.clone() };
        let Some(way) = self.outlook(board, shape).way_out else { return false };
        let has_another_way = |square| {
            self.avoided.push(square);
            let outlook = self.outlook(board, shape);
            self.avoided.pop();
            outlook.way_out.is_some()
        };
        !special_may_come
            || way.into_iter().filter(|square| !shape.body.contains(square)).all(has_another_way)
    }

    /// The sum of the distances to all squares, with those out of reach counted as far away.
    pub fn remoteness(&mut self, board: &Board, shape: &Shape) -> usize {
        let (area, mut total) = (board.size().area(), 0);
        self.search(board, shape, None, 0, |node, is_track| {
            total += if is_track { 0 } else { node.steps as usize };
            false
        });
        total + (area - self.nodes.len()) * area.isqrt() * 2
    }

    /// The way to the first node that `is_end`, which is also told if the body was on that square.
    fn search(
        &mut self,
        board: &Board,
        shape: &Shape,
        goal: Option<Square>,
        bias: usize,
        mut is_end: impl FnMut(Node, bool) -> bool,
    ) -> Option<Vec<Square>> {
        self.searches += 1;
        let (size, search) = (board.size(), self.searches);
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
        let led_here = |&way: &Direction| {
            shape.body.get(1).and_then(|&neck| board.step(neck, way)) == Some(shape.head())
        };
        let heading = Direction::ALL.into_iter().find(led_here);
        self.nodes.push(Node { square: shape.head(), parent: 0, steps: 0, heading });
        for parent in 0.. {
            let from = *self.nodes.get(parent)?;
            let first = bias >> (parent % 29);
            let ways = (first..first + 4).map(|turn| Direction::ALL[turn % 4]);
            for way in ways.filter(|way| Some(way.reversed()) != from.heading) {
                let Some(square) = board.step(from.square, way) else { continue };
                let (mark, steps) = (&mut self.marks[size.index(square)], from.steps + 1);
                let is_track = mark.covered_in == search;
                if mark.reached_in != search && (!is_track || mark.opens_at <= steps) {
                    mark.reached_in = search;
                    let node = Node { square, parent, steps, heading: Some(way) };
                    self.nodes.push(node);
                    if is_end(node, is_track) {
                        return Some(self.way_to_the_last_node());
                    }
                }
            }
        }
        None
    }

    fn way_to_the_last_node(&self) -> Vec<Square> {
        let nodes = std::iter::successors(self.nodes.last(), |node| Some(&self.nodes[node.parent]));
        let mut way: Vec<_> =
            nodes.take_while(|node| node.steps > 0).map(|node| node.square).collect();
        way.reverse();
        way
    }
}
