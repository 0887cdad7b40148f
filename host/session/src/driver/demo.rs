//! The autopilot's endless game behind the title screen. Nothing of it is stored.

use super::interface::Driver;
use crate::command::Command;
use crate::event::SessionEvent;
use crate::state::SessionState;
use nibbler_bots::{Bots, Skill};
use nibbler_engine::{Entry, Playthrough};
use nibbler_net::ClientError;
use nibbler_storage::Store;
use std::ops::Range;
use std::time::Duration;

pub struct DemoDriver {
    bots: Bots,
    start: Playthrough,
}

impl DemoDriver {
    pub fn new(playthrough: &mut Playthrough) -> Self {
        playthrough.apply(Entry::BotControl { seat: 0, is_on: true });
        Self { bots: Bots::default(), start: playthrough.clone() }
    }
}

impl Driver for DemoDriver {
    fn local_seats(&self, _: &SessionState) -> Range<usize> {
        0..0
    }

    fn next_update(&self, state: &SessionState) -> Option<Duration> {
        state.clock.next_tick()
    }

    /// The game's events are left out, since nobody is to hear them or be shown a result.
    fn update(&mut self, state: &mut SessionState, _: &mut Store) -> Result<bool, ClientError> {
        let playthrough = &mut state.playthrough;
        for command in self.bots.commands(playthrough, |_| Skill::Strong) {
            playthrough.apply(Entry::Command(command));
        }
        playthrough.apply(Entry::Tick);
        if playthrough.game().status().is_over() {
            *playthrough = self.start.clone();
            self.bots = Bots::default();
        }
        state.clock.ticked(state.tick_length());
        state.events.push(SessionEvent::Changed);
        Ok(true)
    }

    fn submit(&mut self, _: Entry, _: &mut SessionState, _: &mut Store) {}

    fn command(&mut self, _: Command, _: &mut SessionState) {}

    fn is_demo(&self) -> bool {
        true
    }
}
