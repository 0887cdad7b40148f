//! What a key means on each kind of screen.

use super::action::Action;
use crate::state::AppState;
use nibbler_content::keys::{Bindings, Control, Key, numbered_slot};
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::{KEY_BACKSPACE, KEY_DELETE, KEY_END, KEY_F1, KEY_HOME};

/// A player who has bound this key keeps that binding.
const FULL_SCREEN_KEY: Key = KEY_F1 + 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Keymap {
    /// The player's bindings.
    Game,
    /// These characters give answers, and other keys have their bindings.
    Answers(&'static [char]),
    /// The screen waits for any key, so the keys of the menu and the sound mean nothing more.
    AnyKey,
    Menu,
    Replay,
    Editor,
    /// Keys are typed, and only F1 to F3 keep their meaning.
    Text,
    /// Like `Text`, and the buttons of a gamepad have no meaning either.
    AnyButton,
}

impl Keymap {
    pub(super) fn action(self, key: Key, typed: Option<char>, state: &AppState) -> Action {
        let (bindings, session) = (state.bindings(), &state.session);
        let people = session.local_seats().len().max(1);
        let control = bindings.control(key, session.options().mode, people);
        let unbound = match numbered_slot(key) {
            _ if key == FULL_SCREEN_KEY => Action::FullScreen,
            Some(slot) if slot < state.settings.slots.len() => Action::Switch(slot),
            _ => Action::Unbound,
        };
        let bound = control.map_or(unbound, Action::from);
        match (self, bound) {
            (Self::Answers(answers), _) => {
                answers.iter().position(|&it| Key::from(it) == key).map_or(bound, Action::Choose)
            }
            (Self::Text | Self::AnyButton, Action::Switch(_)) if Bindings::is_fixed(key) => bound,
            (Self::Text | Self::AnyButton, _) => Action::Type(key, typed),
            (Self::AnyKey, Action::NextSound | Action::FullScreen | Action::Menu) => {
                Action::Unbound
            }
            (Self::Game | Self::AnyKey, _) => bound,
            (_, Action::Switch(_) | Action::NextSound | Action::FullScreen | Action::Restart) => {
                bound
            }
            (Self::Menu, Action::Unbound) if key == KEY_DELETE => Action::Delete,
            (Self::Editor, _) if matches!(key, KEY_DELETE | KEY_BACKSPACE) => Action::Delete,
            (Self::Editor, Action::Menu) => Action::FOCUS,
            (Self::Menu | Self::Editor, Action::Back | Action::Menu | Action::Proceed) => bound,
            (Self::Menu | Self::Editor, _) => match bindings.cursor_direction(key) {
                Some(direction) => Action::Move(direction),
                None => shortcut(key).unwrap_or(bound),
            },
            (Self::Replay, _) => replay_action(key, bound, bindings),
        }
    }

    /// Whether holding this key presses it again and again.
    pub(super) fn repeats(self, key: Key, bindings: &Bindings) -> bool {
        let moves = bindings.cursor_direction(key).is_some();
        match self {
            Self::Game | Self::Answers(_) | Self::AnyKey | Self::AnyButton => false,
            Self::Menu | Self::Editor => moves,
            Self::Replay => moves || matches!(bindings.solo_control(key), Some(Control::Turn(_))),
            Self::Text => key == KEY_BACKSPACE,
        }
    }
}

/// The keys that turn a lone snake step back and forth, in a replay of any mode.
fn replay_action(key: Key, bound: Action, bindings: &Bindings) -> Action {
    use Action::*;
    match (bound, bindings.cursor_direction(key), bindings.solo_control(key)) {
        (Back | Menu | Pause | Proceed | Confirm, ..) => bound,
        (Faster, ..) | (_, Some(Direction::Up), _) => Faster,
        (Slower, ..) | (_, Some(Direction::Down), _) => Slower,
        (_, Some(direction), _) => Move(direction),
        (.., Some(Control::Turn(side))) => Turn(side),
        _ if key == KEY_HOME => MoveToStart,
        _ if key == KEY_END => MoveToEnd,
        _ => shortcut(key).unwrap_or(Unbound),
    }
}

fn shortcut(key: Key) -> Option<Action> {
    char::from_u32(key).filter(char::is_ascii_lowercase).map(Action::Shortcut)
}
