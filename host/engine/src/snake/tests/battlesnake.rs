//! Battlesnake's rules, line by line.

use super::picture::*;
use crate::Direction::*;
use crate::snake::*;
use crate::*;
use std::collections::BTreeSet;

fn rules(ruleset: Ruleset, snakes: usize) -> Rules {
    Rules { ruleset: Some(ruleset), ..Rules::versus(snakes) }
}

fn start(ruleset: Ruleset, side: usize, snakes: usize, seed: u64) -> Game {
    Game::new(rules(ruleset, snakes), vec![open(side, side, Edges::Solid)], seed).unwrap()
}

/// The snakes have these healths, and any others are in full health.
fn board(ruleset: Ruleset, healths: &[u8], picture: &str) -> Game {
    let mut game = game(rules(ruleset, 2), picture);
    for (seat, snake) in game.arena.snakes.iter_mut().enumerate() {
        snake.health = Some(healths.get(seat).copied().unwrap_or(100));
    }
    game
}

fn standard(picture: &str) -> Game {
    board(Ruleset::Standard, &[], picture)
}

fn with_hazard_column(mut game: Game, x: u16) -> Game {
    let squares = game.level().size.squares();
    game.arena.damage = squares.map(|at| if at.x == x { 14 } else { 0 }).collect();
    game
}

fn each<T>(game: &Game, read: impl Fn(&Snake) -> T) -> Vec<T> {
    game.arena.snakes.iter().map(read).collect()
}

fn healths(game: &Game) -> Vec<u8> {
    each(game, |snake| snake.health.unwrap())
}

fn causes(game: &Game) -> Vec<Option<Cause>> {
    each(game, Snake::cause_of_death)
}

fn foods(game: &Game) -> BTreeSet<(u16, u16)> {
    game.arena.foods.iter().map(|food| food.at.into()).collect()
}

/// Each snake goes round a block of 2 x 2, and never gets hungry or longer.
fn circle(game: &mut Game) {
    for snake in &mut game.arena.snakes {
        (snake.health, snake.owed) = (Some(100), 0);
        snake.aim([Up, Right, Down, Left][game.tick as usize % 4]);
    }
    run(game, 1);
}

#[test]
fn a_snake_starts_with_three_sections_on_one_square_and_in_full_health() {
    let game = start(Ruleset::Standard, 11, 4, 1);
    assert_eq!(each(&game, |it| (it.body.len(), it.owed, it.health)), [(1, 2, Some(100)); 4]);
}

#[test]
fn one_group_of_starts_is_used_first_at_random_and_in_random_order() {
    let corners = BTreeSet::from([(1, 1), (9, 1), (1, 9), (9, 9)]);
    let sides = BTreeSet::from([(5, 1), (1, 5), (9, 5), (5, 9)]);
    let mut firsts = BTreeSet::new();
    for seed in 0..100 {
        let heads = each(&start(Ruleset::Standard, 11, 8, seed), |it| it.head().into());
        let groups = [&heads[..4], &heads[4..]].map(|it| BTreeSet::from_iter(it.to_vec()));
        assert_eq!(BTreeSet::from(groups), BTreeSet::from([corners.clone(), sides.clone()]));
        firsts.insert(heads[0]);
    }
    assert_eq!(firsts, &corners | &sides);
}

#[test]
fn each_round_has_new_starts() {
    let mut game = start(Ruleset::Standard, 11, 8, 1);
    let first = each(&game, Snake::head);
    game.decide_round(None);
    assert!(game.next_round());
    assert_ne!(each(&game, Snake::head), first);
    assert_eq!((healths(&game), foods(&game).len()), (vec![100; 8], 9));
}

#[test]
fn the_first_food_is_in_the_centre_and_diagonally_outwards_of_each_head_but_in_no_corner() {
    let mut seen = BTreeSet::new();
    for seed in 0..50 {
        let game = start(Ruleset::Standard, 11, 8, seed);
        let is_diagonal =
            |head: Square, (x, y): (u16, u16)| head.x.abs_diff(x) * head.y.abs_diff(y) == 1;
        let own = |snake: &Snake| {
            foods(&game).iter().filter(|&&at| is_diagonal(snake.head(), at)).count()
        };
        assert_eq!((each(&game, own), foods(&game).len()), (vec![1; 8], 9));
        seen.extend(foods(&game));
    }
    let on_edges = [2, 4, 6, 8].into_iter().flat_map(|at| [(at, 0), (at, 10), (0, at), (10, at)]);
    assert_eq!(seen, on_edges.chain([(5, 5)]).collect());
}

#[test]
fn a_small_board_with_over_four_snakes_has_only_the_food_in_the_centre() {
    assert_eq!(foods(&start(Ruleset::Standard, 7, 5, 1)), [(3, 3)].into());
    assert_eq!(foods(&start(Ruleset::Standard, 7, 4, 1)).len(), 5);
}

#[test]
fn every_size_has_room_for_eight_snakes() {
    for (width, height) in (6..12).flat_map(|width| (6..12).map(move |height| (width, height))) {
        let levels = vec![open(width, height, Edges::Solid)];
        let game = Game::new(rules(Ruleset::Standard, 8), levels, 1).unwrap();
        let things = &foods(&game) | &each(&game, |it| it.head().into()).into_iter().collect();
        assert_eq!(things.len(), 8 + game.arena.foods.len());
    }
}

#[test]
fn every_head_moves_every_tail_follows_and_every_snake_loses_one_health() {
    let mut game = standard(">>A... ...... ...B<<");
    press(&mut game, 1, &[Up]);
    run(&mut game, 1);
    assert_looks(&game, ".>>A.. ...B.. ...^<.");
    assert_eq!(healths(&game), [99, 99]);
}

#[test]
fn a_move_into_the_neck_is_made_and_kills() {
    let mut game = standard(">>A... ...B<< >>C...");
    press(&mut game, 0, &[Left]);
    game.apply(Command::Aim { player: 1, direction: Right });
    run(&mut game, 1);
    assert_looks(&game, "...... ...... .>>C..");
    assert_eq!(causes(&game), [Some(Cause::OwnBody), Some(Cause::OwnBody), None]);
}

#[test]
fn a_missing_move_repeats_the_last_one_and_at_first_goes_up() {
    let mut game = start(Ruleset::Standard, 11, 2, 1);
    let heads = each(&game, Snake::head);
    press(&mut game, 1, &[Down]);
    run(&mut game, 1);
    assert_eq!(each(&game, |it| it.head().y), [heads[0].y - 1, heads[1].y + 1]);

    let mut game = standard(">>A... ...... ...B<<");
    run(&mut game, 2);
    assert_looks(&game, "..>>A. ...... .B<<..");
}

#[test]
fn a_hazard_takes_14_more_unless_it_has_food() {
    let mut game =
        with_hazard_column(board(Ruleset::Royale, &[50, 5, 50], ">>A... >>B*.. .>>C.."), 3);
    run(&mut game, 1);
    assert_looks(&game, ".>>A.. .>>B.. ..>>C.");
    assert_eq!(healths(&game), [35, 100, 49]);
}

#[test]
fn a_snake_that_a_hazard_drains_is_out_at_once_and_blocks_nobody() {
    let mut game = with_hazard_column(board(Ruleset::Royale, &[15, 16], ">>>A.... .....B<<"), 4);
    run(&mut game, 1);
    assert_looks(&game, "........ ....B<<.");
    assert_eq!((causes(&game), healths(&game)), (vec![Some(Cause::Hazard), None], vec![0, 1]));
}

#[test]
fn a_meal_gives_full_health_and_doubles_the_last_section() {
    let mut game = board(Ruleset::Standard, &[1], ">>A*.. ...... ...B<<");
    run(&mut game, 1);
    assert_looks(&game, ".>>A.. ...... ..B<<.");
    assert_eq!((healths(&game), each(&game, Snake::full_length)), (vec![100, 99], vec![4, 3]));
    run(&mut game, 1);
    assert_looks(&game, ".>>>A. ...... .B<<..");
}

#[test]
fn several_heads_eat_one_food() {
    let mut game = standard(">>>A*B<< ........ >>C.....");
    let meals = run(&mut game, 1).into_iter().filter(|it| matches!(it, Event::Ate { .. }));
    assert_looks(&game, ".>>>A... ........ .>>C....");
    assert_eq!((meals.count(), each(&game, Snake::full_length)), (2, vec![5, 4, 3]));
}

#[test]
fn a_snake_with_no_health_is_out_and_blocks_nobody() {
    // B steps on A's body, and C meets A's head.
    let mut game = board(Ruleset::Standard, &[1], ">>>A.C<< ..B..... ..^..... ..^.....");
    run(&mut game, 1);
    assert_looks(&game, "..B.C<<. ..^..... ..^..... ........");
    assert_eq!(causes(&game), [Some(Cause::Hunger), None, None]);
}

#[test]
fn a_snake_off_the_board_is_out_and_blocks_nobody() {
    let mut game = standard("...>>A ....B. ....^. >>C.^.");
    run(&mut game, 1);
    assert_looks(&game, "....B. ....^. ....^. .>>C..");
    assert_eq!(causes(&game), [Some(Cause::Wall), None, None]);
}

#[test]
fn a_head_on_any_section_is_out_even_if_that_snake_goes_out_too() {
    let mut game = standard("....v... ....v... .>>AC... .B...... .^...... .^......");
    game.arena.snakes[0].owed = 1;
    game.arena.snakes[2].aim(Right);
    run(&mut game, 1);
    assert_looks(&game, "........ ....v... ....>C.. ........ ........ ........");
    assert_eq!(causes(&game), [Some(Cause::Body), Some(Cause::Body), None]);
}

#[test]
fn a_head_may_follow_a_tail_even_of_a_snake_that_eats() {
    let mut game = standard(">>A>>B*.");
    game.arena.snakes[1].body.truncate(3);
    run(&mut game, 1);
    assert_eq!((causes(&game), each(&game, |it| it.head().x)), (vec![None; 2], vec![3, 6]));
}

#[test]
fn heads_that_swap_squares_hit_each_others_bodies() {
    let mut game = standard(">>>AB<<.");
    run(&mut game, 1);
    assert_eq!(causes(&game), [Some(Cause::Body); 2]);
}

#[test]
fn of_heads_on_one_square_only_a_longer_one_lives_and_the_game_ends_with_one_snake_or_none() {
    let mut game = standard(">>>A.B<<");
    run(&mut game, 1);
    assert_looks(&game, ".>>>A...");
    assert_eq!(
        (game.status(), causes(&game)[1]),
        (Status::Decided { winner: Some(0) }, Some(Cause::Head))
    );

    let mut game = standard(".>>A.B<<");
    run(&mut game, 1);
    assert_looks(&game, "........");
    assert_eq!(game.status(), Status::Decided { winner: None });
}

#[test]
fn with_no_food_one_appears_on_any_free_square_that_is_not_beside_a_head() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let mut game = standard(">>A... ...... ...... ...B<<");
        game.random = crate::random::Random::new(seed);
        run(&mut game, 1);
        assert_eq!(foods(&game).len(), 1);
        seen.extend(foods(&game));
    }
    let expected = "o....o ooo.oo oo.ooo o....o oo.ooo oooooo";
    let row = |y| String::from_iter((0..6).map(|x| if seen.contains(&(x, y)) { 'o' } else { '.' }));
    assert_eq!(Vec::from_iter((0..6).map(row)).join(" "), expected);
}

#[test]
fn otherwise_a_food_appears_on_14_turns_in_100() {
    let mut game = start(Ruleset::Standard, 11, 2, 1);
    game.arena.foods.retain(|food| food.at == Square::new(5, 5));
    let appears = |_: &u32| {
        circle(&mut game);
        game.arena.foods.drain(1..).count() == 1
    };
    let count = (0..100_000).filter(appears).count();
    assert!((13_600..14_400).contains(&count), "{count}");
}

#[test]
fn no_walls_close_in() {
    let mut game = start(Ruleset::Standard, 11, 2, 1);
    (0..1100).for_each(|_| circle(&mut game));
    assert_eq!((game.status(), game.next_closing()), (Status::Running, None));
    assert!(game.arena.board.walls().is_empty());
}

#[test]
fn edges_that_wrap_lead_to_the_far_side() {
    let mut game =
        game_on(rules(Ruleset::Standard, 2), "...>>A ...... ...B<<", |it| it.edges = Edges::Wrap);
    run(&mut game, 1);
    assert_looks(&game, "A...>> ...... ..B<<.");
}

#[test]
fn in_royale_a_row_or_column_from_a_random_side_becomes_hazard_after_every_25th_turn() {
    let mut first_rectangles = BTreeSet::new();
    for seed in 0..30 {
        let mut game = start(Ruleset::Royale, 11, 2, seed);
        for tick in 1..=250 {
            circle(&mut game);
            let safe: Vec<_> =
                game.level().size.squares().filter(|&at| game.arena.damage_at(at) == 0).collect();
            let (first, last) = (safe[0], safe[safe.len() - 1]);
            let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
            assert_eq!((safe.len(), 22 - width - height), (usize::from(width * height), tick / 25));
            first_rectangles.extend((tick == 25).then_some((first, last)));
        }
    }
    assert_eq!(first_rectangles.len(), 4);
}

#[test]
fn in_constrictor_there_is_no_food_health_stays_full_and_a_tail_never_moves() {
    let mut game = start(Ruleset::Constrictor, 11, 2, 1);
    let tails = each(&game, Snake::tail);
    for (player, tail) in tails.iter().enumerate() {
        press(&mut game, player, &[if tail.y < 5 { Down } else { Up }]);
    }
    let lengths = [(); 3].map(|()| (run(&mut game, 1), game.arena.snakes[0].full_length()).1);
    assert_eq!((lengths, healths(&game), foods(&game).len()), ([3, 4, 5], vec![100; 2], 0));
    assert_eq!(each(&game, Snake::tail), tails);

    let mut game = board(Ruleset::Constrictor, &[], ">>A... ...... ...B<<");
    run(&mut game, 2);
    assert_looks(&game, ".>>>A. ...... .B<<<.");
}

#[test]
fn a_snapshot_keeps_health_and_hazards() {
    let mut game = start(Ruleset::Royale, 11, 2, 1);
    (0..60).for_each(|_| circle(&mut game));
    let mut restored = start(Ruleset::Royale, 11, 2, 1);
    restored.restore(game.snapshot()).unwrap();
    assert_eq!(restored.snapshot(), game.snapshot());
    let mut own = Game::new(Rules::versus(2), vec![game.level().clone()], 1).unwrap();
    assert_eq!(own.restore(game.snapshot()), Err(SetupError::NoRuleset));
}
