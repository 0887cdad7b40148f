//! What a program on a pipe and a Battlesnake have in common: questions go out, and answers come back.

use nibbler_content::options::GameOptions;
use nibbler_engine::{Command, Playthrough};
use std::time::Duration;

/// How long a program may take to start, and a server to get ready for a game.
pub const START_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Question<'a> {
    pub playthrough: &'a Playthrough,
    pub options: &'a GameOptions,
    pub seat: usize,
    pub limit: TimeLimit,
}

#[derive(Clone, Copy, Default)]
pub struct TimeLimit {
    pub length: Duration,
    /// If not, an answer counts as long as its tick has not run, as during a countdown.
    pub is_firm: bool,
}

/// The commands name player 0, and are given the bot's seat later.
pub type Answer = Result<Vec<Command>, Fault>;

/// Each completes a sentence that starts with the bot's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("did not answer within {} ms", .0.as_millis())]
    Late(Duration),
    #[error("gave no first answer within {} s", START_TIMEOUT.as_secs())]
    NotStarted,
    #[error("gave an answer that cannot be read: {0}")]
    Garbled(String),
    #[error("gave an answer of over {0} bytes")]
    TooLong(u64),
    #[error("does not read its input")]
    NotReading,
    #[error("has ended, or closed its output")]
    Ended,
    #[error("cannot be reached: {0}")]
    Unreachable(String),
    #[error("is a Battlesnake, which cannot play Zombies")]
    WrongGame,
}

pub trait Link: Send {
    /// Sends a question, and does not wait.
    fn ask(&mut self, question: &Question) -> Result<(), Fault>;

    /// Waits up to `wait` for the answer to the last question. Once the bot's time is up, that is a
    /// fault.
    fn answer(&mut self, wait: Duration) -> Option<Answer>;

    /// How long the last good answer took.
    fn thinking_time(&self) -> Duration;

    /// Says that a round in which the bot was asked is over.
    fn end_round(&mut self, _: &Question) {}
}
