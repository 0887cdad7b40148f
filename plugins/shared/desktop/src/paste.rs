//! What a paste is on every window system: its keys, its limits and its events.

use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

/// The ABI has no Insert key, so this key is never reported to the host.
pub const KEY_INSERT: u32 = u32::MAX;

const MAX_CHARACTERS: usize = 4000;
/// How much of the clipboard is read, in bytes or UTF-16 units.
#[cfg(not(target_os = "macos"))]
pub const MAX_LENGTH: usize = 4 * MAX_CHARACTERS;
/// A later answer from the clipboard's owner is dropped, since the player has moved on by then.
#[cfg(target_os = "linux")]
pub const MAX_DELAY: std::time::Duration = std::time::Duration::from_secs(3);

/// Ctrl-V, with or without Shift, or Shift-Insert.
pub fn is_shortcut(key: u32, modifiers: u32) -> bool {
    key == u32::from('v') && modifiers & !MODIFIER_SHIFT == MODIFIER_CONTROL
        || key == KEY_INSERT && modifiers == MODIFIER_SHIFT
}

pub fn to_events(text: &str) -> impl Iterator<Item = Event> {
    let characters = text.chars().filter(|character| !character.is_control()).take(MAX_CHARACTERS);
    characters.map(|character| Event { character: character.into(), ..Event::new(EVENT_PASTE) })
}
