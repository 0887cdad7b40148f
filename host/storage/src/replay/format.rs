//! The bytes of replays and saved games, as `docs/files.md` gives them.
//!
//! A saved game is a replay that has no outcome yet, so it grows by appending alone.

use super::error::{MAX_TICKS, ReplayError};
use super::recording::{Header, Replay};
use nibbler_content::file::{FileError, Files, ParseError};
use nibbler_content::share;
use nibbler_engine::{Outcome, RULES_VERSION, Tape};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;

pub const MAX_FILE_SIZE: u64 = 16 << 20;
pub const MAGIC: &[u8; 8] = b"NIBBLER\x1a";
const VERSION: u16 = 1;
/// The magic and the two versions.
pub const PREAMBLE_SIZE: usize = MAGIC.len() + 4;
/// A record's kind and length before its content, and its checksum after.
const FRAMING_SIZE: usize = 1 + 4 + 4;
const MAX_OUTCOME_SIZE: usize = 1024;

const HEADER: u8 = b'H';
const ENTRIES: u8 = b'E';
const OUTCOME: u8 = b'O';
const GIVEN_UP: u8 = b'X';

/// What can be read of a file whose header is valid.
pub struct Contents {
    pub header: Header,
    pub tape: Tape,
    pub outcome: Option<Outcome>,
    /// Whether the player has ended a saved game that the rules had not.
    pub is_given_up: bool,
    /// Why the reading ended early.
    pub error: Option<ReplayError>,
}

/// A share code may stand in place of the path.
pub fn open(path: &Path, files: &Files) -> Result<Replay, FileError> {
    if let Some(code) = path.to_str().filter(|text| share::is_code(text)) {
        return Replay::from_code(code);
    }
    let decoded =
        files.read(path, MAX_FILE_SIZE).and_then(|it| decode(&it).map_err(ParseError::new));
    decoded.map_err(|error| error.in_file(path))
}

pub fn encode_giving_up() -> Vec<u8> {
    record(GIVEN_UP, &[])
}

pub fn encode_saved_game(header: &Header, tape: &Tape, is_given_up: bool) -> Vec<u8> {
    let end = if is_given_up { encode_giving_up() } else { Vec::new() };
    let versions = [VERSION, RULES_VERSION].map(u16::to_le_bytes);
    [MAGIC, versions.as_flattened(), &json(HEADER, header), &encode_entries(tape), &end].concat()
}

pub fn encode_entries(tape: &Tape) -> Vec<u8> {
    record(ENTRIES, tape.bytes())
}

pub fn encode(header: &Header, tape: &Tape, outcome: &Outcome) -> Vec<u8> {
    [encode_saved_game(header, tape, false), json(OUTCOME, outcome)].concat()
}

pub fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let Contents { header, tape, outcome, error, .. } = salvage(bytes)?;
    error.map_or(Ok(()), Err)?;
    let outcome = outcome.ok_or(ReplayError::Unfinished)?;
    header.start()?;
    Ok(Replay { header, tape, outcome })
}

/// Reads up to the first error.
pub fn salvage(bytes: &[u8]) -> Result<Contents, ReplayError> {
    check_preamble(bytes)?;
    let mut reader = Reader { bytes, at: PREAMBLE_SIZE };
    let header = reader.next(|kind, content| match kind {
        HEADER => parse(content),
        _ => Err("the header is missing".into()),
    })?;
    let mut contents =
        Contents { header, tape: Tape::default(), outcome: None, is_given_up: false, error: None };
    while reader.at < bytes.len() && contents.error.is_none() {
        contents.error = reader.next(|kind, content| contents.add(kind, content)).err();
    }
    let ticks = contents.tape.ticks();
    if ticks > MAX_TICKS { Err(ReplayError::TooLong(ticks)) } else { Ok(contents) }
}

pub fn check_preamble(bytes: &[u8]) -> Result<(), ReplayError> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        return Err(ReplayError::NotAReplay);
    }
    let versions =
        bytes.get(MAGIC.len()..PREAMBLE_SIZE).ok_or(ReplayError::Truncated(bytes.len()))?;
    for ((what, own), &found) in
        [("format", VERSION), ("rules", RULES_VERSION)].into_iter().zip(versions.as_chunks().0)
    {
        match u16::from_le_bytes(found) {
            0 => return Err(ReplayError::NotAReplay),
            found if found > own => return Err(ReplayError::Newer { what, found, own }),
            _ => {}
        }
    }
    Ok(())
}

impl Contents {
    fn add(&mut self, kind: u8, content: &[u8]) -> Result<(), String> {
        match kind {
            _ if self.outcome.is_some() => return Err("there is more after the result".into()),
            ENTRIES => {
                self.tape.append(&Tape::try_from(content.to_vec()).map_err(|it| it.to_string())?)
            }
            GIVEN_UP => self.is_given_up = true,
            OUTCOME if content.len() <= MAX_OUTCOME_SIZE => self.outcome = Some(parse(content)?),
            _ => return Err("no such record belongs there".into()),
        }
        Ok(())
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    /// A length is only ever compared with what is there, so it cannot cause an allocation.
    fn next<T>(
        &mut self,
        read: impl FnOnce(u8, &[u8]) -> Result<T, String>,
    ) -> Result<T, ReplayError> {
        let (at, rest) = (self.at, &self.bytes[self.at..]);
        let split = || {
            let (&[kind, length @ ..], rest) = rest.split_first_chunk::<5>()?;
            let (content, rest) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
            Some((kind, content, u32::from_le_bytes(*rest.first_chunk()?)))
        };
        let (kind, content, checksum) = split().ok_or(ReplayError::Truncated(self.bytes.len()))?;
        self.at += FRAMING_SIZE + content.len();
        let is_intact = crc32fast::hash(&self.bytes[at..self.at - 4]) == checksum;
        let outcome =
            if is_intact { read(kind, content) } else { Err("a checksum differs".into()) };
        outcome.map_err(|cause| ReplayError::Damaged { at, cause })
    }
}

fn parse<T: DeserializeOwned>(content: &[u8]) -> Result<T, String> {
    serde_json::from_slice(content).map_err(|error| error.to_string().chars().take(200).collect())
}

fn json(kind: u8, value: &impl Serialize) -> Vec<u8> {
    record(kind, &serde_json::to_vec(value).unwrap_or_default())
}

/// Frames `content` with its kind, its length and a checksum.
pub fn record(kind: u8, content: &[u8]) -> Vec<u8> {
    let mut record = [&[kind][..], &(content.len() as u32).to_le_bytes(), content].concat();
    record.extend(crc32fast::hash(&record).to_le_bytes());
    record
}
