//! One end of a connection: renet's channels, and guards against panics in renet and netcode.

use crate::message::encode;
use nibbler_backend::{Time, panics};
use renet::{Bytes, ChannelConfig, ConnectionConfig, RenetClient, SendType};
use renetcode2::PacketType;
use serde::Serialize;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Duration;

/// The id never changes, because netcode ignores a mismatch silently. The versions are in the
/// server's offer.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"NIBBLER\0");
/// Netcode checks the address in a token, which would fail behind a forwarded port. So all tokens
/// carry this address, and nothing is ever sent to it.
pub const TOKEN_ADDRESS: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, 1);
/// A token's lifetime, within which the handshake must end. The server remembers it for that long.
pub const TOKEN_SECONDS: u16 = 30;
/// Netcode numbers a server's sockets, and this server has one.
pub const SOCKET_ID: u8 = 0;
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// The time between packets while something is unacknowledged, and while nothing is.
pub const RESEND_INTERVAL: Duration = Duration::from_millis(33);
pub const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(100);
/// Limits the datagrams read in a row, so that a flood cannot starve the rest of the loop.
pub const MAX_DATAGRAMS_PER_POLL: usize = 256;

const NOTICES: u8 = 0;
const UNRELIABLE: u8 = 1;

pub struct Link {
    channels: RenetClient,
    clock: Time,
    pub sent_at: Time,
}

impl Link {
    pub fn to_client(now: Time) -> Self {
        Self::new(server_channels(), vec![unreliable_channel()], now)
    }

    pub fn to_server(now: Time) -> Self {
        Self::new(vec![unreliable_channel()], server_channels(), now)
    }

    fn new(sends: Vec<ChannelConfig>, receives: Vec<ChannelConfig>, now: Time) -> Self {
        let config = ConnectionConfig {
            available_bytes_per_tick: 24_000,
            client_channels_config: sends,
            server_channels_config: receives,
        };
        let mut channels = RenetClient::new(config);
        channels.set_connected();
        Self { channels, clock: now, sent_at: now }
    }

    /// Whether the other side has sent what renet cannot read.
    pub fn is_broken(&self) -> bool {
        self.channels.is_disconnected()
    }

    pub fn receive_payload(&mut self, payload: &[u8]) {
        self.catch_panic(|channels| channels.process_packet(payload));
    }

    pub fn next_notice(&mut self) -> Option<Bytes> {
        self.channels.receive_message(NOTICES)
    }

    pub fn next_unreliable(&mut self) -> Option<Bytes> {
        self.channels.receive_message(UNRELIABLE)
    }

    pub fn send_notice(&mut self, notice: &impl Serialize) {
        self.channels.send_message(NOTICES, encode(notice));
    }

    pub fn send_unreliable(&mut self, message: &impl Serialize) {
        self.channels.send_message(UNRELIABLE, encode(message));
    }

    pub fn payloads(&mut self, now: Time) -> Vec<Vec<u8>> {
        self.channels.update(now - self.clock);
        self.clock = now;
        self.sent_at = now;
        self.catch_panic(RenetClient::get_packets_to_send)
    }

    /// renet 2.0 panics on some packets, such as a slice beyond its message. That ends only this link.
    fn catch_panic<T: Default>(&mut self, work: impl FnOnce(&mut RenetClient) -> T) -> T {
        panics::catch(|| work(&mut self.channels)).unwrap_or_else(|| {
            self.channels.disconnect();
            T::default()
        })
    }
}

fn unreliable_channel() -> ChannelConfig {
    ChannelConfig {
        channel_id: UNRELIABLE,
        max_memory_usage_bytes: 16 << 10,
        send_type: SendType::Unreliable,
    }
}

fn server_channels() -> Vec<ChannelConfig> {
    let send_type = SendType::ReliableOrdered { resend_time: Duration::from_millis(200) };
    vec![
        unreliable_channel(),
        ChannelConfig { channel_id: NOTICES, max_memory_usage_bytes: 8 << 20, send_type },
    ]
}

/// Whether a datagram is safe to pass to netcode, which trusts the length of the sequence number, and
/// adds to its value, before it authenticates the sender.
pub fn is_well_framed(datagram: &[u8]) -> bool {
    const MAC_BYTES: usize = 16;
    // Only the packets of the handshake are numbered from 2^63, and netcode does not add to those.
    const HANDSHAKE: [u8; 2] = [PacketType::ConnectionDenied as u8, PacketType::Challenge as u8];
    datagram.first().is_some_and(|prefix| {
        let max_sequence_bytes = if HANDSHAKE.contains(&(prefix & 0xF)) { 8 } else { 7 };
        let sequence_bytes = usize::from(prefix >> 4);
        sequence_bytes <= max_sequence_bytes && datagram.len() > sequence_bytes + MAC_BYTES
    })
}
