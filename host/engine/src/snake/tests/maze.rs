//! The rules of Maze.

use super::picture::*;
use crate::Direction::*;
use crate::snake::*;
use crate::*;

const CORRIDORS: &str = "#######
                         #>A...#
                         #.#.#.#
                         #.....#
                         #.###.#
                         #.....#
                         #######";

/// A maze whose one food is the second square in front of the snake.
fn small_maze() -> Game {
    let mut level = game(Rules::MAZE, CORRIDORS).level().clone();
    level.food = vec![Square::new(4, 1)];
    level.quota = Some(1);
    Game::new(Rules { length: 2, ..Rules::MAZE }, vec![level], 1).unwrap()
}

fn head(game: &Game) -> (u16, u16) {
    game.arena.snakes[0].head().into()
}

#[test]
fn the_snake_follows_a_corner_by_itself() {
    let mut game = game(Rules::MAZE, CORRIDORS);
    run(&mut game, 4);
    assert_looks(&game, "####### #....v# #.#.#A#");
}

#[test]
fn it_stops_where_two_ways_are_open_and_the_timer_runs_faster() {
    let mut game = game(Rules::MAZE, CORRIDORS);
    press(&mut game, 0, &[Down]);
    run(&mut game, 3);
    assert_eq!(game.time_left(), Some(597));
    run(&mut game, 2);
    assert_looks(&game, "####### #.....# #.#v#.# #..A..#");
    assert_eq!((game.time_left(), game.lives()), (Some(591), 3));
}

#[test]
fn an_early_turn_is_taken_at_the_next_opening_and_a_later_one_replaces_it() {
    for keys in [&[Down][..], &[Up, Down]] {
        let mut game = game(Rules::MAZE, CORRIDORS);
        press(&mut game, 0, keys);
        run(&mut game, 2);
        assert_eq!(head(&game), (3, 2));
    }
}

#[test]
fn two_early_turns_make_a_u_turn() {
    let mut game = game(Rules::MAZE, CORRIDORS);
    press(&mut game, 0, &[Down, Left]);
    run(&mut game, 4);
    assert_eq!(head(&game), (2, 3));
}

#[test]
fn running_out_of_time_costs_a_life_and_brings_no_food_back() {
    let mut level = small_maze().level().clone();
    level.food.push(Square::new(3, 2));
    level.quota = Some(2);
    let mut game = Game::new(Rules { length: 2, ..Rules::MAZE }, vec![level], 1).unwrap();
    assert!(!run(&mut game, 599).contains(&Event::LifeLost));
    assert_eq!(game.clone().after_move().arena.snakes[0].death, Some(Cause::Time));
    assert!(run(&mut game, 1).contains(&Event::LifeLost));
    assert_eq!((game.lives(), game.time_left(), game.arena.foods.len()), (2, Some(600), 1));
}

#[test]
fn each_wave_pays_by_its_number_and_is_faster_and_every_fourth_earns_a_life() {
    let mut game = small_maze();
    let mut score = 0;
    for wave in 1..=8 {
        let tick_ms = game.tick_ms();
        assert_eq!((game.wave(), game.lives()), (Some(wave), 3 + (wave as u32 - 1) / 4));
        run(&mut game, 2);
        score += (10 + 599) * wave;
        assert_eq!(game.arena.snakes[0].score, score);
        assert!(game.tick_ms() < tick_ms);
    }
}
