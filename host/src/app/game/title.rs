//! Opens the title screen, and remembers the choices that are made there.

use super::Game;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, Remembered};
use nibbler_engine::BoardSize;
use nibbler_session::GameSource;
use nibbler_storage::remembered;
use nibbler_ui::screens::title_screen;
use nibbler_ui::{NextGame, PICTURE_SIZE, ScreenStack};

/// The game behind the title screen. Its seed is fixed, so that a script's frames are.
pub fn demo() -> GameSource {
    let usual = Remembered::default().options(Mode::Classic);
    let size =
        BoardSize::new(PICTURE_SIZE.width as _, PICTURE_SIZE.height as _).unwrap_or(usual.size);
    let options =
        GameOptions { size, tick_ms: Some(100), length: Some(16), seed: Some(1), ..usual };
    GameSource::Demo(options.into())
}

impl Game {
    /// Puts the title screen over the demo.
    pub(super) fn show_title(&mut self) {
        self.read_catalogues();
        if !std::mem::replace(&mut self.state.has_title, true) {
            self.state.remembered = remembered::load(&self.store.files);
        }
        let remembered = &self.state.remembered;
        self.state.next_game = NextGame::new(remembered.options(remembered.last_mode()));
        self.screens = ScreenStack::new(title_screen(&self.state));
    }

    /// Only a choice on the title screen counts, since any other game may have a flag's values.
    pub(super) fn remember(&mut self, change: impl FnOnce(&mut Remembered)) {
        if !self.state.session.is_demo() {
            return;
        }
        let before = self.state.remembered.clone();
        change(&mut self.state.remembered);
        if self.state.remembered != before {
            remembered::save(&mut self.store, &self.state.remembered);
        }
    }
}
