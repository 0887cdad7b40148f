//! Reaches the host that served the page, through a WebSocket that carries the game's datagrams.

use crate::{page, system};
use nibbler_backend::{Network, Service, Socket, Time};
use nibbler_content::system::System;
use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

/// A page is not told its server's address, and has no other peer.
const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);

thread_local!(static SERVICES: RefCell<Vec<Service>> = RefCell::default());

pub struct WebSockets;

/// The page's number for the socket.
struct WebSocket(u32);

/// Does what is due on each connection.
pub fn serve() {
    let mut services = SERVICES.take();
    services.retain_mut(|service| service().is_some());
    SERVICES.with_borrow_mut(|added| added.extend(services));
}

impl Network for WebSockets {
    fn now(&self) -> Time {
        Time::default() + system::uptime()
    }

    fn wall_clock(&self) -> Time {
        Time::default() + Duration::from_millis(system::Browser.now().timestamp_millis() as u64)
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<Vec<SocketAddr>> {
        Ok(vec![SERVER])
    }

    fn connect(&self, _: SocketAddr) -> io::Result<Arc<dyn Socket>> {
        let number = page::call("openSocket", (), &[]).map_err(io::Error::other)?;
        Ok(Arc::new(WebSocket(serde_json::from_slice(&number)?)))
    }

    fn listen(&self, _: SocketAddr) -> io::Result<Arc<dyn Socket>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn listen_on_every_address(&self, _: u16) -> io::Result<Arc<dyn Socket>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn own_ip(&self) -> Option<IpAddr> {
        None
    }

    fn keep_calling(&self, _: &str, service: Service) -> io::Result<()> {
        SERVICES.with_borrow_mut(|services| services.push(service));
        Ok(())
    }
}

impl Socket for WebSocket {
    fn send(&self, datagram: &[u8]) {
        page::send_bytes("sendDatagram", self.0, datagram);
    }

    fn send_to(&self, datagram: &[u8], _: SocketAddr) {
        self.send(datagram);
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let datagram = page::bytes("receiveDatagram", self.0);
        let room = buffer.get_mut(..datagram.len()).filter(|room| !room.is_empty());
        room.ok_or(ErrorKind::WouldBlock)?.copy_from_slice(&datagram);
        Ok((datagram.len(), SERVER))
    }

    fn address(&self) -> io::Result<SocketAddr> {
        Ok(SERVER)
    }

    /// The page calls the game when a datagram has come.
    fn wait(&self, _: Duration) {}
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        page::send("closeSocket", self.0);
    }
}
