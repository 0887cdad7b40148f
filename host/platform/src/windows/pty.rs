//! A console for a plugin that is being checked, so that the real one is left alone.

use std::fs::File;
use std::io;

/// A console with no window. Windows creates the console as it starts the child.
pub struct DummyTerminal(());

impl DummyTerminal {
    pub fn open() -> io::Result<Self> {
        Ok(Self(()))
    }

    /// Another process cannot type on this console.
    pub fn keyboard(&self) -> Option<File> {
        None
    }
}
