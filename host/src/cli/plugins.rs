//! The subcommands of `nibbler plugins`. Their comments are the help, and the man page.

use super::values::{key_and_value, path};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum PluginsCommand {
    /// Write a small working front end to start from
    New(NewArguments),
    /// Bring the header or the API crate in a plugin's folder up to this game's
    Upgrade {
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,
    },
    /// Test a library against the contract
    Check(CheckArguments),
    /// Check that a library loads, and copy it to your plugins
    Install { path: PathBuf },
    /// Remove one of your plugins
    Remove { name: String },
}

#[derive(Args)]
pub struct NewArguments {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    #[arg(long = "lang", ignore_case = true)]
    pub language: Language,
    /// What it draws on
    #[arg(long, ignore_case = true, default_value = "terminal")]
    pub template: Template,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    C,
    #[value(alias = "c++")]
    Cpp,
    Rust,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Template {
    /// ASCII in the terminal
    Terminal,
    /// Pixel art in a terminal, by kitty's protocol; only in C
    Picture,
    /// A window with a mouse; only in C
    Sdl2,
}

#[derive(Args)]
pub struct CheckArguments {
    #[arg(value_name = "PATH|NAME")]
    pub path: PathBuf,
    /// Handed to the plugin; repeatable
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, String)>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Keep what the plugin prints in this file
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub log: Option<PathBuf>,
    /// Run this check and no other; repeatable
    #[arg(long, value_name = "CHECK", ignore_case = true, value_parser = check_name())]
    pub only: Vec<CheckName>,
}

/// The checks, in the order in which they run.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum CheckName {
    VersionAndLayout,
    OpenAndClose,
    Capacity,
    Poll,
    Step,
    EveryMode,
    Blends,
    Stride,
    Empty,
    Huge,
    UnknownKinds,
    AnyText,
    Extensions,
    Options,
    Window,
    RefreshRate,
    Meaning,
    Painters,
    Version,
    Events,
    Speed,
    Memory,
    Descriptors,
    Unload,
}

impl CheckName {
    /// The name with hyphens, as the help lists it.
    pub fn word(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// The name with spaces, as the report writes it.
    pub fn in_words(self) -> String {
        self.word().replace('-', " ")
    }
}

/// Takes a check's name with hyphens or with spaces.
fn check_name() -> impl TypedValueParser<Value = CheckName> {
    let value = |name: &CheckName| PossibleValue::new(name.word()).alias(name.in_words());
    PossibleValuesParser::new(CheckName::value_variants().iter().map(value))
        .try_map(|name| CheckName::from_str(&name.replace(' ', "-"), true))
}
