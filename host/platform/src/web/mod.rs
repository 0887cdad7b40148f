//! Serves the browser's game. Each connection has threads of its own, so none can delay a tick.

mod bridge;
mod http;
mod page;
#[cfg(test)]
mod tests;

pub use page::Page;
use socket2::{Domain, Socket, Type};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

/// A browser opens six connections while it loads the page, and then keeps one.
const MAX_CONNECTIONS: usize = 192;
const MAX_CONNECTIONS_FROM_ONE_ADDRESS: usize = 32;
/// A request must be whole within this time. A client that sends or takes nothing for as long is dropped.
const TIMEOUT: Duration = Duration::from_secs(5);

/// It stops listening when it is dropped.
pub struct Server {
    /// Where this machine reaches the server.
    address: SocketAddr,
    page: Option<Arc<Page>>,
    listener: Option<thread::JoinHandle<()>>,
}

impl Server {
    /// `bound` is the address of the game's UDP socket.
    pub fn start(page: Page, bound: SocketAddr) -> io::Result<Self> {
        let socket = Socket::new(Domain::for_address(bound), Type::STREAM, None)?;
        if bound.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // On Windows this option would let another program take the port.
        socket.set_reuse_address(cfg!(unix))?;
        socket.bind(&bound.into())?;
        socket.listen(MAX_CONNECTIONS as i32)?;
        let mut address = bound;
        if bound.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let page = Arc::new(page);
        let served = Arc::downgrade(&page);
        let listener =
            thread::Builder::new().spawn(move || accept(socket.into(), served, address))?;
        Ok(Self { address, page: Some(page), listener: Some(listener) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.page = None;
        // A connection wakes the listener, which then finds the page gone.
        if TcpStream::connect_timeout(&self.address, TIMEOUT).is_ok()
            && let Some(listener) = self.listener.take()
        {
            _ = listener.join();
        }
    }
}

fn accept(listener: TcpListener, page: Weak<Page>, game: SocketAddr) {
    let mut connections: Vec<(IpAddr, thread::JoinHandle<()>)> = Vec::new();
    loop {
        let accepted = listener.accept();
        let Some(page) = page.upgrade().map(|page| Page::clone(&page)) else { return };
        let Ok((stream, client)) = accepted else { continue };
        connections.retain(|(_, thread)| !thread.is_finished());
        let from_client = connections.iter().filter(|(ip, _)| *ip == client.ip()).count();
        if connections.len() < MAX_CONNECTIONS && from_client < MAX_CONNECTIONS_FROM_ONE_ADDRESS {
            let thread = thread::Builder::new().spawn(move || _ = http::serve(stream, &page, game));
            connections.extend(thread.ok().map(|thread| (client.ip(), thread)));
        }
    }
}
