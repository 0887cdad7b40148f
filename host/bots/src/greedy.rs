//! The greedy bot. It keeps its heading if that is safe and nears the food, and otherwise tries
//! left and right.

use crate::view::is_deadly_hazard;
use nibbler_engine::snake::{Arena, Snake};
use nibbler_engine::{Direction, Square};

pub fn choose(arena: &Arena, snake: &Snake) -> Option<Direction> {
    let board = arena.board();
    let head = snake.head();
    let to_food = |from: Square| {
        let wanted = arena.foods().iter().filter(|food| !food.is_harmful());
        wanted.map(|food| board.distance(from, food.at)).min()
    };
    let is_safe = |square: &Square| {
        let is_harmful = arena.food_at(*square).is_some_and(|food| food.is_harmful());
        !is_harmful
            && !is_deadly_hazard(arena, snake, *square)
            && (!arena.is_taken(*square) || *square == snake.tail() && snake.owed() == 0)
    };
    let safe = snake
        .directions()
        .take(3)
        .filter_map(|direction| Some((direction, board.step(head, direction).filter(is_safe)?)));
    safe.min_by_key(|&(_, next)| to_food(next) >= to_food(head)).map(|(direction, _)| direction)
}
