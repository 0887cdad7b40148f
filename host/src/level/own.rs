//! Nibbler's own levels: a few `key = value` lines, and a drawing.

use super::sketch::{self, Legend, Mark, Row};
use crate::files::Mistake;
use nibbler_engine::{Direction, Edges, Level};

const LEGEND: Legend = Legend {
    mark: |symbol| {
        Some(match symbol {
            '.' | ' ' => Mark::Floor,
            '#' => Mark::Wall,
            '>' => Mark::Start(Direction::Right),
            'v' => Mark::Start(Direction::Down),
            '<' => Mark::Start(Direction::Left),
            '^' => Mark::Start(Direction::Up),
            'A'..='U' | 'a'..='u' => Mark::Portal(symbol),
            _ => return None,
        })
    },
    advice: "use . for floor, # for a wall, one of > v < ^ for a start, or A to U for a portal",
    join: sketch::join_single_squares,
};

pub fn parse(text: &str) -> Result<Level, Mistake> {
    let rows = sketch::rows(text).filter(|row| !row.text.trim_start().starts_with(';'));
    let (settings, grid): (Vec<_>, Vec<_>) = rows.partition(|row| row.text.contains('='));
    let mut level = sketch::level(&grid, 0, Edges::Wrap, &LEGEND)?;
    settings.into_iter().try_for_each(|row| set(&mut level, row.trimmed()))?;
    Ok(level)
}

fn set(level: &mut Level, row: Row) -> Result<(), Mistake> {
    let (key, value) = row.text.split_once('=').unwrap_or_default();
    let (key, place) = (key.trim(), row.place_of(value.trim_start()));
    let value = value.split(';').next().unwrap_or_default().trim().trim_matches('"');
    let wrong = |advice| place.blame(format!("{key} cannot be `{value}`: use {advice}"));
    match (key.to_lowercase().as_str(), value.to_lowercase().as_str()) {
        ("name", _) => level.name = value.into(),
        ("author", _) => {}
        ("edges", "wrap") => level.edges = Edges::Wrap,
        ("edges", "solid") => level.edges = Edges::Solid,
        ("edges", _) => return Err(wrong("wrap or solid")),
        ("quota", number) => {
            let quota = number.parse().ok().filter(|&quota| quota > 0);
            level.quota = Some(quota.ok_or_else(|| wrong("a whole number from 1 up"))?);
        }
        _ => {
            return Err(row
                .start
                .blame(format!("`{key}` is not a setting: use name, author, quota or edges")));
        }
    }
    Ok(())
}
