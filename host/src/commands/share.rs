//! `nibbler share`.

use crate::cli::is_replay;
use crate::error::Error;
use crate::{disk, output};
use nibbler_content::file::ParseError;
use nibbler_content::level;
use nibbler_content::share::{self, Kind};
use nibbler_storage::replay;
use std::path::Path;

pub fn run(wanted: &str) -> Result<(), Error> {
    let (path, files) = (Path::new(wanted), disk::user_files());
    let code = if is_replay(path) || share::kind(wanted) == Ok(Kind::Replay) {
        replay::open(path, &files)?.to_code()
    } else {
        level::open(wanted, &files)?.to_code()
    };
    output::print(&code.map_err(|error| ParseError::new(error).in_file(path))?)
}
