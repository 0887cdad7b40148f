//! Why a run fails, and with which exit status.

use crate::cli::CODE_VARIABLE;
use nibbler_app::{App, Error as AppError};
use nibbler_content::file::FileError;
use nibbler_content::options::OptionsError;
use nibbler_loader::PluginError;
use nibbler_net::{ClientError, Endpoint};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    App(#[from] AppError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Plugin(#[from] PluginError),
    /// A library that cannot be loaded, at the line of the settings file that names it.
    #[error(transparent)]
    LoadFromSettings(FileError),
    #[error("there is no unfinished game to resume: start one, as with `nibbler 30 20`")]
    NothingToResume,
    #[error("--bot {0}: it cannot be started: {1}")]
    Bot(String, io::Error),
    #[error("{0}. Games without it would say nothing, so there is no result")]
    AbsentBot(String),
    #[error(transparent)]
    Network(#[from] ClientError),
    #[error("{option} {path}: cannot write there: {source}")]
    Write { option: &'static str, path: PathBuf, source: io::Error },
    #[error("{option} {path}: that is {what}, and would be overwritten. Choose another file")]
    HarmfulOutput { option: &'static str, path: PathBuf, what: String },
    #[error("--ticks starts at tick {first}, and the replay ends at tick {length}")]
    BeyondReplay { first: u64, length: u64 },
    #[error("--record: the replay has not been written")]
    NotRecorded,
    #[error("a plugin has failed, so its output may be missing")]
    OutputLost,
    #[error("no game was joined. Type the code when the game asks, or set {CODE_VARIABLE}")]
    NotJoined,
    #[error("{path} failed {failures} of its checks")]
    Checks { path: PathBuf, failures: usize },
    #[error("in the script, {0}")]
    Script(String),
    #[error("--strict: the game has ended, and line {0} of the script has not been read")]
    UnreadLines(usize),
    #[error("{0}")]
    Plugins(String),
    #[error("--strict: the warning above is an error")]
    Strict,
    #[error("--until-decided compares the first two players: give --bot, in a mode for several")]
    NobodyToCompare,
    #[error("interrupted: the results are those of the games that had ended")]
    Interrupted,
    #[error("cannot listen on {0}: {1}")]
    Listen(Endpoint, String),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl Error {
    /// For `map_err`, after writing to a `path` that was given with `option`.
    pub fn write_failed(option: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Write { option, path: path.into(), source }
    }

    /// A run has failed if its recording is missing, or if it had a warning under `--strict`.
    pub fn after_run(app: &App) -> Result<(), Self> {
        if app.has_failed_to_record() {
            return Err(Self::NotRecorded);
        }
        if app.is_strict() && !app.warnings().is_empty() { Err(Self::Strict) } else { Ok(()) }
    }

    pub fn exit_code(&self) -> ExitCode {
        let is_bad_input = matches!(
            self,
            Self::Options(_)
                | Self::App(AppError::Options(_) | AppError::Open(_) | AppError::File(_))
                | Self::File(_)
                | Self::Bot(..)
                | Self::AbsentBot(_)
                | Self::HarmfulOutput { .. }
                | Self::BeyondReplay { .. }
                | Self::NotJoined
                | Self::NobodyToCompare
        );
        ExitCode::from(match self {
            Self::Interrupted => 130,
            _ if is_bad_input => 2,
            _ => 1,
        })
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}
