//! The replays of `sim --record`.

use crate::disk::Desktop;
use crate::error::Error;
use nibbler_content::options::GameOptions;
use nibbler_engine::{Playthrough, Setup, Tape};
use nibbler_platform::files;
use nibbler_storage::replay::{Header, format};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Fails before any game is played, if the replays could not be kept.
pub fn prepare(folder: &Path) -> Result<(), Error> {
    let prepared =
        fs::create_dir_all(folder).and_then(|()| files::check_writable(&folder.join("0")));
    prepared.map_err(Error::write_failed("--record", folder))
}

/// `names` has a name for each seat.
pub fn encode(
    options: &GameOptions,
    setup: Setup,
    names: Vec<String>,
    tape: &Tape,
    playthrough: &Playthrough,
) -> Vec<u8> {
    let people = usize::from(options.seats() == 1);
    let bots = options.seats() - people;
    let options =
        GameOptions { people, bots, outside_bots: 0, seed: Some(setup.seed), ..options.clone() };
    format::encode(&Header::new(&options, setup, names, &Desktop), tape, &playthrough.outcome())
}

/// Returns the replay's path. The replay of an earlier run with this seed is not replaced.
pub fn write(folder: &Path, seed: u64, bytes: &[u8]) -> Result<String, Error> {
    let mut path = folder.join(format!("{seed}.replay"));
    for number in 2.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(bytes)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{seed}-{number}.replay"));
            }
            Err(error) => return Err(Error::write_failed("--record", &path)(error)),
            Ok(()) => break,
        }
    }
    Ok(path.display().to_string())
}
