//! Why a game cannot be opened.

use nibbler_content::file::FileError;
use nibbler_content::language::Language;
use nibbler_content::options::OptionsError;
use nibbler_content::t;
use nibbler_net::{ClientError, Endpoint, Refusal};
use nibbler_session::OpenError;
use nibbler_storage::StoreWarning;
use nibbler_ui::editor::Problem;
use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Store(#[from] StoreWarning),
    #[error("cannot find the host {0}: {1}")]
    Lookup(Endpoint, io::Error),
    #[error("cannot listen on {0}: {1}. Choose another address or port with --bind")]
    Listen(Endpoint, io::Error),
    #[error("cannot serve the browser's game: {0}")]
    Page(io::Error),
    #[error("cannot join {0}: {1}")]
    Join(Endpoint, ClientError),
    #[error("the address is wrong: {0}")]
    WrongAddress(&'static str),
    #[error("the code is wrong: {0}")]
    WrongCode(&'static str),
    #[error("A network game runs by the clock: leave out --lockstep")]
    NoClock,
    #[error(transparent)]
    Level(#[from] Problem),
    #[error("No level is being edited")]
    NoEditor,
    #[error("There is no folder to save a level in")]
    NoDataFolder,
    #[error("This replay's game cannot be set up again, so it cannot be raced")]
    NoRace,
    #[error("There is no network here")]
    NoNetwork,
}

impl Error {
    /// The text for a screen. A report on a file is in English, as it is on the command line.
    pub(crate) fn explain(&self, language: &Language) -> String {
        match self {
            Self::Lookup(host, _) => t!(language, "host-not-found", address = host.to_string()),
            Self::Listen(own, _) => t!(language, "cannot-listen", address = own.to_string()),
            Self::Join(_, error) => explain_network_error(error, language),
            Self::WrongAddress(_) => t!(language, "wrong-address"),
            Self::WrongCode(_) => t!(language, "wrong-code"),
            Self::File(FileError::Code(error)) => error.explain(language),
            Self::Level(problem) => problem.explain(language),
            _ => self.to_string(),
        }
    }
}

pub(crate) fn explain_network_error(error: &ClientError, language: &Language) -> String {
    use ClientError::*;
    let id = match error {
        NoAnswer => "no-answer",
        Unreachable(_) => "host-unreachable",
        OtherVersion(_) | Malformed(_) | Refused(Refusal::Malformed) => "other-version",
        Refused(Refusal::Full) => "game-full",
        Refused(Refusal::TooManySpectators) => "no-room-to-watch",
        Refused(Refusal::Replaced) => "joined-elsewhere",
        Closed => "host-closed",
        Lost => "host-lost",
    };
    t!(language, id)
}
