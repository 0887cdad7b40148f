//! What screens and scenes read.

use crate::active_theme::ActiveTheme;
use crate::animations::Animations;
use crate::announcements::Announcements;
use crate::catalogues::Catalogues;
use crate::editor::Editor;
use crate::next_game::NextGame;
use crate::notices::Notices;
use crate::panel::PanelBuilder;
use crate::room::Room;
use nibbler_content::daily::Date;
use nibbler_content::keys::Bindings;
use nibbler_content::language::Language;
use nibbler_content::options::Remembered;
use nibbler_content::t;
use nibbler_content::theme::{TextKey, Theme};
use nibbler_plugin_api::Point;
use nibbler_session::Session;
use nibbler_storage::settings::Settings;

pub struct AppState {
    pub session: Session,
    pub settings: Settings,
    pub active_theme: ActiveTheme,
    pub language: Language,
    pub notices: Notices,
    pub animations: Animations,
    pub(crate) announcements: Announcements,
    pub plugins: PluginNames,
    pub catalogues: Catalogues,
    /// The day whose challenge the title screen offers.
    pub today: Date,
    /// The stack of screens that led to this game. Esc goes back to the last, or quits if there is none.
    pub way_back: Vec<Destination>,
    /// The title screen's last choices.
    pub remembered: Remembered,
    pub next_game: NextGame,
    /// The level that is being edited or tried.
    pub editor: Option<Editor>,
    pub pointer: PointerState,
    /// The slots, counted from 0, whose front ends can open as far as is known.
    pub working_slots: Vec<usize>,
    pub room: Room,
    /// Whether the player's last input came from a finger. No text then names a key.
    pub uses_touch: bool,
    /// Whether the shell is a web page, which cannot quit, host, or join any but its own server.
    pub is_web_page: bool,
    /// Whether the scenes go into a file, where nobody can answer a hint or a dialog.
    pub is_exported: bool,
}

/// A screen that Esc can leave a game for.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Title,
    Scores,
    Replays,
    Editor,
    /// The end of the game whose replay is being watched.
    End,
}

/// What the picture shows of the pointer.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PointerState {
    /// Whether this front end has reported a pointer.
    pub is_present: bool,
    /// Whether its main button is held.
    pub is_pressed: bool,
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

impl AsRef<Language> for AppState {
    fn as_ref(&self) -> &Language {
        &self.language
    }
}

impl AppState {
    pub fn new(
        session: Session,
        settings: Settings,
        active_theme: ActiveTheme,
        today: Date,
    ) -> Self {
        Self {
            next_game: NextGame::new(session.options().clone()),
            session,
            settings,
            active_theme,
            language: Language::default(),
            notices: Notices::default(),
            animations: Animations::default(),
            announcements: Announcements::default(),
            plugins: PluginNames::default(),
            catalogues: Catalogues::default(),
            today,
            way_back: Vec::new(),
            remembered: Remembered::default(),
            editor: None,
            pointer: PointerState::default(),
            working_slots: Vec::new(),
            room: Room::default(),
            uses_touch: false,
            is_web_page: false,
            is_exported: false,
        }
    }

    pub fn theme(&self) -> &Theme {
        self.active_theme.theme()
    }

    /// A note that names keys, which a finger has no use for.
    pub(crate) fn key_note(&self, id: &str) -> String {
        if self.uses_touch { String::new() } else { t!(self, id) }
    }

    pub(crate) fn theme_text(&self, key: TextKey) -> String {
        self.language.translate("text-", self.theme().text(key))
    }

    pub(crate) fn panel_builder(&self) -> PanelBuilder<'_> {
        PanelBuilder { theme: self.theme(), names_keys: !self.uses_touch }
    }

    pub fn bindings(&self) -> &Bindings {
        &self.settings.bindings
    }
}
