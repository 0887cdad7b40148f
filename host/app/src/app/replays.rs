//! What a shell needs in order to record a replay as pictures.

use super::App;
use nibbler_engine::Tick;
use nibbler_session::Command;
use nibbler_ui::Effect;

impl App {
    pub fn quit_after_replay(&mut self, quits: bool) {
        self.quits_after_replay = quits;
    }

    /// Whether the run ends, once the replay's last tick has been shown.
    pub fn is_done(&self) -> bool {
        let session = &self.state.session;
        self.quits_after_replay
            && session.playback().is_some_and(|it| it.has_ended || session.game().is_finished())
    }

    /// From now on scenes have the board and the score alone, and start at this tick of the replay.
    pub fn export_from(&mut self, tick: Tick) {
        self.state.is_exported = true;
        self.carry_out(Effect::Command(Command::Seek(tick)));
    }
}
