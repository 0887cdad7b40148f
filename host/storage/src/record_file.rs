//! A file that only grows: a line with its version, and then a record on each line, in JSON.

use crate::damage::set_aside;
use crate::warning::{StoreWarning, write_failed};
use nibbler_content::file::{self, Files, Metadata};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::path::Path;

const VERSION: u64 = 1;
const MAX_FILE_SIZE: u64 = 256 << 20;

/// The records of a file, in the form in which they are looked up.
pub trait Catalogue: Default + FromIterator<Self::Record> {
    type Record: Clone + Serialize + DeserializeOwned;

    const FILE_NAME: &str;
    /// The field of the first line that has the file's version.
    const VERSION_FIELD: &str;
    /// What a line is, as in `a score`.
    const NOUN: &str;

    /// Says whether the record is new.
    fn insert(&mut self, record: Self::Record) -> bool;
}

/// The file is parsed again only after another program has changed it.
pub struct RecordFile<C: Catalogue> {
    catalogue: C,
    /// The file that the catalogue was read from. `None` is a file that does not exist.
    metadata: Option<Metadata>,
    state: State,
    /// Records that are in the catalogue, and not yet in the file.
    unwritten: Vec<C::Record>,
}

enum State {
    Empty,
    Valid {
        /// An editor may have left the last line without its newline.
        ends_with_newline: bool,
    },
    Damaged {
        line: usize,
        /// The file without its damaged lines.
        salvaged: String,
    },
    Newer,
    Unreadable(String),
}

impl<C: Catalogue> Default for RecordFile<C> {
    fn default() -> Self {
        Self { catalogue: C::default(), metadata: None, state: State::Empty, unwritten: Vec::new() }
    }
}

impl<C: Catalogue> RecordFile<C> {
    /// The valid records of the file, and those that wait to be written. No file is changed.
    pub fn read(&mut self, files: &Files) -> &C {
        let Some(path) = files.data(C::FILE_NAME) else { return &self.catalogue };
        let metadata = self.file(files);
        if metadata != self.metadata || matches!(self.state, State::Unreadable(_)) {
            let bytes = metadata.map_or(Ok(Vec::new()), |_| files.read(&path, MAX_FILE_SIZE));
            (self.catalogue, self.state) = match bytes {
                Ok(bytes) => parse(&file::decode_lossy(&bytes)),
                Err(error) => (C::default(), State::Unreadable(error.cause)),
            };
            self.metadata = metadata;
            self.unwritten.retain(|record| self.catalogue.insert(record.clone()));
        }
        &self.catalogue
    }

    /// Adds a record in memory, unless it is there already. [`Self::write`] puts it in the file.
    pub fn add(&mut self, files: &Files, record: C::Record) {
        self.read(files);
        if self.catalogue.insert(record.clone()) {
            self.unwritten.push(record);
        }
    }

    /// Creates the file before it has any record, so that a full disk may still take the first ones.
    pub fn create(&self, files: &Files) {
        if let Some(path) = files.data(C::FILE_NAME).filter(|path| !files.exists(path))
            && let Ok(_lock) = files.storage.lock(&path)
            && !files.exists(&path)
        {
            _ = files.storage.write(&path, first_line::<C>().as_bytes());
        }
    }

    /// The file as it is now, if there is one.
    pub fn file(&self, files: &Files) -> Option<Metadata> {
        files.storage.metadata(&files.data(C::FILE_NAME)?).ok()
    }

    /// The file as it was last read or written, if it was undamaged and had every record.
    pub fn sound_file(&self) -> Option<Metadata> {
        self.metadata.filter(|_| matches!(self.state, State::Valid { .. }) && self.is_written())
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Sets a damaged file aside, and appends the records that wait. After a failure they wait on.
    pub fn write(&mut self, files: &Files, warnings: &mut Vec<StoreWarning>) {
        self.read(files);
        let is_sound = matches!(self.state, State::Empty | State::Valid { .. });
        if let Some(path) = files.data(C::FILE_NAME).filter(|_| !is_sound || !self.is_written())
            && let Err(warning) = self.lock_and_write(files, &path, warnings)
        {
            warnings.push(warning);
        }
    }

    fn lock_and_write(
        &mut self,
        files: &Files,
        path: &Path,
        warnings: &mut Vec<StoreWarning>,
    ) -> Result<(), StoreWarning> {
        let storage = &files.storage;
        let _lock = storage.lock(path).map_err(write_failed(path))?;
        self.read(files);
        let new: String = self.unwritten.iter().map(line).collect();
        let append = |text: &str| {
            let mut file = storage.claim(path)?;
            file.append(text.as_bytes()).and_then(|()| file.sync())
        };
        match &self.state {
            State::Newer => return Err(StoreWarning::Newer(path.into())),
            State::Unreadable(cause) => {
                return Err(StoreWarning::Unreadable { path: path.into(), cause: cause.clone() });
            }
            State::Damaged { line, salvaged } => {
                let cause = format!("line {line} is not {}", C::NOUN);
                let text = format!("{salvaged}{new}");
                warnings.push(set_aside(files, path, cause, Some(text.as_bytes()))?);
                Ok(())
            }
            State::Empty => storage.write(path, (first_line::<C>() + &new).as_bytes()).map(drop),
            State::Valid { ends_with_newline: true } => append(&new),
            State::Valid { ends_with_newline: false } => append(&format!("\n{new}")),
        }
        .map_err(write_failed(path))?;
        self.unwritten.clear();
        self.state = State::Valid { ends_with_newline: true };
        self.metadata = storage.metadata(path).ok();
        Ok(())
    }
}

fn parse<C: Catalogue>(text: &str) -> (C, State) {
    let first: Option<Value> = text.lines().next().and_then(|it| serde_json::from_str(it).ok());
    let version = first.and_then(|first| first[C::VERSION_FIELD].as_u64());
    if version > Some(VERSION) {
        return (C::default(), State::Newer);
    }
    let mut records = Vec::new();
    let mut valid_lines = Vec::new();
    let mut damaged_line = None;
    for (line, number) in text.lines().zip(1..).skip(usize::from(version.is_some())) {
        match serde_json::from_str(line) {
            Ok(record) => {
                records.push(record);
                valid_lines.extend([line, "\n"]);
            }
            Err(_) if line.trim().is_empty() => {}
            Err(_) => damaged_line = damaged_line.or(Some(number)),
        }
    }
    let state = match damaged_line {
        Some(line) => State::Damaged { line, salvaged: first_line::<C>() + &valid_lines.concat() },
        None if text.is_empty() => State::Empty,
        None => State::Valid { ends_with_newline: text.ends_with('\n') },
    };
    (records.into_iter().collect(), state)
}

fn first_line<C: Catalogue>() -> String {
    line(&json!({ C::VERSION_FIELD: VERSION }))
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}
