//! The pixel font: font8x8's Latin-1, those of `assets/fonts/pixel.txt`, and any of them with
//! accents.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use std::cell::OnceCell;
use std::collections::HashMap;
use unicode_normalization::char::decompose_canonical;

/// Blocks with a line of names, and under each name its dots. An accent is named after a `◌`.
const SHEET: &str = include_str!("../../../../assets/fonts/pixel.txt");
/// Capitals, digits and a few signs of five rows, in the same format.
const SMALL_SHEET: &str = include_str!("../../../../assets/fonts/small.txt");
/// Each character of the first string is drawn as the one in the same place of the second.
const LOOK_ALIKES: [&str; 2] = [
    "ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκοАВЕКМНОРСТХЅІЈаеорсухѕіјӘәĐ‘’“”",
    "ABГEZHIKMNOПPTYФXкoABEKMHOPCTXSIJaeopcyxsijƏəÐ''\"\"",
];
const SPACE_WIDTH: u32 = 4;
const HORN: char = '\u{31B}';
const OGONEK: char = '\u{328}';

/// The rows above a capital, which are kept for accents.
pub const HEADROOM: usize = 5;
const ROWS: usize = 16;

/// Rows run from the top, with the leftmost dot in the lowest bit.
type Rows = [u16; ROWS];

#[derive(Clone, Copy)]
pub struct Bitmap {
    pub rows: Rows,
    pub advance: u32,
}

#[derive(Default)]
pub struct BitmapFont {
    sheet: OnceCell<HashMap<char, Rows>>,
    small_sheet: OnceCell<HashMap<char, Rows>>,
}

impl BitmapFont {
    pub fn bitmap(&self, symbol: char) -> Option<Bitmap> {
        let rows = self.letter(symbol).or_else(|| self.accented_letter(symbol))?;
        let (left, end) = columns(&rows);
        Some(match end {
            0 => Bitmap { rows, advance: SPACE_WIDTH },
            // Digits are equally wide, so that a score does not wobble.
            _ if symbol.is_ascii_digit() => Bitmap { rows, advance: 8 },
            _ => Bitmap { rows: rows.map(|row| row >> left), advance: end + 1 - left },
        })
    }

    pub fn small_bitmap(&self, symbol: char) -> Option<Bitmap> {
        let sheet = self.small_sheet.get_or_init(|| parse_sheet(SMALL_SHEET));
        match sheet.get(&symbol.to_ascii_uppercase()) {
            Some(&rows) => Some(Bitmap { rows, advance: columns(&rows).1 + 1 }),
            None if symbol == ' ' => {
                Some(Bitmap { rows: Rows::default(), advance: SPACE_WIDTH - 1 })
            }
            None => None,
        }
    }

    fn letter(&self, symbol: char) -> Option<Rows> {
        if symbol.is_control() || is_accent(symbol) {
            return None;
        }
        if let Some(dots) = BASIC_FONTS.get(symbol).or_else(|| LATIN_FONTS.get(symbol)) {
            let mut rows = Rows::default();
            rows[HEADROOM..][..8].copy_from_slice(&dots.map(u16::from));
            return Some(rows);
        }
        self.sheet().get(&symbol).copied().or_else(|| {
            let mut pairs = LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars());
            self.letter(pairs.find(|&(other, _)| other == symbol)?.1)
        })
    }

    fn accented_letter(&self, symbol: char) -> Option<Rows> {
        let mut parts = Vec::new();
        decompose_canonical(symbol, |part| parts.push(part));
        let (&base, accents) = parts.split_first()?;
        let base = match base {
            _ if accents.iter().all(|&accent| is_below(accent)) => base,
            'i' | 'і' => 'ı',
            'j' => 'ȷ',
            _ => base,
        };
        // The margin on the left is for an accent that is wider than its letter.
        let letter = self.letter(base)?.map(|row| row << 2);
        accents.iter().try_fold(letter, |rows, &accent| {
            add_accent(rows, &letter, accent, &self.sheet().get(&accent)?[HEADROOM..])
        })
    }

    fn sheet(&self) -> &HashMap<char, Rows> {
        self.sheet.get_or_init(|| parse_sheet(SHEET))
    }
}

fn parse_sheet(sheet: &str) -> HashMap<char, Rows> {
    sheet.replace('\r', "").split("\n\n").flat_map(parse_block).collect()
}

fn parse_block(block: &str) -> Vec<(char, Rows)> {
    let mut lines = block.lines().map(str::split_whitespace);
    let names = lines.next().into_iter().flatten().filter_map(|name| name.chars().last());
    let mut glyphs: Vec<_> = names.map(|name| (name, Rows::default())).collect();
    for (y, line) in lines.enumerate() {
        for ((_, rows), dots) in glyphs.iter_mut().zip(line) {
            rows[HEADROOM + y] =
                dots.bytes().rfold(0, |row, dot| row << 1 | u16::from(dot == b'#'));
        }
    }
    glyphs
}

/// Adds the `dots` of an accent to `rows`, which hold `letter` and its earlier accents. Returns
/// `None` if there is no room.
fn add_accent(mut rows: Rows, letter: &Rows, accent: char, dots: &[u16]) -> Option<Rows> {
    let dots = &dots[..=dots.iter().rposition(|&row| row != 0)?];
    let (left, end) = columns(letter);
    let width = columns(dots).1;
    let top = letter.iter().position(|&row| row != 0)?;
    let bottom = letter.iter().rposition(|&row| row != 0)? + 1;
    let centre = (left + end).saturating_sub(width) / 2;
    let (x, y) = match accent {
        HORN => (columns(&letter[top..top + 2]).1 - 1, top.checked_sub(2)?),
        OGONEK => (end.saturating_sub(width), bottom),
        _ if is_below(accent) => (centre, bottom),
        _ => {
            // One row parts the first accent from its letter. A horn is beside any other accent.
            let over_centre = |&row: &u16| row >> centre & 0b111 != 0;
            let highest = rows.iter().position(over_centre).unwrap_or(top);
            (centre, highest.min(top - 1).checked_sub(dots.len())?)
        }
    };
    for (row, dots) in rows.get_mut(y..y + dots.len())?.iter_mut().zip(dots) {
        *row |= dots << x;
    }
    Some(rows)
}

/// The first column that has a dot, and the column after the last.
fn columns(rows: &[u16]) -> (u32, u32) {
    let used = rows.iter().fold(0, |used, row| used | row);
    (used.trailing_zeros(), u16::BITS - used.leading_zeros())
}

fn is_accent(symbol: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&symbol)
}

fn is_below(accent: char) -> bool {
    ('\u{323}'..=OGONEK).contains(&accent)
}
