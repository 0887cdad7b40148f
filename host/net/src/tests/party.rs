//! A server and its players, on loopback. The benchmark shares this.

use nibbler_bots::Skill;
use nibbler_engine::{BoardSize, Edges, Level, Playthrough, Setup, Terms, snake, zombies};
use nibbler_net::*;
use std::net::{SocketAddr, UdpSocket};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub static KEY: LazyLock<Key> = LazyLock::new(|| Key::derive("a test"));

pub fn versus(snakes: usize, side: usize, tick_ms: u32) -> Setup {
    let level = Level::open(BoardSize::new(side, side).unwrap(), Edges::Wrap);
    Setup {
        seed: 1,
        terms: Terms::Snake {
            rules: snake::Rules { tick_ms, ..snake::Rules::versus(snakes) },
            levels: vec![level],
        },
    }
}

pub fn zombies() -> Setup {
    Setup {
        seed: 1,
        terms: Terms::Zombies {
            rules: zombies::Rules::USUAL,
            size: BoardSize::new(30, 20).unwrap(),
        },
    }
}

pub fn hello(name: &str, spectates: bool) -> Hello {
    Hello { ticket: Ticket::new(name.as_bytes(), &KEY), name: name.into(), spectates }
}

pub fn hosting(setup: Setup, people: usize) -> Hosting {
    let (owner, pause) = (hello("owner", true).ticket, Duration::from_millis(300));
    Hosting {
        setup,
        next_seed: Box::new(|| 2),
        people,
        skill: Skill::Medium,
        owner,
        owner_plays: false,
        countdown: pause,
        rest: pause,
    }
}

pub fn serve(setup: Setup, people: usize) -> (Server, SocketAddr) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    (Server::start(socket, &KEY, hosting(setup, people)).unwrap(), address)
}

pub struct Player {
    pub client: Client,
    pub run: Playthrough,
}

impl Player {
    pub fn join(address: SocketAddr, hello: &Hello) -> Result<Self, Failure> {
        Client::connect(&[address], &KEY, hello)
            .map(|(client, joined)| Self { client, run: joined.run })
    }

    /// Takes one piece of news, and says whether there was any.
    pub fn listen(&mut self) -> Result<bool, Failure> {
        match self.client.news(Instant::now())? {
            None => return Ok(false),
            Some(News::Game(joined)) => self.run = joined.run,
            Some(News::Step(entries)) => {
                entries.entries().for_each(|entry| _ = self.run.enter(entry))
            }
            Some(News::Beat | News::Roster) => {}
        }
        self.client.check(&self.run);
        Ok(true)
    }

    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !wanted(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting");
            if !self.listen().unwrap() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
