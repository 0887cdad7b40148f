//! Finds the languages, themes and plugins that the settings file names, and that cannot be used any more.

use crate::cli::SettingsArguments;
use crate::error::Error;
use nibbler_content::file::Files;
use nibbler_content::language;
use nibbler_content::theme::Theme;
use nibbler_loader::{Catalogue, PluginError, SILENCE, check_plugin};
use nibbler_platform::UserFolders;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};
use nibbler_storage::settings::{self, Settings};
use std::cell::LazyCell;

/// Returns an error at the line of each setting that has been replaced. The file is not changed, so
/// a setting holds again once its file is back. One that a flag overrides is not looked at.
pub fn replace_with_defaults(
    stored: &mut Settings,
    flags: &SettingsArguments,
    files: &Files,
    folders: &UserFolders,
) -> Vec<Error> {
    let catalogue = LazyCell::new(|| Catalogue::scan(folders));
    let mut errors = Vec::new();
    let plugin_error = |setting, error: PluginError, advice: &str| {
        let located = settings::error_at(files, setting, format!("{error}{advice}"));
        match error {
            PluginError::Load { .. } => Error::LoadFromSettings(located),
            _ => Error::File(located),
        }
    };
    if let (Some(code), None) = (&stored.language, &flags.language)
        && let Err(error) = language::find(code, files)
    {
        errors.push(settings::error_at(files, "language", error).into());
        stored.language = None;
    }
    if let (Some(theme), None) = (&stored.theme, &flags.theme)
        && let Err(error) = Theme::open(theme, files)
    {
        errors.push(settings::error_at(files, "theme", error).into());
        stored.theme = None;
    }
    if let (Some(audio), None) = (&stored.audio, &flags.audio)
        && audio != SILENCE
        && let Err(error) = check_plugin(audio, KIND_AUDIO, &catalogue)
    {
        let advice = format!(". For no sound, write `audio = \"{SILENCE}\"`");
        errors.push(plugin_error("audio", error, &advice));
        stored.audio = None;
    }
    for (slot, default) in stored.slots.iter_mut().zip(Settings::default().slots) {
        if flags.slots.is_none()
            && *slot != default
            && let Err(error) = check_plugin(slot, KIND_RENDERER, &catalogue)
        {
            errors.push(plugin_error("slots", error, ""));
            *slot = default;
        }
    }
    errors
}
