//! Opens the player's language, and falls back to English where the display cannot show it.

use super::App;
use nibbler_content::language::Language;

#[derive(Default)]
pub struct LanguageChoice {
    /// The system's languages, with the preferred one first.
    locales: Vec<String>,
    wanted: Language,
    /// The letters that the front end is yet to be asked about.
    unchecked: Option<String>,
}

impl LanguageChoice {
    pub fn new(locales: Vec<String>) -> Self {
        Self { locales, ..Self::default() }
    }
}

impl App {
    /// A shell asks its display about these letters before it draws, and answers with
    /// [`super::Notification::LettersChecked`].
    pub fn take_letters_to_check(&mut self) -> Option<String> {
        self.language.unchecked.take()
    }

    pub(super) fn open_language(&mut self) {
        let chosen = self.state.settings.language.as_slice();
        let wanted = if chosen.is_empty() { &self.language.locales } else { chosen };
        let (language, error) = Language::open(wanted, &self.backends.files);
        self.language.wanted = language;
        self.try_wanted_language();
        if let Some(error) = error {
            self.report(error.to_string());
        }
    }

    pub(super) fn try_wanted_language(&mut self) {
        self.state.language = self.language.wanted.clone();
        self.language.unchecked = Some(self.state.language.letters()).filter(|it| !it.is_empty());
    }

    pub(super) fn letters_checked(&mut self, answer: Option<Result<(), String>>) {
        let reason = match answer {
            Some(Ok(())) => return,
            Some(Err(reason)) => reason,
            None if self.state.settings.language.is_some() => return,
            None => "this plugin may lack its letters. Choose it in Settings to try".into(),
        };
        let refused = std::mem::take(&mut self.state.language);
        self.warn(&format!("The game is in English, and not in `{}`: {reason}", refused.code()));
    }
}
