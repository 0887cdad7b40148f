//! The secret by which a host recognises a player who comes back.

use crate::store::Store;
use crate::warning::write_failed;
use nibbler_content::file::{ClaimedFile, Storage};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Each of a user's games that run at the same time needs an identity of its own.
const MAX_IDENTITIES: usize = 32;

pub type Secret = [u8; 32];

/// No other game can use the identity until this is dropped.
pub struct Identity {
    pub secret: Secret,
    _claim: Box<dyn ClaimedFile>,
}

/// Takes the first identity that is free. One that does not exist yet is given `new_secret`.
pub fn claim(store: &mut Store, new_secret: Secret) -> Option<Identity> {
    let storage = &*store.files.storage;
    let folder = store.files.data("identities")?;
    let path = |number: usize| folder.join(number.to_string());
    let claimed = storage.lock(&path(1)).and_then(|_lock| {
        let mut claims = (1..=MAX_IDENTITIES).map(|it| claim_file(storage, &path(it), new_secret));
        claims.find_map(Result::transpose).transpose()
    });
    store.ok_or_warn(claimed.map_err(write_failed(&folder)))?
}

fn claim_file(
    storage: &dyn Storage,
    path: &Path,
    new_secret: Secret,
) -> io::Result<Option<Identity>> {
    match storage.claim(path) {
        Ok(claim) => {
            if let Ok(secret) = storage.read(path, size_of::<Secret>() as u64)?.try_into() {
                return Ok(Some(Identity { secret, _claim: claim }));
            }
        }
        Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(Some(Identity { secret: new_secret, _claim: storage.write_secret(path, &new_secret)? }))
}
