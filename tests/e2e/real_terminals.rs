//! The terminal front end in real terminals, with real keys.

use nibbler_test_support::*;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

const TITLE: &str = "terminal-under-test";
const XTERM: &str = "xterm -T terminal-under-test -tn xterm-256color -fa Monospace -fs 10";
const KITTY: &str = "kitty -T terminal-under-test --config NONE";
const RXVT: &str = "urxvt -T terminal-under-test -tn rxvt-unicode-256color -pe -confirm-paste -e";
/// The default theme's border, as the nearest of the 256 colours.
const BORDER: u32 = 0x5F5FD7;
const ACCENT: u32 = 0x5FD787;

/// A desktop, and a home for the game and the terminal.
struct Screen {
    desktop: Desktop,
    home: Home,
}

impl Screen {
    fn new() -> Self {
        let home = Home::new();
        // A multiplexer must end with its terminal, even if the test fails.
        home.write(".tmux.conf", "set -g destroy-unattached on\nset -g status off\n");
        home.write(".screenrc", "autodetach off\nstartup_message off\n");
        Self { desktop: Desktop::start(1024, 768), home }
    }

    /// Starts the game at the end of the command line `terminal`.
    fn play(&self, terminal: &str, arguments: &str) -> RunningGame {
        let mut words = terminal.split(' ');
        let mut command = self.desktop.command(words.next().unwrap());
        command.args(words).arg(executable());
        command.args("30 20 --renderer terminal --audio none --seed 7".split(' '));
        command.args(arguments.split_whitespace()).current_dir(self.home.path(""));
        for name in ["HOME", "NIBBLER_HOME"] {
            command.env(name, self.home.path(""));
        }
        command.env("SCREENDIR", self.home.path("sockets"));
        let game = RunningGame::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        self.desktop.window(TITLE);
        game
    }

    /// Presses a key in a game under `--lockstep`, and returns the state after its step.
    fn step<'a>(&self, game: &'a mut RunningGame, key: &str) -> &'a Value {
        self.desktop.press(key);
        game.next_line()
    }

    /// Holds a key for long enough that it repeats.
    fn hold(&self, key: &str) {
        self.desktop.run(&format!("xdotool keydown {key}"));
        sleep(Duration::from_millis(1200));
        self.desktop.run(&format!("xdotool keyup {key}"));
    }

    /// Keeps `text` in the selection, which Shift+Insert pastes, while `check` runs.
    fn with_selection(&self, text: &str, check: impl FnOnce()) {
        self.home.write("selection", text);
        let mut xclip = self.desktop.command("xclip");
        xclip.arg("-quiet").arg(self.home.path("selection"));
        let mut xclip = xclip.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_for("xclip", || self.desktop.try_run("xclip -out").filter(|it| it == text));
        check();
        _ = xclip.kill();
        _ = xclip.wait();
    }

    /// Steers with the arrows and the keypad, pastes into the name field, and quits with Esc.
    fn check_keys(&self, terminal: &str) {
        let mut game = self.play(terminal, "--lockstep");
        for (keys, heading) in
            [("Up", "Up"), ("KP_Begin KP_Left", "Left"), ("KP_Down", "Down"), ("d", "Right")]
        {
            assert_eq!(self.step(&mut game, keys).heading(), Some(heading), "{keys}");
        }
        for key in "Tab Up Up Up Return Down Return".split(' ') {
            assert_eq!(self.step(&mut game, key)["phase"], "menu", "{key}");
        }
        // Were it typed, the line break would end the field, and `r` would restart the game.
        self.with_selection("Zo\nr", || {
            // A terminal fetches the selection in its own time, so Enter can overtake the paste.
            wait_for("the pasted name", || {
                self.desktop.press("shift+Insert");
                sleep(Duration::from_millis(100));
                self.step(&mut game, "Return");
                let settings = std::fs::read_to_string(self.home.path("settings.toml"));
                self.step(&mut game, "Return");
                settings.ok().filter(|it| it.contains("Zor"))
            });
        });
        for key in "Escape Escape Escape".split(' ') {
            self.step(&mut game, key);
        }
        assert_eq!(self.step(&mut game, "F1")["renderer"], "terminal");
        self.desktop.press("Escape");
        game.exit_status();
    }

    /// Steers and pauses with the keys marked W, A, S, D and P, and quits with Ctrl-C.
    fn check_russian_layout(&self, terminal: &str, layouts: &str) {
        self.desktop.run(&format!("setxkbmap {layouts}"));
        let mut game = self.play(terminal, "--lockstep");
        // xdotool takes a number for a key code, which does not depend on the layout.
        for (code, heading) in [("25", "Up"), ("38", "Left"), ("39", "Down"), ("40", "Right")] {
            assert_eq!(self.step(&mut game, code).heading(), Some(heading));
        }
        assert_eq!(self.step(&mut game, "33")["phase"], "paused");
        self.desktop.press("37+54");
        game.exit_status();
    }

    /// Waits for a border in its usual colour, and returns its left, top, right and bottom.
    fn until_board(&self) -> [i64; 4] {
        let report = self.desktop.run(&format!("xwininfo -size -name {TITLE}"));
        let number_after = |label: &str| -> i64 {
            report.split(label).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
        };
        let column = number_after("x resize increment:");
        let row = number_after("y resize increment:");
        wait_for("a border of 64 columns and 22 rows", || {
            self.desktop.bounds_of_colour(BORDER).filter(|[left, top, right, bottom]| {
                (right - left + 1, bottom - top + 1) == (64 * column, 22 * row)
            })
        })
    }
}

/// Holds P, and checks that the game pauses only once.
fn check_held_pause(terminal: &str) {
    let screen = Screen::new();
    let mut game = screen.play(terminal, "--wrap");
    game.until("a move", |state| state["tick"] == 1);
    screen.hold("p");
    screen.desktop.press("ctrl+c");
    game.exit_status();
    let mut phases: Vec<_> = game.lines().iter().map(|line| line["phase"] == "paused").collect();
    phases.dedup();
    assert_eq!(phases, [false, true]);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip and xterm"]
fn keys_and_a_paste_work_in_xterm() {
    Screen::new().check_keys(&format!("{XTERM} -e"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip and kitty"]
fn keys_and_a_paste_work_in_kitty() {
    Screen::new().check_keys(KITTY);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip and rxvt-unicode"]
fn keys_and_a_paste_work_in_rxvt() {
    Screen::new().check_keys(RXVT);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip, xterm and tmux"]
fn keys_and_a_paste_work_in_tmux() {
    Screen::new().check_keys(&format!("{XTERM} -e tmux -S socket new-session"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xclip, xterm and screen"]
fn keys_and_a_paste_work_in_gnu_screen() {
    Screen::new().check_keys(&format!("{XTERM} -e screen"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xterm"]
fn holding_p_in_xterm_pauses_once() {
    check_held_pause(&format!("{XTERM} -e"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and kitty"]
fn holding_p_in_kitty_pauses_once() {
    check_held_pause(KITTY);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and kitty"]
fn holding_s_in_kitty_drops_one_bomb() {
    let screen = Screen::new();
    let mut game = screen.play(KITTY, "--mode zombies --lockstep");
    screen.hold("s");
    screen.desktop.press("p");
    assert_eq!(game.until_phase("paused")["players"][1]["bombs"], 2);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and xterm"]
fn a_russian_keyboard_works_in_xterm() {
    // Without a Latin layout as its second, xterm sends the same bytes for C and for Ctrl-C.
    Screen::new().check_russian_layout(&format!("{XTERM} -e"), "ru,us");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, setxkbmap and kitty"]
fn a_russian_keyboard_works_in_kitty() {
    Screen::new().check_russian_layout(KITTY, "ru");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, xterm and screen"]
fn gnu_screen_has_the_usual_colours_although_it_inherits_colorterm() {
    let screen = Screen::new();
    let _game = screen.play(&format!("{XTERM} -e env COLORTERM=truecolor screen"), "--lockstep");
    screen.until_board();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xterm"]
fn the_board_is_intact_where_ambiguous_characters_are_wide() {
    let screen = Screen::new();
    let mut game = screen.play(&format!("{XTERM} -cjk_width -e"), "--lockstep");
    let border = screen.until_board();
    for key in ["Tab", "Escape", "p"] {
        screen.step(&mut game, key);
    }
    // The dialog's frame is the last thing in the accent colour, and must end within the border.
    wait_for("a dialog within an intact border", || {
        let [_, top, right, bottom] = screen.desktop.bounds_of_colour(ACCENT)?;
        let is_within = bottom - top > 100 && right < border[2] && bottom < border[3];
        (is_within && screen.desktop.bounds_of_colour(BORDER) == Some(border)).then_some(())
    });
}
