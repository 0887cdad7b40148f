use crate::inbox::Inbox;
use crate::keyboard::{Keyboard, Scancode};
use crate::layout::{Layouts, latin_label};
use nibbler_plugin_api::abi::*;

const Q: Scancode = 16;
const W: Scancode = 17;
const UP: Scancode = 103;

fn events(mut keyboard: Keyboard) -> Vec<(u32, u32)> {
    keyboard.drain_events().map(|event| (event.kind, event.key)).collect()
}

fn kinds(keyboard: Keyboard) -> Vec<u32> {
    events(keyboard).into_iter().map(|(kind, _)| kind).collect()
}

#[test]
fn a_held_key_is_one_press_and_one_release() {
    let mut keyboard = Keyboard::default();
    for _ in 0..3 {
        keyboard.press(Some(UP), Some(KEY_UP), None, 0);
    }
    for _ in 0..2 {
        keyboard.release(UP);
    }
    assert_eq!(kinds(keyboard), [EVENT_KEY_DOWN, EVENT_KEY_REPEAT, EVENT_KEY_REPEAT, EVENT_KEY_UP]);
}

#[test]
fn only_a_focus_that_was_gained_is_lost_and_that_releases_the_keys() {
    let mut keyboard = Keyboard::default();
    keyboard.set_focused(false);
    keyboard.set_focused(true);
    keyboard.press(Some(UP), Some(KEY_UP), None, 0);
    keyboard.set_focused(false);
    assert_eq!(
        kinds(keyboard),
        [EVENT_FOCUS_GAINED, EVENT_KEY_DOWN, EVENT_KEY_UP, EVENT_FOCUS_LOST]
    );
}

#[test]
fn a_release_matches_its_press_though_the_layout_changed() {
    let mut keyboard = Keyboard::default();
    for label in ['w', 'z'] {
        keyboard.press(Some(W), Some(label.into()), Some(label), 0);
    }
    keyboard.release(W);
    let expected = [EVENT_KEY_DOWN, EVENT_KEY_REPEAT, EVENT_KEY_UP].map(|kind| (kind, 'w'.into()));
    assert_eq!(events(keyboard), expected);
}

#[test]
fn a_composed_character_is_a_tap() {
    let mut keyboard = Keyboard::default();
    keyboard.press(None, None, Some('Ê'), 0);
    assert_eq!(events(keyboard), [EVENT_KEY_DOWN, EVENT_KEY_UP].map(|kind| (kind, 'ê'.into())));
}

#[test]
fn a_modal_loop_releases_the_keys_and_loses_the_focus_without_a_drain() {
    let (sender, receiver) = std::sync::mpsc::channel();
    let sink = Box::new(move |events| sender.send(events).unwrap());
    let mut inbox = Inbox::default();
    inbox.modal_loop_sink = Some(sink);
    inbox.keyboard.set_focused(true);
    inbox.keyboard.press(Some(UP), Some(KEY_UP), None, 0);
    inbox.drain(&mut Vec::new());
    inbox.enter_modal_loop();
    let kinds: Vec<_> = receiver.try_iter().flatten().map(|event| event.kind).collect();
    assert_eq!(kinds, [EVENT_KEY_UP, EVENT_FOCUS_LOST]);
}

/// A layout is its three rows of letters.
type Rows = [&'static str; 3];

const FRENCH: Rows = ["azertyuiop", "qsdfghjklm", "wxcvbn,;:!"];
const DVORAK: Rows = ["',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz"];
const RUSSIAN: Rows = ["йцукенгшщз", "фывапролдж", "ячсмитьбю."];
const GREEK: Rows = [";ςερτυθιοπ", "ασδφγηξκλ´", "ζχψωβνμ,./"];

impl Layouts for &[Rows] {
    fn count(&self) -> usize {
        self.len()
    }

    fn character(&self, layout: usize, key: Scancode) -> Option<char> {
        let rows = [16, 30, 44].into_iter().zip(self[layout]);
        let mut keys = rows.flat_map(|(first, row)| (first..).zip(row.chars()));
        keys.find(|&(scancode, _)| scancode == key).map(|(_, character)| character)
    }
}

#[test]
fn a_key_has_the_label_of_a_latin_layout() {
    let cases: [(&[Rows], usize, [char; 2]); 7] = [
        (&[FRENCH], 0, ['a', 'z']),
        (&[DVORAK], 0, ['\'', ',']),
        (&[FRENCH, DVORAK], 1, ['\'', ',']),
        (&[RUSSIAN], 0, ['q', 'w']),
        (&[GREEK, RUSSIAN], 0, ['q', 'w']),
        (&[FRENCH, RUSSIAN], 1, ['a', 'z']),
        (&[RUSSIAN, FRENCH], 0, ['a', 'z']),
    ];
    for (layouts, active, labels) in cases {
        assert_eq!([Q, W].map(|key| latin_label(&layouts, active, key)), labels.map(Some));
    }
    assert_eq!(latin_label(&&[RUSSIAN][..], 0, UP), None);
}
