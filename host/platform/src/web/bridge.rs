//! Carries datagrams between a WebSocket and the game's server, to which a browser is then a client
//! like any other. The datagrams are encrypted already.

use super::TIMEOUT;
use std::io;
use std::net::{Shutdown, SocketAddr, TcpStream, UdpSocket};
use std::thread;
use std::time::{Duration, Instant};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

const MAX_DATAGRAM_SIZE: usize = 2048;
/// A game sends about 30.
const MAX_DATAGRAMS_PER_SECOND: u32 = 500;

/// Ends when either side has been silent for too long. The server answers nobody who lacks the code.
pub fn run(stream: TcpStream, game: SocketAddr) -> io::Result<()> {
    let socket = UdpSocket::bind((game.ip(), 0))?;
    socket.connect(game)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    let limit = Some(MAX_DATAGRAM_SIZE);
    let config = WebSocketConfig::default().read_buffer_size(MAX_DATAGRAM_SIZE);
    let config = config.max_message_size(limit).max_frame_size(limit);
    let open = || WebSocket::from_raw_socket(&stream, Role::Server, Some(config));
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            to_browser(&socket, open());
            _ = stream.shutdown(Shutdown::Both);
        })?;
        to_server(open(), &socket);
        stream.shutdown(Shutdown::Both)
    })
}

fn to_browser(server: &UdpSocket, mut browser: WebSocket<&TcpStream>) {
    let mut buffer = [0; MAX_DATAGRAM_SIZE];
    while let Ok(length) = server.recv(&mut buffer)
        && browser.send(Message::binary(buffer[..length].to_vec())).is_ok()
    {}
}

fn to_server(mut browser: WebSocket<&TcpStream>, server: &UdpSocket) {
    let (mut second, mut count) = (Instant::now(), 0);
    while let Ok(Message::Binary(datagram)) = browser.read()
        && count < MAX_DATAGRAMS_PER_SECOND
    {
        _ = server.send(&datagram);
        count += 1;
        if second.elapsed() >= Duration::from_secs(1) {
            (second, count) = (Instant::now(), 0);
        }
    }
}
