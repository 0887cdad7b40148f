//! What the title screen offers, and where each entry stands.

use crate::picture::SIZE;
use crate::state::AppState;
use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_plugin_api::Rect;

pub const CONTINUE_ROW: f32 = 6.0;
const CARDS_ROW: f32 = 8.0;
const BUTTONS_ROW: f32 = 14.0;
/// A card has a picture of four by four squares, and a row for its name.
const WIDTH: f32 = 4.0;
const PITCH: f32 = WIDTH + 1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Continue,
    Mode(Mode),
    Daily,
    Button(Button),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Levels,
    Options,
    Host,
    Join,
    Scores,
    Settings,
    Quit,
}

const BUTTONS: [(Button, &str); 7] = [
    (Button::Levels, "Levels"),
    (Button::Options, "Options"),
    (Button::Host, "Host"),
    (Button::Join, "Join"),
    (Button::Scores, "Scores"),
    (Button::Settings, "Settings"),
    (Button::Quit, "Quit"),
];

// One more mode needs a second row of cards.
const _: () = assert!(Mode::ALL.len() < BUTTONS.len());

pub fn rows(state: &AppState) -> Vec<Vec<Entry>> {
    let cards = Mode::ALL.iter().copied().map(Entry::Mode).chain([Entry::Daily]).collect();
    let buttons = BUTTONS.map(|(button, _)| Entry::Button(button)).into();
    if state.catalogues.saved_games.is_empty() {
        vec![cards, buttons]
    } else {
        vec![vec![Entry::Continue], cards, buttons]
    }
}

impl Entry {
    pub fn id(self) -> String {
        match self {
            Self::Mode(mode) => mode.name().into(),
            _ => self.name().to_lowercase(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Mode(mode) => mode.info().title,
            Self::Daily => "Daily",
            Self::Button(button) => BUTTONS[button as usize].1,
        }
    }

    /// Continue has a row to itself.
    pub fn column(self) -> Option<usize> {
        match self {
            Self::Continue => None,
            Self::Mode(mode) => Some(mode as usize),
            Self::Daily => Some(Mode::ALL.len()),
            Self::Button(button) => Some(button as usize),
        }
    }

    pub fn rect(self) -> Rect {
        let margin = (SIZE.width - BUTTONS.len() as f32 * PITCH + 1.0) / 2.0;
        let left = margin + self.column().unwrap_or(0) as f32 * PITCH;
        match self {
            Self::Continue => Rect::new(SIZE.width / 2.0 - WIDTH, CONTINUE_ROW, 2.0 * WIDTH, 1.0),
            Self::Mode(_) | Self::Daily => Rect::new(left, CARDS_ROW, WIDTH, WIDTH + 1.0),
            Self::Button(_) => Rect::new(left, BUTTONS_ROW, WIDTH, 1.0),
        }
    }
}
