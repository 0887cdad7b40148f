use super::Master;
use super::bits::Bits;
use super::flood::partition;
use super::position::Position;
use super::terrain::Terrain;
use super::window::{OUTSIDE, Window};
use crate::random::Random;
use crate::view::GameView;
use crate::{Bot, Skill};
use nibbler_engine::snake::{Game, MatchRules, Rules};
use nibbler_engine::*;

const QUICK: Master = Master { weights: super::TUNED, steps: Some(100_000) };

/// A board with a short wall and a pair of portals.
fn level(width: usize, height: usize, edges: Edges) -> Level {
    let (one, other) = (Square::new(2, 0), Square::new(width as u16 - 3, height as u16 - 1));
    Level {
        walls: vec![Square::new(4, 3), Square::new(5, 3)],
        portals: vec![Portal { from: one, to: other }, Portal { from: other, to: one }],
        ..Level::open(BoardSize::new(width, height).unwrap(), edges)
    }
}

/// A round whose walls begin to close after `ticks`.
fn round(level: Level, snakes: usize, ticks: u32, seed: u64) -> Game {
    let usual = Rules::versus(snakes);
    let match_rules = usual
        .match_rules
        .map(|it| MatchRules { walls_close_after_ms: ticks * usual.tick_ms, ..it });
    Game::new(Rules { match_rules, ..usual }, vec![level], seed).unwrap()
}

/// The master has `seat`, and every other seat has a bot of this skill.
fn play(game: &mut Game, seat: usize, skill: Skill, is_done: impl Fn(&Game) -> bool) {
    let mut rivals: Vec<_> = (0..game.arena().snakes().len())
        .filter(|&it| it != seat)
        .map(|it| Bot::new(it, skill))
        .collect();
    while !game.status().is_over() && game.arena().snakes()[seat].is_alive() && !is_done(game) {
        let own = QUICK.choose(game, seat);
        let seen = AnyGame::Snake(game.clone().into());
        let own = own.map(|it| Command::Aim { player: seat, direction: it.direction });
        for command in rivals.iter_mut().flat_map(|bot| bot.commands(&seen)).chain(own) {
            game.apply(command);
        }
        game.advance(&mut Vec::new());
    }
}

#[test]
fn the_search_moves_the_snakes_as_the_engine_does() {
    let mut random = Random::default();
    let mut deaths = 0;
    for seed in 0..300 {
        let edges = [Edges::Solid, Edges::Wrap][seed as usize % 2];
        let mut game = round(level(10, 9, edges), 4, 30, seed);
        while !game.status().is_over() && game.arena().snakes()[0].is_alive() {
            let before = game.clone();
            let view = GameView::from(&before);
            let window = Window::around(view.arena.board(), view.arena.snakes()[0].head());
            let terrain = Terrain::<2>::new(view, window);
            let (position, mut trails) = Position::<2>::new(view, window, 0);
            let free = position.free_cells(&terrain, &trails);
            let mut moves = [OUTSIDE; MAX_SEATS];
            let seats: Vec<_> =
                (0..4).filter(|&seat| view.arena.snakes()[seat].is_alive()).collect();
            for (index, &player) in seats.iter().enumerate() {
                let steps: Vec<_> = position.steps(index, free, &terrain, &trails).collect();
                let Some(&step) = steps.get(random.below(steps.len())) else { continue };
                let exits = terrain.exits[usize::from(position.snakes[index].head)];
                let direction = view.arena.snakes()[player]
                    .directions()
                    .find(|&it| exits[it as usize] == step)
                    .unwrap();
                game.apply(Command::Aim { player, direction });
                moves[index] = step;
            }
            game.advance(&mut Vec::new());
            // A snake with no step may still find one where another has hit a wall on the same tick.
            if moves[..seats.len()].contains(&OUTSIDE) {
                continue;
            }
            let next = position.after(&moves, &mut trails);
            let taken: Bits<2> = (0..window.cells())
                .filter(|&cell| game.arena().is_taken(window.square(cell)))
                .collect();
            assert_eq!(next.taken, taken, "seed {seed}, tick {}", game.tick());
            for (state, snake) in
                next.snakes.iter().zip(seats.iter().map(|&seat| &game.arena().snakes()[seat]))
            {
                assert_eq!(
                    state.length as usize,
                    if snake.is_alive() { snake.full_length() } else { 0 }
                );
                if !snake.is_alive() {
                    deaths += 1;
                }
            }
        }
    }
    assert!(deaths > 50, "{deaths}");
}

#[test]
fn the_flood_fill_takes_the_same_steps_as_the_board() {
    for (width, height, edges) in [
        (30, 20, Edges::Wrap),
        (63, 10, Edges::WrapInsideBorder),
        (200, 6, Edges::Wrap),
        (9, 300, Edges::Solid),
        (80, 80, Edges::Wrap),
    ] {
        let game = round(level(width, height, edges), 2, 1000, 1);
        let view = GameView::from(&game);
        let board = game.arena().board();
        let window = Window::around(board, Square::new(1, 1));
        let terrain = Terrain::<10>::new(view, window);
        for cell in 0..window.cells() {
            assert_eq!(window.cell(window.square(cell)), cell);
            let exits: Bits<10> =
                board.exits(window.square(cell)).map(|it| window.cell(it)).collect();
            assert_eq!(
                terrain.neighbours([cell].into_iter().collect()),
                exits,
                "{cell} of {width} x {height}"
            );
        }
    }
}

#[test]
fn the_flood_fill_does_not_leave_a_dead_end_when_the_tail_has_moved_on() {
    let start = |x, y| Start { head: Square::new(x, y), heading: Direction::Left };
    let level = Level {
        walls: (0..6).map(|x| Square::new(x, 1)).collect(),
        starts: vec![start(3, 0), start(6, 6)],
        ..Level::open(BoardSize::new(11, 11).unwrap(), Edges::Solid)
    };
    let game = round(level, 2, 1000, 1);
    let view = GameView::from(&game);
    let window = Window::around(view.arena.board(), Square::new(3, 0));
    let (position, trails) = Position::<2>::new(view, window, 0);
    let ([ours, _], _) = partition(&position, &Terrain::new(view, window), &trails);
    assert_eq!(ours.cells, (0..3).map(|x| window.cell(Square::new(x, 0))).collect());
    assert!(ours.is_closed());
}

#[test]
fn a_round_grows_late_in_the_second_half_of_the_time_before_the_walls_close() {
    let mut game = round(level(30, 20, Edges::Wrap), 2, 19, 1);
    let lateness = [0, 10, 15, 19, 20].map(|tick| {
        play(&mut game, 0, Skill::Medium, |game| game.tick() == tick);
        let window = Window::around(game.arena().board(), Square::new(0, 0));
        Terrain::<10>::new(GameView::from(&game), window).lateness
    });
    assert_eq!(lateness, [0, 0, 50, 90, 0]);
}

#[test]
fn even_with_a_fraction_of_its_steps_the_master_beats_strong() {
    let wins = (0..20).filter(|&seed| {
        let level = Level::open(BoardSize::new(11, 11).unwrap(), Edges::Solid);
        let mut game = round(level, 2, 1000, 9_000_000 + seed);
        let seat = seed as usize % 2;
        play(&mut game, seat, Skill::Strong, |_| false);
        game.status() == Status::Decided { winner: Some(seat) }
    });
    assert!(wins.count() >= 15);
}

#[test]
fn the_master_outlives_the_first_closing_walls() {
    for (side, edges) in [(15, Edges::Solid), (15, Edges::Wrap), (60, Edges::Solid)] {
        let mut game = round(level(side, side, edges), 2, 3, 1);
        play(&mut game, 0, Skill::Medium, |game| game.tick() == 70);
        assert!(game.arena().snakes()[0].is_alive(), "{side} {edges:?}");
    }
}

#[test]
fn the_master_finds_food_that_is_far_outside_its_window() {
    for edges in [Edges::Solid, Edges::Wrap] {
        let mut game = round(level(150, 120, edges), 2, 1000, 3);
        let food = game.arena().foods()[0].at;
        let distances = game.arena().board().distances([food]);
        let steps =
            |snake: &snake::Snake| distances[game.level().size.index(snake.head())].unwrap();
        let (seat, steps) =
            game.arena().snakes().iter().map(steps).enumerate().min_by_key(|it| it.1).unwrap();
        play(&mut game, seat, Skill::Easy, |game| {
            game.arena().foods()[0].at != food || game.tick() > u64::from(steps) + 20
        });
        assert!(steps > 25 && game.arena().snakes()[seat].score() == 1, "{edges:?}, {steps} steps");
    }
}
