//! The two templates that borrow the game's painters, compared frame by frame with its own front ends.

use super::{assert_passes, check};
use base64::Engine;
use nibbler_test_support::*;
use std::process::Command;

const MODES: [&str; 7] = ["classic", "console", "themed", "arcade", "maze", "versus", "zombies"];
/// The first page of the menu would name the front end, so a click goes on to another.
const LINES: [&str; 8] = ["5", "y", "Up", "", "Left", "", "Tab click:#setup", "Down"];
const LIBRARY: &str = "mine/libnibbler_mine.so";

fn build(template: &str) -> Home {
    let home = Home::new();
    assert_eq!(home.run(&format!("plugins new mine {template}")).status, Some(0));
    let outcome = run(Command::new("make").current_dir(home.path("mine")), "");
    assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{}", outcome.stderr);
    assert_passes(&mut check(home.path(LIBRARY)));
    home
}

/// All that the front end writes to its terminal for a script.
fn output(home: &Home, game: &str, lines: &[&str], renderer: &str) -> Vec<u8> {
    home.write("script", String::from_iter(lines.iter().map(|line| format!("{line}\n"))));
    let pty = Pty::new(80, 24);
    let mut command =
        pty.nibbler(&format!("{game} --seed 7 --script script --strict --slots {renderer}"));
    assert!(command.env("LANG", "C").current_dir(home.path("")).status().unwrap().success());
    pty.assert_restored();
    pty.bytes()
}

/// Each character on the screen before the front end leaves it.
fn last_screen(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let mut terminal = vt100::Parser::default();
    terminal.process(text.split("\x1b[?1049l").next().unwrap().as_bytes());
    terminal.screen().rows(0, 80).map(|row| row.trim_end().into()).collect()
}

#[test]
#[ignore = "needs make and g++"]
fn the_cpp_template_shows_what_the_terminal_does() {
    let home = build("--lang cpp");
    for (mode, count) in
        MODES.iter().flat_map(|mode| (0..=LINES.len()).map(move |count| (mode, count)))
    {
        let screen = |renderer| {
            last_screen(&output(&home, &format!("30 20 --mode {mode}"), &LINES[..count], renderer))
        };
        let own = screen("terminal");
        assert!(own.iter().any(|row| !row.is_empty()));
        assert_eq!(screen(LIBRARY), own, "{mode}, after {count} lines");
    }
}

#[test]
#[ignore = "needs make and g++"]
fn the_borrowed_parser_and_hit_map_take_keys_and_clicks_in_a_relay_too() {
    let (home, pty) = (build("--lang cpp"), Pty::new(80, 24));
    let mut command = pty.nibbler(&format!("30 20 --wrap --isolate --slots {LIBRARY}"));
    let mut game = RunningGame::start(command.current_dir(home.path("")));
    pty.until_text("Score");
    pty.press("Up");
    game.until("a turn", |state| state["snakes"][0]["direction"] == "up");
    pty.press("\t");
    let rows =
        Vec::from_iter(pty.until("the menu", |it| it.contents().contains("Esc back")).rows(0, 80));
    let (row, column) =
        rows.iter().enumerate().find_map(|(row, it)| Some((row, it.find("Settings")?))).unwrap();
    pty.write(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 2, row + 1));
    game.until("the settings", |state| state["screen"]["id"] == "settings");
}

#[test]
#[ignore = "needs make"]
fn the_picture_template_is_short_and_sends_the_headless_plugins_frames() {
    let home = build("--lang c --template picture");
    assert!(home.read("mine/plugin.c").lines().count() < 100);
    for mode in MODES {
        let game = format!("30 20 --mode {mode} --option size=720x480 --option frames=frames");
        let script = String::from_iter(LINES.map(|line| format!("{line}\n")));
        run(
            nibbler(&format!("{game} --seed 7 --slots headless --lockstep"))
                .current_dir(home.path("")),
            &script,
        );
        let sent =
            String::from_utf8(output(&home, &format!("30 20 --mode {mode}"), &LINES, LIBRARY))
                .unwrap();
        let pictures = Vec::from_iter(sent.split("\x1b[H").skip(1));
        assert_eq!(pictures.len(), LINES.len() + 1);
        for (index, picture) in pictures.into_iter().enumerate() {
            let chunks =
                picture.split("\x1b_G").filter_map(|it| it.split_once(';')?.1.split_once('\x1b'));
            let pixels = base64::prelude::BASE64_STANDARD
                .decode(String::from_iter(chunks.map(|it| it.0)))
                .unwrap();
            let file = std::fs::read(home.path(&format!("frames/frame-{index:06}.png"))).unwrap();
            let mut expected = vec![0; 720 * 480 * 3];
            png::Decoder::new(std::io::Cursor::new(file))
                .read_info()
                .unwrap()
                .next_frame(&mut expected)
                .unwrap();
            assert!(pixels == expected, "{mode}, frame {index}");
        }
    }
}
