//! What the title screen offers.

use crate::state::AppState;
use crate::widgets::tiles::{Shape, Tiles};
use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_content::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Continue,
    Challenges,
    Calendar,
    Mode(Mode),
    Daily,
    Button(Button),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Levels,
    Edit,
    Setup,
    Host,
    Join,
    Scores,
    Settings,
    Quit,
}

const BUTTONS: [(Button, &str); 8] = [
    (Button::Levels, "levels"),
    (Button::Edit, "editor"),
    (Button::Setup, "setup"),
    (Button::Host, "host"),
    (Button::Join, "join"),
    (Button::Scores, "scores"),
    (Button::Settings, "settings"),
    (Button::Quit, "quit"),
];

/// What there is to go on with, then the cards, and then the buttons.
pub fn tiles(state: &AppState) -> Tiles<Entry> {
    let saved = state.catalogues.saved_games.first().map(|_| Entry::Continue);
    let top = saved.into_iter().chain([Entry::Challenges, Entry::Calendar]).collect();
    let cards = Mode::ALL.iter().copied().map(Entry::Mode).chain([Entry::Daily]).collect();
    let is_offered = |button: &Button| {
        !state.is_web_page || !matches!(button, Button::Host | Button::Join | Button::Quit)
    };
    let buttons =
        BUTTONS.into_iter().map(|it| it.0).filter(is_offered).map(Entry::Button).collect();
    let groups = vec![(Shape::WideButton, top), (Shape::Card, cards), (Shape::Button, buttons)];
    Tiles { groups, room: state.room, has_logo: true }
}

impl Entry {
    pub fn id(self) -> &'static str {
        match self {
            Self::Continue => "continue",
            Self::Challenges => "challenges",
            Self::Calendar => "calendar",
            Self::Mode(mode) => mode.name(),
            Self::Daily => "daily",
            Self::Button(button) => BUTTONS[button as usize].1,
        }
    }

    pub fn name(self, state: &AppState) -> String {
        match self {
            Self::Mode(mode) => mode.title(&state.language),
            _ => t!(state, format!("card-{}", self.id())),
        }
    }
}
