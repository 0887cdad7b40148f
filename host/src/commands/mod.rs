//! The commands that print an answer, and open no front end.

mod completions;
mod manual;
mod scores;
mod sim;

use crate::cli::PreferenceArguments;
use crate::error::Error;
use crate::files::{Folders, Mistake};
use crate::preferences::Preferences;
use crate::process::streams;
use crate::replay::Replay;
pub use completions::completions;
pub use manual::manual;
pub use scores::scores;
pub use sim::sim;
use std::path::Path;

pub fn verify(path: &Path) -> Result<(), Error> {
    let replay = Replay::open(path)?;
    replay.verify().map_err(|flaw| Mistake::whole(flaw).in_file(path))?;
    let scores: Vec<_> = replay.outcome.scores.iter().map(u64::to_string).collect();
    let (mode, ticks) = (replay.header.settings.mode.facts().title, replay.outcome.ticks);
    let verdict = format!("Reproduced: {mode}, {ticks} ticks, score {}", scores.join(", "));
    streams::print(&verdict).map_err(Error::Output)
}

/// What it prints is itself a settings file.
pub fn config(flags: &PreferenceArguments) -> Result<(), Error> {
    let folders = Folders::new(false);
    let (preferences, trouble) = Preferences::load(&folders)?;
    trouble.inspect(|trouble| streams::complain(trouble));
    let place = match folders.settings_file() {
        Some(path) if path.exists() => path.display().to_string(),
        Some(path) => format!("{} (not written yet)", path.display()),
        None => "There is no settings file, as neither HOME nor NIBBLER_HOME is set".into(),
    };
    let values = preferences.overridden_by(flags).to_toml();
    streams::print(&format!("# {place}\n{}", values.trim_end())).map_err(Error::Output)
}
