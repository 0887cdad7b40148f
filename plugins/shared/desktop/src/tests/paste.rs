use crate::keyboard::Keyboard;
use crate::paste::{KEY_INSERT, to_events};
use nibbler_plugin_api::abi::*;

const V: u32 = 'v' as u32;

#[test]
fn only_the_shortcuts_ask_for_a_paste() {
    for (key, modifiers, is_paste) in [
        (V, MODIFIER_CONTROL, true),
        (V, MODIFIER_CONTROL | MODIFIER_SHIFT, true),
        (KEY_INSERT, MODIFIER_SHIFT, true),
        (V, MODIFIER_SHIFT, false),
        (V, MODIFIER_CONTROL | MODIFIER_ALT, false),
        (KEY_INSERT, 0, false),
    ] {
        let mut keyboard = Keyboard::default();
        keyboard.press(Some(1), Some(key), None, modifiers);
        assert_eq!(keyboard.take_paste_request(), is_paste, "{key} with {modifiers}");
    }
}

#[test]
fn a_held_shortcut_pastes_once_and_insert_is_never_reported() {
    let mut keyboard = Keyboard::default();
    for is_first in [true, false] {
        keyboard.press(Some(1), Some(KEY_INSERT), None, MODIFIER_SHIFT);
        assert_eq!(keyboard.take_paste_request(), is_first);
    }
    keyboard.release(1);
    assert_eq!(keyboard.drain_events().count(), 0);
}

#[test]
fn a_paste_has_at_most_4000_characters_and_no_controls() {
    let pasted = |text: &str| -> String {
        let events = to_events(text).inspect(|event| assert_eq!(event.kind, EVENT_PASTE));
        events.filter_map(|event| char::from_u32(event.character)).collect()
    };
    assert_eq!(pasted("Ж\t蛇\r\n\u{1B}\u{9B} a"), "Ж蛇 a");
    assert_eq!(pasted(&"é\n".repeat(5000)), "é".repeat(4000));
}
