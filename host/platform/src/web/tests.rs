use super::*;
use std::io::{Read, Write};
use std::net::UdpSocket;
use tungstenite::Message;

/// A server with a page of two files, and the socket that stands for its game.
fn start() -> (Server, UdpSocket) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("web/1a")).unwrap();
    for (name, text) in [("secret", "no"), ("web/index.html", "<p>"), ("web/1a/game.wasm", "asm")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let page = Page::read(&folder.path().join("web")).unwrap();
    // Another test may have the TCP port of the same number.
    let attempt = |_| {
        let game = UdpSocket::bind("127.0.0.1:0").unwrap();
        game.set_read_timeout(Some(TIMEOUT)).unwrap();
        Some((Server::start(page.clone(), game.local_addr().unwrap()).ok()?, game))
    };
    (0..20).find_map(attempt).unwrap()
}

fn ask(server: &Server, request: &str) -> String {
    let mut stream = TcpStream::connect(server.address).unwrap();
    _ = stream.write_all(request.as_bytes());
    let mut answer = String::new();
    _ = stream.read_to_string(&mut answer);
    answer
}

fn get(server: &Server, path: &str) -> String {
    ask(server, &format!("GET {path} HTTP/1.1\r\nHost: x\r\n\r\n"))
}

#[test]
fn only_the_pages_own_files_are_served() {
    let (server, _game) = start();
    assert!(get(&server, "/?width=9").ends_with("\r\n\r\n<p>"));
    assert!(get(&server, "/1a/game.wasm").contains("Content-Type: application/wasm\r\n"));
    for path in ["/../secret", "/%2e%2e/secret", "/1a", "//index.html", "/socket"] {
        assert!(get(&server, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(ask(&server, "PUT / HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 501"));
    assert!(ask(&server, "\0\0\0").starts_with("HTTP/1.1 400"));
    assert!(!get(&server, &format!("/?{}", "a".repeat(20_000))).contains("<p>"));
}

#[test]
fn datagrams_pass_both_ways_and_one_that_is_too_large_ends_the_connection() {
    let (server, game) = start();
    let stream = TcpStream::connect(server.address).unwrap();
    let (mut browser, _) = tungstenite::client("ws://localhost/socket", stream).unwrap();
    browser.send(Message::binary(vec![1, 2])).unwrap();
    let mut buffer = [0; 8];
    let (length, bridge) = game.recv_from(&mut buffer).unwrap();
    assert_eq!(buffer[..length], [1, 2]);
    game.send_to(&[3], bridge).unwrap();
    assert_eq!(browser.read().unwrap(), Message::binary(vec![3]));
    _ = browser.send(Message::binary(vec![0; 5000]));
    assert!(browser.read().is_err());
}

#[test]
fn silent_clients_are_limited_and_dropped_and_the_port_closes_with_the_server() {
    let (server, _game) = start();
    let connect = |_| TcpStream::connect(server.address).unwrap();
    let mut silent: Vec<_> = (0..MAX_CONNECTIONS_FROM_ONE_ADDRESS).map(connect).collect();
    assert_eq!(get(&server, "/"), "");
    assert!(silent.iter_mut().all(|stream| matches!(stream.read(&mut [0]), Ok(0) | Err(_))));
    nibbler_test_support::wait_for("the page", || get(&server, "/").ends_with("<p>").then_some(()));
    let address = server.address;
    drop(server);
    assert!(TcpStream::connect(address).is_err());
}
