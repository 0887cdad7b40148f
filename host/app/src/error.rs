//! Why a game cannot be opened.

use nibbler_content::file::FileError;
use nibbler_content::options::OptionsError;
use nibbler_net::{ClientError, Endpoint};
use nibbler_session::OpenError;
use nibbler_storage::StoreWarning;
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
    #[error("cannot join {0}: {1}")]
    Join(Endpoint, ClientError),
    #[error("The {field} is wrong: {advice}")]
    WrongField { field: &'static str, advice: &'static str },
    #[error("A network game runs by the clock: leave out --lockstep")]
    NoClock,
    #[error("There is no network here")]
    NoNetwork,
}
