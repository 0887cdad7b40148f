//! The keys that the game comes with.

use super::{Action, Key, key_named, name_of};
use nibbler_engine::{Cheat, Direction, Side};
use nibbler_plugin_api::abi::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Preset {
    #[default]
    Qwerty,
    Azerty,
    Vi,
}

/// No binding can take these, so that there is always a way out.
pub(super) const FIXED: [(Key, Action); 5] = [
    (KEY_F1, Action::Switch(0)),
    (KEY_F1 + 1, Action::Switch(1)),
    (KEY_F1 + 2, Action::Switch(2)),
    (KEY_ESCAPE, Action::Quit),
    (KEY_ENTER, Action::Confirm),
];

pub(super) const CHEATS: [(char, Cheat); 7] = [
    ('m', Cheat::MoveFood),
    ('a', Cheat::MoveFood),
    ('g', Cheat::Grow),
    ('w', Cheat::PlaceSpecial),
    ('l', Cheat::PlaceWinning),
    ('8', Cheat::Crash),
    ('v', Cheat::Win),
];

/// Each action with its name in the settings file, and its keys in every preset.
const COMMON: [(Action, &str, &str); 13] = [
    (Action::Turn(Side::Left), "turn-left", ","),
    (Action::Turn(Side::Right), "turn-right", "."),
    (Action::Pause, "pause", "p"),
    (Action::Restart, "restart", "r"),
    (Action::Proceed, "autopilot", "Space"),
    (Action::Menu, "menu", "Tab"),
    (Action::Quit, "quit", ""),
    (Action::Faster, "faster", "+ ="),
    (Action::Slower, "slower", "-"),
    (Action::Switch(0), "slot1", "1"),
    (Action::Switch(1), "slot2", "2"),
    (Action::Switch(2), "slot3", "3"),
    (Action::NextSound, "next-sound", "F4"),
];

/// In the order in which people read out W, A, S and D.
pub(super) const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Up, "up"),
    (Direction::Left, "left"),
    (Direction::Down, "down"),
    (Direction::Right, "right"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub action: Action,
    /// Its place under `keys` in the settings file, such as `player1.up`.
    pub name: String,
    pub keys: Vec<Key>,
}

impl Binding {
    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().filter_map(|&key| name_of(key)).collect()
    }
}

impl Preset {
    pub(super) fn bindings(self) -> Vec<Binding> {
        let binding = |action, name, keys: &str| Binding {
            action,
            name,
            keys: keys.split(' ').filter_map(key_named).collect(),
        };
        let mut bindings = Vec::new();
        for (player, set) in self.steering().into_iter().enumerate() {
            for ((direction, name), keys) in DIRECTIONS.into_iter().zip(set) {
                let name = format!("player{}.{name}", player + 1);
                bindings.push(binding(Action::Steer { player, direction }, name, keys));
            }
        }
        bindings.extend(COMMON.map(|(action, name, keys)| {
            // The full stop needs Shift there.
            binding(
                action,
                name.into(),
                if self == Self::Azerty && keys == "." { "; ." } else { keys },
            )
        }));
        bindings
    }

    fn steering(self) -> [[&'static str; 4]; 4] {
        let (arrows, wasd) = (["Up", "Left", "Down", "Right"], ["w", "a", "s", "d"]);
        let (ijkl, tfgh) = (["i", "j", "k", "l"], ["t", "f", "g", "h"]);
        match self {
            Self::Qwerty => [arrows, wasd, ijkl, tfgh],
            Self::Azerty => [arrows, ["z", "q", "s", "d"], ijkl, tfgh],
            Self::Vi => [
                ["k Up", "h Left", "j Down", "l Right"],
                wasd,
                ["g", "v", "b", "n"],
                ["Home", "Delete", "End", "PageDown"],
            ],
        }
    }
}
