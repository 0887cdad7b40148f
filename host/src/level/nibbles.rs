//! The levels of GNOME Nibbles.

use super::sketch::{self, Legend, Mark};
use crate::files::{Mistake, Place};
use nibbler_engine::{Direction, Edges, Level, Portal, Square};

const WIDTH: usize = 92;
const HEIGHT: usize = 66;

const LEGEND: Legend = Legend {
    mark: |symbol| {
        Some(match symbol {
            '.' | '+' | 'a' => Mark::Floor,
            '┃' | '━' | '┗' | '┛' | '┏' | '┓' | '┻' | '┣' | '┫' | '┳' | '╋' | 'b'..='l' => {
                Mark::Wall
            }
            '▲' | 'm' => Mark::Start(Direction::Up),
            '◀' | 'n' => Mark::Start(Direction::Left),
            '▼' | 'o' => Mark::Start(Direction::Down),
            '▶' | 'p' => Mark::Start(Direction::Right),
            'Q'..='Z' | 'q'..='z' => Mark::Portal(symbol),
            _ => return None,
        })
    },
    advice: "use . for floor, b to l for a wall, m to p for a start, or Q to Z for a portal",
    join,
};

pub fn parse(text: &str) -> Result<Level, Mistake> {
    let rows: Vec<_> = sketch::rows(text).collect();
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() > WIDTH) {
        let place = Place { column: WIDTH + 1, ..row.start };
        return Err(place.blame(format!("a GNOME Nibbles row has only {WIDTH} squares")));
    }
    if let Some(last) = rows.get(HEIGHT).or(rows.last()).filter(|_| rows.len() != HEIGHT) {
        return Err(last
            .start
            .blame(format!("a GNOME Nibbles level has {HEIGHT} rows, not {}", rows.len())));
    }
    sketch::level(&rows, WIDTH, Edges::Wrap, &LEGEND)
}

/// A letter marks the bottom right of 2 x 2 squares. Each leads to the opposite corner of the other
/// portal, so that a head that goes straight on steps out of it, and not into it again.
fn join(from: Square, to: Square, is_two_way: bool) -> Option<Vec<Portal>> {
    let back = |square: Square, x, y| {
        Some(Square::new(square.x.checked_sub(x)?, square.y.checked_sub(y)?))
    };
    let portal = |(x, y)| {
        let to = if is_two_way { back(to, 1 - x, 1 - y)? } else { to };
        Some(Portal { from: back(from, x, y)?, to })
    };
    [(1, 1), (0, 1), (1, 0), (0, 0)].into_iter().map(portal).collect()
}
