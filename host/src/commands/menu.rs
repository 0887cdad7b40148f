//! `nibbler menu`.

use super::launch;
use crate::cli::FrontEndArguments;
use crate::error::Error;
use nibbler_app::{App, title_screen};

pub fn run(front_end: &FrontEndArguments) -> Result<(), Error> {
    launch::play(App::new(title_screen(), launch::environment(front_end)?, false)?, front_end)
        .map(drop)
}
