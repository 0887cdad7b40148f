//! Builds games from text pictures, and compares games with them.
//!
//! `A` to `H` are heads. Each section is an arrow (`<>^v`) that points at the one before it. `#` is
//! a wall, `*` normal food, `$` a bonus, `!` the special food, `W` the winning one and `x` poison. A picture
//! is the top left corner of a board of at least 6 x 6.

use crate::snake::*;
use crate::*;
use std::collections::VecDeque;

const ARROWS: [char; 4] = ['>', 'v', '<', '^'];

pub fn open(width: usize, height: usize, edges: Edges) -> Level {
    Level::open(BoardSize::new(width, height).unwrap(), edges)
}

pub fn game(rules: Rules, picture: &str) -> Game {
    game_on(rules, picture, |_| ())
}

/// Builds a game with only the picture's food. New food appears only if the picture has a `*`.
pub fn game_on(rules: Rules, picture: &str, adjust: impl FnOnce(&mut Level)) -> Game {
    let rows: Vec<Vec<char>> =
        picture.split_whitespace().map(|row| row.chars().collect()).collect();
    let mut level = open(rows[0].len().max(6), rows.len().max(6), Edges::Solid);
    let size = level.size;
    let at = |square: Square| rows.get(square.y as usize)?.get(square.x as usize).copied();
    let all = |mark| size.squares().filter(move |&square| at(square) == Some(mark));
    let snake = |head: Square| {
        let mut body = VecDeque::from([head]);
        let mut heading = None;
        while let Some((next, direction)) = Direction::ALL.into_iter().find_map(|direction| {
            let next = size.neighbour(body[body.len() - 1], direction.reversed())?;
            (at(next) == Some(ARROWS[direction as usize])).then_some((next, direction))
        }) {
            body.push_back(next);
            heading.get_or_insert(direction);
        }
        Snake::new(body, heading.unwrap_or(Direction::Right), 0)
    };
    let snakes: Vec<_> = ('A'..='H').flat_map(all).map(snake).collect();
    level.walls = all('#').collect();
    level.starts = snakes.iter().map(|it| Start { head: it.head(), heading: it.heading }).collect();
    adjust(&mut level);

    let rules = Rules { snakes: snakes.len(), foods: all('*').count(), ..rules };
    let mut game = Game::new(rules, vec![level.clone()], 1).unwrap();
    let can_overlap = game.arena.can_overlap;
    game.arena = Arena::new(Board::new(&level), snakes);
    game.arena.can_overlap = can_overlap;
    let bonus = FoodKind::Bonus { since: 0, until: 3 };
    let kinds = [
        ('*', FoodKind::Normal),
        ('$', bonus),
        ('!', FoodKind::Special),
        ('W', FoodKind::Winning),
        ('x', FoodKind::Poison),
    ];
    for (mark, kind) in kinds {
        all(mark).for_each(|at| game.arena.add_food(at, kind));
    }
    game.status = Status::Running;
    game
}

/// Checks the walls and the living snakes. Food is left out, since new food is random.
#[track_caller]
pub fn assert_looks(game: &Game, picture: &str) {
    let expected: Vec<_> = picture.split_whitespace().collect();
    let board = game.arena.board();
    let mut rows = vec![vec!['.'; board.size().width().into()]; board.size().height().into()];
    let mut mark = |square: Square, mark| rows[square.y as usize][square.x as usize] = mark;
    board.walls().iter().for_each(|&wall| mark(wall, '#'));
    for (snake, letter) in game.arena.snakes.iter().zip('A'..).filter(|(snake, _)| snake.is_alive())
    {
        mark(snake.head(), letter);
        for (&before, &section) in snake.body.iter().zip(snake.body.iter().skip(1)) {
            let direction = Direction::ALL
                .iter()
                .position(|&direction| board.step(section, direction) == Some(before));
            mark(section, ARROWS[direction.expect("the body is in one piece")]);
        }
    }
    let actual: Vec<String> = rows[..expected.len()].iter().map(String::from_iter).collect();
    assert_eq!(actual, expected);
}

pub fn press(game: &mut Game, player: usize, directions: &[Direction]) {
    for &direction in directions {
        game.apply(Command::Press { player, direction });
    }
}

pub fn run(game: &mut Game, ticks: usize) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.advance(&mut events));
    events
}

pub fn food(game: &Game, kind: FoodKind) -> Option<Square> {
    game.arena.foods.iter().find(|food| food.kind == kind).map(|food| food.at)
}

/// Moves the normal food in front of the first snake, and lets it eat.
pub fn feed(game: &mut Game) -> Vec<Event> {
    let snake = &game.arena.snakes[0];
    let at = game.arena.board.step(snake.head(), snake.heading).unwrap();
    game.arena.foods.retain(|food| food.kind != FoodKind::Normal && food.at != at);
    game.arena.add_food(at, FoodKind::Normal);
    run(game, 1)
}
