use super::Input;
use super::parser::{ESCAPE_TIMEOUT, PASTE_TIMEOUT, Parser, SEQUENCE_TIMEOUT};
use crate::flood::{MAX_EVENTS, MAX_PASTE_LENGTH, PERIOD};
use crate::report::{Report, describe};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use std::time::{Duration, Instant};

/// What terminals send for keys, and the events as `describe` writes them.
const KEYS: &[(&str, &str, &str)] = &[
    ("any", "p P \r\t\x7f\x08", "p Space shift+p=P Space Enter Tab Backspace Backspace"),
    ("any", "éц蛇", "é ц 蛇"),
    ("any", "\x03\x1a\x01", "interrupt suspend ctrl+a"),
    ("any", "\x1br\x1b \x1b\x7f\x1bц", "alt+r alt+Space alt+Backspace alt+ц"),
    ("xterm", "\x1b[A\x1b[B\x1b[C\x1b[D\x1b[H\x1b[F", "Up Down Right Left Home End"),
    ("xterm", "\x1bOA\x1bOB\x1bOC\x1bOD\x1bOH\x1bOF", "Up Down Right Left Home End"),
    ("xterm", "\x1bOP\x1bOQ\x1bOR\x1bOS\x1b[15~\x1b[17~", "F1 F2 F3 F4 F5 F6"),
    ("xterm", "\x1b[18~\x1b[19~\x1b[20~\x1b[21~\x1b[23~\x1b[24~", "F7 F8 F9 F10 F11 F12"),
    ("xterm", "\x1b[3~\x1b[5~\x1b[6~", "Delete PageUp PageDown"),
    ("xterm", "\x1b[1;2A\x1b[1;3B\x1b[3;5~", "shift+Up alt+Down ctrl+Delete"),
    ("xterm", "\x1b[27;5;99~\x1b[27;2;80~\x1b[27;3;105~", "interrupt shift+p=P alt+i"),
    ("Konsole", "\x1bO2P\x1bO1;5Q", "shift+F1 ctrl+F2"),
    ("application keypad", "\x1bOx\x1bOr\x1bOt\x1bOv", "Up Down Left Right"),
    ("application keypad", "\x1bOM\x1bOk\x1bOm\x1bOw\x1bOq", "Enter + - Home End"),
    ("rxvt", "\x1b[11~\x1b[12~\x1b[13~\x1b[14~\x1b[7~\x1b[8~", "F1 F2 F3 F4 Home End"),
    ("rxvt", "\x1b[a\x1bOb\x1b\x1b[C", "shift+Up ctrl+Down alt+Right"),
    ("rxvt", "\x1b[7$p\x1b[11^\x1b[8@", "shift+Home p ctrl+F1 ctrl+shift+End"),
    ("Linux console", "\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[[E", "F1 F2 F3 F4 F5"),
    ("Linux console, tmux, screen", "\x1b[1~\x1b[4~", "Home End"),
    ("kitty", "\x1b[9u\x1b[9;1:3u", "Tab up:Tab"),
    ("kitty", "\x1b[27u\x1b[13u\x1b[127u\x1b[32;;32u", "Esc Enter Backspace Space"),
    ("kitty", "\x1b[115;;115u\x1b[115;1:2;115u\x1b[115;1:3u", "s repeat:s up:s"),
    ("kitty", "\x1b[A\x1b[1;1:2A\x1b[1;129:3A", "Up repeat:Up up:Up"),
    ("kitty", "\x1b[P\x1b[R\x1b[1;129R\x1b[1;1:3R\x1b[13~", "F1 F3 F3 up:F3 F3"),
    ("kitty", "\x1b[61:43;2;43u\x1b[61:43;2u\x1b[61;1:3u", "shift+==+ shift+==+ up:="),
    ("kitty", "\x1b[112;65;80u\x1b[114;9u\x1b[0;;233u", "p=P alt+r é"),
    ("kitty", "\x1b[99;5u\x1b[122;133u\x1b[99;5:3u", "interrupt suspend up:ctrl+c"),
    ("kitty's keypad", "\x1b[57419u\x1b[57420u\x1b[57417u\x1b[57418u", "Up Down Left Right"),
    ("kitty's keypad", "\x1b[57414u\x1b[57413;;43u\x1b[57400;129;49u", "Enter + 1"),
    ("kitty's keypad", "\x1b[57423u\x1b[57426u", "Home Delete"),
    ("kitty, Russian", "\x1b[1094::119;;1094u\x1b[1094::119;1:3u", "w=ц up:w=ц"),
    ("kitty, Russian", "\x1b[1089::99;5u\x1b[1103::122;5u", "interrupt suspend"),
    ("kitty, French", "\x1b[122::119;;122u\x1b[233::50;;233u", "z é"),
];

/// What terminals send for the mouse. The cells are counted from 0.
const MOUSE: &[(&str, &[u8], &str)] = &[
    ("SGR", b"\x1b[<0;12;5M\x1b[<32;300;5M\x1b[<0;300;5m", "press1@11,4 move@299,4 release1@299,4"),
    ("SGR", b"\x1b[<35;1;1M\x1b[<2;1;1M\x1b[<17;1;1M", "move@0,0 press2@0,0 press3@0,0"),
    ("SGR", b"\x1b[<64;2;3Mp\x1b[<65;2;3M", "wheel-up@1,2 p wheel-down@1,2"),
    ("X10", b"\x1b[M rp\x1b[M#\xff\x80p", "press1@81,79 release1@222,95 p"),
];

/// Whole sequences that must give no event.
const NOT_KEYS: &[(&str, &[u8])] = &[
    ("keypad 5", b"\x1b[E\x1bOE\x1b[G\x1bOu\x1b[57427u\x1b[57427~"),
    ("Insert, F13 and Menu", b"\x1b[2~\x1b[2$\x1b\x1b[2~\x1b[25~\x1b[57376u\x1b[29~"),
    ("modifiers", b"\x1b[57441;2u\x1b[57442;5u\x1b[57358;65u\x1b[57453u"),
    ("device attributes", b"\x1b[?64;1;2c\x1b[>41;379;0c\x1bP!|00000000\x1b\\"),
    ("cursor position", b"\x1b[12;40R\x1b[1;1R\x1b[1;2R\x1b[1;80R\x1b[?1;1;1R"),
    ("other reports", b"\x1b[0n\x1b[8;24;80t\x1b[?2004;1$y\x1b[4;2$y\x1b[?0u\x1b[?1;0;256S"),
    ("OSC", b"\x1b]11;rgb:0000/0000/0000\x1b\\\x1b]52;c;cnI=\x07\x1b]l\xd1\x9cr\x1b\\"),
    ("DCS", b"\x1bP>|XTerm(379)\x1b\\\x1bP1$r0m\x1b\\"),
    ("APC, PM and SOS", b"\x1b_Gi=1;OK\x1b\\\x1b^r\x1b\\\x1bXr\x1b\\"),
    ("other buttons", b"\x1b[<66;12;5M\x1b[<128;12;5M\x1b[<64;1;1m\x1b[Mbrp"),
    ("bad mouse reports", b"\x1b[<0;12M\x1b[<0;1;2;3M\x1b[<0;70000;5M\x1b[32;12;5M\x1b[M \x00p"),
    ("unknown", b"\x1b[5A\x1b[?1A\x1b[1 q\x1b[999~\x1b[201~\x1bOz\x1b[1;1:9A\x1b[1;2;3A"),
    ("no code point", b"\x1b[u\x1b[3u\x1b[55296u\x1b[1114119u\x1b[27;1;1114119~\x1b[4294967323u"),
    ("invalid UTF-8", b"\xe9\xff\x80\xc0\x9b\xed\xa0\x80\xf0\x9f\x1b\xe9"),
    ("control characters", b"\x00\x1c\xc2\x9b"),
];

/// The input of a terminal, on a clock that the test moves.
struct Terminal {
    input: Input,
    now: Instant,
    events: Vec<Report>,
}

impl Terminal {
    fn new() -> Self {
        let now = Instant::now();
        Self { input: Input::new(now), now, events: Vec::new() }
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.events.extend(self.input.decode(bytes.as_ref(), self.now));
        self
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.send([])
    }

    /// Describes and forgets the events so far.
    fn take(&mut self) -> String {
        self.events.drain(..).map(describe).collect::<Vec<_>>().join(" ")
    }
}

fn is_paste(report: Report) -> bool {
    matches!(report, Report::Event(event) if event.kind == EVENT_PASTE)
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Checks the events of `bytes` when they come at once, and when they come one by one.
#[track_caller]
fn assert_events(name: &str, bytes: &[u8], expected: &str) {
    let mut terminal = Terminal::new();
    assert_eq!(terminal.send(bytes).take(), expected, "{name}");
    for &byte in bytes {
        terminal.send([byte]).wait(ms(50));
    }
    assert_eq!(terminal.take(), expected, "{name}, split");
}

#[test]
fn the_keys_of_real_terminals_are_decoded() {
    for (terminal, bytes, events) in KEYS {
        assert_events(terminal, bytes.as_bytes(), events);
    }
}

#[test]
fn the_mouse_reports_of_real_terminals_are_decoded() {
    for (form, bytes, events) in MOUSE {
        assert_events(form, bytes, events);
    }
}

#[test]
fn other_sequences_give_no_event_and_take_no_key_with_them() {
    for (name, bytes) in NOT_KEYS {
        assert_events(name, &[bytes, &b"p"[..]].concat(), "p");
    }
}

#[test]
fn a_lone_escape_is_a_key_within_a_tenth_of_a_second() {
    assert_eq!(Terminal::new().send("\x1b").wait(ms(50)).take(), "");
    assert_eq!(Terminal::new().send("\x1b").wait(ms(80)).take(), "Esc");
    assert_eq!(Terminal::new().send("\x1b").input.overtime(), ESCAPE_TIMEOUT);
    assert_eq!(Terminal::new().send("\x1b[").input.overtime(), Duration::ZERO);
}

#[test]
fn a_held_escape_gives_a_press_for_each_repeat() {
    let mut terminal = Terminal::new();
    for _ in 0..5 {
        terminal.send("\x1b").wait(ms(30));
    }
    assert_eq!(terminal.take(), "Esc Esc Esc");
    assert_eq!(terminal.wait(ESCAPE_TIMEOUT).take(), "Esc Esc");
}

#[test]
fn a_sequence_stays_whole_when_the_game_reads_late() {
    let mut terminal = Terminal::new();
    terminal.send("\x1b").now += ms(500);
    assert_eq!(terminal.send("[A").take(), "Up");
}

#[test]
fn an_unfinished_sequence_ends_at_its_timeout_or_at_the_next_key() {
    let introducers = ["\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b_"].map(|it| (it, ESCAPE_TIMEOUT));
    let longer = ["\x1b[1;", "\x1b[[", "\x1b]11;r", "\x1bP1$r"].map(|it| (it, SEQUENCE_TIMEOUT));
    for (start, timeout) in introducers.into_iter().chain(longer) {
        assert_eq!(Terminal::new().send(start).wait(timeout).send("p").take(), "p", "{start:?}");
        assert_eq!(Terminal::new().send(start).send("\x1b[A").take(), "Up", "{start:?}");
        assert_eq!(Terminal::new().send(start).send("\x03").take(), "interrupt", "{start:?}");
        assert_eq!(Terminal::new().send(start).send("\x1b").wait(timeout).take(), "Esc");
    }
}

#[test]
fn an_endless_sequence_gives_no_event() {
    for (start, end) in [("\x1b[", "A"), ("\x1bO", "A"), ("\x1b]", "\x07"), ("\x1bP", "\x1b\\")] {
        let mut terminal = Terminal::new();
        terminal.send(start);
        for _ in 0..100 {
            terminal.send([b'0'; 1000]).wait(ms(100));
        }
        assert_eq!(terminal.send(end).send("p").take(), "p", "{start:?}");
    }
}

#[test]
fn pasted_text_is_never_keys() {
    let paste = "\x1b[200~rц\r\x03\x1b\x1b[201~p";
    assert_events("paste", paste.as_bytes(), "paste:r paste:ц p");

    let mut terminal = Terminal::new();
    terminal.send("\x1b[200~");
    for _ in 0..100 {
        terminal.send("r\x1b[A".repeat(100)).wait(ms(500));
    }
    assert_eq!(terminal.events.len(), MAX_PASTE_LENGTH);
    assert!(terminal.events.drain(..).all(is_paste));
    assert_eq!(terminal.wait(PASTE_TIMEOUT).send("p").take(), "p");
}

#[test]
fn more_text_than_anyone_types_is_a_paste_even_without_brackets() {
    let mut terminal = Terminal::new();
    for _ in 0..100 {
        terminal.send("restart\r".repeat(10)).wait(ms(1));
    }
    terminal.send("r");
    assert!(terminal.events.len() <= MAX_PASTE_LENGTH);
    assert!(terminal.events.drain(..).all(is_paste));
    assert_eq!(terminal.wait(ms(50)).send("p").take(), "p");
}

#[test]
fn a_flood_of_keys_is_cut_short_but_for_ctrl_c() {
    let mut terminal = Terminal::new();
    terminal.send("\x1b[A".repeat(10 * MAX_EVENTS));
    assert_eq!(terminal.events.drain(..).count(), MAX_EVENTS);
    assert_eq!(terminal.send("\x1b[A\x03").take(), "interrupt");
    assert_eq!(terminal.wait(PERIOD).send("p").take(), "p");
}

#[test]
fn typing_does_not_prolong_a_paste_or_a_string_whose_end_was_lost() {
    for start in ["\x1b[200~", "\x1b]11;"] {
        let mut terminal = Terminal::new();
        terminal.send(start);
        for _ in 0..8 {
            terminal.wait(ms(150)).send("p");
        }
        assert_eq!(terminal.events.last(), Some(&Report::Event(Event::typed(EVENT_KEY_DOWN, 'p'))));
    }
}

#[test]
fn replies_tell_of_releases_and_of_the_width_of_characters() {
    for (replies, has_releases, is_wide) in [
        ("", false, false),
        ("\x1b[?31u\x1b[2;5R", true, false),
        ("\x1b[?1u\x1b[2;9R", false, true),
        ("\x1b[2;5R\x1b[2;40R", false, false),
    ] {
        let mut terminal = Terminal::new();
        assert_eq!(terminal.send(replies).take(), "");
        let input = terminal.input;
        assert_eq!((input.has_releases(), input.has_wide_ambiguous()), (has_releases, is_wide));
    }
}

/// Random bytes, and runs of real sequences with a few edits.
fn any_input() -> impl Strategy<Value = Vec<u8>> {
    let samples: Vec<_> = (KEYS.iter().map(|(_, bytes, _)| bytes.as_bytes()))
        .chain(MOUSE.iter().map(|&(_, bytes, _)| bytes))
        .chain(NOT_KEYS.iter().map(|&(_, bytes)| bytes))
        .chain([&b"\x1b[200~text\x1b[201~"[..], b"\x1b[I\x1b[O"])
        .collect();
    let mutated = (prop::collection::vec(prop::sample::select(samples), 1..4), fuzz::edits())
        .prop_map(|(samples, edits)| fuzz::mutate(&samples.concat(), &edits));
    prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..200), 3 => mutated]
}

proptest! {
    #![proptest_config(fuzz::config(2000))]

    #[test]
    fn any_input_gives_the_same_tokens_however_it_is_split(
        bytes in any_input(),
        length in 1..8_usize,
        gap in 0..=50_u64,
    ) {
        let mut now = Instant::now();
        let mut parser = Parser::new(now);
        let mut tokens = Vec::new();
        for piece in bytes.chunks(length) {
            tokens.extend(parser.parse(piece, now));
            now += ms(gap);
            tokens.extend(parser.parse(&[], now));
        }
        prop_assert_eq!(Parser::new(now).parse(&bytes, now), tokens);
    }

    #[test]
    fn after_any_input_the_keys_work(bytes in any_input()) {
        let mut terminal = Terminal::new();
        terminal.send(&bytes).wait(PASTE_TIMEOUT);
        prop_assert!(terminal.events.len() <= bytes.len());
        terminal.take();
        prop_assert_eq!(terminal.input.deadline(), None);
        prop_assert_eq!(terminal.send("p\x1b[A").take(), "p Up");
    }

    #[test]
    fn any_pasted_bytes_are_only_text(bytes in any_input()) {
        let end = bytes.windows(6).position(|window| window == b"\x1b[201~");
        let mut terminal = Terminal::new();
        terminal.send("\x1b[200~").send(&bytes[..end.unwrap_or(bytes.len())]).send("\x1b[201~");
        prop_assert!(terminal.events.drain(..).all(is_paste));
        prop_assert_eq!(terminal.send("p").take(), "p");
    }
}
