//! Opponents for Versus. The easy one is the greedy autopilot.

mod minimax;
mod territory;

use crate::view::GameView;
use nibbler_engine::snake::Ruleset;
use nibbler_engine::{Direction, Square};
use std::cmp::Reverse;
use territory::Contender;
pub use territory::Territory;

/// The medium bot goes for the food, but avoids dead ends and head-on collisions that it would
/// not win.
pub fn choose_carefully(
    territory: &mut Territory,
    view: GameView,
    seat: usize,
) -> Option<Direction> {
    territory.update(view, seat);
    let (me, rivals) = contenders(view, seat);
    let steps = first_steps(view, territory, seat);
    let rate = |&(_, head): &(Direction, Square)| {
        let regions = territory.partition(view, &[Contender { head, ..me }], 1);
        let is_contested = rivals.iter().any(|rival| can_contest(view, *rival, me, head));
        // A hazard is worth crossing only for a meal that is near.
        let steps_to_food = regions[0].steps_to_food.unwrap_or(u32::MAX);
        let exposure = if steps_to_food > 1 { territory.exposure(view, head) } else { 0 };
        let grows_for_ever = view.rules.ruleset == Some(Ruleset::Constrictor);
        let room = regions[0].squares.min(if grows_for_ever { u32::MAX } else { me.length });
        (room, !is_contested, Reverse((exposure, steps_to_food)))
    };
    steps.into_iter().rev().max_by_key(rate).map(|(direction, _)| direction)
}

/// The strong bot searches ahead against the nearest rival, to gain room and length.
pub fn choose_by_search(
    territory: &mut Territory,
    view: GameView,
    seat: usize,
) -> Option<Direction> {
    territory.update(view, seat);
    let (me, mut rivals) = contenders(view, seat);
    rivals.sort_by_key(|rival| rival.head.distance(me.head));
    let steps = first_steps(view, territory, seat);
    let rate = |&(_, head): &(Direction, Square)| {
        let is_contested = rivals.iter().skip(1).any(|rival| can_contest(view, *rival, me, head));
        minimax::value(territory, view, me, head, &rivals)
            - if is_contested { minimax::DRAW.abs() } else { 0 }
    };
    steps.into_iter().rev().max_by_key(rate).map(|(direction, _)| direction)
}

fn contenders(view: GameView, seat: usize) -> (Contender, Vec<Contender>) {
    let snakes = view.arena.snakes();
    let rivals =
        snakes.iter().enumerate().filter(|&(index, snake)| index != seat && snake.is_alive());
    (
        Contender::from_snake(&snakes[seat]),
        rivals.map(|(_, snake)| Contender::from_snake(snake)).collect(),
    )
}

/// The steps that do not kill at once, straight ahead first.
fn first_steps(view: GameView, territory: &Territory, seat: usize) -> Vec<(Direction, Square)> {
    let snake = &view.arena.snakes()[seat];
    let steps = snake.directions().filter_map(|direction| {
        Some((direction, view.arena.board().step(snake.head(), direction)?))
    });
    steps.filter(|&(_, square)| territory.is_open(view, square, 1)).collect()
}

/// Whether `rival` can step on `square` too, and would not lose there.
fn can_contest(view: GameView, rival: Contender, me: Contender, square: Square) -> bool {
    rival.length >= me.length && view.arena.board().exits(rival.head).any(|exit| exit == square)
}
