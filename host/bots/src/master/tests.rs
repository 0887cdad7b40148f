use super::Master;
use super::bits::Bits;
use super::endgame::Endgame;
use super::flood::partition;
use super::position::Position;
use super::terrain::Terrain;
use super::window::{OUTSIDE, Window};
use crate::random::Random;
use crate::view::GameView;
use crate::{Bot, Skill};
use nibbler_engine::snake::{Food, FoodKind, Game, MatchRules, PlacedSnake, Rules, Ruleset};
use nibbler_engine::*;

fn quick() -> Master<'static> {
    Master { steps: Some(100_000), ..Master::default() }
}

fn by_ruleset(ruleset: Ruleset, edges: Edges, snakes: usize, seed: u64) -> Game {
    let level = Level::open(BoardSize::new(11, 11).unwrap(), edges);
    Game::new(Rules { ruleset: Some(ruleset), ..Rules::versus(snakes) }, vec![level], seed).unwrap()
}

/// A snake whose body runs in straight lines through these corners, from its head on.
fn through(corners: &[(u16, u16)]) -> PlacedSnake {
    let mut body = vec![Square::from(corners[0])];
    let towards = |at: u16, goal: u16| at + u16::from(at < goal) - u16::from(at > goal);
    for &(x, y) in corners {
        while let Some(at) = body.last().filter(|&&at| at != Square::new(x, y)) {
            body.push(Square::new(towards(at.x, x), towards(at.y, y)));
        }
    }
    let step = (body[0].x as i16 - body[1].x as i16, body[0].y as i16 - body[1].y as i16);
    PlacedSnake::new(body, Direction::ALL.into_iter().find(|it| it.step() == step).unwrap())
}

fn placed(ruleset: Ruleset, position: snake::Position) -> Game {
    let mut game = by_ruleset(ruleset, Edges::Solid, position.snakes.len(), 1);
    game.place(&position).unwrap();
    game
}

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
        let own = quick().choose(game, seat);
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
    let mut deaths = Vec::new();
    for seed in 0..900 {
        let edges = [Edges::Solid, Edges::Wrap][seed as usize % 2];
        let mut game = match Ruleset::ALL.get(seed as usize / 2 % 5) {
            Some(&ruleset) => by_ruleset(ruleset, edges, 4, seed),
            None => round(level(10, 9, edges), 4, 30, seed),
        };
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
            let next = position.after(moves, &terrain, &mut trails);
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
                if snake.is_alive() {
                    assert_eq!(state.health, snake.health().unwrap_or(100));
                }
                deaths.extend(snake.cause_of_death());
            }
        }
    }
    for cause in [snake::Cause::Head, snake::Cause::Hunger, snake::Cause::Hazard] {
        assert!(deaths.iter().filter(|&&it| it == cause).count() > 20, "{cause:?}");
    }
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
fn a_walled_off_snake_knows_how_long_it_can_last() {
    // Our body shuts in the top three rows, and our head cuts them into 9 squares and 21.
    let ours = through(&[(3, 0), (3, 2), (3, 3), (0, 3), (0, 4), (4, 4), (4, 3), (10, 3)]);
    let snakes = vec![PlacedSnake { owed: 1, ..ours }, through(&[(5, 8), (7, 8)])];
    let game = placed(Ruleset::Constrictor, snake::Position { snakes, ..Default::default() });
    let window = Window::around(game.arena().board(), Square::new(3, 0));
    let terrain = &Terrain::<2>::new(GameView::from(&game), window);
    let (root, mut trails) = Position::new(GameView::from(&game), window, 0);
    let mut endgame = Endgame { terrain, trails: &mut trails, moves_left: 100_000 };
    let dooms = [2, 4].map(|x| endgame.doom(&root, window.cell(Square::new(x, 0))));
    assert_eq!(dooms, [Some(9), Some(21)]);
    assert_eq!(quick().choose(&game, 0).unwrap().direction, Direction::Right);
}

#[test]
fn a_pocket_is_better_than_a_step_that_takes_the_last_health() {
    // On the left are nine squares, and on the right is the open board.
    let ours = through(&[(3, 0), (3, 3), (0, 3), (0, 10), (10, 10)]);
    for (health, hazards) in [(1, vec![]), (10, vec![(Square::new(4, 0), 14)])] {
        let snakes =
            vec![PlacedSnake { health: Some(health), ..ours.clone() }, through(&[(6, 6), (8, 6)])];
        let foods = vec![Food::new(Square::new(2, 0), FoodKind::Normal, 0)];
        let game = placed(
            Ruleset::Royale,
            snake::Position { snakes, foods, hazards, ..Default::default() },
        );
        assert_eq!(quick().choose(&game, 0).unwrap().direction, Direction::Left);
    }
}

#[test]
fn a_starving_master_goes_for_the_food_that_it_can_just_reach() {
    for (x, y) in [(0, 0), (10, 0), (0, 10), (1, 7)] {
        let (food, ours) = (Square::new(x, y), through(&[(5, 3), (5, 5)]));
        let health = Some(food.distance(ours.body[0]) as u8);
        let snakes = vec![PlacedSnake { health, ..ours }, through(&[(10, 9), (10, 10), (9, 10)])];
        let foods = vec![Food::new(food, FoodKind::Normal, 0)];
        let mut game =
            placed(Ruleset::Standard, snake::Position { snakes, foods, ..Default::default() });
        play(&mut game, 0, Skill::Easy, |game| game.tick() == 13);
        assert!(game.arena().snakes()[0].is_alive(), "{food:?}");
    }
}

#[test]
fn the_same_steps_give_the_same_game_and_a_clock_ends_a_search() {
    let games = [(); 2].map(|()| {
        let mut game = by_ruleset(Ruleset::Royale, Edges::Solid, 3, 4);
        play(&mut game, 0, Skill::Strong, |game| game.tick() == 80);
        game
    });
    assert_eq!(games[0], games[1]);
    let worker = super::Worker { number: 0, table: &super::Table::new(1000), is_time_up: &|| true };
    let endless = Master { steps: Some(u64::MAX), ..quick() };
    assert!(
        endless.choose_as(worker, &by_ruleset(Ruleset::Standard, Edges::Solid, 2, 1), 0).is_some()
    );
}

#[test]
fn by_each_ruleset_the_master_beats_strong_and_neither_starves() {
    for ruleset in Ruleset::ALL {
        let wins = (0..12).filter(|&seed| {
            let mut game = by_ruleset(ruleset, Edges::Solid, 2, 9_000_000 + seed);
            play(&mut game, 0, Skill::Strong, |_| false);
            let causes = game.arena().snakes().iter().map(|snake| snake.cause_of_death());
            assert!(
                ruleset != Ruleset::Standard
                    || causes.flatten().all(|it| it != snake::Cause::Hunger)
            );
            game.status() == Status::Decided { winner: Some(0) }
        });
        assert!(wins.count() >= 9, "{ruleset:?}");
    }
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
