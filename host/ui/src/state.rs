//! What screens and scenes read.

use crate::active_theme::ActiveTheme;
use crate::next_game::NextGame;
use crate::notices::Notices;
use nibbler_content::daily::Date;
use nibbler_content::file::Files;
use nibbler_content::keys::Bindings;
use nibbler_content::options::Remembered;
use nibbler_content::theme::Theme;
use nibbler_plugin_api::Point;
use nibbler_session::Session;
use nibbler_storage::SavedGameSummary;
use nibbler_storage::progress::Achievements;
use nibbler_storage::scores::ScoreTable;
use nibbler_storage::settings::Settings;

pub struct AppState {
    pub session: Session,
    pub settings: Settings,
    pub active_theme: ActiveTheme,
    pub notices: Notices,
    pub plugins: PluginNames,
    pub files: Files,
    pub catalogues: Catalogues,
    /// The day whose challenge the title screen offers.
    pub today: Date,
    /// Whether the game is a replay from the high scores, which Esc leaves for them.
    pub returns_to_scores: bool,
    /// Whether this run has shown the title screen, which Esc then leaves a game for.
    pub has_title: bool,
    /// The title screen's last choices.
    pub remembered: Remembered,
    pub next_game: NextGame,
    pub pointer: PointerState,
    /// The slots, counted from 0, whose front ends can open as far as is known.
    pub working_slots: Vec<usize>,
    /// Whether the display is large enough for a screen's picture.
    pub fits_pictures: bool,
}

/// What is stored of the player's games. It is read again when a screen that shows it opens.
#[derive(Default)]
pub struct Catalogues {
    /// The game that was played last comes first.
    pub saved_games: Vec<SavedGameSummary>,
    pub score_tables: Vec<ScoreTable>,
    pub achievements: Achievements,
}

/// What the picture shows of the pointer.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PointerState {
    /// Whether this front end has reported a pointer.
    pub is_present: bool,
    /// The place on the stage that it steers towards.
    pub goal: Option<Point>,
    /// The button or hint that it is on. A gamepad moves this too.
    pub highlight: Option<PanelLine>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PanelLine {
    /// A `PANEL_` kind.
    pub panel: u32,
    pub line: usize,
}

/// The plugins that the menu offers. The lists are empty until a menu first opens.
#[derive(Default)]
pub struct PluginNames {
    /// The current front end, and then the other displays.
    pub front_ends: Vec<String>,
    /// The front ends that show a person the game.
    pub displays: Vec<String>,
    /// The sound plugins, and last the name that chooses none.
    pub sounds: Vec<String>,
    pub options: Vec<PluginOption>,
}

/// An option that a plugin declares, and the Settings page offers.
#[derive(Clone)]
pub struct PluginOption {
    pub plugin: String,
    pub key: String,
    /// The choices, with the default first. An option that takes any text has none.
    pub values: Vec<String>,
    pub help: String,
}

impl AppState {
    pub fn theme(&self) -> &Theme {
        self.active_theme.theme()
    }

    pub fn bindings(&self) -> &Bindings {
        &self.settings.bindings
    }
}
