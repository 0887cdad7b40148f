//! Writes any level in Nibbler's format.

use super::comment;
use super::native::{self, usual_quota};
use super::rules::LevelRules;
use nibbler_engine::{Direction, Edges, Level, Portal};
use std::ops::RangeInclusive;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const FOOD: u8 = b'*';
/// In the order of [`Direction::ALL`].
pub const STARTS: [u8; 4] = *b">v<^";
pub const PORTALS: RangeInclusive<u8> = b'A'..=b'U';

pub fn heading(symbol: u8) -> Option<Direction> {
    STARTS.iter().position(|&start| start == symbol).map(|index| Direction::ALL[index])
}

pub fn to_text(level: &Level, rules: &LevelRules) -> String {
    let lettered = text_with(level, rules, true);
    // Letters cannot give every arrangement of portals, such as two that share an exit.
    let is_exact = level.portals.is_empty()
        || native::parse(&lettered).is_ok_and(|(parsed, _)| {
            (&parsed.portals, &parsed.walls, &parsed.starts, &parsed.food)
                == (&level.portals, &level.walls, &level.starts, &level.food)
        });
    if is_exact { lettered } else { text_with(level, rules, false) }
}

/// The value of a `name` setting that reads back as `name`.
pub(super) fn name_value(name: &str) -> String {
    let is_exact = |value: &String| comment::strip_from_name(value).trim_matches('"') == name;
    let exact = [name.into(), format!("\"{name}\"")].into_iter().find(is_exact);
    exact.unwrap_or_else(|| format!("\"{}\"", name.replace('"', "'")))
}

fn text_with(level: &Level, rules: &LevelRules, has_letters: bool) -> String {
    let mut squares = vec![FLOOR; level.size.area()];
    let mut put = |square, symbol| squares[level.size.index(square)] = symbol;
    level.walls.iter().for_each(|&square| put(square, WALL));
    level.food.iter().for_each(|&square| put(square, FOOD));
    level.starts.iter().for_each(|start| put(start.head, STARTS[start.heading as usize]));
    let mut lines = settings(level, rules);
    if has_letters {
        let pairs = level.portals.chunk_by(|a, b| (a.from, a.to) == (b.to, b.from));
        for (pair, letter) in pairs.zip(PORTALS) {
            put(pair[0].from, letter);
            put(pair[0].to, if pair.len() > 1 { letter } else { letter.to_ascii_lowercase() });
        }
    } else {
        let line = |Portal { from, to }: &Portal| {
            format!("portal = {},{} to {},{}", from.x, from.y, to.x, to.y)
        };
        lines.extend(level.portals.iter().map(line));
    }
    let rows = squares.chunks(level.size.width().into());
    lines.extend(rows.map(|row| String::from_utf8_lossy(row).into()));
    lines.join("\n") + "\n"
}

fn settings(level: &Level, rules: &LevelRules) -> Vec<String> {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|it| it.to_string()).unwrap_or_default()
    }
    let usual = usual_quota(level.food.len(), rules);
    let settings = [
        ("name", name_value(&level.name)),
        ("quota", text(level.quota.filter(|_| level.quota != usual))),
        ("edges", text((level.edges == Edges::Solid).then_some("solid"))),
        ("twists", crate::twists::names(rules.twists)),
        ("foods", text(rules.foods)),
        ("length", text(rules.length)),
        ("tick", text(rules.tick_ms)),
        ("seed", text(rules.seed)),
        ("par", text(rules.par())),
        ("scenery", level.scenery.clone()),
    ];
    let given = settings.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(key, value)| format!("{key} = {value}")).collect()
}
