//! `nibbler serve-bot`, on loopback.

use nibbler_test_support::*;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

/// A process that prints its URL, and then serves until it is dropped.
pub struct Server {
    child: Child,
    pub url: String,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, url }
    }

    pub fn bot(options: &str) -> Self {
        Self::start(&mut nibbler(&format!("serve-bot --bind 127.0.0.1:0 {options}")))
    }

    fn open(&self, head: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.url.strip_prefix("http://").unwrap()).unwrap();
        write!(stream, "{head}\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    /// Returns the status, and the JSON of the answer.
    fn call(&self, line: &str, body: &str) -> (u16, Value) {
        let mut stream = self.open(&format!("{line} HTTP/1.1\r\nContent-Length: {}", body.len()));
        stream.write_all(body.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (_, body) = answer.split_once("\r\n\r\n").unwrap();
        (answer[9..12].parse().unwrap(), serde_json::from_str(body).unwrap_or_default())
    }

    fn move_for(&self, request: &Value) -> Value {
        let (status, answer) = self.call("POST /move", &request.to_string());
        assert_eq!(status, 200, "{answer}");
        answer["move"].clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn points(points: &[(i32, i32)]) -> Value {
    points.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect()
}

fn snake(id: &str, body: &[(i32, i32)]) -> Value {
    json!({ "id": id, "health": 90, "body": points(body), "latency": 12, "shout": null })
}

/// Our snake is in the bottom left corner, and `right` is its only safe move.
fn cornered() -> Value {
    let you = snake("you", &[(0, 0), (0, 1), (0, 2)]);
    let snakes = json!([snake("rival", &[(3, 4), (4, 4), (4, 4)]), you]);
    json!({
        "game": { "ruleset": { "name": "standard" }, "timeout": 30 },
        "turn": 3,
        "board": { "width": 11, "height": 11, "food": [], "hazards": [], "snakes": snakes },
        "you": you,
    })
}

#[test]
fn it_greets_starts_moves_and_ends_at_every_strength() {
    for strength in ["easy", "medium", "strong", "master"] {
        let server = Server::bot(&format!("--strength {strength}"));
        assert_eq!(server.call("GET /", "").1["apiversion"], "1");
        assert_eq!(server.call("POST /start", &cornered().to_string()).0, 200);
        assert_eq!(server.move_for(&cornered()), "right");
        assert_eq!(server.call("POST /end", &cornered().to_string()).0, 200);
    }
}

#[test]
fn a_game_that_it_does_not_know_gets_a_safe_move() {
    // Our snake heads down the left edge. Only the change makes `right` the one safe move.
    let mut open = cornered();
    open["you"] = snake("you", &[(0, 2), (0, 3), (0, 4)]);
    open["board"]["snakes"][1] = open["you"].clone();
    open["board"]["food"] = points(&[(0, 0), (0, 0), (0, 3)]);
    open["board"]["hazards"] = points(&[(0, 1), (0, 1), (1, 12)]);
    open["game"]["ruleset"] = json!({ "name": "new", "settings": { "hazardDamagePerTurn": 50 } });
    open["game"]["map"] = json!("unheard_of");
    let changes: [fn(&mut Value); 4] = [
        |_| {},
        |it| it["board"]["snakes"] = json!([it["you"]]),
        |it| (it["board"]["width"], it["board"]["height"]) = (json!(5), json!(5)),
        |it| {
            let crowd = (0..11).map(|x| snake(&x.to_string(), &[(x, 9), (x, 10), (5, 10)]));
            it["board"]["snakes"] = crowd.chain([it["you"].clone()]).collect();
        },
    ];
    for server in ["easy", "strong", "master"].map(|it| Server::bot(&format!("--strength {it}"))) {
        for change in changes {
            let mut request = open.clone();
            change(&mut request);
            assert_eq!(server.move_for(&request), "right", "{request}");
        }
    }
}

#[test]
fn a_bad_request_gets_a_4xx_and_a_stalled_one_holds_up_nobody() {
    let server = Server::bot("");
    let _stalled = server.open("POST /move HTTP/1.1\r\nContent-Length: 5000");
    let changed = |change: fn(&mut Value)| {
        let mut request = cornered();
        change(&mut request);
        request.to_string()
    };
    for (body, status, cause) in [
        ("{".into(), 400, "JSON"),
        ("[".repeat(100_000), 400, "JSON"),
        (changed(|it| it["you"]["body"] = json!([])), 400, "no `body`"),
        (changed(|it| it["board"]["food"] = points(&[(-1, 3)])), 400, "not on a board"),
        (changed(|it| it["board"]["width"] = json!(60_000)), 400, "500 squares"),
        (changed(|it| it["turn"] = json!(u64::MAX)), 400, "limit"),
        (" ".repeat(2 << 20), 413, "bytes"),
    ] {
        let (found, answer) = server.call("POST /move", &body);
        assert_eq!(found, status, "{answer}");
        assert_has(answer["error"].as_str().unwrap(), &[cause]);
    }
    assert_eq!(server.call("GET /move", "").0, 404);
    let mut status = [0; 12];
    server
        .open("POST /move HTTP/1.1\r\nContent-Length: 99999999999")
        .read_exact(&mut status)
        .unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
    assert_eq!(server.move_for(&cornered()), "right");
}

#[test]
fn it_plays_several_games_at_once_by_each_ruleset() {
    let server = Server::bot("--margin 29998");
    for rules in ["standard --wrap", "royale", "constrictor"] {
        let players = format!("--bot {} --strength easy --bot-timeout 30000", server.url);
        let sim =
            format!("sim 9 9 --ruleset {rules} {players} --games 4 --threads 4 --strict --json");
        let report = Home::new().run(&sim).lines().remove(0);
        assert!(report["wins"].as_u64() >= Some(2), "{report}");
    }
}

#[test]
fn a_port_that_is_taken_is_named() {
    let server = Server::bot("");
    let address = server.url.strip_prefix("http://").unwrap();
    Home::new()
        .run(&format!("serve-bot --bind {address}"))
        .assert_fails(1, &["cannot listen", address]);
}
