//! Keys, and what people call them.

use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

/// A `KEY_` constant, or a character in lower case.
pub type Key = u32;

pub const NAMED_KEYS: [(&str, Key); 14] = [
    ("Up", KEY_UP),
    ("Down", KEY_DOWN),
    ("Left", KEY_LEFT),
    ("Right", KEY_RIGHT),
    ("Space", ' ' as Key),
    ("Enter", KEY_ENTER),
    ("Tab", KEY_TAB),
    ("Esc", KEY_ESCAPE),
    ("Backspace", KEY_BACKSPACE),
    ("Delete", KEY_DELETE),
    ("Home", KEY_HOME),
    ("End", KEY_END),
    ("PageUp", KEY_PAGE_UP),
    ("PageDown", KEY_PAGE_DOWN),
];
const FUNCTION_KEYS: u32 = 12;

/// What the keys marked 1 to 5 type on a French keyboard.
const AZERTY_DIGITS: [(char, char); 5] =
    [('&', '1'), ('é', '2'), ('"', '3'), ('\'', '4'), ('(', '5')];

pub fn character_of(event: Event) -> Option<char> {
    char::from_u32(event.character).filter(|typed| !typed.is_control())
}

/// The character counts rather than the key, so that the labels of any layout hold.
pub fn key_of(event: Event) -> Key {
    character_of(event).map_or(event.key, key_that_types)
}

fn key_that_types(typed: char) -> Key {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    AZERTY_DIGITS
        .iter()
        .find(|&&(alias, _)| alias == typed)
        .map_or(typed, |&(_, digit)| digit)
        .into()
}

pub fn key_named(name: &str) -> Option<Key> {
    let typed = name.parse().ok().filter(|typed: &char| !typed.is_control());
    let function = name.strip_prefix(['F', 'f']).and_then(|number| number.parse::<u32>().ok());
    let named = NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    (typed.map(key_that_types))
        .or(function.filter(|it| (1..=FUNCTION_KEYS).contains(it)).map(|it| KEY_F1 + it - 1))
        .or(named.map(|&(_, key)| key))
}

/// `None` for a key that could not be read back from its name.
pub fn name_of(key: Key) -> Option<String> {
    let named = NAMED_KEYS.iter().find(|&&(_, known)| known == key).map(|&(name, _)| name.into());
    let function = key.checked_sub(KEY_F1).filter(|&index| index < FUNCTION_KEYS);
    let typed = char::from_u32(key).filter(|typed| !typed.is_control());
    let capital = |typed: char| typed.to_ascii_uppercase().to_string();
    named.or(function.map(|index| format!("F{}", index + 1))).or(typed.map(capital))
}
