//! Nibbler's own levels: a few `key = value` lines, and a drawing.

use super::grid::{self, Legend, Row, Tile};
use super::{comment, portals};
use crate::file::ParseError;
use nibbler_engine::{Direction, Edges, Level};

const LEGEND: Legend = Legend {
    tile: |symbol| {
        Some(match symbol {
            '.' | ' ' => Tile::Floor,
            '#' => Tile::Wall,
            '>' => Tile::Start(Direction::Right),
            'v' => Tile::Start(Direction::Down),
            '<' => Tile::Start(Direction::Left),
            '^' => Tile::Start(Direction::Up),
            'A'..='U' | 'a'..='u' => Tile::Portal(symbol),
            _ => return None,
        })
    },
    advice: "use . for floor, # for a wall, one of > v < ^ for a start, or A to U for a portal",
    text_advice: "start a comment with `;`, or write a title as `name = ...`",
    link_portal: portals::link_single_squares,
    find_exit: None,
};

#[derive(Default)]
struct Header {
    name: String,
    quota: Option<u32>,
    edges: Option<Edges>,
}

pub fn parse(text: &str) -> Result<Level, ParseError> {
    let mut header = Header::default();
    let mut drawing = Vec::new();
    for row in grid::rows(text) {
        match comment::strip(row.text) {
            "" => {}
            text if text.contains('=') => header.set(row.trimmed())?,
            text => drawing.push(Row { text, ..row }),
        }
    }
    let Header { name, quota, edges } = header;
    Ok(Level { name, quota, ..grid::parse(&drawing, 0, edges.unwrap_or(Edges::Wrap), &LEGEND)? })
}

impl Header {
    fn set(&mut self, row: Row) -> Result<(), ParseError> {
        let (key, rest) = row.text.split_once('=').unwrap_or_default();
        let key = key.trim();
        let location = row.location_of(rest.trim_start());
        let value = comment::strip(rest).trim().trim_matches('"');
        let wrong = |advice| location.error(format!("{key} cannot be `{value}`: use {advice}"));
        match (key.to_lowercase().as_str(), value.to_lowercase().as_str()) {
            ("name", _) => self.name = comment::strip_from_name(rest).trim_matches('"').into(),
            ("author", _) => {}
            ("edges", "wrap") => self.edges = Some(Edges::Wrap),
            ("edges", "solid") => self.edges = Some(Edges::Solid),
            ("edges", _) => return Err(wrong("wrap or solid")),
            ("quota", number) => {
                let quota = number.parse().ok().filter(|&quota| quota > 0);
                self.quota = Some(quota.ok_or_else(|| wrong("a whole number from 1 up"))?);
            }
            _ => {
                let advice = "use name, author, quota or edges, or start a comment with `;`";
                return Err(row.start.error(format!("`{key}` is not a setting: {advice}")));
            }
        }
        Ok(())
    }
}
