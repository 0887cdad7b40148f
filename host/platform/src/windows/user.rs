//! The user's name, folders and shell.

use crate::folder_kind::FolderKind;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Neither `nsnake` nor `gnome-nibbles` has a package for Windows.
pub const OTHER_GAMES_LEVELS: &[&str] = &[];

/// Whether the console was opened for this process alone, and so no shell has started it.
#[allow(unsafe_code)]
pub fn is_double_clicked() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the list has this length.
    let count = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) };
    count == 1 && io::stdout().is_terminal()
}

pub fn login_name() -> Option<String> {
    env::var("USERNAME").ok()
}

/// The folder that all the user's programs share. A process whose environment names none, such as a
/// service or a test, has none.
pub(crate) fn folder(kind: FolderKind) -> Option<PathBuf> {
    let variable = match kind {
        FolderKind::Config | FolderKind::Data => "APPDATA",
        FolderKind::Cache => "LOCALAPPDATA",
    };
    env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute())
}

/// Quotes `word` for a command that the user will type into a shell. Double quotes suit both `cmd`
/// and PowerShell, and the escapes between them are PowerShell's. Control characters become escapes,
/// so the result can be printed.
pub fn shell_quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || r"\/-_.:".contains(it)) {
        return word.into();
    }
    let escape = |character: char| match character {
        '$' | '`' | '"' | '“' | '”' | '„' => format!("`{character}"),
        _ if character.is_control() => format!("$([char]{})", u32::from(character)),
        _ => character.into(),
    };
    format!("\"{}\"", word.chars().map(escape).collect::<String>())
}

/// Quotes the first word of a command. PowerShell does not run one that starts with a quote, so the
/// drive stays outside.
pub fn shell_quote_program(path: &str) -> String {
    match path.split_at_checked(2) {
        Some((drive, rest)) if drive.ends_with(':') => format!("{drive}{}", shell_quote(rest)),
        _ => shell_quote(path),
    }
}

/// Ways to build a library from one C file, with no `make`. The first is the usual one.
pub fn c_build_commands(source: &str, library: &str) -> Vec<String> {
    vec![
        format!("gcc -O2 -Wall -shared {source} -o {library}"),
        format!("cl /O2 /LD {source} /Fe:{library}"),
    ]
}
