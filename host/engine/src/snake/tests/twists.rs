//! Each twist's rule.

use super::picture::*;
use crate::Direction::*;
use crate::snake::*;
use crate::*;

fn with(twist: Twist) -> Rules {
    Rules { twists: Twists::from_iter([twist]), ..Rules::CLASSIC }
}

fn versus_with(twist: Twist) -> Rules {
    Rules { twists: Twists::from_iter([twist]), ..Rules::versus(2) }
}

fn on_open_board(twist: Twist) -> Game {
    Game::new(with(twist), vec![open(80, 12, Edges::Solid)], 1).unwrap()
}

fn snake(game: &Game) -> &Snake {
    &game.arena.snakes[0]
}

/// Puts a pickup in front of the first snake, and lets it take that.
fn pick_up(game: &mut Game, power: Power) {
    let at = game.arena.board.step(snake(game).head(), snake(game).heading).unwrap();
    game.arena.add_food(at, FoodKind::Pickup { power, since: 0, until: 99 });
    run(game, 1);
}

#[test]
fn every_second_food_raises_a_wall() {
    let mut game = on_open_board(Twist::Walls);
    let walls_after_meal = |_| {
        feed(&mut game);
        game.arena.board.walls().len()
    };
    assert_eq!([0; 4].map(walls_after_meal), [0, 1, 1, 2]);
}

#[test]
fn no_wall_may_rise_near_a_head_in_a_passage_or_where_it_makes_a_dead_end() {
    let game = game(
        with(Twist::Walls),
        "A.......#...
         ........#...
         ............
         ........#...
         ........#...
         ........#...",
    );
    let row = |y| (0..12).map(|x| Square::new(x, y)).collect::<Vec<_>>();
    let mark = |&square: &Square| match game.arena.board.is_wall(square) {
        true => '#',
        false if game.arena.can_block(square) => 'o',
        false => '.',
    };
    let rows = Vec::from_iter((0..6).map(|y| String::from_iter(row(y).iter().map(mark))));
    let expected = "....oo.o#o.o
         ...oooo.#.o.
         ..ooooo...oo
         .ooooooo#ooo
         .oooooo.#.o.
         o.oooo.o#o.o";
    assert_eq!(rows, Vec::from_iter(expected.split_whitespace()));
}

#[test]
fn nothing_solid_may_close_the_lane_that_a_head_is_in() {
    let game = game(with(Twist::Keys), "A<......... .^<<<<<<<<. ...........");
    let can_block = |y| game.arena.can_block(Square::new(7, y));
    assert_eq!([0, 2].map(can_block), [false, true]);
}

#[test]
fn a_head_that_eats_one_of_a_pair_is_on_the_others_square_with_its_heading() {
    let mut game = game(with(Twist::Warp), ">>A*.. ...... .*....");
    game.rules.foods = 1;
    game.arena.foods[1] = Food { id: 0, is_twin: true, ..game.arena.foods[1] };
    run(&mut game, 1);
    assert_eq!(snake(&game).body, [(1, 2), (2, 0), (1, 0)].map(Square::from));
    assert_eq!((snake(&game).heading, snake(&game).score, snake(&game).owed), (Right, 1, 1));
    let [first, second] = game.arena.foods[..] else { panic!("no new pair") };
    assert_eq!(game.arena.twin_of(&first), Some(&second));
    game.arena.foods.clear();
    game.rules.foods = 0;
    run(&mut game, 3);
    assert_looks(&game, "...... ...... .>>>A.");
}

#[test]
fn two_heads_that_eat_one_pair_trade_places() {
    let mut game = game(versus_with(Twist::Warp), "A*.... ...... ...B*.");
    game.arena.foods[1] = Food { id: 0, is_twin: true, ..game.arena.foods[1] };
    run(&mut game, 1);
    assert_looks(&game, ".B.... ...... ....A.");
    assert!(game.arena.snakes.iter().all(|it| game.arena.is_taken(it.head()) && it.score == 1));
}

#[test]
fn a_snake_that_eats_turns_end_for_end() {
    let mut game = game(with(Twist::Flip), "...... .v.... .v.... .>>A*.");
    press(&mut game, 0, &[Right]);
    run(&mut game, 1);
    assert_looks(&game, "...... ...... .A.... .^<<<.");
    game.arena.foods.clear();
    run(&mut game, 1);
    assert_looks(&game, "...... .A.... .^.... .^<<<.");
}

#[test]
fn food_drifts_on_every_second_tick_and_bounces() {
    let mut game =
        game(with(Twist::Drift), "......... ....*.... ......#.. ......#.. ......... A........");
    game.arena.foods[0].drift = (1, 1);
    let place_after_tick = |_| {
        run(&mut game, 1);
        game.arena.foods[0].at.into()
    };
    let places: [(u16, u16); 6] = [0; 6].map(place_after_tick);
    assert_eq!(places, [(4, 1), (5, 2), (5, 2), (4, 3), (4, 3), (3, 4)]);
}

#[test]
fn poison_costs_three_points_and_sections_down_to_the_start() {
    let mut game = game(with(Twist::Poison), ">>>>>>>Axx..");
    game.arena.snakes[0].score = 4;
    // Poison that belongs to no food would vanish.
    game.arena.add_food(Square::new(0, 5), FoodKind::Normal);
    game.arena.foods.iter_mut().for_each(|food| food.id = 0);
    run(&mut game, 1);
    assert_looks(&game, "....>>>>A...");
    assert_eq!(snake(&game).score, 1);
    run(&mut game, 1);
    assert_looks(&game, "......>>>A..");
    assert_eq!(snake(&game).score, 0);
}

#[test]
fn poison_moves_when_its_food_is_eaten() {
    let mut game = on_open_board(Twist::Poison);
    let before = food(&game, FoodKind::Poison).unwrap();
    feed(&mut game);
    assert_eq!(game.arena.foods.len(), 2);
    assert_ne!(food(&game, FoodKind::Poison).unwrap(), before);
}

#[test]
fn a_locked_food_is_a_wall_until_its_key_is_taken() {
    for (key, cause) in [((1, 0), None), ((5, 5), Some(Cause::Wall))] {
        let mut game = game(with(Twist::Keys), "A..*..");
        game.arena.foods[0].is_locked = true;
        game.arena.foods.push(Food::new(key.into(), FoodKind::Key, 0));
        run(&mut game, 3);
        assert_eq!((snake(&game).death, snake(&game).score), (cause, cause.is_none().into()));
    }
}

#[test]
fn a_head_crosses_a_gap_and_dies_on_the_section_between() {
    for (straight, is_alive) in [(3, true), (4, false)] {
        let mut game = game(with(Twist::Gaps), "....... ....... A......");
        game.arena.snakes[0].owed = 20;
        run(&mut game, straight);
        for direction in [Down, Left, Up] {
            press(&mut game, 0, &[direction]);
            run(&mut game, 1);
        }
        assert_eq!(snake(&game).is_alive(), is_alive);
    }
}

#[test]
fn in_the_dark_a_head_lights_four_steps_and_a_food_one() {
    let lights = game(with(Twist::Dark), "A..*.x").lights(0..1).unwrap();
    let lights = Vec::from_iter(lights.iter().map(|light| (light.at.x, light.reach)));
    assert_eq!(lights, [(0, 4), (3, 1)]);
    assert!(game(Rules::CLASSIC, "A.....").lights(0..1).is_none());
}

#[test]
fn a_peaceful_snake_waits_and_can_then_turn_either_way() {
    let mut game = game(with(Twist::Peaceful), ">>A...");
    press(&mut game, 0, &[Up]);
    run(&mut game, 3);
    assert_looks(&game, ">>A...");
    press(&mut game, 0, &[Down]);
    run(&mut game, 1);
    assert_looks(&game, ".>v... ..A...");
}

#[test]
fn a_trapped_peaceful_snake_shrinks_until_it_has_a_way_out() {
    let mut game = game(with(Twist::Peaceful), "A<.... >^.... ^..... ^<<...");
    press(&mut game, 0, &[Down]);
    run(&mut game, 4);
    assert_looks(&game, "A<.... >^.... ...... ......");
    run(&mut game, 1);
    assert_looks(&game, "v<.... A^.... ...... ......");
}

#[test]
fn a_peaceful_snake_waits_before_a_section_that_lies_on_its_tail() {
    let twists = Twists::from_iter([Twist::Peaceful, Twist::Gaps]);
    let mut game = game(Rules { twists, ..Rules::CLASSIC }, ">v.... A<....");
    // The tail comes back under the section before it, as it can after a warp.
    game.arena.snakes[0].body.push_back(Square::new(0, 0));
    press(&mut game, 0, &[Up]);
    run(&mut game, 1);
    assert_eq!((snake(&game).is_alive(), snake(&game).head()), (true, Square::new(0, 1)));
}

#[test]
fn peaceful_is_for_one_player() {
    let levels = vec![open(9, 9, Edges::Solid)];
    let config = GameConfig::Snake { rules: versus_with(Twist::Peaceful), levels };
    assert_eq!(Setup { seed: 1, config }.start(), Err(SetupError::TwistForOne("peaceful")));
}

#[test]
fn a_pickup_appears_and_vanishes() {
    let mut game = Game::new(with(Twist::Pickups), vec![open(12, 12, Edges::Wrap)], 1).unwrap();
    let lifetime = |game: &Game| game.arena.foods.iter().find_map(|food| food.kind.lifetime());
    run(&mut game, 20);
    let (since, until) = lifetime(&game).unwrap();
    run(&mut game, (until - since) as usize);
    assert_eq!((since, lifetime(&game)), (20, None));
}

#[test]
fn with_the_power_to_phase_a_head_passes_through_a_body() {
    let mut game = game(with(Twist::Pickups), ">>>>>v .....v ..A..v ..^<<<");
    pick_up(&mut game, Power::Phase);
    game.arena.snakes[0].owed = 3;
    run(&mut game, 1);
    assert_eq!((snake(&game).is_alive(), snake(&game).head()), (true, Square::new(2, 0)));
}

#[test]
fn the_other_powers_slow_double_shrink_and_attract() {
    let mut game = game(with(Twist::Pickups), ">>>>>>>>>A................");
    pick_up(&mut game, Power::Slow);
    assert_eq!(game.tick_ms(), 180);
    pick_up(&mut game, Power::Double);
    feed(&mut game);
    assert_eq!(snake(&game).score, 2);
    pick_up(&mut game, Power::Shrink);
    assert_looks(&game, ".......>>>>>>A............");
    game.arena.add_food(Square::new(18, 2), FoodKind::Normal);
    pick_up(&mut game, Power::Magnet);
    run(&mut game, 5);
    assert_eq!(snake(&game).score, 4);
}

#[test]
fn a_race_is_won_at_the_25th_food_with_a_split_at_every_fifth() {
    let mut game = on_open_board(Twist::Race);
    let is_split = |it: &Event| matches!(it, Event::Twisted { twist: Twist::Race, .. });
    let splits = Vec::from_iter((1..25).filter(|_| feed(&mut game).iter().any(is_split)));
    assert_eq!((splits, game.status()), (vec![5, 10, 15, 20], Status::Running));
    feed(&mut game);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn in_a_match_the_first_to_25_foods_takes_the_round() {
    let mut game = game(versus_with(Twist::Race), "A..... ...... B*....");
    game.arena.snakes[1].eaten = 24;
    run(&mut game, 1);
    assert_eq!(game.status(), Status::Decided { winner: Some(1) });
    game.next_round();
    assert_eq!((game.arena.snakes[1].wins, game.arena.snakes[1].eaten), (1, 0));
}
