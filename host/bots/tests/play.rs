//! Whole games. The games are seeded and the bots deterministic, so no count here varies between
//! runs.

mod common;

use common::*;
use nibbler_bots::{Bot, Skill};
use nibbler_engine::snake::{Rules, Twist, Twists};
use nibbler_engine::*;

fn lone(length: u32) -> Rules {
    Rules { length, ..Rules::CLASSIC }
}

#[track_caller]
fn moves_to_win(mut game: AnyGame) -> u64 {
    finish(&mut game);
    assert_eq!(game.status(), Status::Won, "on {} at tick {}", game.size(), game.tick());
    game.tick()
}

#[test]
fn best_wins_on_every_size_from_6_to_13_with_walls_and_with_wrap() {
    for (width, height) in (6..=13).flat_map(|width| (6..=13).map(move |height| (width, height))) {
        let seed = (100 * width + height) as u64;
        moves_to_win(game(Rules::CLASSIC, open(width, height, Edges::Solid), seed));
        moves_to_win(game(Rules::CONSOLE, open(width, height, Edges::Wrap), seed));
    }
}

#[test]
fn best_wins_whatever_the_seed_and_the_length_at_the_start() {
    for seed in 0..400 {
        let level = open(6 + seed % 2, 6 + seed / 2 % 2, [Edges::Solid, Edges::Wrap][seed / 4 % 2]);
        moves_to_win(game(lone(1 + seed as u32 % 35), level, seed as u64));
    }
}

#[test]
fn best_wins_with_bonuses_in_the_way() {
    for seed in 0..100 {
        moves_to_win(game(
            Rules { lives: 1, ..Rules::ARCADE },
            open(6 + seed % 3, 7 + seed % 2, Edges::Solid),
            seed as u64,
        ));
    }
}

#[test]
fn best_wins_with_several_foods_and_with_the_twists_that_keep_a_tour() {
    for seed in 0..60 {
        let twist = [Twist::Dark, Twist::Gaps, Twist::Peaceful, Twist::Pickups][seed % 4];
        let rules =
            Rules { twists: Twists::NONE.with(twist, true), foods: 1 + seed % 5, ..Rules::CLASSIC };
        moves_to_win(game(rules, open(6 + seed % 3, 8, Edges::Solid), seed as u64));
    }
}

#[test]
fn best_wins_on_a_board_where_it_tries_few_variations() {
    moves_to_win(game(lone(2200), open(6, 401, Edges::Solid), 1));
}

#[test]
fn best_fills_ten_by_ten_in_fewer_moves_than_the_best_published() {
    let total: u64 =
        (0..100).map(|seed| moves_to_win(game(lone(1), open(10, 10, Edges::Solid), seed))).sum();
    assert!(total < 96_740, "{total}");
}

#[test]
fn in_themed_best_avoids_the_special_food_and_takes_the_winning_one() {
    for seed in 0..100 {
        let wraps = seed % 2 == 0;
        let level = open(12, 9, if wraps { Edges::Wrap } else { Edges::Solid });
        assert!(moves_to_win(game(Rules::themed(75, 1, wraps), level, seed)) < 600);
    }
}

#[test]
fn best_mostly_wins_with_a_snake_that_it_is_handed_in_a_tangle() {
    for side in [10, 11] {
        let is_won = |mut game: AnyGame| {
            finish(&mut game);
            game.status() == Status::Won
        };
        let wins = tangled_games(side, 20).take(30).map(is_won).filter(|&won| won).count();
        assert!(wins >= 27, "{wins} of 30 on {side} x {side}");
    }
}

#[test]
fn a_bot_ignores_turns_that_were_queued_and_gives_the_same_game_again() {
    let start = game(Rules::CLASSIC, open(8, 8, Edges::Solid), 5);
    let mut with_queued_turns = start.clone();
    for direction in [Direction::Up, Direction::Left, Direction::Down] {
        with_queued_turns.apply(Command::Press { player: 0, direction });
    }
    assert_eq!(moves_to_win(with_queued_turns), moves_to_win(start));
}

#[test]
fn greedy_keeps_its_heading_while_that_brings_the_food_nearer_and_otherwise_turns_to_it() {
    for seed in 0..200 {
        let game = game(Rules::CLASSIC, open(20, 20, Edges::Solid), seed);
        let AnyGame::Snake(snake_game) = &game else { unreachable!() };
        let food = snake_game.arena().foods()[0].at;
        let direction = match (food.x > 10, food.y.cmp(&10)) {
            (true, _) | (_, std::cmp::Ordering::Equal) => Direction::Right,
            (_, std::cmp::Ordering::Less) => Direction::Up,
            (_, std::cmp::Ordering::Greater) => Direction::Down,
        };
        assert_eq!(
            Bot::new(0, Skill::Easy).commands(&game),
            [Command::Aim { player: 0, direction }]
        );
    }
}

#[test]
fn each_strength_wins_four_in_five_decided_rounds_against_the_one_below() {
    for pair in [[Skill::Strong, Skill::Medium], [Skill::Medium, Skill::Easy]] {
        let mut wins = [0, 0];
        for seed in 0..30 {
            let mut game = game(Rules::versus(2), open(16, 12, Edges::Solid), seed as u64);
            let swap = seed % 2;
            play(&mut game, &[pair[swap], pair[1 - swap]], |_| false);
            if let Status::Decided { winner: Some(seat) } = game.status() {
                wins[seat ^ swap] += 1;
            }
        }
        assert!(wins[0] >= 20 && wins[0] >= 4 * wins[1], "{pair:?}: {wins:?}");
    }
}

#[test]
fn a_round_of_eight_bots_ends() {
    let mut game = game(Rules::versus(8), open(20, 16, Edges::Solid), 1);
    play(
        &mut game,
        &[Skill::Easy, Skill::Medium, Skill::Strong, Skill::Medium].repeat(2),
        |game| game.tick() > 2000,
    );
    assert!(matches!(game.status(), Status::Decided { .. }));
}

#[test]
fn the_zombies_bot_chases_the_orb_shoots_bombs_and_outlives_a_player_who_does_nothing() {
    let start = |seed| {
        AnyGame::Zombies(
            zombies::Game::new(zombies::Rules::DEFAULT, BoardSize::new(30, 20).unwrap(), seed)
                .into(),
        )
    };
    let mut wins = 0;
    let mut touches = 0;
    let mut kills = 0;
    let mut bombs_left = 0;
    for seed in 0..20 {
        let (mut alone, mut together) = (start(seed), start(seed));
        play(&mut alone, &[Skill::Medium], |_| false);
        if alone.status() == (Status::Decided { winner: Some(0) }) {
            wins += 1;
        }
        play(&mut together, &[Skill::Medium; 2], |_| false);
        let AnyGame::Zombies(end) = together else { unreachable!() };
        touches += end.touches();
        kills += end.players()[0].score;
        bombs_left += end.players()[0].bombs;
    }
    assert!(
        wins >= 16 && touches >= 60 && kills >= 200 && bombs_left < 40,
        "{wins} {touches} {kills} {bombs_left}"
    );
}
