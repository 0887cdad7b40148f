//! The Nibbler executable: the command line, the commands, and the desktop's shell round the game.
//! `docs/architecture.md` shows the crates that they are built on.

#![forbid(unsafe_code)]

mod battlesnake;
mod cli;
mod commands;
mod disk;
mod error;
mod output;
mod shell;

use std::process::ExitCode;

fn main() -> ExitCode {
    nibbler_backend::panics::silence_caught();
    let result = commands::run(cli::parse());
    nibbler_platform::child::stop_spawning();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::print_error(&error);
            error.exit_code()
        }
    }
}
