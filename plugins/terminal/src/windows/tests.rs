use super::input::{Input, MAX_RECORDS, Record};
use super::keys::KeyRecord;
use super::mouse::MouseRecord;
use nibbler_terminal_input::report::FOCUS_GRACE_PERIOD;
use nibbler_terminal_input::report::describe;
use std::time::Instant;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

const ALT_GR: u32 = LEFT_CTRL_PRESSED | RIGHT_ALT_PRESSED;

/// The press and the release of a key that types `text`, which is one character or none.
fn tap(virtual_key: VIRTUAL_KEY, scancode: u16, text: &str, state: u32) -> [Record; 2] {
    let unit = text.encode_utf16().next().unwrap_or(0);
    [true, false]
        .map(|is_down| Record::Key(KeyRecord { is_down, virtual_key, scancode, unit, state }))
}

/// Describes the events of one read, some time after the console was opened.
fn read(input: &mut Input, records: &[Record]) -> String {
    let events = input.decode(records, Instant::now() + 2 * FOCUS_GRACE_PERIOD);
    events.into_iter().map(describe).collect::<Vec<_>>().join(" ")
}

fn input() -> Input {
    Input::new(Instant::now())
}

#[test]
fn the_mouse_gives_its_changes_and_whole_notches() {
    let record = |state, flags| Record::Mouse(MouseRecord { column: 3, row: 4, state, flags });
    let wheel = |turn: i16| record((i32::from(turn) << 16) as u32, MOUSE_WHEELED);
    let clicks = [record(1, 0), record(1, MOUSE_MOVED), record(2, 0), record(0, 0)];
    let events = "press1@3,4 move@3,4 release1@3,4 press2@3,4 release2@3,4";
    assert_eq!(read(&mut input(), &clicks), events);
    let turns = [wheel(80), wheel(40), wheel(-240)];
    assert_eq!(read(&mut input(), &turns), "wheel-up@3,4 wheel-down@3,4 wheel-down@3,4");
}

#[test]
fn each_key_gives_its_events() {
    for (name, records, events) in [
        ("letter", tap(VK_P, 25, "p", 0), "p up:p"),
        ("capital", tap(VK_P, 25, "P", SHIFT_PRESSED), "shift+p=P up:p"),
        ("arrow", tap(VK_UP, 72, "", ENHANCED_KEY), "Up up:Up"),
        ("Enter", tap(VK_RETURN, 28, "\r", 0), "Enter up:Enter"),
        ("F12", tap(VK_F12, 88, "", NUMLOCK_ON), "F12 up:F12"),
        ("Alt", tap(VK_R, 19, "r", LEFT_ALT_PRESSED), "alt+r up:r"),
        ("Ctrl-C", tap(VK_C, 46, "\x03", RIGHT_CTRL_PRESSED), "interrupt"),
        ("Ctrl-Z", tap(VK_Z, 44, "\x1a", LEFT_CTRL_PRESSED), "ctrl+z up:z"),
        ("German AltGr", tap(VK_Q, 16, "@", ALT_GR), "@ up:@"),
        ("French", tap(VK_Z, 17, "z", 0), "z up:z"),
        ("Russian", tap(VK_W, 17, "ц", 0), "w=ц up:w"),
        ("Shift alone", tap(VK_SHIFT, 42, "", SHIFT_PRESSED), ""),
        ("dead key", tap(VK_OEM_6, 26, "", 0), ""),
        ("input method", tap(0, 0, "蛇", 0), "蛇"),
    ] {
        assert_eq!(read(&mut input(), &records), events, "{name}");
    }
}

#[test]
fn a_character_may_take_two_records_or_come_with_the_release_of_alt() {
    let half =
        |unit| [true, false].map(|is_down| KeyRecord { is_down, unit, ..Default::default() });
    let halves = [0xDC0D, 0xD83D, 0xD83D, 0xDC0D, 0xD83D].map(half).concat();
    let mut input = input();
    assert_eq!(read(&mut input, &halves.into_iter().map(Record::Key).collect::<Vec<_>>()), "🐍");
    assert_eq!(read(&mut input, &tap(VK_MENU, 56, "é", 0)[1..]), "é up:é");
}

#[test]
fn a_held_key_repeats_and_is_released_as_it_was_pressed() {
    let [down, _] = tap(VK_1, 2, "1", 0);
    let [shifted, up] = tap(VK_1, 2, "!", SHIFT_PRESSED);
    let mut input = input();
    assert_eq!(read(&mut input, &[down, shifted, up, up]), "1 repeat:shift+1=! up:1");
    assert_eq!(read(&mut input, &[down, Record::Focus(false)]), "1 up:1 focus");
}

#[test]
fn releases_count_as_real_once_a_key_is_seen_held() {
    let mut input = input();
    let [down, up] = tap(VK_LEFT, 75, "", 0);
    read(&mut input, &[down, up]);
    read(&mut input, &[&[Record::Other; MAX_RECORDS - 1][..], &[down]].concat());
    read(&mut input, &[up]);
    assert!(!input.has_releases());
    read(&mut input, &[down]);
    assert!(input.has_releases());
}

#[test]
fn a_long_text_is_a_paste_and_presses_no_key() {
    let text = [tap(VK_R, 19, "r", 0), tap(VK_RETURN, 28, "\r", 0)].concat().repeat(20);
    let events = read(&mut input(), &text);
    let events: Vec<_> = events.split(' ').filter(|it| !it.starts_with("up:")).collect();
    assert_eq!(events, ["paste:r"; 20]);
}
