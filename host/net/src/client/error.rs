//! Why a client could not connect, or lost its connection.

use crate::Refusal;
use crate::greeting::Versions;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error(
        "there is no answer: check the code, the address, and that the host's UDP port is open"
    )]
    NoAnswer,
    #[error("there is no answer ({0}): check the address, and that the host has started")]
    Unreachable(std::io::Error),
    #[error(
        "the host has protocol version {} and rules version {}, and this game has {} and {}: \
         install the same Nibbler on both machines",
        .0.protocol, .0.rules, Versions::OWN.protocol, Versions::OWN.rules
    )]
    OtherVersion(Versions),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the host has gone: it ended the game")]
    Closed,
    #[error(
        "the host has gone, or the link is down. If the game is still on, join again to get your seat back"
    )]
    Lost,
    #[error("the host sent what this game cannot accept: {0}")]
    Malformed(String),
}
