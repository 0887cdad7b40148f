//! The user's name, folders and shell.

use crate::folder_kind::FolderKind;
use etcetera::BaseStrategy;
use std::env;
use std::path::{Path, PathBuf};

/// Where Debian's `nsnake` and `gnome-nibbles` install their levels.
pub const OTHER_GAMES_LEVELS: &[&str] =
    &["/usr/share/games/nsnake/levels", "/usr/share/gnome-nibbles/levels"];

/// Always false, since a desktop starts the game through a desktop entry, which has arguments.
pub fn is_double_clicked() -> bool {
    false
}

pub fn login_name() -> Option<String> {
    env::var("USER").ok()
}

/// The folder that all the user's programs share. A process whose environment names none, such as a
/// service or a test, has none, although the password database may know a home.
pub(crate) fn folder(kind: FolderKind) -> Option<PathBuf> {
    let base = etcetera::base_strategy::choose_native_strategy().ok()?;
    let (folder, variable) = match kind {
        FolderKind::Config => (base.config_dir(), "XDG_CONFIG_HOME"),
        FolderKind::Data => (base.data_dir(), "XDG_DATA_HOME"),
        FolderKind::Cache => (base.cache_dir(), "XDG_CACHE_HOME"),
    };
    let is_named = env::var_os("HOME").is_some_and(|home| !home.is_empty())
        || env::var_os(variable).is_some_and(|path| Path::new(&path).is_absolute());
    is_named.then_some(folder)
}

/// Quotes `word` for a command that the user will type into a shell. Control characters become
/// escapes, so the result can be printed.
pub fn shell_quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || "/-_.:".contains(it)) {
        return word.into();
    }
    let escape = |character: char| match character {
        // In fish, a backslash is special between single quotes too.
        '\'' | '\\' => format!(r"'\{character}'"),
        _ if character.is_control() => {
            let bytes = character.to_string().into_bytes();
            format!("'$'{}''", bytes.iter().map(|it| format!(r"\{it:03o}")).collect::<String>())
        }
        _ => character.into(),
    };
    format!("'{}'", word.chars().map(escape).collect::<String>())
}

/// Quotes the first word of a command.
pub fn shell_quote_program(path: &str) -> String {
    shell_quote(path)
}

/// Ways to build a library from one C file with a Makefile beside it. The first is the usual one.
pub fn c_build_commands(_source: &str, _library: &str) -> Vec<String> {
    vec!["make".into()]
}
