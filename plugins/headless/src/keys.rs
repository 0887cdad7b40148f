//! The names of keys in a line of input.

use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

const NAMES: [(&str, u32); 13] = [
    ("Up", KEY_UP),
    ("Down", KEY_DOWN),
    ("Left", KEY_LEFT),
    ("Right", KEY_RIGHT),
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

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "{0:?} in standard input is not a key: use one character or Up, Down, Left, Right, Space, \
     Enter, Tab, Esc, Backspace, Delete, Home, End, PageUp, PageDown or F1 to F12, \
     with + before it to press or - to release"
)]
pub struct UnknownKey(String);

pub fn parse(line: &str) -> Result<Vec<Event>, UnknownKey> {
    let mut events = Vec::new();
    for word in line.trim_start_matches('\u{FEFF}').split_whitespace() {
        let (name, kinds): (_, &[_]) = match word.split_at_checked(1) {
            Some(("+", name)) if !name.is_empty() => (name, &[EVENT_KEY_DOWN]),
            Some(("-", name)) if !name.is_empty() => (name, &[EVENT_KEY_UP]),
            _ => (word, &[EVENT_KEY_DOWN, EVENT_KEY_UP]),
        };
        let event = key(name).ok_or_else(|| UnknownKey(word.chars().take(40).collect()))?;
        events.extend(kinds.iter().map(|&kind| Event { kind, ..event }));
    }
    Ok(events)
}

fn key(name: &str) -> Option<Event> {
    let character = if name.eq_ignore_ascii_case("Space") { Ok(' ') } else { name.parse() };
    if let Ok(character) = character {
        return Some(Event::typed(0, character));
    }
    let function = name.strip_prefix(['F', 'f']).and_then(|number| number.parse::<u32>().ok());
    let function = function.filter(|number| (1..=12).contains(number)).map(|it| KEY_F1 + it - 1);
    let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    function.or(named.map(|&(_, key)| key)).map(|key| Event::key(0, key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_presses_and_releases() {
        let (down, up) = (EVENT_KEY_DOWN, EVENT_KEY_UP);
        let expected = [
            Event::key(down, KEY_LEFT),
            Event::key(up, KEY_F1 + 11),
            Event::typed(down, '+'),
            Event::typed(up, '+'),
            Event::typed(down, 'É'),
        ];
        assert_eq!(parse("\u{FEFF}+Left  -F12\t+ +É\r").unwrap(), expected);
    }

    #[test]
    fn an_unknown_name_is_an_error() {
        for word in ["Upp", "F13", "F0", "+-Up"] {
            assert_eq!(parse(&format!("Up {word}")), Err(UnknownKey(word.into())));
        }
    }
}
