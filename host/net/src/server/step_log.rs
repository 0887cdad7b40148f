//! The steps of the current game, which are kept for resending and for its replay.

use super::seat::Seat;
use crate::message::{self, MAX_UPDATE_BYTES, Step};
use nibbler_engine::{Entry, MAX_SEATS, Playthrough, Tape};

/// Each step's entries, its checksum, and every seat's count of processed actions.
#[derive(Default)]
pub struct StepLog(Vec<(Tape, u32, [u32; MAX_SEATS])>);

impl StepLog {
    pub fn steps(&self) -> u32 {
        self.0.len() as u32
    }

    /// `playthrough` has applied the entries already.
    pub fn push(&mut self, entries: Tape, playthrough: &Playthrough, seats: &[Option<Seat>]) {
        let processed =
            |index| seats.get(index).and_then(Option::as_ref).map_or(0, |it: &Seat| it.processed);
        self.0.push((entries, message::checksum(playthrough), std::array::from_fn(processed)));
    }

    /// As many steps from `first` on as fit in an update, as the client of `seat` is sent them.
    pub fn since(&self, first: u32, seat: Option<usize>) -> Vec<Step> {
        const FRAMING: usize = 12;
        let mut space = MAX_UPDATE_BYTES - 4 * FRAMING;
        let step = |(entries, checksum, processed): &(Tape, u32, [u32; MAX_SEATS])| {
            space = space.checked_sub(entries.bytes().len() + FRAMING)?;
            let processed = seat.map_or(0, |seat| processed[seat]);
            Some(Step { entries: entries.clone(), checksum: *checksum, processed })
        };
        self.0[first as usize..].iter().map_while(step).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.0.iter().flat_map(|(entries, ..)| entries.entries())
    }
}
