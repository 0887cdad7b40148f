//! Datagram sockets, and the clock that a network game goes by.

use crate::time::Time;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

/// Does what is due on a connection. Returns the socket to watch and the longest time until the
/// next call, or `None` once the connection has ended.
pub type Service = Box<dyn FnMut() -> Option<(Arc<dyn Socket>, Duration)> + Send>;

pub trait Network: Send + Sync {
    /// A clock that is never set, and that no pause of the game stops.
    fn now(&self) -> Time;

    /// A clock that also advances while the machine sleeps.
    fn wall_clock(&self) -> Time;

    /// The game calls this in the background, since it may take seconds.
    fn resolve(&self, host: &str, port: u16) -> io::Result<Vec<SocketAddr>>;

    fn connect(&self, server: SocketAddr) -> io::Result<Arc<dyn Socket>>;

    fn listen(&self, address: SocketAddr) -> io::Result<Arc<dyn Socket>>;

    fn listen_on_every_address(&self, port: u16) -> io::Result<Arc<dyn Socket>>;

    /// Serves the browser's game on TCP at the address that a server is `bound` to, and passes the
    /// browsers' datagrams on to that server, until the result is dropped.
    fn serve_page(&self, _bound: SocketAddr) -> io::Result<Box<dyn Send>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// An address at which other machines can reach this one.
    fn own_ip(&self) -> Option<IpAddr>;

    /// Keeps calling `service`, even while the shell is busy drawing.
    fn keep_calling(&self, name: &str, service: Service) -> io::Result<()>;
}

/// A datagram that cannot be sent counts as lost.
pub trait Socket: Send + Sync {
    /// Sends to the server that the socket is connected to.
    fn send(&self, datagram: &[u8]);

    fn send_to(&self, datagram: &[u8], receiver: SocketAddr);

    /// Fails with [`io::ErrorKind::WouldBlock`] if no datagram has arrived.
    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)>;

    fn address(&self) -> io::Result<SocketAddr>;

    /// Returns when a datagram has arrived, or after `timeout`. Only a shell calls this.
    fn wait(&self, timeout: Duration);
}
