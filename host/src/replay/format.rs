//! The bytes of replays and saved games, as `docs/files.md` gives them.
//!
//! A saved game is a replay that has no outcome yet, so it grows by appending alone.

use super::{Flaw, Header, MOST_TICKS, Replay};
use nibbler_engine::{Outcome, RULES_VERSION, Tape};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 8] = b"NIBBLER\x1a";
const VERSION: u16 = 1;
/// The magic and the two versions.
pub const PREAMBLE: usize = MAGIC.len() + 4;
/// A record's kind and length before its content, and its checksum after.
const FRAMING: usize = 1 + 4 + 4;
const LONGEST_OUTCOME: usize = 1024;

const HEADER: u8 = b'H';
const ENTRIES: u8 = b'E';
const OUTCOME: u8 = b'O';

/// What can be read of a file whose header is sound.
pub struct Contents {
    pub header: Header,
    pub tape: Tape,
    pub outcome: Option<Outcome>,
    /// Why the reading ended early.
    pub flaw: Option<Flaw>,
}

pub fn saved_game(header: &Header, tape: &Tape) -> Vec<u8> {
    let versions = [VERSION, RULES_VERSION].map(u16::to_le_bytes);
    [MAGIC, versions.as_flattened(), &json(HEADER, header), &entries(tape)].concat()
}

pub fn entries(tape: &Tape) -> Vec<u8> {
    record(ENTRIES, tape.bytes())
}

pub fn encode(header: &Header, tape: &Tape, outcome: &Outcome) -> Vec<u8> {
    [saved_game(header, tape), json(OUTCOME, outcome)].concat()
}

pub fn decode(bytes: &[u8]) -> Result<Replay, Flaw> {
    let Contents { header, tape, outcome, flaw } = salvage(bytes)?;
    flaw.map_or(Ok(()), Err)?;
    let outcome = outcome.ok_or(Flaw::Unfinished)?;
    header.start()?;
    Ok(Replay { header, tape, outcome })
}

/// Reads up to the first flaw.
pub fn salvage(bytes: &[u8]) -> Result<Contents, Flaw> {
    check_preamble(bytes)?;
    let mut reader = Reader { bytes, at: PREAMBLE };
    let header = reader.next(|kind, content| match kind {
        HEADER => parse(content),
        _ => Err("the header is missing".into()),
    })?;
    let mut contents = Contents { header, tape: Tape::default(), outcome: None, flaw: None };
    while reader.at < bytes.len() && contents.flaw.is_none() {
        contents.flaw = reader.next(|kind, content| contents.add(kind, content)).err();
    }
    let ticks = contents.tape.ticks();
    if ticks > MOST_TICKS { Err(Flaw::TooLong(ticks)) } else { Ok(contents) }
}

pub fn check_preamble(bytes: &[u8]) -> Result<(), Flaw> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        return Err(Flaw::NotAReplay);
    }
    let versions = bytes.get(MAGIC.len()..PREAMBLE).ok_or(Flaw::CutShort(bytes.len()))?;
    for ((what, own), &found) in
        [("format", VERSION), ("rules", RULES_VERSION)].into_iter().zip(versions.as_chunks().0)
    {
        match u16::from_le_bytes(found) {
            0 => return Err(Flaw::NotAReplay),
            found if found > own => return Err(Flaw::Newer { what, found, own }),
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
            OUTCOME if content.len() <= LONGEST_OUTCOME => self.outcome = Some(parse(content)?),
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
    fn next<T>(&mut self, read: impl FnOnce(u8, &[u8]) -> Result<T, String>) -> Result<T, Flaw> {
        let (at, rest) = (self.at, &self.bytes[self.at..]);
        let split = || {
            let (&[kind, length @ ..], rest) = rest.split_first_chunk::<5>()?;
            let (content, rest) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
            Some((kind, content, u32::from_le_bytes(*rest.first_chunk()?)))
        };
        let (kind, content, checksum) = split().ok_or(Flaw::CutShort(self.bytes.len()))?;
        self.at += FRAMING + content.len();
        let is_whole = crc32fast::hash(&self.bytes[at..self.at - 4]) == checksum;
        let outcome = if is_whole { read(kind, content) } else { Err("a checksum differs".into()) };
        outcome.map_err(|cause| Flaw::Damaged { at, cause })
    }
}

fn parse<T: DeserializeOwned>(content: &[u8]) -> Result<T, String> {
    serde_json::from_slice(content).map_err(|error| error.to_string().chars().take(200).collect())
}

fn json(kind: u8, value: &impl Serialize) -> Vec<u8> {
    record(kind, &serde_json::to_vec(value).unwrap_or_default())
}

pub(super) fn record(kind: u8, content: &[u8]) -> Vec<u8> {
    let mut record = [&[kind][..], &(content.len() as u32).to_le_bytes(), content].concat();
    record.extend(crc32fast::hash(&record).to_le_bytes());
    record
}
