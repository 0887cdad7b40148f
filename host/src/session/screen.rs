//! The screens, and what the trace calls them.

use super::menu::Menu;
use nibbler_engine::{AnyGame, Status};
use std::time::Duration;

pub enum Screen {
    ChooseSpeed,
    ChooseWrap {
        speed: usize,
    },
    Play,
    Paused,
    Crash {
        since: Duration,
    },
    /// Game over, victory, or the end of a round.
    End,
    Menu {
        menu: Box<Menu>,
        behind: Box<Screen>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
    Won,
    Menu,
    ChooseSpeed,
    ChooseWrap,
    Crash,
}

impl Screen {
    /// For a game that is joined as it stands.
    pub(super) fn of(game: &AnyGame) -> Self {
        if game.status().is_over() { Self::End } else { Self::Play }
    }

    pub(super) fn phase(&self, status: Status) -> Phase {
        match self {
            Self::ChooseSpeed => Phase::ChooseSpeed,
            Self::ChooseWrap { .. } => Phase::ChooseWrap,
            Self::Play if status == Status::Ready => Phase::Ready,
            Self::Play => Phase::Playing,
            Self::Paused => Phase::Paused,
            Self::Crash { .. } => Phase::Crash,
            Self::End if status == Status::Won => Phase::Won,
            Self::End => Phase::Over,
            Self::Menu { .. } => Phase::Menu,
        }
    }
}
