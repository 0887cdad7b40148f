//! The picture in terminals with fewer abilities, on a pseudo-terminal.

use nibbler_test_support::*;

fn play(pty: &Pty, variables: &[(&str, &str)]) -> RunningGame {
    let mut command = pty.nibbler("30 20 --renderer terminal --audio none --seed 7 --lockstep");
    RunningGame::start(command.envs(variables.iter().copied()))
}

#[test]
fn where_ambiguous_characters_are_wide_the_board_is_redrawn_without_them() {
    let pty = Pty::new(80, 24);
    let _game = play(&pty, &[]);
    pty.until_text("─");
    assert_has(&String::from_utf8_lossy(&pty.bytes()), &["\x1b[6n"]);
    pty.write("\x1b[2;9R");
    pty.until("a board in ASCII", |screen| {
        let text = screen.contents();
        text.contains(">>") && text.contains('🍎') && text.replace('🍎', "").is_ascii()
    });
}

#[test]
fn with_few_colours_or_none_the_selection_is_dark_on_light_and_its_marker_is_beside_it() {
    use vt100::Color::{Default, Idx};
    for (variable, look) in [
        (("TERM", "xterm"), (Idx(0), Idx(7), false)),
        (("TERM", "linux"), (Idx(0), Idx(7), false)),
        (("NO_COLOR", "1"), (Default, Default, true)),
    ] {
        let pty = Pty::new(80, 30);
        let _game = play(&pty, &[variable]);
        pty.press("\t");
        pty.until("one selected row", |screen| {
            let has_look = |cell: &&vt100::Cell| {
                cell.contents() == ">" && (cell.fgcolor(), cell.bgcolor(), cell.inverse()) == look
            };
            let cells = (0..30).flat_map(|row| (0..80).map(move |column| (row, column)));
            let markers = cells.filter_map(|(row, column)| screen.cell(row, column));
            screen.contents().contains("> Resume") && markers.filter(has_look).count() == 1
        });
    }
}

#[test]
fn a_menu_that_does_not_fit_shows_that_it_scrolls() {
    let pty = Pty::new(40, 12);
    let _game = play(&pty, &[]);
    pty.press("\t");
    pty.until_texts(&["> Resume", " v +"]);
    pty.press("Up");
    pty.until_texts(&["> Quit", " ^ +"]);
}

#[test]
fn gnu_screen_and_the_linux_console_get_no_true_colour_from_an_inherited_variable() {
    for name in ["screen", "screen.xterm-256color", "linux"] {
        let pty = Pty::new(80, 24);
        let _game = play(&pty, &[("TERM", name), ("COLORTERM", "truecolor")]);
        pty.until_text("Score");
        assert!(!String::from_utf8_lossy(&pty.bytes()).contains("8;2;"), "{name}");
    }
}

#[test]
fn rxvt_gets_lines_but_no_emoji() {
    let pty = Pty::new(80, 24);
    let _game = play(&pty, &[("TERM", "rxvt-unicode-256color")]);
    pty.until_texts(&["─", "()"]);
}
