//! Parses the rows of characters that draw a level, in any of the three formats.

use super::portals::{PortalEnd, PortalLinker, unpaired_error};
use crate::file::{Location, ParseError};
use nibbler_engine::{BoardSize, Direction, Edges, Level, Square, Start};
use std::collections::{BTreeMap, BTreeSet};

/// A line that is not blank, without its trailing spaces.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    pub start: Location,
}

impl Row<'_> {
    pub fn trimmed(self) -> Self {
        let text = self.text.trim_start();
        Self { text, start: self.location_of(text) }
    }

    /// The location of `rest`, which ends where the row does.
    pub fn location_of(self, rest: &str) -> Location {
        let skipped = self.text[..self.text.len() - rest.len()].chars().count();
        Location { column: self.start.column + skipped, ..self.start }
    }

    /// Whether the row is more like a title or a comment than like squares. It has a word, or it
    /// has a letter with neither floor nor a wall after it.
    fn is_like_text(self) -> bool {
        let words = self.text.split(|it: char| !it.is_alphabetic());
        let longest_word = words.map(|word| word.chars().count()).max().unwrap_or(0);
        let unmarked = self.text.trim_start_matches(['#', ' ']);
        let is_lone_letter = longest_word == 1 && !unmarked.contains('#');
        longest_word >= 3 || !self.text.contains('.') && (longest_word == 2 || is_lone_letter)
    }
}

pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let row = |(text, line)| Row { text: str::trim_end(text), start: Location { line, column: 1 } };
    text.lines().zip(1..).map(row).filter(|row| !row.text.is_empty())
}

pub enum Tile {
    Floor,
    Wall,
    Food,
    Start(Direction),
    /// A capital letter is an entrance. It leads to the same capital, or to its small letter.
    Portal(char),
}

pub struct Legend {
    pub tile: fn(char) -> Option<Tile>,
    /// Lists the valid characters, for an error message.
    pub advice: &'static str,
    /// Says what to do with a title or a comment that stands among the rows.
    pub text_advice: &'static str,
    pub link_portal: PortalLinker,
    /// Chooses where an entrance with no other end leads. Without it, such an entrance is an error.
    pub find_exit: Option<fn(&Level, Square) -> Square>,
}

/// Short rows are padded with floor, to the longest row or to `min_width`.
pub fn parse(
    grid: &[Row],
    min_width: usize,
    edges: Edges,
    legend: &Legend,
) -> Result<Level, ParseError> {
    let first = grid.first().ok_or(ParseError::new("it has no rows of squares"))?.start;
    let width = grid.iter().map(|row| row.text.chars().count()).fold(min_width, usize::max);
    let size = BoardSize::new(width, grid.len());
    // A stray line is a likelier cause of a wrong size, so the tiles are checked first.
    let mut tiles = Vec::new();
    for (y, row) in grid.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            let location = Location { column: row.start.column + x, ..row.start };
            let unknown = || {
                let advice = if row.is_like_text() { legend.text_advice } else { legend.advice };
                location.error(format!("{symbol:?} is not a square: {advice}"))
            };
            let tile = (legend.tile)(symbol).ok_or_else(unknown)?;
            if size.is_ok() {
                tiles.push((Square::new(x as u16, y as u16), location, tile));
            }
        }
    }
    let mut level = Level::open(size.map_err(|error| first.error(error.to_string()))?, edges);
    let mut letters = BTreeMap::<char, Vec<_>>::new();
    for (square, location, tile) in tiles {
        match tile {
            Tile::Floor => {}
            Tile::Wall => level.walls.push(square),
            Tile::Food if level.food.len() == Level::MAX_FOODS => {
                let most = Level::MAX_FOODS;
                return Err(location.error(format!("a level can have at most {most} foods")));
            }
            Tile::Food => level.food.push(square),
            Tile::Start(heading) => level.starts.push(Start { head: square, heading }),
            Tile::Portal(letter) => {
                let ends = letters.entry(letter.to_ascii_uppercase()).or_default();
                ends.push(PortalEnd { letter, square, location });
            }
        }
    }
    let mut lone_entrances = Vec::new();
    let mut unpaired = Vec::new();
    for ends in letters.values() {
        match ends[..] {
            [a, b] if a.is_entrance() || b.is_entrance() => {
                for (from, to) in [(a, b), (b, a)].into_iter().filter(|it| it.0.is_entrance()) {
                    let portals = from.link(to.square, to.is_entrance(), legend.link_portal)?;
                    level.portals.extend(portals);
                }
            }
            [end] if end.is_entrance() && legend.find_exit.is_some() => lone_entrances.push(end),
            _ => unpaired.push(&ends[..]),
        }
    }
    if let Some(ends) = unpaired.first() {
        return Err(
            stray_text_error(grid, &unpaired, legend).unwrap_or_else(|| unpaired_error(ends))
        );
    }
    if level.starts.is_empty() {
        return Err(first.error(format!("the level has no start: {}", legend.advice)));
    }
    if let Some(find_exit) = legend.find_exit {
        // The exits are chosen with every entrance in place, so that none lies on an entrance.
        let mut draft = level.clone();
        for end in &lone_entrances {
            draft.portals.extend(end.link(level.starts[0].head, false, legend.link_portal)?);
        }
        for end in &lone_entrances {
            let exit = find_exit(&draft, end.square);
            level.portals.extend(end.link(exit, false, legend.link_portal)?);
        }
    }
    Ok(level)
}

/// Most letters are portals, so a title or a comment first shows as portals that make no pairs.
fn stray_text_error(
    grid: &[Row],
    unpaired: &[&[PortalEnd]],
    legend: &Legend,
) -> Option<ParseError> {
    let ends = unpaired.iter().copied().flatten();
    let rows: BTreeSet<_> = ends.map(|end| usize::from(end.square.y)).collect();
    let row = rows.into_iter().map(|y| grid[y]).find(|row| row.is_like_text())?;
    let cause = "this line reads as squares, and its letters as portals that make no pairs";
    Some(row.start.error(format!("{cause}: {}", legend.text_advice)))
}
