//! The snakes and the food at the start of a round.

use crate::snake::ruleset::{Ruleset, centre, start_points};
use crate::snake::square_set::SquareSet;
use crate::snake::{FoodKind, Game};
use crate::{BoardSize, Square};

/// On a smaller board, more than four snakes get no food of their own.
const MIN_AREA_FOR_CROWD: usize = 11 * 11;

/// Puts the snakes on starts that are drawn at random, and lays the first food.
pub fn deal_starts(game: &mut Game) {
    let Game { arena, random, rules, .. } = game;
    let size = arena.board.size();
    let mut groups = start_points(size);
    random.shuffle(&mut groups);
    groups.iter_mut().for_each(|group| random.shuffle(group));
    for (snake, &head) in arena.snakes.iter_mut().zip(groups.as_flattened()) {
        snake.body = [head].into();
        snake.ends_before = (head, head);
    }
    arena.taken = SquareSet::empty(size.area());
    arena.mark_bodies();
    if rules.ruleset == Some(Ruleset::Constrictor) {
        return;
    }
    if arena.snakes.len() <= 4 || size.area() >= MIN_AREA_FOR_CROWD {
        for seat in 0..arena.snakes.len() {
            let mut sites = food_sites(size, arena.snakes[seat].head());
            random.shuffle(&mut sites);
            if let Some(&at) = sites.iter().find(|&&at| arena.is_free_for_food(at)) {
                arena.add_food(at, FoodKind::Normal);
            }
        }
    }
    arena.add_food(centre(size), FoodKind::Normal);
}

/// The squares diagonal to `head` that are in no corner, and lie outwards on at least one axis.
fn food_sites(size: BoardSize, head: Square) -> Vec<Square> {
    let centre = centre(size);
    let is_outwards = |to: u16, from: u16, middle: u16| to.cmp(&from) == from.cmp(&middle);
    let is_at_end = |at: u16, side: u16| at == 0 || at == side - 1;
    let diagonals = [head.x - 1, head.x + 1].map(|x| [(x, head.y - 1), (x, head.y + 1)]);
    (diagonals.into_iter().flatten().map(Square::from))
        .filter(|it| is_outwards(it.x, head.x, centre.x) || is_outwards(it.y, head.y, centre.y))
        .filter(|it| !(is_at_end(it.x, size.width()) && is_at_end(it.y, size.height())))
        .collect()
}
