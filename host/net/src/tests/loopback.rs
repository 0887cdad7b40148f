//! A server and its players, on loopback. The benchmark shares this file.

use nibbler_backend::Network;
use nibbler_bots::Skill;
use nibbler_engine::{BoardSize, Edges, GameConfig, Level, Playthrough, Setup, snake, zombies};
use nibbler_net::*;
use nibbler_platform::backend::{Threads, Udp};
use nibbler_test_support::wait_for;
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub static KEY: LazyLock<Key> = LazyLock::new(|| Key::derive("a test"));

pub fn versus(snakes: usize, side: usize, tick_ms: u32) -> Setup {
    let level = Level::open(BoardSize::new(side, side).unwrap(), Edges::Wrap);
    Setup {
        seed: 1,
        config: GameConfig::Snake {
            rules: snake::Rules { tick_ms, ..snake::Rules::versus(snakes) },
            levels: vec![level],
        },
    }
}

pub fn zombies() -> Setup {
    Setup {
        seed: 1,
        config: GameConfig::Zombies {
            rules: zombies::Rules::DEFAULT,
            size: BoardSize::new(30, 20).unwrap(),
        },
    }
}

pub fn hello(name: &str, is_spectator: bool) -> Hello {
    Hello { ticket: Ticket::new(name.as_bytes(), &KEY), name: name.into(), is_spectator }
}

pub fn server_options(setup: Setup, people: usize) -> ServerOptions {
    let owner = hello("owner", true).ticket;
    let pause = Duration::from_millis(300);
    ServerOptions {
        setup,
        next_seed: Box::new(|| 2),
        people,
        skill: Skill::Medium,
        outside: Vec::new(),
        background: Arc::new(Threads),
        owner,
        owner_plays: false,
        awaits_ready: false,
        countdown: pause,
        round_break: pause,
    }
}

pub fn serve(setup: Setup, people: usize) -> (Server, SocketAddr) {
    serve_with(server_options(setup, people))
}

pub fn serve_with(options: ServerOptions) -> (Server, SocketAddr) {
    let socket = Udp.listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.address().unwrap();
    (Server::start(Arc::new(Udp), socket, &KEY, options).unwrap(), address)
}

pub fn handshake(address: SocketAddr, hello: &Hello) -> Handshake {
    Handshake::new(Arc::new(Udp), &[address], *KEY, hello)
}

pub struct Player {
    pub client: Client,
    pub playthrough: Playthrough,
}

impl Player {
    pub fn join(address: SocketAddr, hello: &Hello) -> Result<Self, ClientError> {
        let mut handshake = handshake(address, hello);
        wait_for("the handshake", || Client::poll_handshake(&mut handshake).transpose())
            .map(|(client, joined)| Self { client, playthrough: joined.playthrough })
    }

    /// Applies the client's next event, and returns whether there was one.
    pub fn process_event(&mut self) -> Result<bool, ClientError> {
        match self.client.next_event()? {
            None => return Ok(false),
            Some(ClientEvent::Game(joined)) => self.playthrough = joined.playthrough,
            Some(ClientEvent::Step(entries)) => {
                entries.entries().for_each(|entry| _ = self.playthrough.apply(entry))
            }
            Some(ClientEvent::Predicted | ClientEvent::Roster) => {}
        }
        self.client.verify_checksum(&self.playthrough);
        Ok(true)
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !wanted(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting");
            if !self.process_event().unwrap() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
