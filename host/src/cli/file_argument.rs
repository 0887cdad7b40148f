//! `nibbler FILE|CODE`, which is short for `nibbler replay FILE` or `nibbler --level FILE`.

use clap::error::ContextKind;
use nibbler_content::share::{self, Kind};
use nibbler_platform::user::expand_home;
use nibbler_storage::replay::MAGIC;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The arguments in their long form, if the `error` is about a file or a code in the place of the width.
pub fn spell_out(arguments: &[OsString], error: &clap::Error) -> Option<Vec<OsString>> {
    error.get(ContextKind::InvalidArg).filter(|it| it.to_string() == "[WIDTH]")?;
    let word = error.get(ContextKind::InvalidValue)?.to_string();
    let at = arguments.iter().skip(1).position(|it| *it == *word)? + 1;
    // With a folder in front, a file is never taken for the name of a level.
    let path = Path::new(".").join(expand_home(Path::new(&word)));
    let mut arguments = arguments.to_vec();
    let (wanted, is_replay) = if share::is_code(&word) {
        // The shell has split a code that had spaces in it.
        let is_part = |it: &&OsString| !it.as_encoded_bytes().starts_with(b"-");
        let count = arguments[at..].iter().take_while(is_part).count();
        let code: OsString = arguments.drain(at..at + count).collect();
        let is_replay = share::kind(&code.to_string_lossy()) == Ok(Kind::Replay);
        (code, is_replay)
    } else if is_replay(&path) || has_extension(&path, "level") || path.is_file() {
        arguments.remove(at);
        let is_replay = is_replay(&path);
        (path.into(), is_replay)
    } else {
        return None;
    };
    arguments.splice(1..1, [if is_replay { "replay" } else { "--level" }.into(), wanted]);
    Some(arguments)
}

pub fn is_replay(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let mut read = || File::open(path).and_then(|mut file| file.read_exact(&mut start));
    has_extension(path, "replay") || path.is_file() && read().is_ok() && start == *MAGIC
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
