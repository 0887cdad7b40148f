//! Changes the front end.

use super::Plugins;
use nibbler_app::Notification;
use nibbler_content::t;
use nibbler_loader::{PluginError, Slots};
use nibbler_platform::signals::{self, StopTarget};
use nibbler_plugin_api::extensions::window::WINDOW_FULL_SCREEN;
use nibbler_ui::{AppState, scene};
use std::time::Instant;

impl Plugins {
    /// Replaces a front end that has failed with any other.
    pub fn fall_back(&mut self, failure: PluginError, state: &AppState) -> Result<(), PluginError> {
        let warning = failure.to_string();
        self.change_front_end(state, |slots| slots.fall_back(failure))?;
        self.notify(Notification::Interrupted);
        self.warn(warning);
        Ok(())
    }

    /// Closes the front end, stops `target` until it is continued, and opens the front end again.
    pub fn suspend(
        &mut self,
        target: Option<StopTarget>,
        state: &AppState,
    ) -> Result<(), PluginError> {
        // Buttons that are pressed meanwhile are meant for another program.
        self.restart_input();
        self.change_front_end(state, |slots| {
            slots.close();
            if let Some(target) = target {
                signals::stop(target);
            }
            let reopened = if signals::quit_requested() { Ok(()) } else { slots.reopen() };
            // After `bg`, opening stops the process until `fg`. Reopening for that would lose keys.
            signals::take_continued();
            reopened
        })
    }

    pub(super) fn toggle_full_screen(&mut self, state: &AppState) -> Result<(), PluginError> {
        let display = self.slots.call(|front_end| Ok(front_end.display()))?;
        if !display.can_go_full_screen {
            self.notify(Notification::Message(t!(state, "no-full-screen")));
            return Ok(());
        }
        let is_on = display.window.is_some_and(|window| window.has(WINDOW_FULL_SCREEN));
        self.slots.call(|front_end| front_end.set_full_screen(!is_on))
    }

    pub(super) fn copy(&mut self, text: &str, state: &AppState) -> Result<(), PluginError> {
        match self.slots.call(|front_end| Ok(front_end.copy(text)))? {
            Ok(()) => self.notify(Notification::Message(t!(state, "copied"))),
            Err(reason) => self.warn(t!(state, "not-copied", reason = reason)),
        }
        Ok(())
    }

    pub(super) fn switch(
        &mut self,
        found: Result<usize, PluginError>,
        state: &AppState,
    ) -> Result<(), PluginError> {
        let error = match found {
            Ok(index) if index == self.slots.current() => None,
            Ok(index) => self.change_front_end(state, |slots| slots.switch(index))?,
            Err(error) => Some(error),
        };
        match error {
            // A script cannot see the message on the screen.
            Some(error) if self.lockstep => self.notify(Notification::Failure(error.to_string())),
            Some(error) => self.warn(error),
            None => {}
        }
        Ok(())
    }

    pub(super) fn change_front_end<T>(
        &mut self,
        state: &AppState,
        change: impl FnOnce(&mut Slots) -> Result<T, PluginError>,
    ) -> Result<T, PluginError> {
        self.slots.params.stage = scene::stage_bounds(state).size;
        let began = Instant::now();
        let result = change(&mut self.slots)?;
        self.origin += began.elapsed();
        self.notify(Notification::FrontEndChanged);
        self.notify(Notification::WorkingSlots(self.slots.working_keys()));
        self.notify(Notification::PluginNames(self.names()));
        Ok(result)
    }
}
