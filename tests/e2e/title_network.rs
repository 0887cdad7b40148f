//! Hosting and joining from the title screen, on loopback.

use nibbler_test_support::*;
use std::process::Stdio;

struct Player {
    game: RunningGame,
    home: Home,
}

impl Player {
    fn start(name: &str) -> Self {
        let home = Home::new();
        let mut command =
            home.nibbler("menu --slots headless --audio none --option frames=. --option keep=last");
        command.args(["--name", name, "--option", "size=640x480"]).stdin(Stdio::piped());
        Self { game: RunningGame::start(command.stdout(Stdio::null()).stderr(Stdio::null())), home }
    }

    fn type_text(&self, text: &str) {
        let keys: Vec<_> = text
            .chars()
            .map(|it| if it == ' ' { "Space".into() } else { it.to_string() })
            .collect();
        self.game.send(&keys.join(" "));
    }

    #[track_caller]
    fn until_text(&self, text: &str) -> String {
        wait_for(text, || Some(self.home.read("frame-last.txt")).filter(|it| it.contains(text)))
    }

    fn get_ready(&self) {
        self.until_text("I am ready");
        self.game.send("click:#ready");
    }

    /// Opens a lobby, and returns its address.
    fn host(&self) -> String {
        self.game.send("click:#host click:#code");
        self.type_text("sesame");
        self.game.send("Enter click:#address");
        self.type_text("127.0.0.1:0");
        self.game.send("Enter click:#start");
        let lobby = self.until_text("with the code sesame");
        lobby.split_whitespace().find(|word| word.starts_with("127.")).unwrap().into()
    }
}

#[test]
fn one_player_hosts_and_another_joins() {
    let mut host = Player::start("Ann");
    let mut guest = Player::start("Bo");
    let address = host.host();
    guest.game.send("click:#join");
    guest.type_text(&address);
    guest.game.send("Enter");
    guest.type_text("sesame");
    guest.game.send("Enter");
    guest.get_ready();
    wait_for("one of two to be ready", || {
        let lobby = host.home.read("frame-last.txt");
        (lobby.contains("Bo ") && lobby.matches("not ready").count() == 1).then_some(())
    });
    assert_eq!(host.game.latest()["screen"]["id"], "lobby");
    host.get_ready();
    for player in [&mut host, &mut guest] {
        player.game.until("a match", |state| state["mode"] == "versus" && state["tick"] == 1);
    }
    host.until_text("Bo ");
    host.game.send("Esc");
    host.until_text("End the match?");
    host.game.send("click:#stay Esc click:#end");
    host.game.until_phase("title");
    guest.game.until_phase("title");
}

#[test]
fn a_wrong_address_is_explained_on_the_page() {
    let guest = Player::start("Bo");
    guest.game.send("click:#join");
    guest.type_text("a b");
    guest.game.send("Enter x Enter");
    guest.until_text("Write the address as HOST");
}

#[test]
fn a_pasted_command_fills_in_both_fields() {
    let host = Player::start("Ann");
    let pty = Pty::new(80, 24);
    let home = Home::new();
    let address = host.host();
    let mut command = pty.nibbler("menu --slots terminal --audio none");
    let mut guest = RunningGame::start(command.env("NIBBLER_HOME", home.path("")));
    pty.press("Down Right Right Right Right \r");
    pty.until_text("Join a game");
    pty.write(&format!("\x1b[200~nibbler join {address} \\\n --code sesame\x1b[201~\r"));
    host.get_ready();
    // Another Enter so soon would count as a double tap.
    let row = pty.until_text("I am ready").lines().position(|it| it.contains("I am ready"));
    pty.write(&format!("\x1b[<0;40;{0}M\x1b[<0;40;{0}m", row.unwrap() + 1));
    guest.until("a match", |state| state["mode"] == "versus" && state["tick"] == 1);
}
