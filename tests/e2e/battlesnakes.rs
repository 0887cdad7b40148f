//! Bots that are Battlesnake servers, here a small one on loopback, and each way in which one can fail.

use crate::serve_bot::Server;
use nibbler_test_support::*;
use serde_json::json;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::sync::{Arc, Mutex};

const PATIENT: &str = "--bot-timeout 30000";
/// How long a snake under the path `/slow` takes to get ready for a game.
const SLOW_START: std::time::Duration = std::time::Duration::from_secs(3);

/// Writes the answer to a `/move` with this JSON.
type Mover = fn(&Value, &mut TcpStream) -> io::Result<()>;
/// Each request's method and path, and its JSON.
type Requests = Arc<Mutex<Vec<(String, Value)>>>;

fn serve(mover: Mover) -> (String, Requests) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let requests = Requests::default();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let log = requests.clone();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let log = log.clone();
            std::thread::spawn(move || answer(stream, mover, &log));
        }
    });
    (url, requests)
}

fn answer(mut stream: TcpStream, mover: Mover, log: &Requests) -> io::Result<()> {
    let mut reader = BufReader::new(stream.try_clone()?);
    let head: Vec<_> =
        (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head
        .iter()
        .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let body = serde_json::from_reader(reader.take(length.unwrap_or(0))).unwrap_or_default();
    let request = head.first().map_or("", |line| line.trim_end_matches(" HTTP/1.1"));
    log.lock().unwrap().push((request.into(), Value::clone(&body)));
    let request = request.split('?').next().unwrap();
    if request.ends_with("/move") {
        mover(&body, &mut stream)
    } else {
        if request.ends_with("/slow/start") {
            std::thread::sleep(SLOW_START);
        }
        respond(&mut stream, "200 OK", "{}")
    }
}

fn respond(stream: &mut TcpStream, status: &str, body: &str) -> io::Result<()> {
    write!(
        stream,
        "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn go_up(_: &Value, stream: &mut TcpStream) -> io::Result<()> {
    respond(stream, "200 OK", r#"{"move": "up", "shout": "hello"}"#)
}

/// Plays three ticks of Classic, which starts by heading right. Returns the headings, and the messages.
fn play(url: &str, timeout: &str) -> (String, String) {
    let outcome = run(&mut headless(&format!("20 20 --bot {url} {timeout}")), "\n\n\n");
    let headings: Vec<_> = outcome.lines()[1..]
        .iter()
        .map(|line| line["snakes"][0]["direction"].as_str().unwrap().to_owned())
        .collect();
    (headings.join(" "), outcome.stderr)
}

#[test]
fn a_server_is_greeted_and_gets_a_start_each_move_and_an_end_with_y_pointing_up() {
    let (url, requests) = serve(go_up);
    let lines =
        script(&format!("8 8 --length 6 --strict --bot {url}/snake/ {PATIENT}"), &"\n".repeat(6));
    assert_eq!(lines[5]["snakes"][0]["cause"], "wall");
    wait_for("the end", || {
        requests.lock().unwrap().iter().any(|it| it.0.ends_with("/end")).then_some(())
    });
    let requests = requests.lock().unwrap();
    let paths: Vec<_> = requests.iter().map(|it| it.0.as_str()).collect();
    assert_eq!(
        paths,
        [&["GET /snake/", "POST /snake/start"][..], &["POST /snake/move"; 5], &["POST /snake/end"]]
            .concat()
    );
    assert!(requests[1..].iter().all(|it| it.1["game"]["id"] == requests[1].1["game"]["id"]));

    let (first, second) = (&requests[2].1, &requests[3].1);
    let row = [4, 3, 2, 1, 0, 0].map(|x| json!({ "x": x, "y": 3 }));
    assert_eq!(
        json!([
            &first["turn"],
            &first["you"]["body"],
            &first["you"]["length"],
            &first["you"]["health"]
        ]),
        json!([0, row, 6, 100])
    );
    assert_eq!(json!([&second["turn"], &second["you"]["head"]]), json!([1, { "x": 4, "y": 4 }]));
    assert_eq!(
        json!([&first["game"]["ruleset"]["name"], &first["game"]["timeout"]]),
        json!(["standard", 30000])
    );
    assert_eq!(first["board"]["snakes"], json!([&first["you"]]));
    let food = &lines[0]["food"][0]["at"];
    assert_eq!(
        first["board"]["food"],
        json!([{ "x": food[0], "y": 7 - food[1].as_u64().unwrap() }])
    );
}

#[test]
fn walls_are_hazards_and_edges_that_wrap_name_the_ruleset() {
    let (url, requests) = serve(go_up);
    let lines = script(&format!("--level gates --bot {url} {PATIENT}"), "\n");
    let request = &requests.lock().unwrap()[2].1;
    let ruleset = &request["game"]["ruleset"];
    assert_eq!(
        json!([&ruleset["name"], &ruleset["settings"]["hazardDamagePerTurn"]]),
        json!(["wrapped", 100])
    );
    let walls = lines[0]["walls"]
        .as_array()
        .unwrap()
        .iter()
        .map(|at| json!({ "x": at[0], "y": 19 - at[1].as_u64().unwrap() }));
    assert_eq!(request["board"]["hazards"], Value::from_iter(walls));
}

#[test]
fn each_game_of_a_tournament_has_its_own_id() {
    let (url, requests) = serve(go_up);
    let report = &run(
        &mut nibbler(&format!("sim 11 11 --mode versus --bot {url} --games 4 --json {PATIENT}")),
        "",
    )
    .lines()[0];
    assert_eq!(
        json!([&report["players"][0]["missed_moves"], &report["players"][1]["wins"]]),
        json!([0, 4])
    );
    let requests = requests.lock().unwrap();
    let starts = requests.iter().filter(|it| it.0 == "POST /start");
    let ids: std::collections::BTreeSet<_> =
        starts.map(|it| it.1["game"]["id"].to_string()).collect();
    assert_eq!(ids.len(), 4);
}

#[test]
fn a_server_that_is_late_once_keeps_its_heading_for_that_tick() {
    let (url, _) = serve(|request, stream| match request["turn"] == 0 {
        // This read ends when the game gives up.
        true => stream.read(&mut [0]).and_then(|_| go_up(request, stream)),
        false => respond(stream, "200 OK", r#"{"move": "DOWN"}"#),
    });
    let (headings, errors) = play(&url, "--bot-timeout 3000");
    assert_eq!(headings, "right down down");
    let name = url.strip_prefix("http://").unwrap();
    assert_has(&errors, &[&format!("Bot 1 (`{name}`) did not answer within 3000 ms")]);
}

#[test]
fn a_bad_answer_keeps_the_heading_and_is_named() {
    let movers: [(Mover, &str); 5] = [
        (|_, stream| respond(stream, "200 OK", "<html>"), "cannot be read: it is not JSON"),
        (
            |_, stream| respond(stream, "200 OK", r#"{"move": "north"}"#),
            "cannot be read: it is not JSON",
        ),
        (|_, stream| respond(stream, "500 Oops", r#"{"move": "up"}"#), "500"),
        (|_, _| Ok(()), "cannot be reached"),
        (
            |_, stream| {
                stream
                    .write_all(b"HTTP/1.1 200 OK\r\n\r\n")
                    .and_then(|()| io::copy(&mut io::repeat(b' '), stream).map(drop))
            },
            "over 16384 bytes",
        ),
    ];
    for (mover, message) in movers {
        let (headings, errors) = play(&serve(mover).0, PATIENT);
        assert_eq!(headings, "right right right");
        assert_has(&errors, &["Bot 1 (`127.0.0.1:", message]);
    }
}

#[test]
fn a_redirection_is_not_followed() {
    let (url, requests) =
        serve(|_, stream| respond(stream, "302 Found\r\nLocation: /elsewhere", ""));
    assert_eq!(play(&url, PATIENT).0, "right right right");
    assert!(requests.lock().unwrap().iter().all(|it| !it.0.contains("elsewhere")));
}

#[test]
fn a_body_has_three_sections_and_the_timeout_is_500_as_snakes_assume() {
    let (url, requests) = serve(go_up);
    let mut command = nibbler(&format!("20 20 --mode console --slots headless --bot {url}"));
    let game = RunningGame::start(command.stdin(Stdio::piped()).stdout(Stdio::null()));
    game.send("Up");
    let request = wait_for("a move", || requests.lock().unwrap().get(2).cloned()).1;
    let head = &request["you"]["head"];
    assert_eq!(request["you"]["body"], json!([head, head, head]));
    assert_eq!(json!([&request["you"]["length"], &request["game"]["timeout"]]), json!([3, 500]));
}

#[test]
fn the_first_move_has_its_whole_time_after_a_slow_start() {
    let (url, _) = serve(go_up);
    let games = "sim 11 11 --mode versus --games 2 --threads 1 --json --bot-timeout 2000";
    let report = Home::new().run(&format!("{games} --bot {url}/slow")).lines().remove(0);
    assert_eq!(report["players"][0]["missed_moves"], 0);
}

#[test]
fn a_password_and_a_token_reach_the_server_and_nothing_else() {
    let (url, requests) = serve(|request, stream| match request["turn"] == 1 {
        true => respond(stream, "500 Oops", ""),
        false => go_up(request, stream),
    });
    let address = url.strip_prefix("http://").unwrap();
    let bot = format!("--bot http://ada:SECRET@{address}/SECRET?key=SECRET");
    let home = Home::new();
    let frames = "--option frames=. --option keep=last";
    let versus = format!("12 12 --mode versus --players 0 {bot} {bot} {PATIENT}");
    let outcomes = [
        home.play(&format!("{versus} {frames} --log log"), "\n\n\n"),
        home.run(&format!("sim 12 12 --mode versus {bot} {bot} --games 1 --json {PATIENT}")),
        home.run(&format!("sim 12 12 --mode versus {bot} --games 1 --record games {PATIENT}")),
        home.run("9 9 --bot 127.0.0.1:1/SECRET"),
        home.run("9 9 --bot mine=127.0.0.1:1/SECRET"),
        home.run("9 9 --bot ftp://ada:SECRET@127.0.0.1:1/SECRET"),
        home.run("9 9 --bot http://ada:SECRET@127.0.0.1:99999/SECRET"),
    ];
    let names = outcomes[1].lines()[0]["players"].as_array().unwrap().clone();
    let names = Value::from_iter(names.iter().map(|player| player["name"].clone()));
    assert_eq!(names, json!([format!("{address} #1"), format!("{address} #2")]));
    let printed = outcomes.map(|it| it.stdout + &it.stderr).concat();
    let shown = [printed, home.read("log"), home.read("frame-last.txt")].concat();
    assert!(!shown.contains("SECRET") && !shown.contains("ada:"), "{shown}");
    let replay = std::fs::read(home.path("games/0.replay")).unwrap();
    assert!(!String::from_utf8_lossy(&replay).contains(address));
    assert!(requests.lock().unwrap().iter().all(|it| it.0.contains("/SECRET")));
}

#[test]
fn a_variable_keeps_a_bots_url_off_the_command_line() {
    let mut command = headless(&format!("20 20 --bot env:SNAKE {PATIENT}"));
    let lines = run(command.env("SNAKE", serve(go_up).0), "\n").lines();
    assert_eq!(lines[1].heading(), Some("Up"));
    run(&mut headless("20 20 --bot env:SNAKE"), "").assert_fails(2, &["SNAKE"]);
}

#[test]
fn a_tournament_with_a_server_that_is_not_running_has_no_table() {
    let unused = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let outcome = Home::new().run(&format!("sim 11 11 --mode versus --bot http://{unused}"));
    outcome.assert_fails(2, &[&unused.to_string(), "cannot be reached"]);
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_tournament_by_our_own_rules_says_so_and_one_by_a_ruleset_sends_true_health() {
    let (url, requests) = serve(go_up);
    let sim =
        |rules| Home::new().run(&format!("sim 11 11 {rules} --bot {url} --games 2 {PATIENT}"));
    let own = sim("--mode versus");
    assert_has(&own.stderr, &["own rules", "--ruleset standard"]);
    assert_has(&own.stdout, &["Nibbler's own"]);
    requests.lock().unwrap().clear();
    assert_eq!(sim("--ruleset royale").stderr, "");
    let requests = requests.lock().unwrap();
    let second = &requests.iter().find(|it| it.1["turn"] == 1).unwrap().1;
    assert_eq!(
        json!([second["game"]["ruleset"]["name"], second["you"]["health"]]),
        json!(["royale", 99])
    );
}

#[test]
#[ignore = "needs python3 and openssl"]
fn a_snake_behind_https_plays_if_its_certificate_is_trusted() {
    const SERVER: &str = r#"
import http.server, ssl
class Snake(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Length", "14")
        self.end_headers()
        self.wfile.write(b'{"move": "up"}')
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("cert.pem", "key.pem")
server = http.server.HTTPServer(("127.0.0.1", 0), Snake)
server.socket = context.wrap_socket(server.socket, server_side=True)
print(f"https://localhost:{server.server_port}", flush=True)
server.serve_forever()
"#;
    let home = Home::new();
    shell(
        &home.path(""),
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
         -keyout key.pem -out cert.pem 2>&1",
    );
    let mut python = std::process::Command::new("python3");
    let server = Server::start(python.args(["-c", SERVER]).current_dir(home.path("")));
    let mut game = headless(&format!("20 20 --bot {} {PATIENT}", server.url));
    assert_has(&run(&mut game, "\n").stderr, &["cannot be reached", "certificate"]);
    let trusting = run(game.env("SSL_CERT_FILE", home.path("cert.pem")), "\n");
    assert_eq!(trusting.lines()[1].heading(), Some("Up"), "{}", trusting.stderr);
}
