//! The screens that suit a session as it stands.

use super::end::End;
use super::lobby::Lobby;
use super::paused::Paused;
use super::play::Play;
use super::questions::Question;
use super::replay::ReplayScreen;
use crate::screen::Screen;
use crate::stack::ScreenStack;
use nibbler_session::{GameSource, Session};

/// What the player sees first of a game.
#[derive(Clone, Copy)]
pub enum Opening {
    Game,
    Questions,
    Paused,
}

impl From<&GameSource> for Opening {
    fn from(source: &GameSource) -> Self {
        match source {
            GameSource::New(options, None) if options.mode.info().asks_speed_and_wrap => {
                Self::Questions
            }
            GameSource::Saved(saved) if !saved.playthrough.game().status().is_over() => {
                Self::Paused
            }
            _ => Self::Game,
        }
    }
}

pub fn initial_stack(opening: Opening, session: &Session) -> ScreenStack {
    let mut stack = ScreenStack::new(base_screen(session));
    match opening {
        Opening::Game => {}
        Opening::Questions => stack.push(Box::new(Question::Speed)),
        Opening::Paused => stack.push(Box::new(Paused)),
    }
    stack
}

/// The screen at the bottom of the stack.
pub fn base_screen(session: &Session) -> Box<dyn Screen> {
    let is_over = session.playthrough().game().status().is_over();
    match (session.playback(), session.network()) {
        (Some(_), _) if is_over => Box::new(ReplayScreen::Ended),
        (Some(_), _) => Box::new(ReplayScreen::Playing),
        _ if is_over => Box::new(End),
        (_, Some(network)) if network.roster.is_lobby => Box::new(Lobby),
        _ => Box::new(Play),
    }
}
