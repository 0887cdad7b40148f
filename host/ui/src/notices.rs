//! The message that is shown for a little while.

use nibbler_content::file::printable;
use std::time::Duration;

const WARNING_DURATION: Duration = Duration::from_secs(7);
const INFO_DURATION: Duration = Duration::from_millis(1800);

pub struct Message {
    pub text: String,
    pub is_warning: bool,
    ends: Duration,
}

/// A new message replaces the last one.
#[derive(Default)]
pub struct Notices(Option<Message>);

impl Notices {
    pub fn warn(&mut self, text: &str, now: Duration) {
        let ends = now + WARNING_DURATION;
        self.0 = Some(Message { text: printable(text), is_warning: true, ends });
    }

    pub fn inform(&mut self, text: &str, now: Duration) {
        let ends = now + INFO_DURATION;
        self.0 = Some(Message { text: text.into(), is_warning: false, ends });
    }

    /// Drops a message that has been shown for long enough, and says whether there was one.
    pub fn expire(&mut self, now: Duration) -> bool {
        self.0.take_if(|message| message.ends <= now).is_some()
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.message().map(|message| message.ends)
    }

    pub(crate) fn message(&self) -> Option<&Message> {
        self.0.as_ref()
    }
}
