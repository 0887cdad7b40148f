//! Why a run ends badly, and with which status.

use crate::files::FileError;
use crate::plugin::SlotError;
use crate::settings::SettingsError;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Slot(#[from] SlotError),
    #[error("there is no unfinished game to resume: start one, as with `nibbler 30 20`")]
    NothingToResume,
    #[error("{option} {path}: cannot write there: {source}")]
    Write { option: &'static str, path: PathBuf, source: io::Error },
    #[error("{path} failed {failures} of its checks")]
    Checks { path: PathBuf, failures: usize },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl Error {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::Settings(_) | Self::File(_)) { 2 } else { 1 })
    }
}
