//! What a shell hands the app. The default keeps everything in memory, and has no network.

use crate::stored_settings::StoredSettings;
use nibbler_backend::{Background, Immediate, Network};
use nibbler_bots::OutsideSeats;
use nibbler_content::file::Files;
use nibbler_content::options::GameOptions;
use nibbler_session::Pace;
use nibbler_storage::Store;
use nibbler_storage::settings::Settings;
use std::sync::Arc;

#[derive(Default)]
pub struct Environment {
    /// The settings in force, which include the flags.
    pub settings: Settings,
    pub stored_settings: StoredSettings,
    pub store: Store,
    pub backends: Backends,
    pub pace: Pace,
    /// The system's languages, such as `de-AT`, with the preferred one first.
    pub locales: Vec<String>,
    /// See [`nibbler_ui::AppState::is_web_page`].
    pub is_web_page: bool,
    /// Whether every warning is to end the game.
    pub strict: bool,
    /// What has gone wrong before the game has begun.
    pub warnings: Vec<String>,
}

pub struct Backends {
    /// Where levels and themes come from.
    pub files: Files,
    pub network: Option<Arc<dyn Network>>,
    pub background: Arc<dyn Background>,
    pub outside_bots: Option<Box<dyn OutsideBots>>,
}

/// Bots that are other programs. Only a shell can start them.
pub trait OutsideBots {
    fn count(&self) -> usize;

    /// Puts the bots, in their order, in the outside seats of a new game.
    fn seat(&self, options: &GameOptions) -> OutsideSeats;

    /// What the bots have done wrong since the last call.
    fn take_messages(&self) -> Vec<String>;

    /// The number, from 1, of a bot whose first answer is taking long.
    fn slow_starter(&self) -> Option<usize>;
}

impl Default for Backends {
    fn default() -> Self {
        Self {
            files: Files::default(),
            network: None,
            background: Arc::new(Immediate),
            outside_bots: None,
        }
    }
}

impl Backends {
    /// Leaves a new game no more outside seats than there are bots for.
    pub(crate) fn limit_outside_seats(&self, options: &mut GameOptions) {
        let count = self.outside_bots.as_ref().map_or(0, |bots| bots.count());
        options.outside_bots = options.outside_seats().len().min(count);
    }

    pub(crate) fn seat_outside_bots(&self, options: &GameOptions) -> OutsideSeats {
        self.outside_bots.as_ref().map(|bots| bots.seat(options)).unwrap_or_default()
    }
}
