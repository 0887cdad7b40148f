//! The record of a game's input, at a byte or less for each entry.
//!
//! Replays store these bytes and the network carries them, so the meaning of a byte must never change.

use crate::{Cheat, Command, Direction, Side, Tick};
use serde::{Deserialize, Serialize};

// A press, a release or an aim is coded as its base, plus 4 x the seat, plus the direction.
const PRESS: u8 = 0x00;
const RELEASE: u8 = 0x20;
const AIM: u8 = 0x40;
// A turn or a change of control is coded as its base, plus 2 x the seat, plus 1 for right or on.
const TURN: u8 = 0x60;
const BOT_CONTROL: u8 = 0x70;
const CHEAT: u8 = 0x80;
const NEXT_ROUND: u8 = 0x90;
/// The code of one tick. Each higher code stands for one tick more.
pub(crate) const TICKS: u8 = 0xC0;

/// One item on a tape. Seats are below [`MAX_SEATS`](crate::MAX_SEATS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Command(Command),
    /// A bot takes over a seat, or gives it back.
    BotControl {
        seat: usize,
        is_on: bool,
    },
    NextRound,
    Tick,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:#04x} is not a command")]
pub struct TapeError(pub(crate) u8);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct Tape(Vec<u8>);

/// A read position on a tape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TapeCursor {
    byte: usize,
    /// The ticks of that byte that have been read already.
    ticks: u8,
}

impl Tape {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn push(&mut self, entry: Entry) {
        match (entry, self.0.last_mut()) {
            (Entry::Tick, Some(ticks @ TICKS..)) if *ticks < u8::MAX => *ticks += 1,
            _ => self.0.push(encode(entry)),
        }
    }

    pub fn append(&mut self, more: &Self) {
        self.0.extend(&more.0);
    }

    /// Returns the entry at `cursor`, and advances the cursor.
    pub fn read(&self, cursor: &mut TapeCursor) -> Option<Entry> {
        let TapeCursor { byte, ticks } = *cursor;
        let code = *self.0.get(byte)?;
        *cursor = if ticks + 1 < ticks_in(code) {
            TapeCursor { byte, ticks: ticks + 1 }
        } else {
            TapeCursor { byte: byte + 1, ticks: 0 }
        };
        decode(code)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut cursor = TapeCursor::default();
        std::iter::from_fn(move || self.read(&mut cursor))
    }

    pub fn ticks(&self) -> Tick {
        self.0.iter().map(|&code| Tick::from(ticks_in(code))).sum()
    }
}

impl TryFrom<Vec<u8>> for Tape {
    type Error = TapeError;
    fn try_from(bytes: Vec<u8>) -> Result<Self, TapeError> {
        match bytes.iter().find(|&&code| decode(code).is_none()) {
            Some(&code) => Err(TapeError(code)),
            None => Ok(Self(bytes)),
        }
    }
}

impl FromIterator<Entry> for Tape {
    fn from_iter<T: IntoIterator<Item = Entry>>(entries: T) -> Self {
        let mut tape = Self::default();
        entries.into_iter().for_each(|entry| tape.push(entry));
        tape
    }
}

fn ticks_in(code: u8) -> u8 {
    code.saturating_sub(TICKS - 1)
}

pub(crate) fn encode(entry: Entry) -> u8 {
    let steering = |base: u8, seat: usize, direction| base + 4 * seat as u8 + direction as u8;
    let switch = |base: u8, seat: usize, is_set| base + 2 * seat as u8 + u8::from(is_set);
    match entry {
        Entry::Command(Command::Press { player, direction }) => steering(PRESS, player, direction),
        Entry::Command(Command::Release { player, direction }) => {
            steering(RELEASE, player, direction)
        }
        Entry::Command(Command::Aim { player, direction }) => steering(AIM, player, direction),
        Entry::Command(Command::Turn { player, side }) => switch(TURN, player, side == Side::Right),
        Entry::Command(Command::Cheat(cheat)) => CHEAT + cheat as u8,
        Entry::BotControl { seat, is_on } => switch(BOT_CONTROL, seat, is_on),
        Entry::NextRound => NEXT_ROUND,
        Entry::Tick => TICKS,
    }
}

pub(crate) fn decode(code: u8) -> Option<Entry> {
    let (player, direction) = (usize::from(code / 4 % 8), Direction::ALL[usize::from(code % 4)]);
    let (seat, is_set) = (usize::from(code / 2 % 8), code % 2 == 1);
    let side = if is_set { Side::Right } else { Side::Left };
    Some(match code {
        PRESS..RELEASE => Entry::Command(Command::Press { player, direction }),
        RELEASE..AIM => Entry::Command(Command::Release { player, direction }),
        AIM..TURN => Entry::Command(Command::Aim { player, direction }),
        TURN..BOT_CONTROL => Entry::Command(Command::Turn { player: seat, side }),
        BOT_CONTROL..CHEAT => Entry::BotControl { seat, is_on: is_set },
        CHEAT..NEXT_ROUND => {
            Entry::Command(Command::Cheat(*Cheat::ALL.get(usize::from(code - CHEAT))?))
        }
        NEXT_ROUND => Entry::NextRound,
        TICKS.. => Entry::Tick,
        _ => return None,
    })
}
