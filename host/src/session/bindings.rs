//! What each key means, as tables.

use crate::mode::Mode;
use nibbler_engine::{Cheat, Direction, Side};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

/// A `KEY_` constant, or a character in lower case.
pub type Key = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Switch(usize),
    NextSound,
    Escape,
    Pause,
    Restart,
    /// Space: what it does depends on the screen.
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

const EVERYWHERE: [(Key, Action); 16] = [
    ('1' as Key, Action::Switch(0)),
    ('2' as Key, Action::Switch(1)),
    ('3' as Key, Action::Switch(2)),
    (KEY_F1, Action::Switch(0)),
    (KEY_F1 + 1, Action::Switch(1)),
    (KEY_F1 + 2, Action::Switch(2)),
    (KEY_F1 + 3, Action::NextSound),
    (KEY_ESCAPE, Action::Escape),
    ('p' as Key, Action::Pause),
    ('r' as Key, Action::Restart),
    (' ' as Key, Action::Proceed),
    (KEY_ENTER, Action::Confirm),
    (KEY_TAB, Action::Menu),
    ('+' as Key, Action::Faster),
    ('=' as Key, Action::Faster),
    ('-' as Key, Action::Slower),
];

/// Each player's keys for right, down, left and up.
const STEERING: [(&str, [Key; 4]); 4] = [
    ("Arrows", [KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP]),
    ("WASD", ['d' as Key, 's' as Key, 'a' as Key, 'w' as Key]),
    ("IJKL", ['l' as Key, 'k' as Key, 'j' as Key, 'i' as Key]),
    ("TFGH", ['h' as Key, 'g' as Key, 'f' as Key, 't' as Key]),
];

const TURNS: [(Key, Action); 2] =
    [(',' as Key, Action::Turn(Side::Left)), ('.' as Key, Action::Turn(Side::Right))];

const CHEATS: [(Key, Action); 7] = [
    ('m' as Key, Action::Cheat(Cheat::MoveFood)),
    ('a' as Key, Action::Cheat(Cheat::MoveFood)),
    ('g' as Key, Action::Cheat(Cheat::Grow)),
    ('w' as Key, Action::Cheat(Cheat::PlaceSpecial)),
    ('l' as Key, Action::Cheat(Cheat::PlaceWinning)),
    ('8' as Key, Action::Cheat(Cheat::Crash)),
    ('v' as Key, Action::Cheat(Cheat::Win)),
];

/// What the keys marked 1 to 5 type on a French keyboard.
const AZERTY_DIGITS: [(char, char); 5] =
    [('&', '1'), ('é', '2'), ('"', '3'), ('\'', '4'), ('(', '5')];

pub fn steering_name(player: usize) -> &'static str {
    STEERING[player % STEERING.len()].0
}

/// The character counts rather than the key, so that the labels of any layout hold.
pub fn key_of(event: Event) -> Key {
    let Some(typed) = char::from_u32(event.character).filter(|typed| !typed.is_control()) else {
        return event.key;
    };
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    AZERTY_DIGITS
        .iter()
        .find(|&&(alias, _)| alias == typed)
        .map_or(typed, |&(_, digit)| digit)
        .into()
}

pub fn action(key: Key, mode: Mode, people: usize) -> Option<Action> {
    let look_up = |table: &[(Key, Action)]| {
        table.iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
    };
    // Someone who is alone has the arrows and WASD, except where those letters are cheats.
    let sets = if people == 1 && mode != Mode::Themed { 2 } else { people };
    let steer = STEERING.iter().take(sets).enumerate().find_map(|(set, (_, keys))| {
        let direction = Direction::ALL[keys.iter().position(|&bound| bound == key)?];
        Some(Action::Steer { player: if people == 1 { 0 } else { set }, direction })
    });
    look_up(&EVERYWHERE)
        .or(steer)
        .or(look_up(&TURNS).filter(|_| people == 1 && mode != Mode::Zombies))
        .or(look_up(&CHEATS).filter(|_| mode == Mode::Themed))
}

/// In the menu, the arrows and WASD move the cursor in every mode.
pub fn menu_direction(key: Key) -> Option<Direction> {
    match action(key, Mode::Classic, 1)? {
        Action::Steer { direction, .. } => Some(direction),
        _ => None,
    }
}
