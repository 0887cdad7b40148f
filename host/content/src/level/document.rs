//! A level's file while it is edited. It keeps the comments and the settings as they were written, and
//! may be unfinished: without a start, or with half a portal.

use super::comment;
use super::grid::Row;
use super::native::{Header, LEGEND};
use super::writing::{FLOOR, PORTALS, name_value};
use crate::file::Location;
use nibbler_engine::{BoardSize, Portal, Square};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    size: BoardSize,
    /// The file's characters, in row-major order.
    squares: Vec<u8>,
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
enum Line {
    /// The next row of squares, and what follows it.
    Row {
        comment: String,
    },
    Setting {
        text: String,
        portal: Option<Portal>,
    },
    /// A comment or a blank line.
    Other(String),
}

impl Document {
    pub fn blank(size: BoardSize) -> Self {
        let rows = vec![Line::Row { comment: String::new() }; size.height().into()];
        let lines = [vec![Line::Other(String::new())], rows].concat();
        Self { size, squares: vec![FLOOR; size.area()], lines }
    }

    /// Returns `None` for a wrong setting, square or size. The level's own parser says which.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = Vec::new();
        let mut rows = Vec::new();
        let mut header = Header::default();
        for text in text.lines() {
            lines.push(match comment::strip(text) {
                "" => Line::Other(text.into()),
                content if content.contains('=') => {
                    let earlier = header.portals.len();
                    header.set(setting_row(text)).ok()?;
                    let portal = header.portals.get(earlier).map(|it| it.0);
                    Line::Setting { text: text.into(), portal }
                }
                row => {
                    rows.push(row);
                    Line::Row { comment: text[row.len()..].trim_end().into() }
                }
            });
        }
        let width = rows.iter().map(|row| row.len()).max()?;
        let size = BoardSize::new(width, rows.len()).ok()?;
        let padded: String = rows.iter().map(|row| format!("{row:width$}")).collect();
        let is_valid = padded.chars().all(|symbol| (LEGEND.tile)(symbol).is_some());
        let document = Self { size, squares: padded.replace(' ', ".").into(), lines };
        let is_on_board = |it: Portal| size.contains(it.from) && size.contains(it.to);
        (is_valid && document.written_portals().all(is_on_board)).then_some(document)
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn symbol(&self, square: Square) -> u8 {
        self.squares[self.size.index(square)]
    }

    /// The squares whose symbol is `wanted`, in reading order.
    pub fn find(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Square> {
        let found = self.squares.iter().enumerate().filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, _)| self.size.square(index))
    }

    /// A `portal` setting whose entrance was there goes too.
    pub fn put(&mut self, square: Square, symbol: u8) {
        self.squares[self.size.index(square)] = symbol;
        self.remove_portals(|portal| portal.from == square);
    }

    /// The portals that are given by settings, and not by letters.
    pub fn written_portals(&self) -> impl Iterator<Item = Portal> {
        self.lines.iter().filter_map(|line| match line {
            Line::Setting { portal, .. } => *portal,
            _ => None,
        })
    }

    /// The ends of each letter's portal, from A on.
    pub fn portal_ends(&self) -> Vec<Vec<Square>> {
        let mut ends = vec![Vec::new(); PORTALS.len()];
        for square in self.find(|symbol| PORTALS.contains(&symbol.to_ascii_uppercase())) {
            ends[usize::from(self.symbol(square).to_ascii_uppercase() - b'A')].push(square);
        }
        ends
    }

    /// The ends that lack a twin, have several, or lead nowhere.
    pub fn unpaired_ends(&self) -> Vec<Square> {
        let is_pair = |ends: &Vec<Square>| {
            ends.len() == 2 && ends.iter().any(|&end| self.symbol(end).is_ascii_uppercase())
        };
        self.portal_ends().into_iter().filter(|ends| !is_pair(ends)).flatten().collect()
    }

    /// Adds or cuts squares on the right and at the bottom.
    pub fn resize(&mut self, size: BoardSize) {
        let kept = |square| if self.size.contains(square) { self.symbol(square) } else { FLOOR };
        self.squares = size.squares().map(kept).collect();
        let is_row = |line: &Line| matches!(line, Line::Row { .. });
        let mut rows = 0..size.height();
        self.remove_lines(|line| is_row(line) && rows.next().is_none());
        let end = self.lines.iter().rposition(is_row).map_or(0, |index| index + 1);
        let added =
            (self.size.height()..size.height()).map(|_| Line::Row { comment: String::new() });
        self.lines.splice(end..end, added);
        self.size = size;
        self.remove_portals(|portal| !size.contains(portal.from) || !size.contains(portal.to));
    }

    pub fn header(&self) -> Header {
        let mut header = Header::default();
        for line in &self.lines {
            if let Line::Setting { text, .. } = line {
                _ = header.set(setting_row(text));
            }
        }
        header
    }

    pub fn set_name(&mut self, name: &str) {
        self.set("name", &name_value(name));
    }

    /// Changes a setting where it stands. An empty `value` removes the setting.
    pub fn set(&mut self, key: &str, value: &str) {
        // `twist` is another spelling of `twists`, and all lines of either count.
        let is_wanted = |line: &Line| {
            matches!(line, Line::Setting { text, .. } if [key, key.trim_end_matches('s')]
                .contains(&split_setting(text).0.to_lowercase().as_str()))
        };
        let count = self.lines.iter().filter(|line| is_wanted(line)).count();
        let mut spare = usize::from(!value.is_empty())..count;
        self.remove_lines(|line| is_wanted(line) && spare.next().is_some());
        let setting = format!("{key} = {value}");
        match self.lines.iter_mut().find(|line| is_wanted(line)) {
            Some(Line::Setting { text, .. }) => {
                *text = format!("{setting} {}", split_setting(text).1).trim_end().into();
            }
            _ if value.is_empty() => {}
            _ => {
                let last = self.lines.iter().rposition(|it| matches!(it, Line::Setting { .. }));
                let line = Line::Setting { text: setting, portal: None };
                self.lines.insert(last.map_or(0, |index| index + 1), line);
            }
        }
    }

    fn remove_portals(&mut self, is_gone: impl Fn(Portal) -> bool) {
        self.remove_lines(
            |line| matches!(line, Line::Setting { portal: Some(it), .. } if is_gone(*it)),
        );
    }

    /// Their comments stay.
    fn remove_lines(&mut self, mut is_gone: impl FnMut(&Line) -> bool) {
        self.lines.retain_mut(|line| {
            if !is_gone(line) {
                return true;
            }
            let comment = match &*line {
                Line::Row { comment } | Line::Other(comment) => comment.trim(),
                Line::Setting { text, .. } => split_setting(text).1,
            };
            let has_comment = !comment.is_empty();
            *line = Line::Other(comment.into());
            has_comment
        });
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = self.squares.chunks(self.size.width().into()).map(String::from_utf8_lossy);
        self.lines.iter().try_for_each(|line| match line {
            Line::Row { comment } => writeln!(out, "{}{comment}", rows.next().unwrap_or_default()),
            Line::Setting { text, .. } | Line::Other(text) => writeln!(out, "{text}"),
        })
    }
}

fn setting_row(text: &str) -> Row<'_> {
    Row { text: text.trim(), start: Location { line: 1, column: 1 } }
}

/// A setting's key and its comment.
fn split_setting(text: &str) -> (&str, &str) {
    let (key, rest) = text.split_once('=').unwrap_or_default();
    let (key, rest) = (key.trim(), rest.trim());
    let is_name = key.eq_ignore_ascii_case("name");
    let value = if is_name { comment::strip_from_name(rest) } else { comment::strip(rest) };
    (key, rest[value.len()..].trim_start())
}
