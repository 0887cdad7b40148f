//! Real clicks in real terminals. A headless game gets the same clicks by name, and its frame shows
//! in which cell each text is.

use nibbler_test_support::*;
use std::process::Stdio;

const TITLE: &str = "terminal-under-test";
const XTERM: &str = "xterm -T terminal-under-test -tn xterm-256color -fa Monospace -fs 10 -b 0 -e";
const KITTY: &str = "kitty -T terminal-under-test --config NONE -o remember_window_size=no \
                     -o initial_window_width=80c -o initial_window_height=24c";
const RXVT: &str = "urxvt -T terminal-under-test -tn rxvt-unicode-256color +sb -b 0 -e";
const LEFT: u8 = 1;
const RIGHT: u8 = 3;
const GAME: &str = "30 20 --seed 7 --lockstep";

struct Player {
    desktop: Desktop,
    window: String,
    game: RunningGame,
    twin: Lockstep,
    home: Home,
}

impl Player {
    fn start(terminal: &str, arguments: &str) -> Self {
        let (desktop, home) = (Desktop::start(1024, 768), Home::new());
        home.write(".tmux.conf", "set -g destroy-unattached on\nset -g status off\n");
        home.write(".screenrc", "autodetach off\nstartup_message off\n");
        let mut words = terminal.split_whitespace();
        let mut command = desktop.command(words.next().unwrap());
        command.args(words).arg(executable()).current_dir(home.path(""));
        command.args(format!("{GAME} --slots terminal {arguments}").split_whitespace());
        command.env("HOME", home.path("")).env("SCREENDIR", home.path("sockets"));
        let game = RunningGame::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let mut twin = nibbler(&format!("{GAME} --slots headless --trace - --option keep=last"));
        let twin = Lockstep::spawn(twin.args(["--option", "frames=."]).current_dir(home.path("")));
        Self { window: desktop.window(TITLE), desktop, game, twin, home }
    }

    fn point_at(&self, (column, row): (usize, usize)) {
        let [_, _, width, height] = self.desktop.geometry(&self.window);
        let (x, y) = ((2 * column as i64 + 1) * width / 160, (2 * row as i64 + 1) * height / 48);
        self.desktop.run(&format!("xdotool mousemove --window {} {x} {y}", self.window));
    }

    /// The cell of the last character of `text`.
    fn find(&self, text: &str) -> (usize, usize) {
        let frame = self.home.read("frame-last.txt");
        let found = frame.lines().zip(0..).find_map(|(line, row)| Some((line.find(text)?, row)));
        found.map(|(column, row)| (column + text.len() - 1, row)).expect(text)
    }

    /// Clicks a cell, gives the twin `word`, and checks that both games have done the same.
    #[track_caller]
    fn click(&mut self, button: u8, cell: (usize, usize), word: &str) -> &Value {
        self.point_at(cell);
        self.desktop.run(&format!("xdotool click {button}"));
        let expected = self.twin.send(word).to_string().replace("headless", "terminal");
        assert_eq!(self.game.next_line().to_string(), expected, "{word}");
        &self.game.state
    }

    /// `menu_button` is clicked on the score.
    fn play_a_game(&mut self, menu_button: u8) {
        // The board's corner is in column 10 and row 2, and a square is two columns wide.
        let square = |x: usize, y: usize| (10 + 2 * x, 2 + y);
        // A terminal turns its reports on some time after the game has asked, and a key shows when.
        self.desktop.press("p");
        self.game.until_phase("paused");
        self.twin.send("p");
        assert_eq!(self.click(menu_button, self.find("Score"), "rightclick")["phase"], "menu");
        self.click(LEFT, self.find("Classic >"), "click:Mode>");
        self.click(LEFT, self.find("  <"), "click:<Mode");
        assert_eq!(self.click(LEFT, self.find("New game"), "click:New_game")["phase"], "playing");
        assert_eq!(self.click(LEFT, square(3, 18), "click:3,18").heading(), Some("Down"));
        while self.game.state["phase"] == "playing" {
            self.click(LEFT, (79, 12), "click:34,10");
        }
        assert_eq!(self.click(LEFT, self.find("play again"), "click:play_again")["tick"], 0);
        self.point_at(self.find("Esc quit"));
        self.desktop.run("xdotool click 1");
        self.game.exit_status();
    }
}

#[test]
#[ignore = "needs Xvfb and xterm"]
fn a_whole_game_is_played_by_mouse_in_xterm() {
    Player::start(XTERM, "").play_a_game(RIGHT);
    Player::start(XTERM, "--isolate").play_a_game(RIGHT);
}

#[test]
#[ignore = "needs Xvfb, kitty and rxvt"]
fn a_whole_game_is_played_by_mouse_in_kitty_and_rxvt() {
    Player::start(KITTY, "").play_a_game(RIGHT);
    Player::start(RXVT, "").play_a_game(RIGHT);
}

#[test]
#[ignore = "needs Xvfb, xterm and tmux"]
fn a_whole_game_is_played_by_mouse_in_tmux() {
    // tmux 3.3 drops a click that comes within 300 ms of one with another button.
    Player::start(&format!("{XTERM} tmux -S socket new-session"), "").play_a_game(LEFT);
}

#[test]
fn a_menu_that_scrolls_stays_still_under_the_pointer() {
    let pty = Pty::new(80, 12);
    let _game = RunningGame::start(&mut pty.nibbler("12 8 --slots terminal --lockstep"));
    pty.press("\t");
    let row_of = |screen: &str, text| screen.lines().position(|it| it.contains(text)).unwrap() + 1;
    let before = pty.until_texts(&["> Resume", "View", "v +"]);
    pty.write(&format!("\x1b[<35;40;{}M", row_of(&before, "View")));
    assert_eq!(row_of(&pty.until_text("> View"), "View"), row_of(&before, "View"));
    pty.write(&format!("\x1b[<0;40;{}M", row_of(&before, "v +")));
    pty.until_texts(&["^ ", "Title screen"]);
}

#[test]
fn the_mouse_can_be_left_to_the_terminal() {
    for (name, arguments, is_taken) in [
        ("xterm", "", true),
        ("xterm", "--option mouse=off", false),
        ("screen", "", false),
        ("screen", "--option mouse=on", true),
    ] {
        let pty = Pty::new(80, 24);
        let mut command = pty.nibbler(&format!("{GAME} --slots terminal {arguments}"));
        let mut game = RunningGame::start(command.env("TERM", name));
        pty.until_text("Score");
        assert_eq!(String::from_utf8_lossy(&pty.bytes()).contains("\x1b[?1003h"), is_taken);
        pty.press("ctrl+c");
        assert_eq!(game.exit_status(), Some(0));
        pty.assert_restored();
    }
}

#[test]
fn turning_the_mouse_off_in_the_settings_applies_at_once() {
    let (pty, home) = (Pty::new(80, 24), Home::new());
    let mut command = pty.nibbler(&format!("{GAME} --slots terminal"));
    let _game = RunningGame::start(command.env("NIBBLER_HOME", home.path("")));
    pty.press("\t Up Up Up \r Left Up Up Up");
    pty.until_text("> terminal mouse");
    pty.press("Left");
    pty.until("a menu without the mouse", |screen| {
        screen.contents().contains("< off >") && screen.mouse_protocol_mode() == Default::default()
    });
}
