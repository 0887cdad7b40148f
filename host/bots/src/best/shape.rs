//! A snake as it is, or as it would be.

use nibbler_engine::Square;
use nibbler_engine::snake::Snake;
use std::collections::VecDeque;

#[derive(Clone)]
pub struct Shape {
    /// Head first.
    pub body: VecDeque<Square>,
    pub owed: usize,
}

impl Shape {
    pub fn of(snake: &Snake) -> Self {
        Self { body: snake.body().clone(), owed: snake.owed() as usize }
    }

    pub fn head(&self) -> Square {
        self.body[0]
    }

    pub fn tail(&self) -> Square {
        self.body[self.body.len() - 1]
    }

    pub fn full_length(&self) -> usize {
        self.body.len() + self.owed
    }

    /// Whether a section is still on `square` after the next tick.
    pub fn blocks(&self, square: Square) -> bool {
        self.body.contains(&square) && (square != self.tail() || self.owed > 0)
    }

    /// After following `way`, and perhaps eating at its end.
    pub fn after(&self, way: &[Square], eats: bool) -> Self {
        let sections = self.body.len() + self.owed.min(way.len());
        let body = way.iter().rev().chain(&self.body).take(sections).copied().collect();
        Self { body, owed: self.full_length() - sections + usize::from(eats) }
    }
}
