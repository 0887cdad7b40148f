//! Why a plugin cannot be used.

use crate::kind::{kind_in_words, kind_name};
use nibbler_platform::LibraryFileError;
use nibbler_plugin_api::abi::{ABI_VERSION, Plugin};
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum PluginError {
    #[error("there is no plugin named `{name}`. {advice}")]
    NotFound { name: String, advice: String },
    #[error("cannot load {path}: {cause}")]
    Load { path: PathBuf, cause: LoadError },
    #[error("cannot open the front end `{name}`: {reason}")]
    Open { name: String, reason: String },
    #[error("the front end `{name}` failed: {reason}")]
    Failed { name: String, reason: String },
    #[error("there is no sound, as the plugin `{name}` failed: {reason}")]
    AudioFailed { name: String, reason: String },
    #[error("the input plugin `{name}` failed: {reason}")]
    InputFailed { name: String, reason: String },
    #[error("the plugin `{name}` failed as it closed: {reason}")]
    Close { name: String, reason: String },
    #[error("there is no front end in slot {0}: see --slots")]
    EmptySlot(usize),
    #[error("no front end is left to play in:{}", .0.iter().map(|it| format!("\n  {it}")).collect::<String>())]
    NoneOpens(Vec<PluginError>),
}

/// What is wrong with a library. The message follows the library's path.
#[derive(Debug, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] LibraryFileError),
    #[error("the system will not load it: {0}")]
    Refused(String),
    #[error("it has no entry point `nibbler_plugin`, so it is not a Nibbler plugin")]
    NoEntry,
    #[error("its entry point returned null instead of a table")]
    NoTable,
    #[error("it is for ABI version {0}, and the game has version {ABI_VERSION}: build it again")]
    Version(u32),
    #[error("its layout differs: its table has a size of {0} bytes, not {size}: build it again", size = size_of::<Plugin>())]
    Size(u32),
    #[error("its layout differs: {0}: build it again")]
    Layout(String),
    #[error("it is of kind {0}, which this game does not know")]
    Kind(u32),
    #[error("its table has no `{0}` function")]
    NullFunction(String),
    #[error("it is {}, not {}: use --{}", kind_in_words(*.found), kind_in_words(*.wanted), kind_name(*.found))]
    OtherKind { found: u32, wanted: u32 },
    #[error("it crashed while loading, with {0}")]
    Crashed(String),
    #[error("it exited while loading, with status {0}")]
    Exited(i32),
    #[error("it hangs while loading: it had not finished after {0} seconds")]
    Hung(u64),
    #[error("no process could be started to try it: {0}")]
    NoProcess(String),
}
