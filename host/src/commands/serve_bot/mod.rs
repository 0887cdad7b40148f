//! `nibbler serve-bot`: one of our bots as a Battlesnake server. It keeps nothing between requests,
//! so it can play any number of games at once.

mod thinking;

use crate::battlesnake::Request;
use crate::cli::ServeBotArguments;
use crate::error::Error;
use crate::output;
use nibbler_bots::Skill;
use nibbler_session::opponent_skill;
use serde_json::{Value, json};
use std::io::Read;
use std::thread;
use std::time::{Duration, Instant};
use tiny_http::{Header, Method, Response, Server};

/// A request for the largest official board has under a tenth of this.
const MAX_BODY_BYTES: usize = 1 << 20;
const MAX_HEADER_BYTES: usize = 16 << 10;
/// No request keeps the cores busy for longer.
const MAX_THINKING: Duration = Duration::from_secs(10);

/// An HTTP status, and its cause.
type Refusal = (u16, String);

#[derive(Clone, Copy)]
struct Snake {
    skill: Skill,
    margin: Option<Duration>,
}

pub fn run(ServeBotArguments { strength, bind, margin }: &ServeBotArguments) -> Result<(), Error> {
    let server = Server::http((bind.host.as_str(), bind.port))
        .map_err(|error| Error::Listen(bind.clone(), error.to_string()))?;
    output::print(&format!("http://{}", server.server_addr()))?;
    let snake =
        Snake { skill: opponent_skill(*strength), margin: margin.map(Duration::from_millis) };
    loop {
        let request =
            server.recv().map_err(|error| Error::Listen(bind.clone(), error.to_string()))?;
        let received = Instant::now();
        // A request that gets no thread is dropped, which answers it with an error.
        _ = thread::Builder::new().spawn(move || snake.respond(request, received));
    }
}

impl Snake {
    fn respond(self, mut request: tiny_http::Request, received: Instant) {
        let (status, body) = match self.answer(&mut request, received) {
            Ok(body) => (200, body),
            Err((status, cause)) => (status, json!({ "error": cause })),
        };
        let mut response = Response::from_data(body.to_string()).with_status_code(status);
        if let Ok(header) = Header::from_bytes("Content-Type", "application/json") {
            response.add_header(header);
        }
        _ = request.respond(response);
    }

    fn answer(self, request: &mut tiny_http::Request, received: Instant) -> Result<Value, Refusal> {
        let header_bytes: usize = request.headers().iter().map(|it| it.to_string().len()).sum();
        if request.url().len() + header_bytes > MAX_HEADER_BYTES {
            return Err((431, format!("the headers have over {MAX_HEADER_BYTES} bytes")));
        }
        let path = request.url().split('?').next().unwrap_or_default();
        match (request.method(), path.trim_matches('/')) {
            (Method::Get | Method::Head, "") => Ok(json!({
                "apiversion": "1",
                "color": "#3ddc84",
                "head": "default",
                "tail": "default",
                "version": concat!("nibbler-", env!("CARGO_PKG_VERSION")),
            })),
            (Method::Post, "start" | "end") => read(request).map(|_| json!({})),
            (Method::Post, "move") => {
                let request = read(request)?;
                let game = request.to_game().map_err(|cause| (400, cause))?;
                let deadline = received + self.time_to_think(request.timeout());
                Ok(json!({ "move": thinking::choose(game, self.skill, deadline) }))
            }
            _ => Err((404, "there is only GET /, and POST /start, /move and /end".into())),
        }
    }

    fn time_to_think(self, timeout: Duration) -> Duration {
        let margin = self.margin.unwrap_or(timeout / 5 + Duration::from_millis(2));
        timeout.saturating_sub(margin).min(MAX_THINKING)
    }
}

fn read(request: &mut tiny_http::Request) -> Result<Request, Refusal> {
    let mut body = Vec::new();
    let promised = request.body_length().unwrap_or(0);
    if promised <= MAX_BODY_BYTES {
        let mut reader = request.as_reader().take(MAX_BODY_BYTES as u64 + 1);
        reader.read_to_end(&mut body).map_err(|error| (400, error.to_string()))?;
    }
    if promised.max(body.len()) > MAX_BODY_BYTES {
        return Err((413, format!("the request has over {MAX_BODY_BYTES} bytes")));
    }
    serde_json::from_slice(&body)
        .map_err(|error| (400, format!("it is not a game's JSON: {error}")))
}
