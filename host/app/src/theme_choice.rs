//! Chooses the theme that a game opens with.

use nibbler_content::file::Files;
use nibbler_content::theme::Theme;
use nibbler_session::GameSource;
use nibbler_storage::settings::Settings;

/// A new game's options are given the theme too, so that its recording has it.
pub fn choose_theme(
    source: &mut GameSource,
    settings: &Settings,
    current: &Option<String>,
    files: &Files,
) -> Option<String> {
    let preferred = settings.theme.clone();
    match source {
        GameSource::New(options, _) => {
            options.theme = preferred.or(current.clone());
            options.theme.clone()
        }
        // A saved game's theme may have gone since, and that must not cost the game.
        GameSource::Saved(saved) => preferred.or_else(|| {
            saved.header.options.theme.clone().filter(|name| Theme::open(name, files).is_ok())
        }),
        // A stranger's file or server does not get to name a file of this player's.
        GameSource::Replay(_) | GameSource::Network(..) | GameSource::Demo(_) => preferred,
    }
}
