//! The join code, and the secrets that come from it.

use argon2::{Algorithm, Argon2, Params, Version};
use blake2::{Blake2b256, Digest};
use renetcode2::generate_random_bytes;
use serde::{Deserialize, Serialize};

/// The characters of a generated code. No two look alike.
const ALPHABET: &[u8; 30] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 4;
const GROUP: usize = 4;

/// Both sides need the salt before they communicate, so it cannot be random.
const SALT: &[u8] = b"Nibbler join code";
/// The memory is in KiB. Every value is explicit, so that new library defaults cannot change a key.
const ARGON2: Params = match Params::new(19 * 1024, 2, 1, Some(32)) {
    Ok(params) => params,
    Err(_) => panic!("these are valid"),
};

#[derive(Clone, Copy)]
pub struct Key(pub(crate) [u8; 32]);

/// Identifies a player, who gets the same seat back after a reconnect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket([u8; 32]);

pub fn new_code() -> String {
    // The bytes above the last whole multiple would favour the first characters.
    let is_fair = |byte: &usize| *byte < 256 / ALPHABET.len() * ALPHABET.len();
    let bytes = std::iter::repeat_with(|| usize::from(generate_random_bytes::<1>()[0]));
    let mut characters =
        bytes.filter(is_fair).map(|byte| char::from(ALPHABET[byte % ALPHABET.len()]));
    [(); GROUPS].map(|()| characters.by_ref().take(GROUP).collect::<String>()).join("-")
}

pub fn new_secret() -> [u8; 32] {
    generate_random_bytes()
}

impl Key {
    /// Derives the key slowly, to resist guessing. A generated code may be typed in any case and
    /// grouping.
    pub fn derive(code: &str) -> Self {
        let normalized = code.to_ascii_uppercase().replace(['-', ' '], "");
        let is_generated = normalized.len() == GROUPS * GROUP
            && normalized.bytes().all(|it| ALPHABET.contains(&it));
        let code = if is_generated { &normalized } else { code };
        let mut key = [0; 32];
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, ARGON2);
        argon2
            .hash_password_into(code.as_bytes(), SALT, &mut key)
            .expect("the lengths are within Argon2's limits");
        Self(key)
    }
}

impl Ticket {
    /// A ticket for a player who will not come back.
    pub fn random() -> Self {
        Self(new_secret())
    }

    /// The ticket depends on the key, so a host cannot reuse a player's ticket on another server.
    pub fn new(secret: &[u8], key: &Key) -> Self {
        Self(Blake2b256::new().chain_update(key.0).chain_update(secret).finalize().into())
    }
}
