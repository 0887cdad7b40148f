//! An address as people type it.

use nibbler_net::DEFAULT_PORT;
use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::{fmt, io};

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub host: String,
    pub port: u16,
}

impl Endpoint {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const FORMS: &str = "write it as HOST, HOST:PORT or [IPV6]:PORT, with a port up to 65535";
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if text.parse::<Ipv6Addr>().is_err() && !text.ends_with(']') => {
                (host, port.parse().map_err(|_| FORMS)?)
            }
            _ => (text, DEFAULT_PORT),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        let is_sound = !host.is_empty()
            && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:%".contains(it));
        is_sound.then(|| Self { host: host.into(), port }).ok_or(FORMS)
    }

    pub fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok((self.host.as_str(), self.port).to_socket_addrs()?.collect())
    }
}

impl From<SocketAddr> for Endpoint {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') {
            write!(formatter, "[{host}]:{port}")
        } else {
            write!(formatter, "{host}:{port}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_an_address_is_read() {
        let read = |text| Endpoint::parse(text).map(|it| it.to_string()).ok();
        let sound = ["den", "den:9", "127.0.0.1:9", "::1", "[::1]", "[::1]:9"]
            .map(|text| read(text).unwrap());
        assert_eq!(
            sound,
            ["den:7467", "den:9", "127.0.0.1:9", "[::1]:7467", "[::1]:7467", "[::1]:9"]
        );
        assert_eq!(
            ["", ":9", "den:", "den:65536", "udp://den:9", "[::1"].map(read),
            [const { None }; 6]
        );
    }
}
