//! The client's encrypted transport: a greeting, and then netcode.

use super::error::ClientError;
use crate::greeting::{Greeting, Offer, Versions};
use crate::link::{self, PROTOCOL_ID, SOCKET_ID, TIMEOUT, TOKEN_ADDRESS, TOKEN_SECONDS};
use crate::{Key, Refusal};
use nibbler_backend::Socket;
use renetcode2::{
    ClientAuthentication, ConnectToken, DisconnectReason, NETCODE_USER_DATA_BYTES, NetcodeClient,
    generate_random_bytes,
};
use std::time::Duration;

const GREETING_INTERVAL: Duration = Duration::from_millis(250);

pub type UserData = [u8; NETCODE_USER_DATA_BYTES];

pub enum Transport {
    Greeting {
        greeting: Greeting,
        hello: Box<UserData>,
        key: Key,
        waited: Duration,
        resend_at: Duration,
    },
    Netcode(Box<NetcodeClient>),
    OtherVersion(Versions),
}

impl Transport {
    pub fn new(key: Key, hello: UserData) -> Self {
        Self::Greeting {
            greeting: Greeting::new(),
            hello: hello.into(),
            key,
            waited: Duration::ZERO,
            resend_at: Duration::ZERO,
        }
    }

    pub fn is_connected(&self) -> bool {
        matches!(self, Self::Netcode(netcode) if netcode.is_connected())
    }

    pub fn failure(&self) -> Option<ClientError> {
        match self {
            Self::Greeting { waited, .. } => (*waited > TIMEOUT).then_some(ClientError::Lost),
            Self::Netcode(netcode) => netcode.disconnect_reason().map(|reason| match reason {
                DisconnectReason::ConnectionDenied => Refusal::TooManySpectators.into(),
                DisconnectReason::DisconnectedByServer => ClientError::Closed,
                _ => ClientError::Lost,
            }),
            Self::OtherVersion(versions) => Some(ClientError::OtherVersion(*versions)),
        }
    }

    /// Returns the datagram's payload, if it has one.
    pub fn receive<'a>(&mut self, datagram: &'a mut [u8]) -> Option<&'a [u8]> {
        match self {
            Self::Greeting { greeting, hello, .. } => {
                *self = match greeting.read_reply(datagram)? {
                    Ok(offer) => Self::Netcode(start_netcode(&offer, hello)?.into()),
                    Err(versions) => Self::OtherVersion(versions),
                };
                None
            }
            Self::Netcode(netcode) if link::is_well_framed(datagram) => {
                netcode.process_packet(datagram)
            }
            _ => None,
        }
    }

    /// Advances the clock, and sends the handshake's next datagram or a keep-alive if one is due.
    pub fn update(&mut self, elapsed: Duration, socket: &dyn Socket) {
        match self {
            Self::Greeting { greeting, key, waited, resend_at, .. } => {
                *waited += elapsed;
                if waited >= resend_at {
                    *resend_at = *waited + GREETING_INTERVAL;
                    socket.send(&greeting.encode(key));
                }
            }
            Self::Netcode(netcode) => {
                netcode.update(elapsed);
                if let Some((datagram, _)) = netcode.generate_ping() {
                    socket.send(datagram);
                }
            }
            Self::OtherVersion(_) => {}
        }
    }

    pub fn send(&mut self, payload: &[u8], socket: &dyn Socket) {
        if let Self::Netcode(netcode) = self
            && let Ok((_, datagram)) = netcode.generate_payload_packet(payload)
        {
            socket.send(datagram);
        }
    }

    /// A disconnect packet is not acknowledged, so it is sent three times.
    pub fn disconnect(&mut self, socket: &dyn Socket) {
        if let Self::Netcode(netcode) = self
            && let Ok((_, datagram)) = netcode.disconnect()
        {
            for _ in 0..3 {
                socket.send(datagram);
            }
        }
    }
}

fn start_netcode(offer: &Offer, hello: &UserData) -> Option<NetcodeClient> {
    let connect_token = ConnectToken::generate(
        Duration::from_secs(offer.seconds.into()),
        PROTOCOL_ID,
        TOKEN_SECONDS.into(),
        u64::from_le_bytes(generate_random_bytes()),
        TIMEOUT.as_secs() as i32,
        SOCKET_ID,
        vec![TOKEN_ADDRESS.into()],
        Some(hello),
        &offer.token_key,
    )
    .ok()?;
    NetcodeClient::new(Duration::ZERO, ClientAuthentication::Secure { connect_token }).ok()
}
