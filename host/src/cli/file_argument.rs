//! `nibbler FILE`, which is short for `nibbler replay FILE` or `nibbler --level FILE`.

use clap::error::ContextKind;
use nibbler_platform::user::expand_home;
use nibbler_storage::replay::MAGIC;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The arguments in their long form, if the `error` is about a file in the place of the width.
pub fn spell_out(arguments: &[OsString], error: &clap::Error) -> Option<Vec<OsString>> {
    error.get(ContextKind::InvalidArg).filter(|it| it.to_string() == "[WIDTH]")?;
    let word = error.get(ContextKind::InvalidValue)?.to_string();
    let at = arguments.iter().skip(1).position(|it| *it == *word)? + 1;
    // With a folder in front, a file is never taken for the name of a level.
    let path = Path::new(".").join(expand_home(Path::new(&word)));
    let ends_in = |ending| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let mut arguments = arguments.to_vec();
    if ends_in("replay") || path.is_file() && starts_like_a_replay(&path) {
        arguments[at] = path.into();
        arguments.insert(1, "replay".into());
    } else if ends_in("level") || path.is_file() {
        arguments.splice(at..=at, ["--level".into(), path.into()]);
    } else {
        return None;
    }
    Some(arguments)
}

fn starts_like_a_replay(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *MAGIC
}
