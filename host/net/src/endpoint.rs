//! An address as people type it.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};

pub const DEFAULT_PORT: u16 = 7467;

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub host: String,
    pub port: u16,
}

impl Endpoint {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        Self::parse_with_port(text, DEFAULT_PORT)
    }

    /// The port is `usual_port` unless the text has one.
    pub fn parse_with_port(text: &str, usual_port: u16) -> Result<Self, &'static str> {
        const FORMS: &str = "write it as HOST, HOST:PORT or [IPV6]:PORT, with a port up to 65535";
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if text.parse::<Ipv6Addr>().is_err() && !text.ends_with(']') => {
                (host, port.parse().map_err(|_| FORMS)?)
            }
            _ => (text, usual_port),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        let is_valid = !host.is_empty()
            && host.chars().all(|it| it.is_ascii_alphanumeric() || ".-_:%".contains(it));
        is_valid.then(|| Self { host: host.into(), port }).ok_or(FORMS)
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
