//! Decodes the keys of xterm, rxvt, the Linux console and kitty's keyboard protocol. A sequence
//! that does not have the exact form of a key is no key.

use super::parser::{Introducer, Sequence};
use crate::report::is_latin;
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use std::ops::RangeInclusive;

/// Keys by the last byte of `CSI A` or `SS3 A`.
const LETTER_KEYS: &[(char, u32)] = &[
    ('A', KEY_UP),
    ('B', KEY_DOWN),
    ('C', KEY_RIGHT),
    ('D', KEY_LEFT),
    ('F', KEY_END),
    ('H', KEY_HOME),
    ('P', KEY_F1),
    ('Q', KEY_F1 + 1),
    ('R', KEY_F1 + 2),
    ('S', KEY_F1 + 3),
];

/// Keys by the number in `CSI 3 ~`.
const NUMBERED_KEYS: &[(u32, u32)] = &[
    (1, KEY_HOME),
    (3, KEY_DELETE),
    (4, KEY_END),
    (5, KEY_PAGE_UP),
    (6, KEY_PAGE_DOWN),
    (7, KEY_HOME),
    (8, KEY_END),
];
/// The numbers of F1 to F12 in `CSI 11 ~`.
const FUNCTION_KEY_NUMBERS: [u32; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
/// The number that starts a key of xterm's `modifyOtherKeys`: `CSI 27 ; modifiers ; code ~`.
const OTHER_KEY: u32 = 27;

/// The keypad in application mode, by the last byte of `SS3 x`.
const APPLICATION_KEYPAD: &[(char, u32)] = &[
    ('M', KEY_ENTER),
    ('X', '=' as u32),
    ('j', '*' as u32),
    ('k', '+' as u32),
    ('l', ',' as u32),
    ('m', '-' as u32),
    ('n', KEY_DELETE),
    ('o', '/' as u32),
    ('q', KEY_END),
    ('r', KEY_DOWN),
    ('s', KEY_PAGE_DOWN),
    ('t', KEY_LEFT),
    ('v', KEY_RIGHT),
    ('w', KEY_HOME),
    ('x', KEY_UP),
    ('y', KEY_PAGE_UP),
];

/// kitty numbers the keys without a character, such as Shift, in Unicode's private use area.
const KITTY_FUNCTIONAL_KEYS: RangeInclusive<u32> = 0xE000..=0xF8FF;
/// kitty's number for keypad 0. `KITTY_KEYPAD_CHARACTERS` and then `KITTY_KEYPAD_KEYS` start there.
const KITTY_KEYPAD: u32 = 57399;
const KITTY_KEYPAD_CHARACTERS: &str = "0123456789./*-+\r=,";
const KITTY_KEYPAD_KEYS: [Option<u32>; 10] = [
    Some(KEY_LEFT),
    Some(KEY_RIGHT),
    Some(KEY_UP),
    Some(KEY_DOWN),
    Some(KEY_PAGE_UP),
    Some(KEY_PAGE_DOWN),
    Some(KEY_HOME),
    Some(KEY_END),
    None,
    Some(KEY_DELETE),
];

/// The bits of a sequence's modifiers. The ABI has no Super, Hyper or Meta, so they count as Alt.
const MODIFIER_BITS: [(u32, u32); 3] =
    [(0b1, MODIFIER_SHIFT), (0b100, MODIFIER_CONTROL), (0b11_1010, MODIFIER_ALT)];
/// The modifiers that kitty sends for Caps Lock, for Num Lock, and for both.
const ONLY_LOCKS: [u32; 3] = [65, 129, 193];

/// The key that sent a single character.
pub fn from_character(character: char, alt: bool) -> Option<Event> {
    let (event, modifiers) = match key_event(character.into()) {
        Some(event) => (event, if character.is_uppercase() { MODIFIER_SHIFT } else { 0 }),
        None if ('\x01'..='\x1a').contains(&character) => {
            let letter = char::from(b'a' - 1 + character as u8);
            (Event::typed(EVENT_KEY_DOWN, letter), MODIFIER_CONTROL)
        }
        None => return None,
    };
    Some(Event { modifiers: modifiers | if alt { MODIFIER_ALT } else { 0 }, ..event })
}

/// The key that sent a sequence.
pub fn from_sequence(sequence: &Sequence) -> Option<Event> {
    let event = match (sequence.introducer, sequence.parameters.as_str(), sequence.last) {
        (Introducer::Csi, "[", last @ 'A'..='E') => key_event(KEY_F1 + last as u32 - 'A' as u32),
        // rxvt sends the arrows in lower case when Shift or Control is held.
        (introducer, "", last @ 'a'..='d') => {
            let is_shift = introducer == Introducer::Csi;
            let modifiers = if is_shift { MODIFIER_SHIFT } else { MODIFIER_CONTROL };
            let event = key_event(look_up(LETTER_KEYS, last.to_ascii_uppercase())?)?;
            Some(Event { modifiers, ..event })
        }
        (Introducer::Ss3, parameters, last) => {
            let key = look_up(LETTER_KEYS, last).or(look_up(APPLICATION_KEYPAD, last))?;
            // The modifiers come alone, or after `1;`.
            with_state(key_event(key)?, parse_fields(parameters)?.last()?)
        }
        (Introducer::Csi, parameters, last) => from_csi(&parse_fields(parameters)?, last),
    }?;
    Some(Event {
        modifiers: event.modifiers | if sequence.alt { MODIFIER_ALT } else { 0 },
        ..event
    })
}

/// The numbers of one parameter, which colons separate. A number that is left out is 0.
type Field = Vec<u32>;

fn parse_fields(parameters: &str) -> Option<Vec<Field>> {
    let number = |text: &str| match text {
        "" => Some(0),
        _ => text.parse().ok().filter(|_| !text.starts_with('+')),
    };
    parameters.split(';').map(|field| field.split(':').map(number).collect()).collect()
}

fn from_csi(fields: &[Field], last: char) -> Option<Event> {
    let field = |index: usize| fields.get(index).map_or(&[][..], Vec::as_slice);
    let state = field(1);
    let event = match (field(0), last, fields.len()) {
        (codes, 'u', ..=3) => from_kitty(codes, state, field(2)),
        ([OTHER_KEY], '~', 3) => key_event(char::from_u32(*field(2).first()?)?.into()),
        (&[number], '~', ..=2) => numbered_key(number),
        // rxvt gives the modifiers in the last byte.
        (&[number], '$' | '^' | '@', 1) => {
            let shift = if last == '^' { 0 } else { MODIFIER_SHIFT };
            let control = if last == '$' { 0 } else { MODIFIER_CONTROL };
            return Some(Event { modifiers: shift | control, ..numbered_key(number)? });
        }
        // A report of the cursor's position in the first row looks like F3 with modifiers.
        (_, 'R', 2) if matches!(state, [it] if !ONLY_LOCKS.contains(it)) => None,
        ([0 | 1], _, ..=2) => key_event(look_up(LETTER_KEYS, last)?),
        _ => None,
    }?;
    with_state(event, state)
}

fn numbered_key(number: u32) -> Option<Event> {
    let function = (KEY_F1..).zip(FUNCTION_KEY_NUMBERS).find(|&(_, known)| known == number);
    key_event(look_up(NUMBERED_KEYS, number).or(function.map(|(key, _)| key))?)
}

/// Decodes `CSI code : shifted : base ; modifiers : kind ; text u`, where `base` is the same key's
/// character on a US keyboard.
fn from_kitty(codes: &[u32], state: &[u32], text: &[u32]) -> Option<Event> {
    let printable = |code: Option<&u32>| char::from_u32(*code?).filter(|it| !it.is_control());
    let text = printable(text.first());
    let shifted = printable(codes.get(1));
    let base = printable(codes.get(2));
    let mut event = key_event(match *codes.first()? {
        // Text from an input method has no key.
        0 => text?.into(),
        code if KITTY_FUNCTIONAL_KEYS.contains(&code) => kitty_keypad_key(code)?,
        code => char::from_u32(code)?.into(),
    })?;
    if let Some(unshifted) = printable(Some(&event.character)) {
        let has_shift = with_state(event, state)?.modifiers & MODIFIER_SHIFT != 0;
        event.character = text.or(shifted.filter(|_| has_shift)).unwrap_or(unshifted).into();
        event.key = base.filter(|_| !is_latin(unshifted)).map_or(event.key, u32::from);
    }
    Some(event)
}

fn kitty_keypad_key(code: u32) -> Option<u32> {
    let characters = KITTY_KEYPAD_CHARACTERS.chars().map(|character| Some(character.into()));
    characters.chain(KITTY_KEYPAD_KEYS).nth(code.checked_sub(KITTY_KEYPAD)? as usize)?
}

/// Applies a sequence's `modifiers : kind` parameter.
fn with_state(event: Event, state: &[u32]) -> Option<Event> {
    let bits = u8::try_from(state.first().unwrap_or(&0).saturating_sub(1)).ok()?;
    let held = MODIFIER_BITS.iter().filter(|(mask, _)| u32::from(bits) & mask != 0);
    let kind = match state.get(1..).unwrap_or_default() {
        [] | [0 | 1] => EVENT_KEY_DOWN,
        [2] => EVENT_KEY_REPEAT,
        [3] => EVENT_KEY_UP,
        _ => return None,
    };
    Some(Event { kind, modifiers: held.map(|(_, modifier)| modifier).sum(), ..event })
}

/// A press of a `KEY_` constant, or of the key that sends a code point.
fn key_event(code: u32) -> Option<Event> {
    let key = match char::from_u32(code) {
        None => code,
        Some('\r') => KEY_ENTER,
        Some('\t') => KEY_TAB,
        Some('\x1b') => KEY_ESCAPE,
        Some('\x7f' | '\x08') => KEY_BACKSPACE,
        Some(character) if character.is_control() => return None,
        Some(character) => return Some(Event::typed(EVENT_KEY_DOWN, character)),
    };
    Some(Event::key(EVENT_KEY_DOWN, key))
}

fn look_up<T: PartialEq>(table: &[(T, u32)], wanted: T) -> Option<u32> {
    table.iter().find(|(known, _)| *known == wanted).map(|&(_, key)| key)
}
