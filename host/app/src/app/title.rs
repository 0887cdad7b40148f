//! Opens the title screen, and remembers the choices that are made there.

use super::App;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, Remembered};
use nibbler_engine::BoardSize;
use nibbler_session::GameSource;
use nibbler_storage::remembered;
use nibbler_ui::{Catalogue, Destination, NextGame, PICTURE_SIZE, ScreenStack, screens};

/// The title screen, over a demo. The demo's seed is fixed, so that a script gets the same frames.
pub fn title_screen() -> GameSource {
    let usual = Remembered::default().options(Mode::Classic);
    let size =
        BoardSize::new(PICTURE_SIZE.width as _, PICTURE_SIZE.height as _).unwrap_or(usual.size);
    let options =
        GameOptions { size, tick_ms: Some(100), length: Some(16), seed: Some(1), ..usual };
    GameSource::Demo(options.into())
}

impl App {
    /// Puts the title screen over the demo.
    pub(super) fn show_title(&mut self) {
        self.read_title_catalogues();
        if !self.has_title() {
            self.state.way_back = vec![Destination::Title];
            self.state.remembered = remembered::load(&self.store.files);
        }
        let remembered = &self.state.remembered;
        self.state.next_game = NextGame::new(remembered.options(remembered.last_mode()));
        self.screens = ScreenStack::new(screens::title_screen(&self.state));
    }

    pub(super) fn read_title_catalogues(&mut self) {
        self.read(Catalogue::Records);
        self.read(Catalogue::SavedGames);
    }

    /// Whether this run has shown the title screen.
    pub(super) fn has_title(&self) -> bool {
        self.state.way_back.contains(&Destination::Title)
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
