//! `nibbler config`. What it prints is itself a settings file.

use super::stale_settings;
use crate::cli::SettingsArguments;
use crate::error::Error;
use crate::{disk, output};
use nibbler_content::file::{Files, printable};
use nibbler_content::language::{self, Language};
use nibbler_content::theme::Theme;
use nibbler_loader::{Catalogue, SILENCE, check_plugin};
use nibbler_platform::UserFolders;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};
use nibbler_storage::settings::{self, Settings};

pub fn run(flags: &SettingsArguments) -> Result<(), Error> {
    let folders = UserFolders::for_user();
    let files = disk::files_in(&folders);
    let mut store = disk::store_in(&files);
    settings::set_aside_if_damaged(&mut store);
    let mut stored = settings::load(&mut store)?;
    output::print_warnings(&mut store);
    let errors = stale_settings::replace_with_defaults(&mut stored, flags, &files, &folders);
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    let settings = flags.apply_to(stored);
    check(&settings, &files, &Catalogue::scan(&folders))?;
    let location = match files.settings_file() {
        Some(path) if path.exists() => path.display().to_string(),
        Some(path) => format!("{} (not written yet)", path.display()),
        None => "There is no settings file, as neither HOME nor NIBBLER_HOME is set".into(),
    };
    // A line break in the path would end the comment.
    let location = printable(&location);
    output::print(&format!("# {location}\n{}", settings::to_toml(&settings).trim_end()))
}

/// Finds the language, the theme and the plugins, in the order that a game does.
fn check(settings: &Settings, files: &Files, catalogue: &Catalogue) -> Result<(), Error> {
    if let Some(code) = &settings.language {
        language::find(code, files)?;
        if let (_, Some(error)) = Language::open(std::slice::from_ref(code), files) {
            return Err(error.into());
        }
    }
    if let Some(theme) = &settings.theme {
        Theme::open(theme, files)?;
    }
    if let Some(audio) = settings.audio.as_ref().filter(|name| *name != SILENCE) {
        check_plugin(audio, KIND_AUDIO, catalogue)?;
    }
    Ok(settings.slots.iter().try_for_each(|slot| check_plugin(slot, KIND_RENDERER, catalogue))?)
}
