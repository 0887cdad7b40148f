//! The messages between server and client, and their validation.

use crate::Ticket;
use nibbler_engine::{
    Command, Direction, Entry, MAX_SEATS, Playthrough, Setup, Side, Snapshot, Tape,
};
use renetcode2::NETCODE_USER_DATA_BYTES;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const MAX_NAME_LENGTH: usize = 16;
pub const MAX_SPECTATORS: usize = 16;
/// The most actions in one [`Input`].
pub const MAX_ACTIONS: usize = 32;
const MAX_INPUT_BYTES: usize = 512;
pub const MAX_UPDATE_BYTES: usize = 1100;

/// Who a client is. The connection request carries it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub ticket: Ticket,
    pub name: String,
    pub is_spectator: bool,
}

/// A message that the server sends reliably and in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Refused(Refusal),
    Welcome(Box<Welcome>),
    Roster(Roster),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("the game is full: add --spectate to watch it")]
    Full,
    #[error("the game is full, and has no room for another spectator")]
    TooManySpectators,
    #[error("you have joined again from elsewhere, and that game has your seat now")]
    Replaced,
    #[error("the host could not read this game's greeting")]
    Malformed,
}

/// The whole state of a game, which replaces the client's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    /// Updates and inputs repeat this number, so that stale ones can be recognised.
    pub serial: u32,
    /// The number of steps that the snapshot includes.
    pub steps: u32,
    pub seat: Option<usize>,
    /// The number of people. People have the first seats, and bots the rest.
    pub people: usize,
    pub setup: Setup,
    pub snapshot: Snapshot,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// An entry for each seat that is meant for a person.
    pub seats: Vec<Option<Person>>,
    pub spectators: Vec<String>,
    pub is_lobby: bool,
    /// Whether the lobby also waits until everybody is ready.
    pub awaits_ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    /// `None` while the person is absent.
    pub ping_ms: Option<u16>,
    pub is_ready: bool,
    pub wants_rematch: bool,
}

/// The server's unreliable message. It repeats every step that the client has not acknowledged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub serial: u32,
    pub first: u32,
    pub steps: Vec<Step>,
    /// The step number of the server's next tick, and the microseconds until that tick.
    pub next: Option<(u32, u32)>,
    /// The number of this client's actions that the server has received.
    pub acknowledged: u32,
    /// The last input's `sent_ms`, plus the time since it arrived.
    pub echo_ms: Option<u32>,
}

/// The entries up to and including one tick, or the start of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub entries: Tape,
    /// The checksum of the state after this step.
    pub checksum: u32,
    /// The number of this client's actions that the server had applied or dropped by this step.
    pub processed: u32,
}

/// A client's unreliable message. It repeats the client's requests, and every action that the
/// server has not acknowledged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub serial: u32,
    pub sent_ms: u32,
    pub ping_ms: u16,
    /// How many steps have arrived.
    pub received: u32,
    pub first: u32,
    pub actions: Vec<TimedAction>,
    pub controller: Controller,
    pub is_ready: bool,
    pub wants_rematch: bool,
    pub wants_snapshot: bool,
}

/// Who is to steer a person's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    #[default]
    Player,
    Greedy,
    Best,
    Master,
}

/// An action and its step. It names no seat, so a client cannot steer another player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedAction {
    /// The step in which the action should be applied.
    pub step: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Press(Direction),
    Release(Direction),
    Turn(Side),
}

impl Action {
    pub fn from_command(command: Command) -> Option<Self> {
        match command {
            Command::Press { direction, .. } => Some(Self::Press(direction)),
            Command::Release { direction, .. } => Some(Self::Release(direction)),
            Command::Turn { side, .. } => Some(Self::Turn(side)),
            Command::Aim { .. } | Command::Cheat(_) => None,
        }
    }

    pub fn to_command(self, player: usize) -> Command {
        match self {
            Self::Press(direction) => Command::Press { player, direction },
            Self::Release(direction) => Command::Release { player, direction },
            Self::Turn(side) => Command::Turn { player, side },
        }
    }
}

impl Hello {
    pub(crate) fn encode(&self) -> [u8; NETCODE_USER_DATA_BYTES] {
        let bytes = encode(self);
        std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
    }

    pub(crate) fn decode(bytes: &[u8; NETCODE_USER_DATA_BYTES]) -> Result<Self, Refusal> {
        let hello = postcard::from_bytes::<Self>(bytes).ok();
        hello.filter(|hello| is_valid_name(&hello.name)).ok_or(Refusal::Malformed)
    }
}

impl Notice {
    /// Decodes and validates a notice. A welcome's game is validated later, when it is restored.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, usize::MAX).filter(|notice| match notice {
            Self::Roster(Roster { seats, spectators, .. }) => {
                let mut names = seats.iter().flatten().map(|person| &person.name).chain(spectators);
                seats.len() <= MAX_SEATS
                    && spectators.len() <= MAX_SPECTATORS
                    && names.all(|name| is_valid_name(name))
            }
            Self::Welcome(welcome) => {
                welcome.seat.is_none_or(|seat| seat < welcome.people)
                    && welcome.steps < u32::MAX / 2
            }
            Self::Refused(_) => true,
        })
    }
}

impl Update {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let is_step = |step: &Step| {
            let mut rest = step.entries.entries().skip_while(|it| {
                !matches!(it, Entry::Tick | Entry::NextRound | Entry::Command(Command::Cheat(_)))
            });
            matches!((rest.next(), rest.next()), (Some(Entry::Tick | Entry::NextRound), None))
        };
        decode(bytes, MAX_UPDATE_BYTES).filter(|update: &Self| update.steps.iter().all(is_step))
    }
}

impl Input {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, MAX_INPUT_BYTES).filter(|input: &Self| input.actions.len() <= MAX_ACTIONS)
    }
}

/// Whether a name is short, and has no control character or bidirectional override.
pub fn is_valid_name(name: &str) -> bool {
    let is_unsafe = |it: char| {
        it.is_control() || matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !name.contains(is_unsafe)
}

pub fn checksum(playthrough: &Playthrough) -> u32 {
    crc32fast::hash(&encode(&playthrough.snapshot()))
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).unwrap_or_default()
}

fn decode<T: DeserializeOwned>(bytes: &[u8], max_length: usize) -> Option<T> {
    if bytes.len() > max_length {
        return None;
    }
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
