//! The levels of GNOME Nibbles.

use super::grid::{self, Legend, Tile};
use crate::file::{Location, ParseError};
use nibbler_engine::snake::Board;
use nibbler_engine::{Direction, Edges, Level, Portal, Square};

const WIDTH: usize = 92;
const HEIGHT: usize = 66;
/// A snake that comes out of a lone portal should have this many squares in which to react.
const EXIT_CLEARANCE: usize = 8;

const LEGEND: Legend = Legend {
    tile: |symbol| {
        Some(match symbol {
            '.' | '+' | 'a' => Tile::Floor,
            '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' | 'b'..='l' => {
                Tile::Wall
            }
            '▲' | 'm' => Tile::Start(Direction::Up),
            '◀' | 'n' => Tile::Start(Direction::Left),
            '▼' | 'o' => Tile::Start(Direction::Down),
            '▶' | 'p' => Tile::Start(Direction::Right),
            'Q'..='Z' | 'q'..='z' => Tile::Portal(symbol),
            _ => return None,
        })
    },
    advice: "use . for floor, b to l for a wall, m to p for a start, or Q to Z for a portal",
    text_advice: "this format has no titles or comments, so remove them",
    link_portal,
    find_exit: Some(find_exit),
};

pub fn parse(text: &str) -> Result<Level, ParseError> {
    let rows: Vec<_> = grid::rows(text).collect();
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() > WIDTH) {
        let location = Location { column: WIDTH + 1, ..row.start };
        return Err(location.error(format!("a GNOME Nibbles row has only {WIDTH} squares")));
    }
    // A row too many is most likely a title, which is shorter than the others.
    let short = rows.iter().find(|row| rows.len() > HEIGHT && row.text.chars().count() < WIDTH);
    if rows.len() != HEIGHT
        && let Some(row) = short.or(rows.get(HEIGHT)).or(rows.last())
    {
        let cause = format!("a GNOME Nibbles level has {HEIGHT} rows, not {}", rows.len());
        return Err(row.start.error(cause));
    }
    grid::parse(&rows, WIDTH, Edges::Wrap, &LEGEND)
}

/// A letter marks the bottom right of 2 x 2 squares. Each square leads to the opposite corner of the
/// other end, so that a head that goes straight on leaves the portal instead of entering it again.
fn link_portal(from: Square, to: Square, is_two_way: bool) -> Option<Vec<Portal>> {
    let back = |square: Square, x, y| {
        Some(Square::new(square.x.checked_sub(x)?, square.y.checked_sub(y)?))
    };
    let portal = |(x, y)| {
        let to = if is_two_way { back(to, 1 - x, 1 - y)? } else { to };
        Some(Portal { from: back(from, x, y)?, to })
    };
    [(1, 1), (0, 1), (1, 0), (0, 0)].into_iter().map(portal).collect()
}

/// In GNOME Nibbles a lone capital leads to a random place, but a portal here has one exit. Of the
/// squares that the snakes can reach, the exit is the farthest of those with the most room on all sides.
fn find_exit(level: &Level, entrance: Square) -> Square {
    let board = Board::new(level);
    let size = level.size;
    let distances = board.distances(level.starts.iter().map(|start| start.head));
    let room = |square: Square, direction| {
        let next = |&at: &Square| size.neighbour(at, direction).filter(|&it| board.is_open(it));
        std::iter::successors(next(&square), next).take(EXIT_CLEARANCE).count()
    };
    let rank = |&square: &Square| {
        let clearance = Direction::ALL.into_iter().map(|direction| room(square, direction)).min();
        (clearance, square.distance(entrance))
    };
    let is_reachable = |&it: &Square| board.is_open(it) && distances[size.index(it)].is_some();
    size.squares().filter(is_reachable).max_by_key(rank).unwrap_or(level.starts[0].head)
}
