//! Detects the terminal's colour depth, and maps any colour to the nearest available one.

use crate::emulator::Emulator;
use nibbler_cells::Cell;
use nibbler_plugin_api::Color;
use std::str::FromStr;
use termini::{NumberCapability, TermInfo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    Ansi16,
    Ansi256,
    TrueColor,
}

/// A colour in a form that the terminal accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TerminalColor {
    Default,
    /// As a background: the default colours, swapped.
    Reversed,
    Basic(u8),
    Indexed(u8),
    Rgb(Color),
}

/// A cell in the terminal's colours. A space has no foreground, so that a change of that colour
/// sends nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TerminalCell {
    pub symbol: char,
    pub background: TerminalColor,
    pub foreground: Option<TerminalColor>,
}

pub const BLACK: u8 = 0;
pub const GREY: u8 = 7;
const BRIGHT: u8 = 8;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// ssh passes on neither `COLORTERM` nor these terminals' own terminfo entries.
const TRUE_COLOR_TERMINALS: [&str; 6] =
    ["alacritty", "contour", "foot", "ghostty", "kitty", "wezterm"];

impl FromStr for ColorDepth {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "none" => Ok(Self::None),
            "16" => Ok(Self::Ansi16),
            "256" => Ok(Self::Ansi256),
            "true" => Ok(Self::TrueColor),
            _ => Err(format!("colors={name} is not known: use auto, true, 256, 16 or none")),
        }
    }
}

impl ColorDepth {
    pub fn detect(env_var: impl Fn(&str) -> Option<String>) -> Self {
        let terminal = env_var("TERM").unwrap_or_default();
        if env_var("NO_COLOR").is_some()
            || terminal.starts_with("vt1")
            || terminal.starts_with("vt2")
        {
            return Self::None;
        }
        let depth = match env_var("COLORTERM").as_deref() {
            Some("truecolor" | "24bit") => Self::TrueColor,
            _ => Self::of_terminal(&terminal),
        };
        // `COLORTERM` is inherited, so it may describe an outer terminal.
        match (depth, Emulator::detect(&env_var)) {
            (Self::TrueColor, Emulator::LinuxConsole) => Self::Ansi16,
            (Self::TrueColor, Emulator::GnuScreen) => Self::Ansi256,
            _ => depth,
        }
    }

    /// `name` is the value of `TERM`.
    fn of_terminal(name: &str) -> Self {
        let listed_colors =
            || TermInfo::from_name(name).ok()?.number_cap(NumberCapability::MaxColors);
        if name.ends_with("-direct") || name.split('-').any(|it| TRUE_COLOR_TERMINALS.contains(&it))
        {
            Self::TrueColor
        } else if name.contains("256") || listed_colors() >= Some(256) {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }

    pub fn quantize(self, cell: Cell) -> TerminalCell {
        let Cell { symbol, foreground, background, is_selected } = cell;
        let has_text = symbol != ' ';
        if is_selected && let Some((background, foreground)) = self.selection_colors() {
            return TerminalCell { symbol, background, foreground: has_text.then_some(foreground) };
        }
        let foreground = has_text.then(|| self.text_color(foreground, background));
        TerminalCell { symbol, background: self.nearest(background), foreground }
    }

    pub fn nearest(self, color: Color) -> TerminalColor {
        match self {
            Self::None => TerminalColor::Default,
            Self::Ansi16 => TerminalColor::Basic(nearest_basic(color)),
            Self::Ansi256 | Self::TrueColor => match nearest_indexed(color) {
                (_, error) if error > 0 && self == Self::TrueColor => TerminalColor::Rgb(color),
                // An exact index is used even in true colour, since it is shorter to send.
                (index, _) => TerminalColor::Indexed(index),
            },
        }
    }

    /// The background and the text's colour for a selected row, where a tint would not show.
    fn selection_colors(self) -> Option<(TerminalColor, TerminalColor)> {
        match self {
            Self::None => Some((TerminalColor::Reversed, TerminalColor::Default)),
            Self::Ansi16 => Some((TerminalColor::Basic(GREY), TerminalColor::Basic(BLACK))),
            Self::Ansi256 | Self::TrueColor => None,
        }
    }

    /// The colour for text, adjusted so that 16 colours do not make it match its background.
    pub fn text_color(self, foreground: Color, background: Color) -> TerminalColor {
        match (self.nearest(foreground), self.nearest(background)) {
            (TerminalColor::Basic(BLACK), TerminalColor::Basic(BLACK)) => {
                TerminalColor::Basic(BRIGHT)
            }
            (TerminalColor::Basic(foreground), TerminalColor::Basic(background))
                if foreground % BRIGHT == background % BRIGHT && background != BLACK =>
            {
                TerminalColor::Basic(BLACK)
            }
            (foreground, _) => foreground,
        }
    }
}

/// Matches by hue, since every terminal has its own shades of the 16 basic colours.
fn nearest_basic(Color { r, g, b, .. }: Color) -> u8 {
    let (high, low) = (r.max(g).max(b), r.min(g).min(b));
    let bit = |channel: u8| u8::from(channel - low > (high - low) / 2);
    match high {
        0..72 => BLACK,
        _ if high - low >= high / 3 => {
            bit(r) | bit(g) << 1 | bit(b) << 2 | if high > 220 { BRIGHT } else { 0 }
        }
        72..140 => BLACK | BRIGHT,
        140..220 => GREY,
        _ => GREY | BRIGHT,
    }
}

/// Returns an index into the colour cube or the greys, and its squared error.
fn nearest_indexed(color: Color) -> (u8, u32) {
    let channels = [color.r, color.g, color.b];
    let error = |near: [u8; 3]| {
        channels.iter().zip(near).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let level = |channel: u8| {
        (0..6).min_by_key(|&at| CUBE_LEVELS[usize::from(at)].abs_diff(channel)).unwrap_or(0)
    };
    let [r, g, b]: [u8; 3] = channels.map(level);
    let cube = (16 + 36 * r + 6 * g + b, error([r, g, b].map(|at| CUBE_LEVELS[usize::from(at)])));
    let mean = channels.map(u16::from).iter().sum::<u16>() / 3;
    let step = (mean.saturating_sub(3) / 10).min(23) as u8;
    let grey = (232 + step, error([8 + 10 * step; 3]));
    if grey.1 < cube.1 { grey } else { cube }
}
