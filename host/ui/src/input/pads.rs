//! Gives each gamepad that is used a player, and says what its buttons mean.

use super::action::{Action, PadChange};
use super::context::Context;
use super::keymap::Keymap;
use nibbler_engine::{Direction, MAX_SEATS};
use nibbler_plugin_api::abi::KEY_ESCAPE;
use nibbler_plugin_api::extensions::gamepad::*;
use std::time::Duration;

/// A held direction moves a cursor again after the delay, and then at each interval.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);
/// Further pads are ignored, so that a plugin cannot make the list grow for ever.
const MAX_PADS: usize = 64;

#[derive(Default)]
pub struct Pads {
    /// The plugin's number for each device. Some devices only claim to be pads, so a device gets a
    /// player only once it is used.
    connected: Vec<u32>,
    /// The plugin's number for each player's pad. A pad keeps its player while others come and go.
    players: [Option<u32>; MAX_SEATS],
    /// Each pad and button that steers a ship, and the action for when it comes up.
    held: Vec<((u32, u32), Action)>,
    /// The pad and button that is held in a menu, its action, and when that is next due.
    repeating: Option<((u32, u32), Action, Duration)>,
}

impl Pads {
    pub fn translate(&mut self, event: PadEvent, context: Context) -> Vec<Action> {
        let PadEvent { kind, pad, button } = event;
        match kind {
            PAD_CONNECTED => self.connect(pad),
            PAD_DISCONNECTED => self.disconnect(pad),
            PAD_PRESS => [self.seat(pad, context), self.press(pad, button, context)].concat(),
            PAD_RELEASE => self.release(|held| held == (pad, button)),
            _ => Vec::new(),
        }
    }

    pub fn is_any_connected(&self) -> bool {
        !self.connected.is_empty()
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeating.map(|(.., due)| due)
    }

    pub fn repeat(&mut self, context: Context) -> Vec<Action> {
        self.repeating
            .take_if(|_| !matches!(context.keymap, Keymap::Menu | Keymap::Replay | Keymap::Editor));
        match &mut self.repeating {
            Some((_, action, due)) if *due <= context.now() => {
                *due = context.now() + REPEAT_INTERVAL;
                vec![*action]
            }
            _ => Vec::new(),
        }
    }

    pub fn release_all(&mut self) -> Vec<Action> {
        self.release(|_| true)
    }

    pub fn disconnect_all(&mut self) -> Vec<Action> {
        self.connected.clone().into_iter().flat_map(|pad| self.disconnect(pad)).collect()
    }

    fn index_of(&self, pad: Option<u32>) -> Option<usize> {
        self.players.iter().position(|&it| it == pad)
    }

    fn connect(&mut self, pad: u32) -> Vec<Action> {
        if self.connected.contains(&pad) || self.connected.len() == MAX_PADS {
            return Vec::new();
        }
        self.connected.push(pad);
        vec![Action::PadChanged(PadChange::Connected { pad: self.connected.len() - 1 })]
    }

    fn seat(&mut self, pad: u32, context: Context) -> Vec<Action> {
        let mut actions = self.connect(pad);
        if let (None, Some(player)) = (self.index_of(Some(pad)), self.index_of(None)) {
            self.players[player] = Some(pad);
            if context.state.session.local_seats().len() > 1 {
                actions.push(Action::PadChanged(PadChange::Seated { player }));
            }
        }
        actions
    }

    fn disconnect(&mut self, pad: u32) -> Vec<Action> {
        self.connected.retain(|&other| other != pad);
        let Some(player) = self.index_of(Some(pad)) else { return Vec::new() };
        self.players[player] = None;
        let notice = Action::PadChanged(PadChange::Unplugged { player });
        [self.release(|(held, _)| held == pad), vec![Action::AutoPause, notice]].concat()
    }

    fn press(&mut self, pad: u32, button: u32, context: Context) -> Vec<Action> {
        let Some(index) = self.index_of(Some(pad)) else { return Vec::new() };
        // A lone player may pick up any pad.
        let player = if context.state.session.local_seats().len() > 1 { index } else { 0 };
        let action = match context.keymap {
            Keymap::AnyButton => Some(Action::PadButton(button)),
            _ => {
                let usual = context.state.settings.pad.usual_button(button);
                usual.and_then(|button| meaning(button, player, context))
            }
        };
        self.repeating = None;
        match action {
            Some(Action::Steer { player, direction }) if context.steers_ships() => {
                self.held.retain(|&(held, _)| held != (pad, button));
                self.held.push(((pad, button), Action::Release { player, direction }));
            }
            Some(action @ Action::Move(_))
                if context.state.session.clock().pace().repeats_input =>
            {
                self.repeating = Some(((pad, button), action, context.now() + REPEAT_DELAY));
            }
            _ => {}
        }
        Vec::from_iter(action)
    }

    fn release(&mut self, is_up: impl Fn((u32, u32)) -> bool) -> Vec<Action> {
        self.repeating.take_if(|(held, ..)| is_up(*held));
        self.held.extract_if(.., |(held, _)| is_up(*held)).map(|(_, action)| action).collect()
    }
}

/// No button quits or starts again, as one is easily pressed by accident. The menu does both.
fn meaning(button: u32, player: usize, context: Context) -> Option<Action> {
    use Action::*;
    let flies = context.is_in_play() && context.steers_ships();
    let keymap = context.keymap;
    if let Some(direction) = direction(button) {
        return match (keymap, direction) {
            (Keymap::Game | Keymap::AnyKey, _) => Some(Steer { player, direction }),
            (Keymap::Answers(_), _) => Some(MoveHighlight(direction.step().0 + direction.step().1)),
            (Keymap::Replay, Direction::Up) => Some(Faster),
            (Keymap::Replay, Direction::Down) => Some(Slower),
            (Keymap::Menu | Keymap::Replay | Keymap::Editor, _) => Some(Move(direction)),
            (Keymap::Text | Keymap::AnyButton, _) => None,
        };
    }
    Some(match (button, keymap) {
        (_, Keymap::AnyKey) => Unbound,
        (PAD_BUTTON_SOUTH, _) if flies => Steer { player, direction: Direction::Up },
        (PAD_BUTTON_EAST | PAD_BUTTON_WEST, _) if flies => {
            Steer { player, direction: Direction::Down }
        }
        (PAD_BUTTON_EAST, Keymap::Text) => Type(KEY_ESCAPE, None),
        (PAD_BUTTON_EAST, Keymap::Menu | Keymap::Editor) => Cancel,
        (PAD_BUTTON_WEST, Keymap::Menu | Keymap::Editor) => Delete,
        (PAD_BUTTON_NORTH, Keymap::Menu | Keymap::Replay) => Action::SHARE,
        (PAD_BUTTON_NORTH | PAD_BUTTON_SELECT, Keymap::Editor) => Action::FOCUS,
        (PAD_BUTTON_START, Keymap::Editor) => Shortcut('p'),
        (PAD_BUTTON_EAST | PAD_BUTTON_SELECT, _) => Menu,
        (PAD_BUTTON_START, _) if context.is_running => Pause,
        (PAD_BUTTON_SOUTH | PAD_BUTTON_START, _) => Accept,
        (PAD_BUTTON_NORTH, Keymap::Game) if player == 0 && !context.has_ended => Proceed,
        (PAD_BUTTON_LEFT_SHOULDER, _) => Slower,
        (PAD_BUTTON_RIGHT_SHOULDER, _) => Faster,
        _ => return None,
    })
}

fn direction(button: u32) -> Option<Direction> {
    match button {
        PAD_BUTTON_UP => Some(Direction::Up),
        PAD_BUTTON_DOWN => Some(Direction::Down),
        PAD_BUTTON_LEFT => Some(Direction::Left),
        PAD_BUTTON_RIGHT => Some(Direction::Right),
        _ => None,
    }
}
