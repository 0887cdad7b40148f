//! The Nibbler host: the command line, the game loop, and all that lies between keys and scenes.
//!
//! ```text
//! front end --keys--> session --commands--> engine --state--> view --scene--> front end
//! ```

mod cli;
mod commands;
mod error;
mod files;
#[cfg(test)]
mod fuzz;
mod keys;
mod kit;
mod level;
mod mode;
mod network;
mod play;
mod plugin;
mod preferences;
mod process;
mod replay;
mod session;
mod settings;
mod skills;
mod sound;
mod store;
mod theme;
mod trace;
mod view;

use cli::{Command, KitCommand};
use error::Error;
use std::process::ExitCode;

fn main() -> ExitCode {
    process::heap::keep_spare_room();
    let outcome = match cli::parse() {
        Command::Play(arguments) => play::new_game(*arguments),
        Command::Resume(arguments) => play::resume(*arguments),
        Command::Replay(arguments) if arguments.verify => commands::verify(&arguments.file),
        Command::Replay(arguments) => play::replay(&arguments.file, arguments.rest),
        Command::Host(arguments) => network::host(*arguments),
        Command::Join(arguments) => network::join(*arguments),
        Command::Scores { json } => commands::scores(json),
        Command::Config(flags) => commands::config(&flags),
        Command::Completions { shell } => commands::completions(shell),
        Command::Manual { folder } => commands::manual(&folder),
        Command::Sim(arguments) => commands::sim(*arguments),
        Command::Plugins { command: None, json } => plugin::list(json),
        Command::Plugins { command: Some(KitCommand::Check(arguments)), .. } => {
            kit::check(arguments)
        }
        Command::Plugins { command: Some(KitCommand::New { folder, language }), .. } => {
            kit::scaffold(&folder, language)
        }
        Command::Relay { path, own_terminal } => {
            plugin::relay::serve(&path, own_terminal).map_err(Error::Output)
        }
        Command::Vet { path } => plugin::vet::answer(&path).map_err(Error::Output),
    };
    outcome.map_err(Error::traced_to_settings).map_or_else(
        |error| {
            process::streams::complain(&error);
            error.exit_code()
        },
        |()| ExitCode::SUCCESS,
    )
}
