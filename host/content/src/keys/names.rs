//! Keys, and what people call them.

use super::layouts::latin_on_same_key;
use nibbler_plugin_api::{Event, keys};

/// A `KEY_` constant, or a character in lower case.
pub type Key = u32;

const SPACE: (&str, Key) = ("Space", ' ' as Key);

/// What the keys marked 1 to 5 type on a French keyboard.
const AZERTY_DIGITS: [(char, char); 5] =
    [('&', '1'), ('é', '2'), ('"', '3'), ('\'', '4'), ('(', '5')];

pub fn typed_character(event: Event) -> Option<char> {
    char::from_u32(event.character).filter(|typed| !typed.is_control())
}

/// The key by the character that it types, not by its position, so that it matches its label in any layout.
pub(super) fn labelled_key(event: Event) -> Key {
    typed_character(event).map_or(event.key, key_that_types)
}

/// The Latin key in the same place, for a key that types a letter of another script. A front end
/// that knows the key's position gives it, and otherwise the standard layouts do.
pub(super) fn latin_key(event: Event) -> Option<Key> {
    let typed = char::from_u32(labelled_key(event))?;
    let key = char::from_u32(event.key)?;
    let is_other_script = ('\u{370}'..'\u{1E00}').contains(&typed) || typed > '\u{3000}';
    match key {
        'a'..='z' => Some(key),
        '!'..='~' if is_other_script => Some(key),
        _ => latin_on_same_key(typed),
    }
    .map(Key::from)
}

fn key_that_types(typed: char) -> Key {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    let digit = AZERTY_DIGITS.iter().find(|&&(alias, _)| alias == typed);
    digit.map_or(typed, |&(_, digit)| digit).into()
}

/// The keys whose names are words, without the function keys.
pub fn named_keys() -> Vec<&'static str> {
    keys::NAMED.iter().chain([&SPACE]).map(|&(name, _)| name).collect()
}

pub fn parse_key(name: &str) -> Option<Key> {
    let typed = name.parse().ok().filter(|typed: &char| !typed.is_control());
    let space = name.eq_ignore_ascii_case(SPACE.0).then_some(SPACE.1);
    typed.map(key_that_types).or(space).or(keys::named(name))
}

/// Returns `None` for a key that has no name in the settings file.
pub fn key_name(key: Key) -> Option<String> {
    let typed = char::from_u32(key).filter(|typed| !typed.is_control());
    let capital = |typed: char| typed.to_ascii_uppercase().to_string();
    (key == SPACE.1).then(|| SPACE.0.into()).or(keys::name_of(key)).or(typed.map(capital))
}
