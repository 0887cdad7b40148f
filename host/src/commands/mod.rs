//! The commands.

mod completions;
mod config;
mod export;
mod host;
mod join;
mod launch;
mod levels;
mod manual;
mod outputs;
mod play;
mod plugins;
mod replay;
mod scores;
mod serve_bot;
mod share;
mod sim;
mod stale_settings;

use crate::cli::{Command, PluginsCommand};
use crate::error::Error;
use nibbler_loader::{probe, relay};

pub fn run(command: Command) -> Result<(), Error> {
    match command {
        Command::Play(arguments) => play::new_game(*arguments),
        Command::Menu(arguments) => play::menu(&arguments),
        Command::Daily(arguments) => play::daily(*arguments),
        Command::Resume(arguments) => play::resume(*arguments),
        Command::Replay(arguments) => replay::run(*arguments),
        Command::Edit(arguments) => play::edit(*arguments),
        Command::Share { wanted } => share::run(&wanted),
        Command::Export(arguments) => export::run(arguments),
        Command::Host(arguments) => host::run(*arguments),
        Command::Join(arguments) => join::run(*arguments),
        Command::Scores { json } => scores::run(json),
        Command::Levels { json } => levels::run(json),
        Command::Config(flags) => config::run(&flags),
        Command::Completions { shell } => completions::run(shell),
        Command::Manual { folder } => manual::run(&folder),
        Command::Sim(arguments) => sim::run(*arguments),
        Command::ServeBot(arguments) => serve_bot::run(&arguments),
        Command::Plugins { command, json } => match command {
            None => plugins::list::run(json),
            Some(PluginsCommand::Check(arguments)) => plugins::check::run(arguments),
            Some(PluginsCommand::New(arguments)) => plugins::new::run(arguments),
            Some(PluginsCommand::Upgrade { folder }) => plugins::new::upgrade(&folder),
            Some(PluginsCommand::Install { path }) => plugins::install::install(&path),
            Some(PluginsCommand::Remove { name }) => plugins::install::remove(&name),
        },
        Command::Relay { path, own_terminal, own_process } => {
            relay::serve(&path, own_terminal, own_process).map_err(Error::Output)
        }
        Command::Guard { lifeline, words } => {
            nibbler_platform::program::guard(lifeline, &words).map_err(Error::Output)
        }
        Command::Probe { path } => probe::serve(&path).map_err(Error::Output),
    }
}
