//! Shows messages to the player, and keeps the warnings that are printed at the end.

use super::App;

impl App {
    pub(super) fn inform(&mut self, text: &str) {
        self.state.notices.inform(text, self.state.session.clock().now());
        self.output.mark_changed();
    }

    pub(super) fn warn(&mut self, text: &str) {
        self.state.notices.warn(text, self.state.session.clock().now());
        self.output.mark_changed();
        if self.output.is_strict {
            self.keep_warning(text.into());
        }
    }

    /// Warns now, and keeps the warning to be printed at the end, when there is time to read it.
    pub(super) fn report(&mut self, text: String) {
        self.warn(&text);
        self.keep_warning(text);
    }

    pub fn warnings(&self) -> &[String] {
        &self.output.warnings
    }

    pub fn is_strict(&self) -> bool {
        self.output.is_strict
    }

    pub(super) fn show_error(&mut self, text: &str) {
        if !self.screens.top_mut().show_error(text) {
            self.warn(text);
        }
    }

    pub(super) fn keep_warning(&mut self, text: String) {
        if !self.output.warnings.contains(&text) {
            self.output.warnings.push(text);
        }
    }
}
