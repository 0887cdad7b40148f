//! How a check fails.

use crate::cli::CheckName;
use nibbler_loader::relay::Ending;
use std::fmt;

/// A check's remark, or its failure.
pub type Outcome = Result<String, Failure>;

pub enum Failure {
    /// The plugin's calls work, but it breaks the contract.
    Finding(String),
    /// A call returned an error, crashed or froze.
    Call {
        call: Call,
        reason: String,
        ending: Option<Ending>,
        /// Whether the process had begun to close the plugin before.
        has_closed: bool,
    },
}

/// `Open`, `Poll` and `Step` include the calls that follow them: `capacity`, and the extensions'
/// `state` and `refresh_rate`.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Open,
    Poll,
    Step,
    Describe,
    Draw,
    Play,
    SetFullScreen,
    Extension,
    Close,
}

impl Failure {
    pub fn call(&self) -> Option<Call> {
        if let Self::Call { call, .. } = self { Some(*call) } else { None }
    }

    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Call { ending: Some(Ending::Died), .. })
    }

    pub fn is_crash_after_close(&self) -> bool {
        self.is_crash() && matches!(self, Self::Call { has_closed: true, .. })
    }

    pub fn is_freeze(&self) -> bool {
        matches!(self, Self::Call { ending: Some(Ending::Froze), .. })
    }

    /// Adds what the plugin was given, such as "at a blend of 0".
    pub fn given(mut self, input: &str) -> Self {
        let (Self::Finding(text) | Self::Call { reason: text, .. }) = &mut self;
        *text += &format!(" ({input})");
        self
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finding(detail) => out.write_str(detail),
            Self::Call { call: Call::Open, reason, has_closed, .. } => {
                write!(out, "it does not open{}: {reason}", if *has_closed { " again" } else { "" })
            }
            Self::Call { call, reason, .. } => write!(out, "{} failed: {reason}", call.functions()),
        }
    }
}

impl Call {
    fn functions(self) -> &'static str {
        match self {
            Self::Open => "`open`",
            Self::Poll => "`poll`",
            Self::Step => "`poll` with POLL_STEP",
            Self::Describe => "`describe`",
            Self::Draw => "`draw`",
            Self::Play => "`play`",
            Self::SetFullScreen => "`set_full_screen`",
            Self::Extension => "`extension`",
            Self::Close => "`close`",
        }
    }

    /// The check that is about this call.
    pub fn check(self) -> CheckName {
        match self {
            Self::Open | Self::Close => CheckName::OpenAndClose,
            Self::Poll => CheckName::Poll,
            Self::Step => CheckName::Step,
            Self::Draw | Self::Play => CheckName::EveryMode,
            Self::Describe => CheckName::Meaning,
            Self::SetFullScreen => CheckName::Window,
            Self::Extension => CheckName::Extensions,
        }
    }

    /// What to look at if this call fails although it was given nothing unusual.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Open => "Look in open, and in capacity, which is called after it.",
            Self::Poll | Self::Step => {
                "Look in poll, which must return after patience_ms, and in capacity, which is called after it."
            }
            Self::Describe => "Look in describe: it was given an ordinary meaning.",
            Self::Draw => "Look in draw: it was given an ordinary scene.",
            Self::Play => "Look in play: it was given an ordinary cue.",
            Self::SetFullScreen => "Look in set_full_screen.",
            Self::Extension => "Look in extension, which may be called before open.",
            Self::Close => {
                "Look in close, and in the destructors that run when the library is unloaded."
            }
        }
    }
}
