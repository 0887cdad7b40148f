//! A bot that is a Battlesnake server.

use super::link::{Answer, Fault, Link, Question, START_TIMEOUT};
use super::server::Server;
use crate::battlesnake;
use nibbler_engine::{AnyGame, Command, Direction};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use ureq::http::Uri;

/// How long `/end` may take, and how long the game's end waits for it.
const END_TIMEOUT: Duration = Duration::from_millis(500);

enum Request {
    Greet,
    Start(String),
    Move {
        number: u64,
        json: String,
        timeout: Duration,
    },
    End(String),
    /// Is answered once all earlier requests have been made.
    Flush(Sender<()>),
}

pub struct BattlesnakeLink {
    requests: Sender<Request>,
    answers: Receiver<(u64, Answer, Duration)>,
    thinking_time: Duration,
    /// The number of the last question.
    asked: Arc<AtomicU64>,
    /// The round that has had its `/start`: its id, and the JSON of its last turn.
    round: Option<(String, String)>,
}

#[derive(serde::Deserialize)]
struct Move {
    r#move: String,
}

impl BattlesnakeLink {
    pub fn start(uri: &Uri) -> io::Result<Self> {
        let ((requests, waiting), (sender, answers)) = (channel(), channel());
        let server = Server::new(uri.clone());
        let asked = Arc::new(AtomicU64::new(0));
        let latest = asked.clone();
        std::thread::Builder::new().spawn(move || serve(server, &waiting, &latest, &sender))?;
        _ = requests.send(Request::Greet);
        Ok(Self { requests, answers, asked, round: None, thinking_time: Duration::ZERO })
    }

    /// A round that was left has no final state, so its last turn stands for that.
    fn leave_round(&mut self) {
        if let Some((_, json)) = self.round.take() {
            _ = self.requests.send(Request::End(json));
        }
    }
}

impl Link for BattlesnakeLink {
    fn ask(&mut self, question: &Question) -> Result<(), Fault> {
        let (seat, timeout) = (question.seat, question.limit.length);
        let AnyGame::Snake(game) = question.playthrough.game() else {
            return Err(Fault::WrongGame);
        };
        if game.tick() == 0 {
            self.leave_round();
        }
        let is_new = self.round.is_none();
        let new_id = || format!("nibbler-{:016x}", nibbler_platform::random::seed());
        let id = self.round.take().map_or_else(new_id, |(id, _)| id);
        let json = battlesnake::Request::new(game, &id, seat, timeout).to_json();
        self.round = Some((id, json.clone()));
        if is_new {
            _ = self.requests.send(Request::Start(json.clone()));
        }
        let number = self.asked.fetch_add(1, Relaxed) + 1;
        self.requests.send(Request::Move { number, json, timeout }).map_err(|_| Fault::Ended)
    }

    fn answer(&mut self, wait: Duration) -> Option<Answer> {
        let mut answers = std::iter::from_fn(|| self.answers.recv_timeout(wait).ok());
        let (_, answer, time) = answers.find(|it| it.0 == self.asked.load(Relaxed))?;
        self.thinking_time = time;
        Some(answer)
    }

    fn thinking_time(&self) -> Duration {
        self.thinking_time
    }

    fn end_round(&mut self, &Question { playthrough, seat, limit, .. }: &Question) {
        if let (Some((id, json)), AnyGame::Snake(game)) = (&mut self.round, playthrough.game()) {
            *json = battlesnake::Request::new(game, id, seat, limit.length).to_json();
        }
        self.leave_round();
    }
}

impl Drop for BattlesnakeLink {
    fn drop(&mut self) {
        self.leave_round();
        let (done, is_done) = channel();
        _ = self.requests.send(Request::Flush(done));
        _ = is_done.recv_timeout(END_TIMEOUT);
    }
}

/// Makes one request at a time. A move's time starts when it is sent, however long those before took.
fn serve(
    mut server: Server,
    requests: &Receiver<Request>,
    latest: &AtomicU64,
    answers: &Sender<(u64, Answer, Duration)>,
) {
    let mut start_timeout = START_TIMEOUT;
    let mut get_ready = |server: &mut Server, path, json: Option<&str>| {
        // A server that has let this time pass once is not waited for so long again.
        if matches!(server.call(path, json, start_timeout), Err(Fault::Late(_))) {
            start_timeout = END_TIMEOUT;
        }
    };
    for request in requests {
        match request {
            Request::Greet => get_ready(&mut server, "", None),
            Request::Start(json) => get_ready(&mut server, "start", Some(&json)),
            Request::End(json) => _ = server.call("end", Some(&json), END_TIMEOUT),
            Request::Flush(done) => _ = done.send(()),
            Request::Move { number, .. } if number < latest.load(Relaxed) => {}
            Request::Move { number, json, timeout } => {
                let began = Instant::now();
                let direction = server.call("move", Some(&json), timeout).and_then(|it| parse(&it));
                let answer = direction.map(|direction| vec![Command::Aim { player: 0, direction }]);
                _ = answers.send((number, answer, began.elapsed()));
            }
        }
    }
}

fn parse(body: &[u8]) -> Result<Direction, Fault> {
    let answer = serde_json::from_slice::<Move>(body).ok();
    let direction =
        answer.and_then(|it| serde_json::from_value(it.r#move.to_lowercase().into()).ok());
    direction.ok_or_else(|| Fault::Garbled(r#"it is not JSON such as {"move": "up"}"#.into()))
}
