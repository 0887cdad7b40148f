//! The Nibbler host: the command line, the game loop, and all that lies between keys and scenes.
//!
//! ```text
//! front end --keys--> session --commands--> engine --state--> view --scene--> front end
//! ```

mod cli;
mod error;
mod files;
mod kit;
mod level;
mod mode;
mod play;
mod plugin;
mod process;
mod session;
mod settings;
mod sim;
mod skills;
mod sound;
mod theme;
mod trace;
mod view;

use cli::Request;
use error::Error;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match cli::parse() {
        Request::Play(arguments) => play::run(*arguments),
        Request::Sim(arguments) => sim::run(*arguments),
        Request::ListPlugins { json } => plugin::list(json),
        Request::CheckPlugin(arguments) => kit::check(arguments),
        Request::NewPlugin { folder, language } => kit::scaffold(&folder, language),
        Request::Relay { path, own_terminal } => {
            plugin::relay::serve(&path, own_terminal).map_err(Error::Output)
        }
        Request::Vet(path) => plugin::vet::answer(&path).map_err(Error::Output),
    };
    outcome.map_or_else(
        |error| {
            process::streams::complain(&error);
            error.exit_code()
        },
        |()| ExitCode::SUCCESS,
    )
}
