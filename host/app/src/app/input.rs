//! Turns the shell's events into actions, and gives those to the screen on top.

use super::App;
use nibbler_plugin_api::abi::EVENT_KEY_DOWN;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::pointer::{BUTTON_PRIMARY, POINTER_PRESS, PointerEvent};
use nibbler_ui::input::{Action, Context, Input, Keymap};
use nibbler_ui::{Phase, input_context, screens};

impl App {
    /// If the event's source reports no releases, a held key is told from taps by its timing.
    pub fn handle_event(&mut self, event: impl Into<InputEvent>, reports_releases: bool) {
        let Some(event) = self.resolve_row(event.into()) else { return };
        if matches!(event, InputEvent::Pointer(_)) && !self.state.pointer.is_present {
            self.state.pointer.is_present = true;
            self.output.mark_changed();
        }
        if let InputEvent::Pointer(PointerEvent { kind, button: BUTTON_PRIMARY, .. }) = event {
            self.state.pointer.is_pressed = kind == POINTER_PRESS;
        }
        let uses_touch = match event {
            InputEvent::Touch(_) => true,
            InputEvent::Pointer(event) if event.kind == POINTER_PRESS => false,
            // A keyboard on the screen sends keys too.
            InputEvent::Basic(event) if event.kind == EVENT_KEY_DOWN && !self.is_typing() => false,
            _ => self.state.uses_touch,
        };
        if std::mem::replace(&mut self.state.uses_touch, uses_touch) != uses_touch {
            self.output.mark_changed();
        }
        let context = input_context(self.screens.top(), &self.state);
        for event in self.input.detect_repeats(event, reports_releases, context) {
            self.perform_input(|input, context| input.translate(event, reports_releases, context));
        }
    }

    /// Whether a text field takes the keys, so that a phone is to show its keyboard.
    pub fn is_typing(&self) -> bool {
        self.screens.top().keymap() == Keymap::Text
    }

    pub fn has_pads(&self) -> bool {
        self.input.has_pads()
    }

    pub(super) fn perform_input(
        &mut self,
        translate: impl FnOnce(&mut Input, Context) -> Vec<Action>,
    ) {
        let actions = translate(&mut self.input, input_context(self.screens.top(), &self.state));
        for action in actions {
            self.perform(action);
        }
        let goal = self.input.pointer_goal();
        if self.state.pointer.goal != goal {
            self.state.pointer.goal = goal;
            self.output.mark_changed();
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        if !action.is_background() {
            let is_in_play = matches!(self.phase(), Phase::Ready | Phase::Playing | Phase::Paused);
            self.skips_tick |= !is_in_play || action == Action::Restart;
            self.output.mark_changed();
        }
        for effect in screens::respond(action, self.screens.top_mut(), &self.state) {
            self.carry_out(effect);
        }
    }
}
