//! A bot proves that every maze, challenge and day can be won.

use nibbler_bots::play_alone;
use nibbler_content::daily::{self, Date};
use nibbler_content::level::{self, CHALLENGES_PER_WORLD, STARS_FOR_WORLD};
use nibbler_content::mode::Mode;
use nibbler_content::options::{Answers, GameOptions, Remembered, build_setup};
use nibbler_engine::snake::{FoodKind, Game};
use nibbler_engine::{AnyGame, Playthrough, Status};

fn snakes(playthrough: &Playthrough) -> &Game {
    let AnyGame::Snake(game) = playthrough.game() else { unreachable!() };
    game
}

fn start(options: &GameOptions) -> Playthrough {
    let setup = build_setup(options, Answers::default(), options.fixed_seed().unwrap_or(0));
    Playthrough::new(setup.unwrap().start().unwrap())
}

fn play_out(options: &GameOptions) -> Game {
    snakes(&play_alone(start(options).game().clone(), 30_000).0).clone()
}

#[test]
fn every_maze_is_cleared_without_losing_a_life() {
    let game = play_out(&Remembered::default().options(Mode::Maze));
    assert_eq!((game.status(), game.wave(), game.lives()), (Status::Won, Some(99), 3 + 99 / 4));
}

#[test]
fn the_mazes_have_corridors_one_square_wide_and_no_dead_end() {
    assert_eq!(level::mazes().len(), 16);
    for (number, maze) in level::mazes().iter().enumerate() {
        let board = nibbler_engine::snake::Board::new(&maze.board);
        for square in board.size().squares().filter(|&it| board.is_open(it)) {
            let block = [(1, 0), (0, 1), (1, 1)].map(|(x, y)| (square.x + x, square.y + y).into());
            assert!(block.iter().any(|&it| board.is_wall(it)), "{number}: {square:?}");
            assert!(board.exits(square).count() >= 2, "{number}: {square:?}");
        }
    }
}

#[test]
fn every_challenge_is_won_within_its_par_without_losing_a_life() {
    assert_eq!(level::challenges().len(), STARS_FOR_WORLD.len() * CHALLENGES_PER_WORLD);
    for level in level::challenges() {
        let options = GameOptions::on_level(level.clone());
        let start = start(&options);
        let foods = snakes(&start).arena().foods().iter().filter(|it| it.kind == FoodKind::Normal);
        assert!(foods.count() >= level.board.food.len(), "{} has lost food", level.key);
        assert!(level.rules.seed.is_some(), "{}", level.key);
        let game = play_out(&options);
        let is_within_par = level.rules.is_within_par(game.tick(), game.rules().tick_ms);
        let result = (game.status(), game.lives(), is_within_par);
        assert_eq!(result, (Status::Won, 3, Some(true)), "{}", level.key);
    }
}

#[test]
fn every_day_of_over_three_years_is_won() {
    let days = std::iter::successors("2026-10-01".parse().ok(), |day: &Date| day.next());
    for day in days.take(1200) {
        assert_eq!(play_out(&daily::options(day)).status(), Status::Won, "{day}");
    }
}
