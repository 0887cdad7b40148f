//! The secret by which a host knows a player who comes back.

use super::Store;
use crate::files::disk;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

/// Each game that is running under one home needs its own.
const MOST_IDENTITIES: usize = 32;

/// No other game can have it while this lives.
pub struct Identity {
    pub secret: [u8; 32],
    _lock: File,
}

impl Store {
    pub fn identity(&mut self) -> Option<Identity> {
        let folder = self.folders.data("identities")?;
        let mut claims =
            (1..=MOST_IDENTITIES).map(|number| claim(&folder.join(number.to_string())));
        let claimed = std::fs::create_dir_all(&folder)
            .and_then(|()| claims.find_map(Result::transpose).transpose());
        self.attempt(claimed.map_err(disk::writing(&folder)))?
    }
}

fn claim(path: &Path) -> io::Result<Option<Identity>> {
    let mut file = File::options().read(true).append(true).create(true).mode(0o600).open(path)?;
    if disk::is_taken(&file) {
        return Ok(None);
    }
    let mut secret = [0; 32];
    if file.read_exact(&mut secret).is_err() {
        secret = nibbler_net::new_secret();
        file.set_len(0).and_then(|()| file.write_all(&secret))?;
    }
    Ok(Some(Identity { secret, _lock: file }))
}
