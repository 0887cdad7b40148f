//! The exchange before netcode's handshake: a client's greeting, and the server's offer.
//!
//! The offer gives the client this server's own key and clock for its connect token. A token is
//! therefore void at any other server with the same join code, which would count its nonces from
//! the start again, and it can expire though the two machines disagree on the date.
//!
//! The greeting, and the versions at the start of an offer, never change. Any two releases can
//! therefore tell that they differ.

use crate::Key;
use crate::message::encode;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use nibbler_engine::RULES_VERSION;
use renetcode2::generate_random_bytes;
use serde::{Deserialize, Serialize};

/// Increase this with any change to the messages or the transport.
const PROTOCOL_VERSION: u16 = 4;

/// The first bytes of the two datagrams. Netcode has no packets of these kinds.
const OFFER_PREFIX: u8 = 0x87;
const GREETING_PREFIX: u8 = 0x88;
/// A greeting is longer than an offer, so that a server cannot be used to amplify a flood.
const GREETING_PADDING: [u8; 96] = [0; 96];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versions {
    pub protocol: u16,
    pub rules: u16,
}

impl Versions {
    pub const OWN: Self = Self { protocol: PROTOCOL_VERSION, rules: RULES_VERSION };
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    pub token_key: [u8; 32],
    /// The server's clock.
    pub seconds: u32,
}

pub struct Greeting {
    /// The key of the server's reply, which is new for each greeting.
    reply_key: [u8; 32],
}

impl Greeting {
    pub fn new() -> Self {
        Self { reply_key: generate_random_bytes() }
    }

    pub fn encode(&self, key: &Key) -> Vec<u8> {
        seal(GREETING_PREFIX, &key.0, &[&self.reply_key[..], &GREETING_PADDING].concat())
    }

    /// Returns `None` unless the datagram is a greeting under this key.
    pub fn decode(datagram: &[u8], key: &Key) -> Option<Self> {
        Some(Self { reply_key: *open(GREETING_PREFIX, &key.0, datagram)?.first_chunk()? })
    }

    pub fn reply(&self, versions: Versions, offer: &Offer) -> Vec<u8> {
        seal(OFFER_PREFIX, &self.reply_key, &encode(&(versions, offer)))
    }

    /// Returns `None` unless the datagram is a reply to this greeting. The error is the versions of
    /// a server that cannot be joined.
    pub fn read_reply(&self, datagram: &[u8]) -> Option<Result<Offer, Versions>> {
        let message = open(OFFER_PREFIX, &self.reply_key, datagram)?;
        match postcard::take_from_bytes(&message).ok()? {
            (Versions::OWN, offer) => postcard::from_bytes(offer).ok().map(Ok),
            (versions, _) => Some(Err(versions)),
        }
    }
}

/// The prefix, a random nonce, and the encrypted message.
fn seal(prefix: u8, key: &[u8; 32], message: &[u8]) -> Vec<u8> {
    let nonce = generate_random_bytes::<24>();
    let sealed = XChaCha20Poly1305::new(key.into()).encrypt(&nonce.into(), message);
    [&[prefix][..], &nonce, &sealed.expect("the message is short")].concat()
}

fn open(prefix: u8, key: &[u8; 32], datagram: &[u8]) -> Option<Vec<u8>> {
    let (nonce, sealed) = datagram.strip_prefix(&[prefix])?.split_first_chunk::<24>()?;
    XChaCha20Poly1305::new(key.into()).decrypt(nonce.into(), sealed).ok()
}
