//! The rules of all snake modes, and those of Classic and Console.

use super::picture::*;
use crate::Direction::*;
use crate::SetupError;
use crate::snake::*;
use crate::*;

fn classic(picture: &str) -> Game {
    game(Rules::CLASSIC, picture)
}

fn console() -> Game {
    Game::new(Rules::CONSOLE, vec![open(6, 6, Edges::Wrap)], 1).unwrap()
}

#[test]
fn classic_starts_with_four_sections_in_the_centre_and_moves_by_itself() {
    let mut game = Game::new(Rules::CLASSIC, vec![open(7, 6, Edges::Solid)], 1).unwrap();
    assert_looks(&game, "....... ....... ....... >>>A...");
    assert_eq!(game.arena().foods().len(), 1);
    run(&mut game, 1);
    assert_looks(&game, "....... ....... ....... .>>>A..");
}

#[test]
fn each_section_follows_the_path_of_the_head() {
    let mut game = classic(">>>A..");
    press(&mut game, 0, &[Down, Right]);
    run(&mut game, 2);
    assert_looks(
        &game,
        "..>v..
         ...>A.",
    );
}

#[test]
fn up_then_left_within_a_tick_is_a_u_turn() {
    let mut game = classic(
        "......
         >>>A..",
    );
    press(&mut game, 0, &[Up, Left]);
    run(&mut game, 2);
    assert_looks(
        &game,
        "..A<..
         ..>^..",
    );
}

#[test]
fn a_reversal_a_repeat_and_a_fourth_turn_are_dropped() {
    let mut game = classic(">A....");
    press(&mut game, 0, &[Left, Right, Down, Down, Up, Right, Down, Left]);
    run(&mut game, 4);
    assert_looks(
        &game,
        "......
         ......
         ..v...
         ..A...",
    );
}

#[test]
fn relative_turns_follow_the_last_queued_direction() {
    let mut game = classic(">>A...");
    (0..2).for_each(|_| game.apply(Command::Turn { player: 0, side: Side::Right }));
    run(&mut game, 2);
    assert_looks(
        &game,
        "..v...
         .A<...",
    );
}

#[test]
fn one_section_may_reverse_even_when_growth_is_owed() {
    let mut game = classic(".A*...");
    run(&mut game, 1);
    press(&mut game, 0, &[Left]);
    run(&mut game, 1);
    assert_looks(&game, ".A<...");
}

#[test]
fn a_queued_reversal_is_dropped_once_the_snake_has_grown() {
    let mut game = classic(".A*...");
    run(&mut game, 1);
    game.arena.snakes[0].owed = 2;
    press(&mut game, 0, &[Down, Up]);
    run(&mut game, 2);
    assert_looks(
        &game,
        "..v...
         ..v...
         ..A...",
    );
}

#[test]
fn the_section_is_added_on_the_tick_after_eating() {
    let mut game = classic(">A*...");
    let meal = game.arena().foods()[0];
    assert_eq!(run(&mut game, 1), [Event::Ate { snake: 0, food: meal }]);
    assert_looks(&game, ".>A...");
    let snake = &game.arena().snakes()[0];
    assert_eq!((snake.score(), snake.owed(), game.arena().foods().len()), (1, 1, 1));
    run(&mut game, 1);
    assert_looks(&game, ".>>A..");
}

#[test]
fn the_head_may_follow_a_tail_that_leaves_but_not_one_that_stays() {
    for (owed, status) in [(0, Status::Running), (1, Status::Lost)] {
        let mut game = classic(
            ">v....
             A<....",
        );
        game.arena.snakes[0].owed = owed;
        press(&mut game, 0, &[Up]);
        run(&mut game, 1);
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_section_a_wall_and_a_solid_edge_kill() {
    for (picture, turn, cause) in [
        (">>v... .A<...", Up, Cause::OwnBody),
        (">A#...", Right, Cause::Wall),
        ("....>A", Right, Cause::Wall),
        (">A", Up, Cause::Wall),
    ] {
        let mut game = classic(picture);
        press(&mut game, 0, &[turn]);
        let head = game.arena().snakes()[0].head();
        assert_eq!(run(&mut game, 3), [Event::Died { snake: 0, at: head, cause }], "{picture}");
        assert_eq!((game.status(), game.tick()), (Status::Lost, 1));
    }
}

const TWO_SQUARES_LEFT: &str = "v<<<<<
                                >>>>>v
                                v<<<<<
                                >>>>>v
                                v<<<<<
                                >>>A*.";

#[test]
fn the_food_is_on_the_one_free_square_and_eating_it_wins_at_once() {
    let mut game = classic(TWO_SQUARES_LEFT);
    run(&mut game, 1);
    // The square that the tail left is empty too, but is kept for the growth.
    assert_eq!(food(&game, FoodKind::Normal), Some(Square::new(5, 5)));
    run(&mut game, 1);
    assert_eq!((game.status(), game.arena().foods()), (Status::Won, &[][..]));
    assert_eq!(game.arena().snakes()[0].full_length(), 36);
}

#[test]
fn food_is_uniform_over_the_free_squares() {
    let mut counts = [0_u32; 36];
    for seed in 0..16_000 {
        let game = Game::new(Rules::CLASSIC, vec![open(6, 6, Edges::Solid)], seed).unwrap();
        counts[game.level().size.index(game.arena().foods()[0].at)] += 1;
    }
    assert_eq!(counts[18..22], [0; 4]);
    let free = counts[..18].iter().chain(&counts[22..]);
    let chi_squared = free.map(|count| count.abs_diff(500).pow(2)).sum::<u32>() / 500;
    assert!(chi_squared < 62, "{chi_squared} is beyond the 99.9th percentile: {counts:?}");
}

#[test]
fn sections_without_room_are_owed_and_an_impossible_length_is_refused() {
    let start =
        |length| Game::new(Rules { length, ..Rules::CLASSIC }, vec![open(6, 6, Edges::Solid)], 1);
    assert_eq!(start(10).unwrap().arena().snakes()[0].owed(), 6);
    for length in [0, 36, u32::MAX] {
        assert_eq!(start(length), Err(SetupError::Length { length, playable: 36 }));
    }
}

#[test]
fn console_waits_and_any_steering_key_starts_it() {
    for (direction, head) in [(Right, (4, 3)), (Down, (3, 4)), (Left, (2, 3)), (Up, (3, 2))] {
        let mut game = console();
        run(&mut game, 5);
        assert_eq!((game.status(), game.tick(), game.tick_ms()), (Status::Ready, 0, 50));
        press(&mut game, 0, &[direction]);
        run(&mut game, 1);
        assert_eq!(game.arena().snakes()[0].body(), &[Square::new(head.0, head.1)]);
    }
}

#[test]
fn every_edge_wraps() {
    for direction in Direction::ALL {
        let mut game = console();
        press(&mut game, 0, &[direction]);
        run(&mut game, 6);
        assert_eq!(game.status(), Status::Running);
        assert_eq!(game.arena().snakes()[0].head(), Square::new(3, 3));
    }
}
