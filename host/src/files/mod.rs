//! The user's files: where they are, what is wrong with one, and writing one safely.

pub mod disk;
mod folders;
mod text;

pub use folders::{Folders, list};
use std::fmt;
use std::io::Read;
use std::path::Path;
pub use text::{decode, printable};

/// The themes, images and levels that are built in.
pub mod built_in {
    use include_dir::{Dir, include_dir};

    pub static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/themes");
    pub static IMAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/images");
    pub static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/levels");
}

/// A line and a column, counted from 1 in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The place of the byte `offset` in `text`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        Self { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 }
    }

    pub fn blame(self, cause: impl Into<String>) -> Mistake {
        Mistake { place: Some(self), cause: cause.into() }
    }
}

/// What is wrong in a file whose name is not known here.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub place: Option<Place>,
    pub cause: String,
}

impl Mistake {
    pub fn whole(cause: impl fmt::Display) -> Self {
        Self { place: None, cause: cause.to_string() }
    }

    pub fn in_file(self, file: &Path) -> FileError {
        let place = self.place.map(|it| format!(":{}:{}", it.line, it.column)).unwrap_or_default();
        FileError::Mistake { place: format!("{}{place}", file.display()), cause: self.cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{place}: {cause}")]
    Mistake { place: String, cause: String },
    #[error("there is no {kind} or file named `{name}`: use the path of a file, or one of {}", .known.join(", "))]
    Unknown { kind: &'static str, name: String, known: Vec<String> },
}

/// Reads a file of at most `limit` bytes. A pipe or a device is refused, as it might never end.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Mistake> {
    let unreadable = |error| Mistake::whole(format!("it cannot be read: {error}"));
    let too_large =
        || Mistake::whole(format!("it is larger than the limit of {} KiB", limit / 1024));
    match path.metadata().map_err(unreadable)? {
        file if !file.is_file() => return Err(Mistake::whole("it is not an ordinary file")),
        file if file.len() > limit => return Err(too_large()),
        _ => {}
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}
