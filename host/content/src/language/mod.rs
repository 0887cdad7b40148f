//! The player's language. Every text on a screen is a message in a Fluent file.

mod lookup;
mod messages;
#[cfg(test)]
mod tests;

use crate::file::{FileError, Files};
pub use fluent_bundle::FluentArgs;
pub use lookup::{codes, find};
use messages::Messages;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

const ENGLISH_CODE: &str = "en";
const MAX_FILE_SIZE: u64 = 256 << 10;

static ENGLISH: LazyLock<Messages> =
    LazyLock::new(|| Messages::built_in(ENGLISH_CODE).expect("English is built in"));

/// Formats a message, as in `t!(state, "points", count = 3)`. The first argument has a [`Language`].
#[macro_export]
macro_rules! t {
    ($speaker:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::language::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $crate::language::Language::format($speaker.as_ref(), &$id, &arguments)
    }};
}

/// The default is English as it is built in.
#[derive(Clone, Default)]
pub struct Language {
    code: String,
    /// The user's file, and then the built-in one. English has whatever they lack.
    layers: Arc<[Messages]>,
}

impl AsRef<Self> for Language {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Language {
    /// Opens the first of the `wanted` languages that there is, or else English. The error is the
    /// first in the user's file, whose other messages are still used.
    pub fn open(wanted: &[String], files: &Files) -> (Self, Option<FileError>) {
        let code = wanted.iter().find_map(|it| find(it, files).ok());
        let code = code.unwrap_or(ENGLISH_CODE.into());
        let mut layers = Vec::new();
        let mut error = None;
        if let Some(path) = lookup::user_file(&code, files) {
            let parsed = files
                .read(&path, MAX_FILE_SIZE)
                .and_then(|bytes| Messages::parse(&code, &bytes))
                .and_then(|messages| {
                    let checked = messages.check_against(&ENGLISH);
                    layers.push(messages);
                    checked
                });
            error = parsed.err().map(|error| error.in_file(&path));
        }
        if code != ENGLISH_CODE {
            layers.extend(Messages::built_in(&code));
        }
        (Self { code, layers: layers.into() }, error)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let mut layers = self.layers.iter().chain([&*ENGLISH]);
        let text = layers.find_map(|messages| messages.format(id, arguments));
        debug_assert!(text.is_some(), "the message `{id}` is missing, or needs other variables");
        text.unwrap_or_else(|| id.into())
    }

    /// Translates a text that comes as data, such as a key's name, if it is the English of a message
    /// whose id starts with `prefix`.
    pub fn translate(&self, prefix: &str, english: &str) -> String {
        if self.layers.is_empty() {
            return english.into();
        }
        let none = FluentArgs::new();
        let mut ids = ENGLISH.ids().filter(|id| id.starts_with(prefix));
        let id = ids.find(|id| ENGLISH.format(id, &none).is_some_and(|text| text == english));
        id.map_or(english.into(), |id| self.format(id, &none))
    }

    /// The name of a built-in level is translated, and any other stays as its author wrote it.
    pub fn level_name(&self, name: &str) -> String {
        match name.strip_prefix("Daily ").filter(|it| it.parse::<crate::date::Date>().is_ok()) {
            Some(date) => t!(self, "daily-level", date = date),
            None => self.translate("name-", name),
        }
    }

    /// The letters beyond ASCII that a display needs for this language.
    pub fn letters(&self) -> String {
        let lines = self.layers.iter().flat_map(|messages| messages.source().lines());
        let letters = lines.filter(|line| !line.starts_with('#')).flat_map(str::chars);
        let letters = letters.filter(|it| it.is_alphabetic() && !it.is_ascii());
        BTreeSet::from_iter(letters).into_iter().collect()
    }
}
