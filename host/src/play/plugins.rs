//! What the loop does when a plugin is to change.

use super::Play;
use crate::error::Error;
use crate::plugin::{SlotError, Slots};
use crate::process::signals;
use crate::view;
use nibbler_plugin_api::abi::KIND_RENDERER;
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

impl Play {
    pub(super) fn switch(&mut self, slot: Result<usize, SlotError>) -> Result<(), Error> {
        let refusal = match slot {
            Ok(slot) if slot == self.slots.current() => return Ok(()),
            Ok(slot) => self.change_front_end(|slots| slots.switch(slot))?,
            Err(refusal) => Some(refusal),
        };
        if let Some(refusal) = refusal {
            self.session.warn(&refusal.to_string());
            // A script cannot see the message.
            self.complaints.extend(self.lockstep.then(|| refusal.to_string()));
        }
        if self.lockstep { Ok(()) } else { self.present() }
    }

    pub(super) fn next_sound(&mut self) {
        match self
            .stopwatch
            .excluding(|| self.jukebox.next(&self.catalogue, &self.session).map(str::to_owned))
        {
            Ok(name) => self.session.say(&format!("Sound: {name}")),
            Err(refusal) => self.session.warn(&refusal.to_string()),
        }
    }

    pub(super) fn offer_front_ends(&mut self) {
        self.session.offer_front_ends(|| {
            let mut names = self.catalogue.names_of(KIND_RENDERER);
            names.retain(|name| name != self.slots.name());
            names.insert(0, self.slots.name().into());
            names
        });
    }

    pub(super) fn reload_what_is_rebuilt(&mut self) -> Result<(), Error> {
        if self.stopwatch.read() < self.next_look && !self.lockstep {
            return Ok(());
        }
        self.next_look = self.stopwatch.read() + BETWEEN_LOOKS;
        if self.slots.is_rebuilt() {
            match self.change_front_end(Slots::reload)? {
                Some(refusal) => {
                    self.session.warn(&format!("The new build is not used: {refusal}"))
                }
                None => self.session.say("Reloaded"),
            }
        }
        if let Err(refusal) = self.jukebox.reload_if_rebuilt(&self.session) {
            self.session.warn(&format!("The new build is not used: {refusal}"));
        }
        Ok(())
    }

    /// Closes the front end, and opens it again after `stop`.
    pub(super) fn suspend(&mut self, stop: impl FnOnce()) -> Result<(), Error> {
        if !self.lockstep {
            self.session.pause();
        }
        self.change_front_end(|slots| {
            slots.close();
            stop();
            if signals::quit_requested() { Ok(()) } else { slots.reopen() }
        })
    }

    /// The game's clock stands still meanwhile.
    pub(super) fn change_front_end<T>(
        &mut self,
        change: impl FnOnce(&mut Slots) -> Result<T, SlotError>,
    ) -> Result<T, Error> {
        self.slots.set_stage(view::stage_bounds(&self.session).size);
        let before = self.slots.current();
        let outcome = self.stopwatch.excluding(|| change(&mut self.slots))?;
        if self.slots.current() != before {
            self.trace.forget();
        }
        self.shown = None;
        self.session.front_end_changed();
        Ok(outcome)
    }
}
