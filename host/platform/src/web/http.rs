//! Answers one request: with a file of the page's, or by opening a WebSocket.

use super::{Page, TIMEOUT, bridge};
use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};
use tungstenite::handshake::derive_accept_key;

/// Cookies of other programs on the same host come with a request.
const MAX_REQUEST_SIZE: usize = 16 << 10;
const MAX_DOWNLOAD_TIME: Duration = Duration::from_secs(120);

pub fn serve(mut stream: TcpStream, page: &Page, game: SocketAddr) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    let bytes = read_request(&mut stream)?;
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    let is_valid = request.parse(&bytes).is_ok_and(|status| status.is_complete());
    let path = request.path.and_then(|path| path.split('?').next()).unwrap_or_default();
    let key = request.headers.iter().find(|it| it.name.eq_ignore_ascii_case("Sec-WebSocket-Key"));
    let (status, (media_type, body)) = match (request.method, page.file(path), key) {
        _ if !is_valid => ("400 Bad Request", ("text/plain", &[][..])),
        (Some("GET"), _, Some(key)) if path == "/socket" => {
            let accept = derive_accept_key(key.value);
            let headers = format!(
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: {accept}"
            );
            stream.write_all(
                format!("HTTP/1.1 101 Switching Protocols\r\n{headers}\r\n\r\n").as_bytes(),
            )?;
            return bridge::run(stream, game);
        }
        (Some("GET"), Some(file), _) => ("200 OK", file),
        (Some("GET"), None, _) => ("404 Not Found", ("text/plain", &[][..])),
        _ => ("501 Not Implemented", ("text/plain", &[][..])),
    };
    let headers = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(headers.as_bytes())?;
    let began = Instant::now();
    let mut parts = body.chunks(16 << 10).take_while(|_| began.elapsed() < MAX_DOWNLOAD_TIME);
    parts.try_for_each(|part| stream.write_all(part))
}

/// Reads until the request is whole, or is known to be wrong.
fn read_request(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let began = Instant::now();
    let mut bytes = Vec::new();
    let is_partial = |bytes: &[u8]| {
        let parsed = httparse::Request::new(&mut [httparse::EMPTY_HEADER; 64]).parse(bytes);
        parsed.is_ok_and(|status| status.is_partial())
    };
    while is_partial(&bytes) && bytes.len() < MAX_REQUEST_SIZE {
        let mut part = [0; 2048];
        match stream.read(&mut part)? {
            count if count > 0 && began.elapsed() < TIMEOUT => bytes.extend(&part[..count]),
            _ => return Err(ErrorKind::TimedOut.into()),
        }
    }
    Ok(bytes)
}
