//! The terminal front end, in a console.

use nibbler_test_support::*;
use std::process::Command;

/// A console in a pseudo-terminal, with `shell.c` in it.
struct Console {
    pty: Pty,
    home: Home,
}

impl Console {
    fn new() -> Self {
        let home = Home::new();
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.args(["-Wall", "-Wextra", "-Werror", "-o"]).arg(home.path("shell.exe"));
        let outcome = run(compiler.arg(workspace().join("tests/wine/shell.c")), "");
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        Self { pty: Pty::new(120, 30), home }
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = self.pty.command(self.home.path("shell.exe"));
        command.arg("--").arg(executable()).args(["--seed", "7"]).args(arguments.split(' '));
        command.env("NIBBLER_HOME", self.home.path("")).current_dir(self.home.path(""));
        command
    }

    fn play(&self, arguments: &str) -> RunningGame {
        RunningGame::start(&mut self.game(&format!("--slots terminal {arguments}")))
    }

    #[track_caller]
    fn assert_restored(&self) {
        self.pty.until_texts(&["the shell's own screen", "the console is restored"]);
        self.pty.until_raw(false);
        self.pty.assert_restored();
    }
}

#[track_caller]
fn assert_saved(home: &Home, tick: &Value) {
    let resumed = home.play("resume", "").lines().remove(0);
    assert_eq!((&resumed["tick"], &resumed["phase"]), (tick, &json!("paused")));
}

/// Plays for a while and pauses, and returns the tick.
fn pause(game: &mut RunningGame, pty: &Pty) -> Value {
    game.until("some moves", |state| state["tick"].as_u64() > Some(2));
    pty.press("p");
    game.until_phase("paused")["tick"].clone()
}

#[test]
fn steer_eat_die_and_quit() {
    let console = Console::new();
    let pty = &console.pty;
    let mut game = console.play("30 20 --lockstep");
    while game.state["snakes"][0]["score"] == 0 {
        let key = game.state.key_towards("normal", false);
        pty.press(key);
        assert_eq!(game.next_line().heading(), Some(key));
    }
    while game.state["phase"] == "playing" {
        pty.press("x");
        game.next_line();
    }
    let screen = pty.until_texts(&["Score 1", "New best!", "play again", "╭──", "──╯"]);
    assert!(!screen.contains(['?', '[']), "{screen}");
    pty.until("red food", |screen| {
        let mut cells = (0..30).flat_map(|row| (0..120).flat_map(move |it| screen.cell(row, it)));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()].contains(&vt100::Color::Idx(9)))
    });
    pty.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
    console.assert_restored();
}

#[test]
fn ctrl_c_saves_the_game_and_restores_the_console() {
    for arguments in ["30 20 --wrap", "30 20 --wrap --isolate"] {
        let console = Console::new();
        let mut game = console.play(arguments);
        let tick = pause(&mut game, &console.pty);
        console.pty.press("ctrl+c");
        assert_eq!(game.exit_status(), Some(0));
        console.assert_restored();
        assert_saved(&console.home, &tick);
    }
}

#[test]
fn the_event_of_a_closed_console_saves_the_game() {
    for arguments in ["30 20 --wrap", "30 20 --wrap --isolate"] {
        let console = Console::new();
        let mut game = console.play(arguments);
        let tick = pause(&mut game, &console.pty);
        console.home.write("close", "");
        // The status is not checked, since Windows may end the process as it exits.
        game.exit_status();
        console.assert_restored();
        assert_saved(&console.home, &tick);
    }
}

#[test]
fn a_crash_restores_the_console() {
    let console = Console::new();
    let sound = c_plugin(&console.home.path(""), "SOUND_CRASHES");
    let mut command = console.game(&format!("6 6 --slots terminal --audio {sound}"));
    assert_eq!(RunningGame::spawn(&mut command).exit_status(), Some(1));
    console.pty.until_text("the front end `terminal`");
    console.assert_restored();
}

#[test]
fn after_a_panic_the_game_waits_in_the_terminal_front_end() {
    let console = Console::new();
    let panicky = library("panicky");
    let arguments =
        format!("30 20 --slots terminal,{} --option panic=draw,close", panicky.display());
    let mut game = RunningGame::start(&mut console.game(&arguments));
    assert_eq!(
        (&game.state["renderer"], &game.state["phase"]),
        (&json!("terminal"), &json!("paused"))
    );
    console.pty.until_text("Paused");
    console.pty.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
    console.pty.until_text("the console is");
}

#[test]
fn the_headless_front_end_reads_typed_lines_and_gives_the_keys_back() {
    let pty = Pty::new(120, 30);
    let mut game = RunningGame::start(
        &mut pty.nibbler("30 20 --lockstep --slots terminal,headless --renderer headless"),
    );
    pty.until_text("headless: type keys");
    pty.until_raw(true);
    pty.write("Up\r");
    assert_eq!(game.next_line().heading(), Some("Up"));
    pty.write("1\r");
    game.until_renderer("terminal");
    pty.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
}

/// Only a console that is a window has keys with positions and real releases.
#[test]
fn in_a_console_window_a_key_that_is_not_latin_is_held_until_its_release() {
    let desktop = WineDesktop::start();
    desktop.set_layout("ru");
    let mut command = desktop.command("wineconsole.exe");
    command.arg(executable()).args("36 20 --mode zombies --slots terminal --seed 7".split(' '));
    let mut game = RunningGame::start(desktop.host(&mut command));
    desktop.window("nibbler");
    hold_a_key(&desktop, &mut game);
    desktop.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
}
