//! Real processes that play together on loopback.

use nibbler_test_support::*;
use rustix::process::Signal;
use std::collections::BTreeMap;
use std::fs::File;
use std::net::{SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Options for a game in which nobody dies for a long time, even without steering.
const LONG_GAME: &str = "400 400 --wrap --tick 30 --seed 1";

/// A host or client process, with its own home.
struct Peer {
    game: RunningGame,
    home: Home,
}

impl Peer {
    fn start(home: Home, arguments: &str) -> Self {
        let mut command = home.nibbler(&format!("{arguments} --slots headless,headless"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(home.path("stderr")).unwrap());
        Self { game: RunningGame::start(&mut command), home }
    }

    fn host(arguments: &str) -> (Self, SocketAddr) {
        let host =
            Self::start(Home::new(), &format!("host --bind 127.0.0.1:0 --code sesame {arguments}"));
        let address = host.invitation()[1].parse().unwrap();
        (host, address)
    }

    fn join(address: impl std::fmt::Display, arguments: &str) -> Self {
        Self::start(Home::new(), &format!("join {address} --code sesame {arguments}"))
    }

    /// The arguments of the join command that the host prints, without their quotes.
    fn invitation(&self) -> Vec<String> {
        self.home
            .read("stderr")
            .lines()
            .next()
            .unwrap()
            .split(' ')
            .skip(4)
            .map(|word| word.trim_matches(['\'', '"']).into())
            .collect()
    }

    fn until_finished(&mut self) {
        let has_won = |snakes: &Vec<Value>| snakes.iter().any(|snake| snake["wins"] == 3);
        while !self.game.until_phase("over")["snakes"].as_array().is_none_or(has_won) {}
    }

    /// The states, keyed by the rounds won so far and the tick. A drawn round has the same key as
    /// the next round, so each key has a list.
    fn states(&self) -> BTreeMap<(u64, u64), Vec<Value>> {
        let mut states = BTreeMap::<_, Vec<_>>::new();
        for mut line in self.game.lines() {
            for own in ["renderer", "phase", "seat", "screen"] {
                line[own] = Value::Null;
            }
            let wins = line["snakes"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|it| it["wins"].as_u64().unwrap())
                .sum();
            let same = states.entry((wins, line["tick"].as_u64().unwrap())).or_default();
            if same.last() != Some(&line) {
                same.push(line);
            }
        }
        states
    }
}

fn attempt(arguments: &str) -> Command {
    nibbler(&format!("{arguments} --slots headless"))
}

fn is_bot_controlled(state: &Value, seat: usize) -> bool {
    state["snakes"][seat]["autopilot"] == true || state["players"][seat]["autopilot"] == true
}

fn whole_match(game: &str, quality: LinkQuality, has_blackout: bool) {
    let (mut host, address) = Peer::host(&format!("{game} --dedicated --record game"));
    let proxies = [(); 2].map(|()| UdpProxy::start(address, quality));
    let mut first = Peer::join(proxies[0].address, "--autopilot");
    assert_eq!(first.game.state["phase"], "ready");
    let mut second = Peer::join(proxies[1].address, "--autopilot=greedy");
    first.game.until("the start", |state| state["tick"] == 3);
    if has_blackout {
        proxies[1].controls.lock().unwrap().blackout_until =
            Some(Instant::now() + Duration::from_secs(3));
    }
    first.game.send("Tab 2 Esc P R");
    let mut late = Peer::join(address, "--spectate");
    [&mut host, &mut first, &mut second].into_iter().for_each(Peer::until_finished);
    let seats = [&host, &first, &second].map(|peer| peer.game.state["seat"].as_u64());
    assert_eq!(seats, [None, Some(0), Some(1)]);
    let states = host.states();
    assert!(states.len() > 20 && first.states() == states && second.states() == states);
    let last = &host.game.state["tick"];
    let end = host.game.state.clone();
    if late.game.state["phase"] != "over" || late.game.state["tick"] != *last {
        late.until_finished();
    }
    assert!(late.states().iter().all(|(key, seen)| states[key].ends_with(seen)));

    host.game.ask_to_quit();
    assert_eq!([host.game.exit_status(), late.game.exit_status()], [Some(0); 2]);
    let log = host.home.read("stderr");
    assert_eq!(
        ["Player has joined", "is watching"].map(|it| log.matches(it).count()),
        [2, 1],
        "{log}"
    );
    assert_eq!(host.home.run("replay game --verify").status, Some(0));
    let watched = host.home.play("replay game", "End\n").lines().remove(1);
    assert_eq!(
        ["tick", "snakes", "zombies"].map(|it| &watched[it]),
        ["tick", "snakes", "zombies"].map(|it| &end[it])
    );
}

const VERSUS: &str = "12 12 --players 2 --bots 1 --strength easy --tick 10 --seed 2";
const ZOMBIES: &str = "14 12 --mode zombies --tick 10 --seed 2";

#[test]
fn all_agree_at_every_tick_of_versus() {
    whole_match(VERSUS, LinkQuality::default(), false);
}

#[test]
fn all_agree_at_every_tick_of_zombies() {
    whole_match(ZOMBIES, LinkQuality::default(), false);
}

#[test]
fn all_agree_on_a_bad_link() {
    [VERSUS, ZOMBIES].into_iter().for_each(|game| whole_match(game, LinkQuality::BAD, false));
}

#[test]
fn all_agree_on_every_twist() {
    let twists = "walls,warp,flip,drift,poison,keys,gaps,dark,pickups,race";
    whole_match(&format!("{VERSUS} --twist {twists} --foods 3"), LinkQuality::BAD, false);
}

#[test]
fn all_agree_after_a_blackout() {
    [VERSUS, ZOMBIES].into_iter().for_each(|game| whole_match(game, LinkQuality::BAD, true));
}

#[test]
fn no_nonce_is_used_twice() {
    let (mut host, address) = Peer::host(LONG_GAME);
    let proxy = UdpProxy::start(address, LinkQuality::default());
    let mut friend = Peer::join(proxy.address, "");
    friend.game.until("some play", |state| state["tick"].as_u64() >= Some(10));
    host.game.ask_to_quit();
    host.game.exit_status();
    friend.game.exit_status();
    // Each direction has a key. A packet's first byte has its kind and the length of its nonce.
    for datagrams in &proxy.controls.lock().unwrap().datagrams {
        let mut by_nonce = BTreeMap::new();
        // A request, of kind 0, has a random nonce of 24 bytes elsewhere.
        for datagram in datagrams.iter().filter(|datagram| datagram[0] != 0) {
            let mut nonce = [0; 8];
            let length = usize::from(datagram[0] >> 4);
            nonce[..length].copy_from_slice(&datagram[1..][..length]);
            let first = *by_nonce.entry(nonce).or_insert(datagram);
            assert!(first == datagram, "two different packets have the nonce {nonce:?}");
        }
        assert!(by_nonce.len() > 5);
    }
}

#[test]
fn a_player_who_drops_gets_the_seat_back_and_nobody_else_does() {
    for (game, signal) in
        [(LONG_GAME, Signal::KILL), ("500 500 --mode zombies --seed 1", Signal::TERM)]
    {
        let (mut host, address) = Peer::host(game);
        let mut friend = Peer::join(address, "--name Al");
        host.game.until("the start", |state| state["tick"] == 2);
        friend.game.signal(signal);
        friend.game.exit_status();
        host.game.until("a bot", |state| is_bot_controlled(state, 1));
        run(&mut attempt(&format!("join {address} --code sesame --name Al")), "")
            .assert_fails(1, &["full", "--spectate"]);

        let back = Peer::start(friend.home, &format!("join {address} --code sesame"));
        host.game.until("the return", |state| !is_bot_controlled(state, 1));
        back.game.send("Space");
        assert!(!is_bot_controlled(
            host.game.until("the autopilot", |state| is_bot_controlled(state, 1)),
            0
        ));
    }
}

#[test]
fn each_keyboard_steers_its_own_snake_and_a_stopped_game_reconnects() {
    let (mut host, address) = Peer::host(LONG_GAME);
    let mut friend = Peer::join(address, "");
    let row = |state: &Value, seat: usize| state["snakes"][seat]["body"][0][1].as_i64().unwrap();
    let start = friend.game.until("the start", |state| state["tick"] == 1).clone();
    friend.game.send("Up");
    assert_eq!(
        row(host.game.until("the turn", |state| row(state, 1) < row(&start, 1)), 0),
        row(&start, 0)
    );

    friend.game.signal(Signal::STOP);
    let tick =
        host.game.until("a bot", |state| is_bot_controlled(state, 1))["tick"].as_u64().unwrap();
    // This is longer than the connection's timeout.
    host.game.until("five seconds", |state| state["tick"] == tick + 170);
    friend.game.signal(Signal::CONT);
    friend.game.until("the return", |state| {
        state["tick"].as_u64() > Some(tick + 170) && !is_bot_controlled(state, 1)
    });
}

#[test]
fn the_lobby_shows_who_is_there_and_a_line_that_works() {
    let pty = Pty::new(80, 24);
    let mut host =
        RunningGame::start(&mut pty.nibbler(
            "host 30 20 --players 3 --bots 1 --bind localhost:0 --name Ada --slots terminal",
        ));
    let lobby = pty.until_texts(&["Lobby", "You", "open", "Cobra", "nibbler join", "the code"]);
    assert!(!lobby.contains("--code"), "{lobby}");
    let after = |word: &str| lobby.split_once(word).unwrap().1.split_whitespace().next().unwrap();
    let port = after("nibbler join").trim_matches('\'').rsplit(':').next().unwrap();
    let mut friend = Peer::start(Home::new(), &format!("join localhost:{port} --name Bo"));
    let keys: Vec<_> = after("the code").to_lowercase().chars().map(String::from).collect();
    friend.game.send(&format!("{} Enter", keys.join(" ")));
    pty.until_texts(&["Bo ", " ms"]);
    pty.press("Escape");
    pty.until_text("End the match?");
    pty.press("Down \r");
    assert_eq!(host.exit_status(), Some(0));
    friend.game.until_phase("ready");
    friend.game.until_phase("title");
    friend.game.ask_to_quit();
    friend.game.exit_status();
    assert_has(&friend.home.read("stderr"), &["host has gone"]);
}

#[test]
fn a_code_from_the_variable_is_not_printed_nor_given_to_a_bot() {
    let home = Home::new();
    let start = |arguments: &str, errors: &str| {
        let mut command = home.nibbler(&format!("{arguments} --slots headless"));
        command.env("NIBBLER_CODE", "sesame").stdin(Stdio::piped()).stdout(Stdio::null());
        RunningGame::start(command.stderr(File::create(home.path(errors)).unwrap()))
    };
    let bot = if is_windows_build() { "" } else { "--bot env" };
    let _host = start(&format!("host {LONG_GAME} --bind 127.0.0.1:0 --log log {bot}"), "host");
    let address = home.read("host").split_whitespace().nth(5).unwrap().replace(['\'', '"'], "");
    start(&format!("join {address}"), "guest").until("play", |state| state["tick"] == 3);
    let printed = ["host", "guest", "log"].map(|file| home.read(file)).concat();
    assert!(!printed.contains("sesame"), "{printed}");
}

#[test]
fn ipv6_works_where_the_machine_has_it() {
    let arguments = "host 30 20 --bind [::1]:0 --code sesame";
    if UdpSocket::bind("[::1]:0").is_err() {
        return run(&mut attempt(arguments), "").assert_fails(1, &["cannot listen on [::1]:0"]);
    }
    let host = Peer::start(Home::new(), arguments);
    Peer::join(&host.invitation()[1], "").game.until_phase("playing");
}

#[test]
fn a_client_reports_a_killed_host_and_restores_the_terminal() {
    let ((host, address), pty) = (Peer::host(LONG_GAME), Pty::new(80, 24));
    let mut friend = RunningGame::start(
        &mut pty.nibbler(&format!("join {address} --code sesame --slots terminal")),
    );
    host.game.signal(Signal::KILL);
    assert_eq!(friend.exit_status(), Some(1));
    pty.until_text("the host has gone");
    pty.assert_restored();
}

#[test]
fn each_failure_to_connect_names_its_cause() {
    let (_host, address) = Peer::host("30 20");
    let fails = |arguments: &str, status, parts: &[&str]| {
        run(&mut attempt(arguments), "").assert_fails(status, parts)
    };
    fails(
        &format!("join {address} --code Sesame"),
        1,
        &[&address.to_string(), "no answer", "check the code"],
    );
    // Wine has no words for this error.
    let in_use = if is_windows_build() { "os error 10048" } else { "in use" };
    fails(&format!("host 30 20 --bind {address}"), 1, &["cannot listen", in_use, "--bind"]);
    fails(&format!("join {address}"), 2, &["NIBBLER_CODE"]);
    fails(&format!("join {address} --code a --lockstep"), 2, &["--lockstep"]);
    fails("join 127.0.0.1:99999 --code a", 2, &["65535"]);
    for (arguments, part) in [
        ("--lockstep", "--lockstep"),
        ("--mode classic", "one player"),
        ("--players 0", "at least 1"),
        ("--mode zombies --players 3", "2 players"),
    ] {
        fails(&format!("host 30 20 --bind 127.0.0.1:0 {arguments}"), 2, &[part]);
    }
}

#[test]
fn a_single_player_game_has_no_network_socket() {
    let game = RunningGame::start(attempt("30 20").stdin(Stdio::piped()));
    let own: Vec<_> = game
        .descriptors()
        .into_iter()
        .filter_map(|it| Some(it.strip_prefix("socket:[")?.trim_end_matches(']').to_owned()))
        .collect();
    let tables = ["udp", "tcp"].map(|name| game.read_proc(&format!("net/{name}"))).concat();
    assert!(!game.descriptors().is_empty() && own.iter().all(|inode| !tables.contains(inode)));
}
