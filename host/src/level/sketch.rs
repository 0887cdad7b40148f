//! What the three formats share: rows of marks that become a level.

use crate::files::{Mistake, Place};
use nibbler_engine::{BoardSize, Direction, Edges, Level, Portal, Square, Start};
use std::collections::BTreeMap;

/// A line that has something on it, without the spaces at its end.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl Row<'_> {
    pub fn trimmed(self) -> Self {
        let text = self.text.trim_start();
        Self { text, start: self.place_of(text) }
    }

    /// The place of `rest`, which ends where the row does.
    pub fn place_of(self, rest: &str) -> Place {
        let skipped = self.text[..self.text.len() - rest.len()].chars().count();
        Place { column: self.start.column + skipped, ..self.start }
    }
}

pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let row = |(text, line)| Row { text: str::trim_end(text), start: Place { line, column: 1 } };
    text.lines().zip(1..).map(row).filter(|row| !row.text.is_empty())
}

pub enum Mark {
    Floor,
    Wall,
    Start(Direction),
    /// A capital is a way in. The same capital again, or its small letter, is where it leads.
    Portal(char),
}

/// The squares of the portal whose letter is on the first square, each with where it leads if the
/// second square is the other end. The flag says whether that is a way in too.
pub type Joiner = fn(Square, Square, bool) -> Option<Vec<Portal>>;

pub struct Legend {
    pub mark: fn(char) -> Option<Mark>,
    /// What the marks are, for an error.
    pub advice: &'static str,
    pub join: Joiner,
}

pub fn join_single_squares(from: Square, to: Square, _: bool) -> Option<Vec<Portal>> {
    Some(vec![Portal { from, to }])
}

/// Short rows are filled up with floor, to the longest or to `least_width`.
pub fn level(
    grid: &[Row],
    least_width: usize,
    edges: Edges,
    legend: &Legend,
) -> Result<Level, Mistake> {
    let first = grid.first().ok_or(Mistake::whole("it has no rows of squares"))?.start;
    let width = grid.iter().map(|row| row.text.chars().count()).fold(least_width, usize::max);
    let size = BoardSize::new(width, grid.len());
    // A stray line is a likelier cause of a wrong size, so the marks are checked first.
    let mut marks = Vec::new();
    for (y, row) in grid.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            let place = Place { column: row.start.column + x, ..row.start };
            let unknown = || place.blame(format!("{symbol:?} is not a square: {}", legend.advice));
            let mark = (legend.mark)(symbol).ok_or_else(unknown)?;
            marks.extend(size.is_ok().then_some((Square::new(x as u16, y as u16), place, mark)));
        }
    }
    let mut level = Level::open(size.map_err(|error| first.blame(error.to_string()))?, edges);
    let mut letters = BTreeMap::<char, Vec<_>>::new();
    for (square, place, mark) in marks {
        match mark {
            Mark::Floor => {}
            Mark::Wall => level.walls.push(square),
            Mark::Start(heading) => level.starts.push(Start { head: square, heading }),
            Mark::Portal(letter) => {
                let ends = letters.entry(letter.to_ascii_uppercase()).or_default();
                ends.push(End { square, place, is_entrance: letter.is_ascii_uppercase() });
            }
        }
    }
    for (letter, ends) in letters {
        level.portals.extend(portals(letter, &ends, legend.join)?);
    }
    if level.starts.is_empty() {
        return Err(first.blame(format!("the level has no start: {}", legend.advice)));
    }
    Ok(level)
}

struct End {
    square: Square,
    place: Place,
    is_entrance: bool,
}

fn portals(letter: char, ends: &[End], join: Joiner) -> Result<Vec<Portal>, Mistake> {
    let small = letter.to_ascii_lowercase();
    let advice = format!("write {letter} twice for both ways, or {letter} and {small} for one way");
    let [a, b] = match ends {
        [a, b] if a.is_entrance || b.is_entrance => [a, b],
        _ => {
            let culprit = &ends[ends.len().min(3) - 1];
            return Err(culprit
                .place
                .blame(format!("the portal {letter} is not one pair: {advice}")));
        }
    };
    let mut portals = Vec::new();
    for (from, to) in [(a, b), (b, a)].into_iter().filter(|(from, _)| from.is_entrance) {
        let off_board =
            || from.place.blame(format!("the portal {letter} does not fit on the board"));
        portals.extend(join(from.square, to.square, to.is_entrance).ok_or_else(off_board)?);
    }
    Ok(portals)
}
