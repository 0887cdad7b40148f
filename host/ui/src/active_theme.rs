//! The theme in use.

use nibbler_content::file::FileError;
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::theme::{Skin, Theme};

pub struct ActiveTheme {
    theme: Theme,
    /// The name or path that the player chose. `None` follows the mode.
    choice: Option<String>,
    /// The name or path that `theme` was opened by.
    name: String,
    revision: u64,
}

impl ActiveTheme {
    pub fn open(choice: Option<String>, mode: Mode, files: &Files) -> Result<Self, FileError> {
        let name = theme_name(&choice, mode).to_owned();
        Ok(Self { theme: Theme::open(&name, files)?, choice, name, revision: 1 })
    }

    /// Changes nothing if the new theme cannot be opened.
    pub fn change(
        &mut self,
        choice: Option<String>,
        mode: Mode,
        files: &Files,
    ) -> Result<(), FileError> {
        if theme_name(&choice, mode) == self.name {
            self.choice = choice;
        } else {
            *self = Self { revision: self.revision + 1, ..Self::open(choice, mode, files)? };
        }
        Ok(())
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn wear(&mut self, skin: Skin) {
        self.theme.skin = skin;
    }

    pub fn choice(&self) -> &Option<String> {
        &self.choice
    }

    /// Rises whenever another theme is opened.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

fn theme_name(choice: &Option<String>, mode: Mode) -> &str {
    choice.as_deref().unwrap_or(mode.info().theme)
}
