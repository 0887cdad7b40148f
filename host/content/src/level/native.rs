//! Nibbler's own levels: a few `key = value` lines, and a drawing.

use super::grid::{self, Legend, Row, Tile};
use super::rules::LevelRules;
use super::{comment, portals};
use crate::file::{Location, ParseError};
use crate::twists;
use nibbler_engine::snake::{MAX_FOODS, Twist};
use nibbler_engine::{Direction, Edges, Level, MAX_PORTALS, Portal, Square};
use std::ops::RangeInclusive;

pub(super) const LEGEND: Legend = Legend {
    tile: |symbol| {
        Some(match symbol {
            '.' | ' ' => Tile::Floor,
            '#' => Tile::Wall,
            '*' => Tile::Food,
            '>' => Tile::Start(Direction::Right),
            'v' => Tile::Start(Direction::Down),
            '<' => Tile::Start(Direction::Left),
            '^' => Tile::Start(Direction::Up),
            'A'..='U' | 'a'..='u' => Tile::Portal(symbol),
            _ => return None,
        })
    },
    advice: "use . for floor, # for a wall, * for food, one of > v < ^ for a start, or A to U for a portal",
    text_advice: "start a comment with `;`, or write a setting with `=`, as in `name = ...`",
    link_portal: portals::link_single_squares,
    find_exit: None,
};

#[derive(Default)]
pub struct Header {
    pub name: String,
    pub quota: Option<u32>,
    pub edges: Option<Edges>,
    pub scenery: String,
    pub rules: LevelRules,
    /// The portals that are given by their squares, and where each is written.
    pub(super) portals: Vec<(Portal, Location)>,
}

pub fn parse(text: &str) -> Result<(Level, LevelRules), ParseError> {
    let mut header = Header::default();
    let mut drawing = Vec::new();
    for row in grid::rows(text) {
        match comment::strip(row.text) {
            "" => {}
            text if text.contains('=') => header.set(row.trimmed())?,
            text => drawing.push(Row { text, ..row }),
        }
    }
    let Header { name, quota, edges, scenery, rules, portals } = header;
    let mut level = grid::parse(&drawing, 0, edges.unwrap_or(Edges::Wrap), &LEGEND)?;
    for (portal, location) in portals {
        if !(level.size.contains(portal.from) && level.size.contains(portal.to)) {
            let cause = format!("the portal is not on the board of {}: count from 0", level.size);
            return Err(location.error(cause));
        }
        level.portals.push(portal);
    }
    let quota = quota.or(usual_quota(level.food.len(), &rules));
    Ok((Level { name, quota, scenery, ..level }, rules))
}

/// The quota of a level that names none: all of its food.
pub(super) fn usual_quota(foods: usize, rules: &LevelRules) -> Option<u32> {
    let per_meal = if rules.twists.has(Twist::Warp) { 2 } else { 1 };
    Some(foods.div_ceil(per_meal) as u32).filter(|&count| count > 0)
}

impl Header {
    pub(super) fn set(&mut self, row: Row) -> Result<(), ParseError> {
        let (key, rest) = row.text.split_once('=').unwrap_or_default();
        let key = key.trim();
        let location = row.location_of(rest.trim_start());
        let value = comment::strip(rest).trim().trim_matches('"');
        let wrong =
            |advice: &str| location.error(format!("{key} cannot be `{value}`: use {advice}"));
        let number = |range: RangeInclusive<u64>| {
            value.parse().ok().filter(|it| range.contains(it)).ok_or_else(|| {
                let end = Some(range.end()).filter(|&&end| end < u32::MAX.into());
                let end = end.map_or("up".into(), |end| format!("to {end}"));
                wrong(&format!("a whole number from {} {end}", range.start()))
            })
        };
        match (key.to_lowercase().as_str(), value.to_lowercase().as_str()) {
            ("name", _) => self.name = comment::strip_from_name(rest).trim_matches('"').into(),
            ("author", _) => {}
            ("edges", "wrap") => self.edges = Some(Edges::Wrap),
            ("edges", "solid") => self.edges = Some(Edges::Solid),
            ("edges", _) => return Err(wrong("wrap or solid")),
            ("quota", _) => self.quota = Some(number(1..=u32::MAX.into())? as u32),
            ("scenery", name) => self.scenery = name.into(),
            ("twists" | "twist", "none") => {}
            ("twists" | "twist", names) => {
                let names = names.replace(['"', '[', ']', '+'], " ");
                let twists = twists::parse(&names).map_err(|cause| location.error(cause))?;
                self.rules.twists = self.rules.twists.union(twists);
            }
            ("foods", _) => self.rules.foods = Some(number(1..=MAX_FOODS as u64)? as usize),
            ("length", _) => self.rules.length = Some(number(1..=249_999)? as u32),
            ("tick", _) => self.rules.tick_ms = Some(number(1..=3_600_000)? as u32),
            ("seed", _) => self.rules.seed = Some(number(0..=u64::MAX)?),
            ("par", time) => {
                let advice = || wrong("whole seconds from 1 up, such as 45 or 1:30");
                self.rules.par_seconds = Some(seconds(time).ok_or_else(advice)?);
            }
            ("portal", _) if self.portals.len() as i64 == MAX_PORTALS => {
                return Err(row.start.error(format!("a level has at most {MAX_PORTALS} portals")));
            }
            ("portal", squares) => {
                let advice = || wrong("two squares, as in `3,4 to 10,2`");
                self.portals.push((portal(squares).ok_or_else(advice)?, location));
            }
            _ => {
                let advice = "use name, author, quota, edges, twists, foods, length, tick, seed, \
                              par, portal or scenery, or start a comment with `;`";
                return Err(row.start.error(format!("`{key}` is not a setting: {advice}")));
            }
        }
        Ok(())
    }
}

/// Reads `45`, `45s` or `1:30`.
fn seconds(time: &str) -> Option<u32> {
    let time = time.trim_end_matches('s').trim_end();
    let total = match time.split_once(':') {
        Some((minutes, seconds)) => {
            let seconds = seconds.parse().ok().filter(|&seconds| seconds < 60)?;
            minutes.parse::<u32>().ok()?.checked_mul(60)?.checked_add(seconds)
        }
        None => time.parse().ok(),
    };
    total.filter(|&total| total > 0)
}

/// Reads `3,4 to 10,2`.
fn portal(squares: &str) -> Option<Portal> {
    let square = |text: &str| {
        let (x, y) = text.trim_matches([' ', '\t', '[', ']', '(', ')']).split_once(',')?;
        Some(Square::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    let (from, to) = squares.split_once("to")?;
    Some(Portal { from: square(from)?, to: square(to)? })
}
