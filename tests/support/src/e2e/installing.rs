//! Helpers for the tests that build and install the game.

use crate::{run, workspace};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Runs a script in `folder`, with the checkout's path in `SOURCE`, and returns what it printed.
#[track_caller]
pub fn shell(folder: &Path, script: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-ec", script]).current_dir(folder);
    let outcome = run(command.env("SOURCE", workspace()).env_remove("CARGO_TARGET_DIR"), "");
    assert_eq!(outcome.status, Some(0), "{script}\n{}", outcome.stderr);
    outcome.stdout
}

/// Gives a new target folder the other projects' crates that `own_target` has compiled already.
/// The game's own crates are left out, so that they are compiled from the source under test.
pub fn copy_compiled_dependencies(own_target: &Path, profile: &str, target: &Path) {
    let (from, to) = (own_target.join(profile), target.join(profile));
    fs::create_dir_all(&to).unwrap();
    let pack =
        "tar -c --format=posix --exclude='*nibbler*' --exclude='e2e-*' .fingerprint build deps";
    shell(&from, &format!("{pack} | tar -x -C '{}'", to.display()));
}
