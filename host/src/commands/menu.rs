//! `nibbler menu`.

use super::launch;
use crate::app::{self, Game};
use crate::cli::FrontEndArguments;
use crate::error::Error;

pub fn run(front_end: &FrontEndArguments) -> Result<(), Error> {
    launch::play(Game::new(app::demo(), launch::environment(front_end)?, false)?, front_end)
        .map(drop)
}
