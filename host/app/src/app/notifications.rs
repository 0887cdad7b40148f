//! What a shell tells the app, besides the player's input and the time.

use super::App;
use nibbler_content::t;
use nibbler_plugin_api::Capacity;
use nibbler_session::Command;
use nibbler_ui::input::Action;
use nibbler_ui::{Effect, Phase, PluginNames, PointerState, scene};

pub enum Notification {
    FrontEndChanged,
    /// The device is one that is mainly used by touch.
    UsesTouch,
    /// The slots, counted from 0, whose front ends can open as far as is known.
    WorkingSlots(Vec<usize>),
    PluginNames(PluginNames),
    /// The sound plugin with this name has been chosen.
    SoundChanged(String),
    /// The input plugin will report no more of its gamepads.
    PadsDisconnected,
    /// The player cannot be watching, so a local game is to pause.
    Interrupted,
    /// Whether the display has the letters that it was asked about, or why not. `None` if it cannot say.
    LettersChecked(Option<Result<(), String>>),
    Message(String),
    Warning(String),
    /// A warning that is also kept, to be printed at the end.
    Failure(String),
}

impl App {
    pub fn notify(&mut self, notification: Notification) {
        self.output.mark_changed();
        match notification {
            Notification::FrontEndChanged => self.front_end_changed(),
            Notification::UsesTouch => self.state.uses_touch = true,
            Notification::WorkingSlots(slots) => self.state.working_slots = slots,
            Notification::PluginNames(names) => self.state.plugins = names,
            Notification::SoundChanged(_) if self.phase() == Phase::Menu => {}
            Notification::SoundChanged(name) => {
                self.inform(&t!(self.state, "sound-changed", name = name))
            }
            Notification::PadsDisconnected => {
                self.perform_input(|input, _| input.disconnect_pads())
            }
            Notification::Interrupted => self.perform(Action::AutoPause),
            Notification::LettersChecked(answer) => self.letters_checked(answer),
            Notification::Message(text) => self.inform(&text),
            Notification::Warning(text) => self.warn(&text),
            Notification::Failure(text) => self.report(text),
        }
    }

    /// Takes how much the display can show, and pauses a game that does not fit.
    pub fn set_capacity(&mut self, capacity: Capacity) {
        self.state.room = capacity.into();
        self.state.remembered.is_upright = self.state.room.is_upright();
        if scene::is_too_small(&self.state, capacity) {
            self.perform(Action::AutoPause);
        }
    }

    /// The old front end will report no more releases, and the player must find the snake again.
    fn front_end_changed(&mut self) {
        self.try_wanted_language();
        self.screens.front_end_changed();
        self.input.front_end_changed(self.state.session.clock().now());
        self.state.pointer = PointerState::default();
        self.carry_out(Effect::ReleaseKeys);
        self.carry_out(Effect::Command(Command::GracePeriod));
    }
}
