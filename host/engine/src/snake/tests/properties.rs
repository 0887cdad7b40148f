//! Properties of every game, whatever keys are pressed.

use super::picture::*;
use crate::snake::*;
use crate::*;
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn lone_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(vec![
        Rules::CLASSIC,
        Rules::CONSOLE,
        Rules::ARCADE,
        Rules::themed(75, 5, true),
    ])
}

fn levels() -> impl Strategy<Value = Level> {
    let edges = prop::sample::select(vec![Edges::Solid, Edges::Wrap]);
    (6..12_usize, 8..12_usize, edges).prop_map(|(width, height, edges)| open(width, height, edges))
}

/// Mostly a safe step towards food, so that games last and snakes grow; sometimes any step.
fn steer(game: &mut Game, player: usize, choice: u8) {
    let arena = game.arena();
    let food = arena.foods().first().map_or(Square::new(0, 0), |food| food.at);
    let cost = |direction: &Direction| {
        let next = arena.board().step(arena.snakes()[player].head(), *direction);
        next.filter(|&next| !arena.is_taken(next)).map_or(u32::MAX, |next| next.distance(food))
    };
    let best = Direction::ALL.into_iter().min_by_key(cost).unwrap();
    press(game, player, &[*Direction::ALL.get(usize::from(choice)).unwrap_or(&best)]);
}

fn check_consistent(game: &Game) {
    let arena = game.arena();
    let board = game.arena().board();
    let mut taken = BTreeSet::new();
    for snake in arena.snakes().iter().filter(|snake| snake.is_alive()) {
        assert!(snake.body().iter().all(|&square| taken.insert(square)), "sections overlap");
        let mut pairs = snake.body().iter().zip(snake.body().iter().skip(1));
        assert!(pairs.all(|(&before, &section)| board.exits(section).any(|next| next == before)));
    }
    assert!(board.size().squares().all(|square| arena.is_taken(square) == taken.contains(&square)));
    assert_eq!(
        arena.preferred_sites.without(&arena.taken).len() as usize,
        board.size().area() - taken.len()
    );
    assert!(arena.foods().iter().all(|food| taken.insert(food.at)), "food is on something");
    assert!(game.status().is_over() || food(game, FoodKind::Normal).is_some());
}

proptest! {
    #![proptest_config(fuzz::config(256))]

    #[test]
    fn a_lone_game_stays_consistent_and_repeats_exactly(
        rules in lone_rules(), level in levels(), seed: u64,
        choices in prop::collection::vec(0..200_u8, 400),
    ) {
        let mut game = Game::new(rules, vec![level], seed).unwrap();
        let mut twin = game.clone();
        for choice in choices {
            for game in [&mut game, &mut twin] {
                steer(game, 0, choice);
                run(game, 1);
            }
            check_consistent(&game);
            prop_assert_eq!(&game, &twin);
        }
    }

    #[test]
    fn in_classic_the_length_is_four_more_than_the_score(
        level in levels(), seed: u64, choices in prop::collection::vec(0..200_u8, 400),
    ) {
        let mut game = Game::new(Rules::CLASSIC, vec![level], seed).unwrap();
        for choice in choices {
            steer(&mut game, 0, choice);
            run(&mut game, 1);
            let snake = &game.arena().snakes()[0];
            prop_assert_eq!(snake.full_length() as u64, snake.score() + 4);
        }
    }

    #[test]
    fn reordering_the_players_changes_no_outcome(
        order in (2..=8_usize).prop_flat_map(|count| Just((0..count).collect::<Vec<_>>()).prop_shuffle()),
        level in levels(), length in 1..=3_u32, seed: u64,
        choices in prop::collection::vec(prop::array::uniform8(0..30_u8), 100),
    ) {
        let rules = Rules { length, ..Rules::versus(order.len()) };
        let mut game = Game::new(rules, vec![level], seed).unwrap();
        let reordered = |game: &Game| {
            order.iter().map(|&from| game.arena.snakes[from].clone()).collect::<Vec<_>>()
        };
        let mut shuffled = game.clone();
        shuffled.arena.snakes = reordered(&game);
        for choices in choices {
            for (seat, &player) in order.iter().enumerate() {
                steer(&mut game, player, choices[player]);
                steer(&mut shuffled, seat, choices[player]);
            }
            run(&mut game, 1);
            run(&mut shuffled, 1);
            check_consistent(&game);
            prop_assert_eq!(&shuffled.arena.snakes, &reordered(&game));
            prop_assert_eq!(shuffled.arena().foods(), game.arena().foods());
            prop_assert_eq!(shuffled.status().is_over(), game.status().is_over());
        }
    }
}
