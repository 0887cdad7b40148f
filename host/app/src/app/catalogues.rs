//! Reads the catalogues that the screens ask for. No file is changed.

use super::App;
use nibbler_content::theme::Theme;
use nibbler_content::{language, level};
use nibbler_storage::scores::TOP_RANKS;
use nibbler_ui::Catalogue;

impl App {
    pub(super) fn read(&mut self, catalogue: Catalogue) {
        let catalogues = &mut self.state.catalogues;
        let files = &self.backends.files;
        match catalogue {
            Catalogue::Records => {
                catalogues.bests = self.store.bests();
                catalogues.achievements = self.store.achievements().clone();
            }
            Catalogue::SavedGames => catalogues.saved_games = self.store.saved_games(),
            Catalogue::ScoreTables => {
                catalogues.score_tables = self.store.score_tables(TOP_RANKS);
                catalogues.totals = self.store.score_totals();
            }
            Catalogue::Replays(page) => catalogues.replays = self.store.replay_page(page),
            Catalogue::Languages => catalogues.languages = language::codes(files),
            Catalogue::Themes => catalogues.themes = Theme::names(files),
            Catalogue::Levels => {
                catalogues.levels = level::list(files);
                let built_in = catalogues.levels.iter().filter(|level| level.path().is_none());
                let names = built_in.map(|level| level.name.clone()).collect();
                self.read(Catalogue::Boards(names));
            }
            Catalogue::Boards(names) => {
                for level in catalogues.levels.iter().filter(|level| names.contains(&level.name)) {
                    let board = level.open(files).map_err(|error| error.to_string());
                    catalogues.boards.insert(level.name.clone(), board);
                }
            }
        }
    }
}
