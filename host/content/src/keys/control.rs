//! What a key can be bound to.

use super::names::{Key, key_name};
use nibbler_engine::{Cheat, Direction, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Switches to the front end in this slot, counted from 0.
    Switch(usize),
    NextSound,
    /// Leaves the screen on top. If that screen shows the game, this leaves the game.
    Back,
    Pause,
    Restart,
    /// Toggles the autopilot in play, and goes on from any other screen.
    Proceed,
    Confirm,
    Menu,
    Steer {
        player: usize,
        direction: Direction,
    },
    Turn(Side),
    Cheat(Cheat),
    Faster,
    Slower,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub control: Control,
    /// The binding's name under `keys` in the settings file, such as `player1.up`.
    pub name: String,
    pub keys: Vec<Key>,
}

impl Binding {
    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().filter_map(|&key| key_name(key)).collect()
    }
}
