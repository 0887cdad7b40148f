//! Puts text on the clipboard.

use nibbler_plugin_api::Result;
use std::sync::{Mutex, PoisonError};

/// On Linux a thread of the plugin's serves the text, so the plugin stays in memory from the first
/// copy on, and the text outlasts a switch of front end.
static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

pub fn copy(text: &str) -> Result<()> {
    nibbler_system::pin_library()?;
    let mut clipboard = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = match &mut *clipboard {
        Some(clipboard) => clipboard,
        none => none.insert(arboard::Clipboard::new()?),
    };
    Ok(clipboard.set_text(text)?)
}
