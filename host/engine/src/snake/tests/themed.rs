use super::picture::*;
use crate::snake::FoodKind::{Normal, Special, Winning};
use crate::snake::*;
use crate::*;

fn rules() -> Rules {
    Rules::themed(138, 3, true)
}

/// A running game on a board so large that the snake meets no food by chance.
fn running() -> Game {
    let mut game = Game::new(rules(), vec![open(100, 100, Edges::Wrap)], 3).unwrap();
    press(&mut game, 0, &[Direction::Right]);
    game
}

fn cheat(game: &mut Game, cheat: Cheat) {
    game.apply(Command::Cheat(cheat));
}

#[test]
fn food_is_worth_seven_times_the_multiplier_and_solid_edges_double_it() {
    for (wraps, points) in [(true, 21), (false, 42)] {
        let mut game = game(Rules::themed(138, 3, wraps), "A*");
        run(&mut game, 1);
        assert_eq!(game.arena().snakes()[0].score(), points);
    }
}

#[test]
fn special_food_appears_at_the_tenth_growth_and_moves_at_the_twentieth() {
    let mut game = running();
    for _ in 0..8 {
        feed(&mut game);
    }
    cheat(&mut game, Cheat::Grow);
    assert_eq!((food(&game, Special), game.arena().snakes()[0].score()), (None, 8 * 21));
    feed(&mut game);
    let first = food(&game, Special).unwrap();
    (0..9).for_each(|_| cheat(&mut game, Cheat::Grow));
    assert_eq!(food(&game, Special), Some(first));
    cheat(&mut game, Cheat::Grow);
    assert_ne!(food(&game, Special).unwrap(), first);
    assert_eq!(game.arena().foods().len(), 2);
}

#[test]
fn special_food_crashes_with_no_score() {
    let mut game = game(rules(), "A*!");
    run(&mut game, 2);
    assert_eq!((game.status(), game.arena().snakes()[0].score()), (Status::Crashed, 0));
}

#[test]
fn winning_food_comes_100_ticks_after_the_special_food_however_that_moves() {
    let mut game = running();
    cheat(&mut game, Cheat::PlaceSpecial);
    run(&mut game, 50);
    cheat(&mut game, Cheat::PlaceSpecial);
    run(&mut game, 49);
    assert_eq!(food(&game, Winning), None);
    run(&mut game, 1);
    let place = food(&game, Winning).unwrap();
    run(&mut game, 5);
    assert_eq!(food(&game, Winning), Some(place));
}

#[test]
fn winning_food_is_victory() {
    let mut game = game(rules(), "A*W");
    run(&mut game, 2);
    assert_eq!((game.status(), game.arena().snakes()[0].score()), (Status::Won, 21));
}

#[test]
fn cheats_move_each_food_to_another_square() {
    let moves =
        [(Cheat::MoveFood, Normal), (Cheat::PlaceSpecial, Special), (Cheat::PlaceWinning, Winning)];
    let mut game = running();
    for (command, kind) in moves.repeat(2) {
        let before = food(&game, kind);
        cheat(&mut game, command);
        assert!(food(&game, kind).is_some() && food(&game, kind) != before);
    }
    assert_eq!(game.arena().foods().len(), 3);
}

#[test]
fn cheats_end_the_game_at_once() {
    for (command, status, score) in
        [(Cheat::Crash, Status::Crashed, 0), (Cheat::Win, Status::Won, 21)]
    {
        let mut game = running();
        feed(&mut game);
        cheat(&mut game, command);
        assert_eq!((game.status(), game.arena().snakes()[0].score()), (status, score));
    }
}

#[test]
fn cheats_do_nothing_before_the_start_or_in_other_modes() {
    for rules in [rules(), Rules::CLASSIC] {
        let mut game = Game::new(rules, vec![open(8, 8, Edges::Solid)], 1).unwrap();
        let before = game.clone();
        cheat(&mut game, Cheat::Win);
        assert_eq!(game, before);
    }
}

#[test]
fn normal_food_displaces_other_food_on_a_full_board() {
    let mut game = game(rules(), "v<<<<< >>>>>v v<<<<< >>>>>v v<<<<< >>>A*!");
    run(&mut game, 1);
    let foods = Vec::from_iter(game.arena().foods().iter().map(|food| (food.at, food.kind)));
    assert_eq!(foods, [(Square::new(5, 5), Normal)]);
}
