//! The desktop's network and background: UDP sockets and threads.

use crate::{socket, web};
use nibbler_backend::{Background, Network, Service, Socket, Time};
use socket2::{Domain, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

pub struct Threads;

pub struct Udp;

struct NonBlockingSocket(UdpSocket);

impl Background for Threads {
    fn run(&self, job: Box<dyn FnOnce() + Send>) {
        _ = thread::Builder::new().spawn(job);
    }
}

impl Network for Udp {
    fn now(&self) -> Time {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        Time::default() + ORIGIN.elapsed()
    }

    fn wall_clock(&self) -> Time {
        Time::default() + UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn resolve(&self, host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
        Ok((host, port).to_socket_addrs()?.collect())
    }

    fn connect(&self, server: SocketAddr) -> io::Result<Arc<dyn Socket>> {
        let own = match server {
            _ if server.ip().is_loopback() => server.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0))?;
        socket.connect(server)?;
        non_blocking(socket)
    }

    fn listen(&self, address: SocketAddr) -> io::Result<Arc<dyn Socket>> {
        non_blocking(UdpSocket::bind(address)?)
    }

    fn listen_on_every_address(&self, port: u16) -> io::Result<Arc<dyn Socket>> {
        non_blocking(bind_every_address(port)?)
    }

    fn serve_page(&self, bound: SocketAddr) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(web::Server::start(web::Page::installed()?, bound)?))
    }

    /// The first IPv4 address that other machines could reach. Nothing is sent to find it.
    fn own_ip(&self) -> Option<IpAddr> {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let external = interfaces.filter(|it| it.is_oper_up() && !it.is_loopback());
        external.map(|interface| interface.ip()).find(IpAddr::is_ipv4)
    }

    fn keep_calling(&self, name: &str, mut service: Service) -> io::Result<()> {
        thread::Builder::new().name(name.into()).spawn(move || {
            while let Some((socket, timeout)) = service() {
                socket.wait(timeout);
            }
        })?;
        Ok(())
    }
}

/// Listens on IPv6 and IPv4, or on IPv4 alone if the machine has no IPv6.
pub(crate) fn bind_every_address(port: u16) -> io::Result<UdpSocket> {
    let both = socket2::Socket::new(Domain::IPV6, Type::DGRAM, None).and_then(|socket| {
        // On Windows, an IPv6 socket hears no IPv4 unless it asks.
        socket.set_only_v6(false)?;
        socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
        Ok(socket.into())
    });
    match both {
        Err(error) if error.kind() != ErrorKind::AddrInUse => {
            UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port))
        }
        result => result,
    }
}

fn non_blocking(socket: UdpSocket) -> io::Result<Arc<dyn Socket>> {
    socket.set_nonblocking(true)?;
    Ok(Arc::new(NonBlockingSocket(socket)))
}

impl Socket for NonBlockingSocket {
    fn send(&self, datagram: &[u8]) {
        _ = self.0.send(datagram);
    }

    fn send_to(&self, datagram: &[u8], receiver: SocketAddr) {
        _ = self.0.send_to(datagram, receiver);
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.0.recv_from(buffer)
    }

    fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    fn wait(&self, timeout: Duration) {
        socket::wait_readable(&self.0, timeout);
    }
}
