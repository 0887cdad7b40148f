//! Errors in a user's file.

use std::fmt;
use std::path::Path;

/// A line and a column, counted from 1 in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

impl Location {
    pub fn at_offset(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        Self { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 }
    }

    pub fn error(self, cause: impl Into<String>) -> ParseError {
        ParseError { location: Some(self), cause: cause.into() }
    }
}

/// An error in a file whose name the parser does not know.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseError {
    pub location: Option<Location>,
    pub cause: String,
}

impl ParseError {
    /// An error about the file as a whole.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { location: None, cause: cause.to_string() }
    }

    pub fn too_large(limit: u64) -> Self {
        Self::new(format!("it is larger than the limit of {} KiB", limit / 1024))
    }

    pub fn in_file(self, file: &Path) -> FileError {
        let line = self.location.map(|it| format!(":{}:{}", it.line, it.column));
        let location = format!("{}{}", file.display(), line.unwrap_or_default());
        FileError::Invalid { location, cause: self.cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{location}: {cause}")]
    Invalid { location: String, cause: String },
    #[error(
        "there is no {kind} or file named `{name}`: use the path of a file, or one of {alternatives}"
    )]
    Unknown { kind: &'static str, name: String, alternatives: String },
    #[error("there is no language `{code}`: use one of {alternatives}")]
    UnknownLanguage { code: String, alternatives: String },
    #[error(transparent)]
    Code(#[from] crate::share::CodeError),
}

impl FileError {
    pub fn unknown(kind: &'static str, name: &str, known: Vec<String>) -> Self {
        Self::Unknown { kind, name: name.into(), alternatives: crate::alternatives(name, known) }
    }
}
