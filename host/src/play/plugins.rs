//! What the loop does when a plugin is to change.

use super::Play;
use crate::error::Error;
use crate::plugin::{SlotError, Slots};
use crate::process::signals::{self, Stop};
use crate::session::menu::Installed;
use crate::session::{Phase, Remote};
use crate::view;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

impl Play {
    pub(super) fn switch(&mut self, slot: Result<usize, SlotError>) -> Result<(), Error> {
        let refusal = match slot {
            Ok(slot) if slot == self.slots.current() => return Ok(()),
            Ok(slot) => self.change_front_end(|slots| slots.switch(slot))?,
            Err(refusal) => Some(refusal),
        };
        match refusal {
            // A script cannot see the message.
            Some(refusal) if self.lockstep => self.session.complain(refusal.to_string()),
            Some(refusal) => self.session.warn(&refusal.to_string()),
            None => {}
        }
        if self.lockstep { Ok(()) } else { self.present() }
    }

    pub(super) fn bind(&mut self, key: usize, name: String) {
        if let Err(refusal) = self.slots.bind(key, name, &self.catalogue) {
            self.session.warn(&refusal.to_string());
        }
    }

    pub(super) fn change_sound(&mut self, name: Option<String>) {
        let (failure, started) = self.stopwatch.excluding(|| {
            (self.jukebox.close(&self.session), self.jukebox.choose(name, &self.catalogue))
        });
        match started {
            Ok(()) if self.session.phase() == Phase::Menu => {}
            Ok(()) => self.session.say(&format!("Sound: {}", self.jukebox.name())),
            Err(refusal) => self.session.warn(&refusal.to_string()),
        }
        failure.into_iter().for_each(|failure| self.session.complain(failure));
    }

    pub(super) fn offer_plugins(&mut self) {
        self.session.offer_plugins(|| {
            let mut front_ends = self.catalogue.names_of(KIND_RENDERER);
            front_ends.retain(|name| name != self.slots.name());
            front_ends.insert(0, self.slots.name().into());
            Installed { front_ends, sounds: self.catalogue.names_of(KIND_AUDIO) }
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
        if let Err(refusal) = self.jukebox.reload_if_rebuilt(&mut self.session) {
            self.session.warn(&format!("The new build is not used: {refusal}"));
        }
        Ok(())
    }

    /// Closes the front end, and opens it again after `stop`.
    pub(super) fn suspend(&mut self, stop: Option<Stop>) -> Result<(), Error> {
        if stop.is_some() && self.session.remote().is_some_and(Remote::is_hosting) {
            self.session.warn("The host cannot be suspended: that would stop everybody's game");
            return Ok(());
        }
        if !self.lockstep {
            self.session.pause();
        }
        self.session.save();
        self.change_front_end(|slots| {
            slots.close();
            stop.into_iter().for_each(signals::stop);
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
