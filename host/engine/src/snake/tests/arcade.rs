use super::picture::*;
use crate::Direction::*;
use crate::SetupError;
use crate::snake::*;
use crate::*;

fn portal(from: (u16, u16), to: (u16, u16)) -> Portal {
    Portal { from: Square::new(from.0, from.1), to: Square::new(to.0, to.1) }
}

/// Every square on which the normal food can be made to appear.
fn food_squares(game: &mut Game) -> std::collections::BTreeSet<Square> {
    game.arena.foods.clear();
    (0..2000).filter_map(|_| game.arena.free_square(&mut game.random)).collect()
}

#[test]
fn a_portal_carries_the_head_and_keeps_its_heading() {
    let pair = vec![portal((3, 0), (1, 1)), portal((1, 1), (3, 0))];
    let mut game = game_on(Rules::ARCADE, ">>A", |level| level.portals = pair);
    run(&mut game, 2);
    assert_looks(
        &game,
        "..>...
         .>A...",
    );
}

#[test]
fn a_gap_wraps_and_a_wall_on_the_far_side_kills() {
    for (picture, lives) in [("....>A", 3), ("#...>A", 2)] {
        let mut game = game_on(Rules::ARCADE, picture, |level| level.edges = Edges::Wrap);
        run(&mut game, 1);
        assert_eq!(game.lives(), lives);
    }
}

#[test]
fn wrapping_inside_the_border_skips_it() {
    let picture = "######
                   #..>A#";
    let mut game = game_on(Rules::ARCADE, picture, |level| level.edges = Edges::WrapInsideBorder);
    run(&mut game, 1);
    assert_looks(
        &game,
        "######
         #A..>#",
    );
}

#[test]
fn food_avoids_closed_rooms_dead_ends_and_portals() {
    let picture = ">A.#..
                   ...#..
                   ...###
                   ......
                   ...###
                   ...#..";
    let mut game =
        game_on(Rules::ARCADE, picture, |level| level.portals = vec![portal((0, 5), (0, 1))]);
    let squares = food_squares(&mut game);
    assert!(squares.iter().all(|square| square.x < 3 && *square != Square::new(0, 5)));
    assert_eq!((squares.len(), game.arena().playable()), (15, 20));
}

#[test]
fn food_follows_a_snake_through_a_portal_with_no_way_back() {
    let picture = ">A.#.. *..#.. ...#.. ...#.. ...#.. ...#..";
    let mut game =
        game_on(Rules::ARCADE, picture, |level| level.portals = vec![portal((2, 0), (4, 3))]);
    run(&mut game, 1);
    assert!(food(&game, FoodKind::Normal).unwrap().x > 3);
    assert!(food_squares(&mut game).iter().all(|square| square.x > 3));
}

#[test]
fn a_bonus_comes_with_every_fourth_food_and_can_be_reached() {
    for seed in 0..50 {
        let mut game = Game::new(Rules::ARCADE, vec![open(60, 40, Edges::Solid)], seed).unwrap();
        for _ in 0..3 {
            feed(&mut game);
        }
        assert_eq!(game.arena().foods().len(), 1);
        feed(&mut game);
        let bonus = game.arena().foods()[1];
        let FoodKind::Bonus { until, .. } = bonus.kind else { panic!("{bonus:?} is no bonus") };
        let steps = bonus.at.distance(game.arena().snakes()[0].head());
        assert_eq!(until - game.tick(), u64::from(steps) + 8 + 15);
    }
}

#[test]
fn a_bonus_is_worth_five_up_to_its_last_tick_and_then_vanishes() {
    for (picture, score) in [("A..$..", 5), ("A...$.", 0)] {
        let mut game = game(Rules::ARCADE, picture);
        run(&mut game, 4);
        assert_eq!((game.arena().snakes()[0].score(), game.arena().foods()), (score, &[][..]));
    }
}

#[test]
fn speed_rises_with_each_food_down_to_a_floor() {
    let mut game = Game::new(Rules::ARCADE, vec![open(200, 6, Edges::Solid)], 1).unwrap();
    for foods in 0..80 {
        assert_eq!(game.tick_ms(), (150 - foods).max(80));
        feed(&mut game);
    }
}

#[test]
fn a_death_costs_a_life_and_keeps_the_score() {
    let mut game = Game::new(Rules::ARCADE, vec![open(6, 6, Edges::Solid)], 1).unwrap();
    feed(&mut game);
    assert!(run(&mut game, 2).contains(&Event::LifeLost));
    assert_looks(&game, "...... ...... ...... >>>A..");
    assert!(game.lives() == 2 && game.arena().snakes()[0].score() >= 1);
    run(&mut game, 6);
    assert_eq!((game.lives(), game.status()), (0, Status::Lost));
}

#[test]
fn the_quota_leads_to_the_next_level_and_the_last_level_to_victory() {
    let level = |width| Level { quota: Some(2), ..open(width, 6, Edges::Solid) };
    let mut game = Game::new(Rules::ARCADE, vec![level(20), level(30)], 1).unwrap();
    feed(&mut game);
    assert!(feed(&mut game).contains(&Event::LevelCleared));
    assert_eq!((game.level().size.width(), game.levels_cleared(), game.eaten()), (30, 1, 0));
    for _ in 0..2 {
        feed(&mut game);
    }
    assert_eq!((game.status(), game.arena().snakes()[0].score()), (Status::Won, 4));
}

#[test]
fn a_start_with_no_room_behind_grows_out_and_one_with_no_way_out_is_refused() {
    let start = Start { head: Square::new(0, 0), heading: Right };
    let mut level = Level { starts: vec![start], ..open(6, 6, Edges::Solid) };
    let mut game = Game::new(Rules::ARCADE, vec![level.clone()], 1).unwrap();
    run(&mut game, 3);
    assert_looks(&game, ">>>A..");
    level.walls = vec![Square::new(1, 0), Square::new(0, 1)];
    assert!(matches!(Game::new(Rules::ARCADE, vec![level], 1), Err(SetupError::Blocked { .. })));
}
