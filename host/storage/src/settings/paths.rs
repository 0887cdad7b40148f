//! Paths in the settings file, which must mean the same in every directory.

use super::values::Settings;
use nibbler_content::file::Files;
use nibbler_content::theme::Theme;
use std::env::consts::DLL_SUFFIX;
use std::path::{Path, is_separator};

/// Gives the settings that were read from `file` the paths that its author meant.
pub fn resolve(mut settings: Settings, file: &Path, files: &Files) -> Settings {
    let is_plugin_path = |it: &&mut String| it.contains(is_separator) || it.ends_with(DLL_SUFFIX);
    let plugins = settings.slots.iter_mut().chain(&mut settings.audio).filter(is_plugin_path);
    let theme = settings.theme.iter_mut().filter(|it| !Theme::names(files).contains(it));
    for value in plugins.chain(theme) {
        let written = match (Path::new(value).strip_prefix("~"), &files.folders.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => value.as_str().into(),
        };
        let beside = file.parent().unwrap_or(file).join(&written);
        // What is not beside the file may be a name, or a path from the current directory.
        if files.exists(&beside) || value.contains(is_separator) && !files.exists(&written) {
            *value = files.storage.absolute(&beside).display().to_string();
        }
    }
    settings
}

/// The reverse of [`resolve`]. A path that the file has already stays as it is `written` there, and
/// any other becomes absolute.
pub fn for_file(
    settings: &Settings,
    written: &Settings,
    resolved: &Settings,
    files: &Files,
) -> Settings {
    let mut settings = settings.clone();
    let Settings { slots, theme, audio, .. } = &mut settings;
    for value in slots.iter_mut().chain(theme).chain(audio) {
        let mut known = names_and_paths(resolved).zip(names_and_paths(written));
        if let Some((_, as_written)) = known.find(|(resolved, _)| *resolved == value) {
            value.clone_from(as_written);
        } else if (value.contains(is_separator) || value.contains('.')) && files.exists(&value) {
            *value = files.storage.absolute(Path::new(value)).display().to_string();
        }
    }
    settings
}

fn names_and_paths(settings: &Settings) -> impl Iterator<Item = &String> {
    settings.slots.iter().chain(&settings.theme).chain(&settings.audio)
}
