//! The best run of a game, played again beside the player's.

use nibbler_engine::{AnyGame, Playthrough, Tape, TapeCursor, Tick};
use nibbler_storage::replay::Replay;

pub struct Ghost {
    playthrough: Playthrough,
    tape: Tape,
    cursor: TapeCursor,
    has_ended: bool,
}

impl Ghost {
    pub(crate) fn new(Replay { header, tape, .. }: Replay) -> Option<Self> {
        let playthrough = header.start().ok()?;
        Some(Self { playthrough, tape, cursor: TapeCursor::default(), has_ended: false })
    }

    /// There is none once the run is over.
    pub fn game(&self) -> Option<&AnyGame> {
        (!self.has_ended).then(|| self.playthrough.game())
    }

    pub(crate) fn advance_to(&mut self, ticks: Tick) {
        while !self.has_ended && self.playthrough.ticks() < ticks {
            match self.tape.read(&mut self.cursor) {
                Some(entry) => _ = self.playthrough.apply(entry),
                None => self.has_ended = true,
            }
        }
    }
}
