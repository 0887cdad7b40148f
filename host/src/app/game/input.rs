//! Turns the plugins' events into actions, and gives those to the screen on top.

use super::Game;
use nibbler_plugin_api::events::InputEvent;
use nibbler_session::Command;
use nibbler_ui::input::{Action, Context, Input};
use nibbler_ui::{Effect, Phase, PluginRequest, PointerState, input_context, screens};
use std::time::Duration;

impl Game {
    /// Returns the effects that need the plugins.
    pub fn handle_event(
        &mut self,
        event: impl Into<InputEvent>,
        reports_releases: bool,
    ) -> Vec<PluginRequest> {
        let event = event.into();
        if matches!(event, InputEvent::Pointer(_)) && !self.state.pointer.is_present {
            self.state.pointer.is_present = true;
            self.revision += 1;
        }
        let context = input_context(self.screens.top(), &self.state);
        for event in self.input.detect_repeats(event, reports_releases, context) {
            self.perform_input(|input, context| input.translate(event, reports_releases, context));
        }
        std::mem::take(&mut self.requests)
    }

    /// Handles a key that was held back in case it was a repeat, or a direction that is held on a
    /// gamepad, if its time has come.
    pub fn handle_deferred_key(&mut self) -> Vec<PluginRequest> {
        self.perform_input(Input::take_due);
        std::mem::take(&mut self.requests)
    }

    pub fn next_key_deadline(&self) -> Option<Duration> {
        self.input.next_deadline()
    }

    pub fn has_pads(&self) -> bool {
        self.input.has_pads()
    }

    /// The input plugin will report no more of its gamepads.
    pub fn disconnect_pads(&mut self) {
        self.perform_input(|input, _| input.disconnect_pads());
    }

    pub fn auto_pause(&mut self) {
        self.perform(Action::AutoPause);
    }

    /// The old front end will report no more releases, and the player must find the snake again.
    pub fn front_end_changed(&mut self) {
        self.screens.front_end_changed();
        self.input.front_end_changed(self.state.session.clock().now());
        self.state.pointer = PointerState::default();
        self.carry_out(Effect::ReleaseKeys);
        self.carry_out(Effect::Command(Command::GracePeriod));
    }

    pub(super) fn perform_input(
        &mut self,
        translate: impl FnOnce(&mut Input, Context) -> Vec<Action>,
    ) {
        let actions = translate(&mut self.input, input_context(self.screens.top(), &self.state));
        actions.into_iter().for_each(|action| self.perform(action));
        let goal = self.input.pointer_goal();
        self.revision += u64::from(std::mem::replace(&mut self.state.pointer.goal, goal) != goal);
    }

    fn perform(&mut self, action: Action) {
        if !action.is_background() {
            let is_in_play = matches!(self.phase(), Phase::Ready | Phase::Playing | Phase::Paused);
            self.skips_tick |= !is_in_play || action == Action::Restart;
            self.revision += 1;
        }
        for effect in screens::respond(action, self.screens.top_mut(), &self.state) {
            self.carry_out(effect);
        }
    }
}
