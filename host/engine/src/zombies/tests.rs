use super::spatial_hash::SpatialHash;
use super::*;
use crate::Direction::{Down, Left, Right, Up};
use crate::{BoardSize, Command, Direction, Status};

fn position(x: i32, y: i32) -> Position {
    Position::new(x * PIXEL, y * PIXEL)
}

/// A field of 4,000 pixels a side. Player 0 is at (1000, 1000) heading right, far from all else.
fn game() -> Game {
    let mut game = Game::new(Rules::DEFAULT, BoardSize::new(200, 200).unwrap(), 1);
    game.state.players = [position(1000, 1000), position(1000, 3500)]
        .map(|at| Player::new(at, Heading::new(0), Rules::DEFAULT.bombs));
    game
}

/// Adds a zombie that stands still, so that a test knows where it is.
fn put_zombie(game: &mut Game, at: Position) {
    let id = 900 + game.state.zombies.len() as u32;
    game.state.zombies.push(Zombie { id, at, before: at, target: 0, speed: 0 });
}

fn tap(game: &mut Game, direction: Direction) {
    game.apply(Command::Press { player: 0, direction });
    game.apply(Command::Release { player: 0, direction });
}

fn run(game: &mut Game, updates: u32) {
    for _ in 0..updates {
        game.advance();
    }
}

fn touch_orb(game: &mut Game) {
    game.state.orb.at = game.state.players[0].at;
    run(game, 1);
}

fn degrees(game: &Game) -> i32 {
    game.state.players[0].heading.tenths_of_a_degree()
}

#[test]
fn a_player_moves_five_pixels_at_every_heading() {
    for steps in 0..Heading::STEPS {
        let mut game = game();
        game.state.players[0].heading = Heading::new(steps);
        run(&mut game, 1);
        let step = game.state.players[0].at - position(1000, 1000);
        let (sin, cos) = (f64::from(steps) * 7.5).to_radians().sin_cos();
        let error = |part: i32, exact: f64| {
            (f64::from(part) - exact * f64::from(Rules::DEFAULT.player_speed)).abs()
        };
        assert!(error(step.x, cos) < 1.1 && error(step.y, sin) < 1.1, "{steps}: {step:?}");
    }
}

#[test]
fn a_player_reflects_off_each_side_and_a_corner() {
    let corner = position(100, 100);
    let bounce = |x, y, steps| {
        position(x, y).bounce(Heading::new(steps), Rules::DEFAULT.player_speed, corner)
    };
    assert_eq!(bounce(98, 50, 0), (position(97, 50), Heading::new(24)));
    assert_eq!(bounce(50, 1, 36), (position(50, 4), Heading::new(12)));
    assert_eq!(bounce(1, 50, 21).1, Heading::new(3));
    assert_eq!(bounce(99, 99, 6).1, Heading::new(30));
}

#[test]
fn a_tap_turns_a_fixed_step_however_long_the_finger_takes() {
    for updates in 0..=4 {
        let mut game = game();
        game.apply(Command::Press { player: 0, direction: Right });
        run(&mut game, updates);
        game.apply(Command::Release { player: 0, direction: Right });
        run(&mut game, 10);
        assert_eq!(degrees(&game), 225);
    }
}

#[test]
fn quick_taps_all_count_and_holding_keeps_turning() {
    let mut game = game();
    (0..4).for_each(|_| tap(&mut game, Left));
    run(&mut game, 1);
    assert_eq!(degrees(&game), 2700);
    game.apply(Command::Press { player: 0, direction: Left });
    run(&mut game, 14);
    assert_eq!(degrees(&game), 2700 - 225 - 10 * 75);
}

#[test]
fn the_orb_wanders_inside_the_field() {
    let mut game = Game::new(Rules::DEFAULT, BoardSize::new(6, 6).unwrap(), 5);
    for _ in 0..3000 {
        game.state.zombies.clear();
        game.state.players = [position(0, 0), position(0, 0)]
            .map(|at| Player::new(at, Heading::new(0), Rules::DEFAULT.bombs));
        let before = game.state.orb.at;
        run(&mut game, 1);
        assert!(game.state.orb.at != before && game.state.orb.at.is_inside(game.corner()));
    }
}

#[test]
fn each_touch_moves_the_orb_and_spawns_two_more_zombies_than_the_last() {
    let mut game = game();
    for (touches, total) in [(1, 4), (2, 10), (3, 18)] {
        touch_orb(&mut game);
        assert!(!game.state.orb.at.is_within(Rules::DEFAULT.orb_reach, game.state.players[0].at));
        let first_players = game.state.zombies.iter().filter(|zombie| zombie.target == 0).count();
        assert_eq!(
            (game.touches(), game.state.zombies.len(), first_players),
            (touches, total, total / 2)
        );
    }
}

#[test]
fn zombies_appear_clear_of_the_players_where_there_is_room() {
    for seed in 0..200 {
        let mut game = Game::new(Rules::DEFAULT, BoardSize::new(10, 9).unwrap(), seed);
        touch_orb(&mut game);
        let is_clear = |zombie: &Zombie| {
            let clearance = Rules::DEFAULT.spawn_clearance;
            !game.state.players.iter().any(|player| player.at.is_within(clearance, zombie.at))
        };
        assert!(
            game.state.zombies.len() == 4 && game.state.zombies.iter().all(is_clear),
            "seed {seed}"
        );
    }
}

#[test]
fn a_zombie_walks_two_to_three_pixels_straight_at_its_own_player() {
    let mut game = Game::crowded(BoardSize::new(200, 200).unwrap(), 1, 500, 0);
    run(&mut game, 1);
    for zombie in &game.state.zombies {
        let target = game.state.players[zombie.target].at;
        let step = (zombie.at - zombie.before).length();
        assert!((2 * PIXEL..=3 * PIXEL).contains(&step));
        assert!(
            ((target - zombie.before).length() - (target - zombie.at).length() - step).abs() <= 2
        );
    }
}

#[test]
fn a_bullet_starts_at_the_player_flies_straight_and_ends_at_the_boundary() {
    let mut game = game();
    tap(&mut game, Up);
    run(&mut game, 1);
    assert_eq!(game.bullets()[0].at, game.state.players[0].at);
    tap(&mut game, Left);
    run(&mut game, 213);
    assert_eq!(game.bullets()[0].at, position(1005 + 213 * 14, 1000));
    run(&mut game, 1);
    assert_eq!(game.bullets(), []);
}

#[test]
fn a_bullet_kills_the_first_zombie_in_its_way_at_any_distance_and_only_that() {
    for distance in 100..130 {
        let mut game = game();
        put_zombie(&mut game, position(1001 + distance, 1012));
        put_zombie(&mut game, position(1000 + distance, 1012));
        tap(&mut game, Up);
        run(&mut game, 12);
        assert_eq!((game.state.zombies.len(), game.state.zombies[0].id), (1, 900));
        assert_eq!((game.state.players[0].score, game.bullets().len()), (1, 0));
    }
}

#[test]
fn the_spatial_hash_finds_what_a_search_of_all_zombies_finds() {
    let game = Game::crowded(BoardSize::new(40, 30).unwrap(), 2, 700, 500);
    let spatial_hash = SpatialHash::new(&game.state.zombies, Rules::DEFAULT.bullet_reach);
    let mut hits = 0;
    for bullet in game.bullets() {
        let (from, to) = (bullet.at, bullet.at + bullet.heading.step(Rules::DEFAULT.bullet_speed));
        let alone = |zombie: &&Zombie| {
            SpatialHash::new(&[**zombie], Rules::DEFAULT.bullet_reach)
                .first_hit(from, to, &[false])
                .is_some()
        };
        let expected =
            game.state.zombies.iter().filter(alone).min_by_key(|it| (it.at - from).squared());
        let found =
            spatial_hash.first_hit(from, to, &[false; 700]).map(|index| &game.state.zombies[index]);
        // Zombies that the bullet touches at its start are all equally first.
        let flight = |zombie: &Zombie| (zombie.at - from).length().max(Rules::DEFAULT.bullet_reach);
        assert_eq!(found.map(flight), expected.map(flight));
        if expected.is_some() {
            hits += 1;
        }
    }
    assert!(hits > 100);
}

#[test]
fn holding_fire_keeps_firing_and_ids_are_never_reused() {
    let mut game = game();
    game.apply(Command::Press { player: 0, direction: Up });
    run(&mut game, 16);
    assert_eq!(game.bullets().iter().map(|bullet| bullet.id).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn a_bomb_explodes_after_30_updates_and_kills_within_100_pixels_but_no_player() {
    let mut game = game();
    put_zombie(&mut game, position(1005, 1100));
    put_zombie(&mut game, position(1005, 1101));
    tap(&mut game, Down);
    run(&mut game, 30);
    assert_eq!((game.bombs()[0].at, game.state.zombies.len()), (position(1005, 1000), 2));
    game.state.players[1].at = position(1000, 1000);
    run(&mut game, 1);
    assert_eq!((game.bombs().len(), game.blasts().len(), game.state.zombies.len()), (0, 1, 1));
    assert_eq!((game.state.players[0].score, game.status()), (1, Status::Running));
    run(&mut game, Rules::DEFAULT.blast_duration);
    assert_eq!(game.blasts(), []);
}

#[test]
fn a_player_has_three_bombs() {
    let mut game = game();
    for _ in 0..5 {
        tap(&mut game, Down);
        run(&mut game, 1);
    }
    assert_eq!(
        (game.bombs().len(), game.state.players[0].bombs, game.state.players[1].bombs),
        (3, 0, 3)
    );
}

#[test]
fn any_zombie_ends_the_game_and_the_score_decides_only_if_both_are_touched() {
    for (bitten, scores, winner) in [
        (&[1][..], [0, 9], Some(0)),
        (&[0], [9, 0], Some(1)),
        (&[0, 1], [1, 2], Some(1)),
        (&[0, 1], [2, 2], None),
    ] {
        let mut game = game();
        (game.state.players[0].score, game.state.players[1].score) = scores.into();
        for &player in bitten {
            let at = game.state.players[player].at;
            put_zombie(&mut game, at);
        }
        run(&mut game, 2);
        assert_eq!((game.status(), game.tick()), (Status::Decided { winner }, 1));
        assert!(bitten.iter().all(|&player| !game.state.players[player].alive));
    }
}
