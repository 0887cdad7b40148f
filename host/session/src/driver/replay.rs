//! A recorded game that is being watched.

use super::interface::{Driver, Playback};
use super::replay_player::ReplayPlayer;
use crate::clock::ROUND_BREAK;
use crate::command::Command;
use crate::event::SessionEvent;
use crate::state::SessionState;
use nibbler_engine::{Entry, Playthrough};
use nibbler_net::ClientError;
use nibbler_storage::Store;
use nibbler_storage::replay::Replay;
use std::ops::Range;
use std::time::Duration;

pub struct ReplayDriver {
    player: ReplayPlayer,
    replay: Replay,
    /// Whether `ReplayEnded` has been reported, and no seek has come since.
    has_reported_end: bool,
}

impl ReplayDriver {
    pub fn new(replay: Replay, playthrough: &mut Playthrough) -> Self {
        let player = ReplayPlayer::new(replay.tape.clone(), playthrough);
        Self { player, replay, has_reported_end: false }
    }

    /// Applies the entries up to and including the next tick, or the start of the next round.
    fn advance(&mut self, state: &mut SessionState) {
        while let Some(entry) = self.player.next(&state.playthrough) {
            let (applied, speed) = (state.apply(entry), state.clock.speed);
            if entry == Entry::Tick {
                state.clock.ticked(state.tick_length().div_f64(speed));
            }
            if applied.is_new_board {
                state.clock.end_motion();
            }
            if applied.has_ended_round {
                state.clock.delay(ROUND_BREAK.div_f64(speed));
            }
            if matches!(entry, Entry::Tick | Entry::NextRound) {
                return;
            }
        }
        if !state.playthrough.game().status().is_over() {
            self.report_end(state);
        }
    }

    fn report_end(&mut self, state: &mut SessionState) {
        self.has_reported_end = true;
        state.events.push(SessionEvent::ReplayEnded);
    }
}

impl Driver for ReplayDriver {
    fn local_seats(&self, _: &SessionState) -> Range<usize> {
        0..0
    }

    fn next_update(&self, state: &SessionState) -> Option<Duration> {
        let game = state.playthrough.game();
        let is_last_round_over = game.status().is_over() && self.player.has_ended();
        let has_ended = self.has_reported_end || is_last_round_over || game.is_finished();
        state.clock.next_tick().filter(|_| !has_ended)
    }

    fn update(&mut self, state: &mut SessionState, _: &mut Store) -> Result<bool, ClientError> {
        self.advance(state);
        Ok(true)
    }

    /// A viewer can only cut the break between two rounds short.
    fn submit(&mut self, entry: Entry, state: &mut SessionState, _: &mut Store) {
        if entry == Entry::NextRound {
            self.advance(state);
        }
    }

    fn command(&mut self, command: Command, state: &mut SessionState) {
        let Command::Seek(tick) = command else { return };
        self.player.seek(&mut state.playthrough, tick);
        self.has_reported_end = false;
        state.interlude = None;
        state.clock.end_countdown();
        state.clock.end_motion();
        state.events.push(SessionEvent::Seeked);
        let is_beyond_end = self.player.has_ended() && tick > self.player.length();
        if is_beyond_end || state.playthrough.game().is_finished() {
            self.report_end(state);
        }
    }

    fn playback(&self) -> Option<Playback<'_>> {
        let length = self.player.length();
        let has_ended = self.player.has_ended();
        Some(Playback { length, has_ended, replay: &self.replay })
    }
}
