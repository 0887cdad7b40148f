//! The moments at which a shell has the app write the player's files.

use super::App;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_storage::window;

impl App {
    /// Completes what an earlier run left half done. A run that is refused must not get this far.
    pub fn recover(&mut self) {
        if self.store.recover() {
            self.state.session.load_records(&mut self.store);
            if self.state.session.is_demo() {
                self.read_title_catalogues();
            }
        }
        self.sync();
    }

    pub fn autosave(&mut self) {
        self.state.session.autosave(&mut self.store);
        self.sync();
    }

    /// Keeps the replay, and the score or the saved game. Nothing is recorded after this.
    pub fn finish(&mut self) {
        self.close_editor();
        self.state.session.finish(&mut self.store);
        self.store.write_pending();
        self.sync();
    }

    /// Whether the last write to the store's [`nibbler_storage::replay::RecordTarget`] has failed.
    pub fn has_failed_to_record(&self) -> bool {
        self.store.record.as_ref().is_some_and(|target| target.is_written == Some(false))
    }

    pub fn stored_window(&self) -> Option<WindowState> {
        window::load(&self.store.files)
    }

    pub fn save_window(&mut self, state: WindowState) {
        if self.stored_window() != Some(state) {
            window::save(&mut self.store, state);
            self.sync();
        }
    }
}
