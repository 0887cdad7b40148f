//! Waits for events, from the front end or from a script.

use super::MainLoop;
use crate::error::Error;
use nibbler_loader::Wait;
use nibbler_plugin_api::abi::{EVENT_INTERRUPT, MODIFIER_CONTROL};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Event, Step};
use nibbler_session::FRAME;
use std::time::{Duration, Instant};

/// A signal that does not interrupt the plugin's wait is noticed after this long.
const MAX_WAIT: Duration = Duration::from_millis(50);

impl MainLoop {
    /// Waits for events, but no longer than until something else is due.
    pub(super) fn poll(&mut self) -> Result<(Vec<InputEvent>, Step), Error> {
        if let Some(script) = &mut self.script {
            // The front end is polled only to keep its display working, and for Ctrl-C.
            let (mut events, _) =
                self.plugins.slots.call(|it| it.poll(Wait::AtMost(Duration::ZERO)))?;
            events.retain(is_interruption);
            let (line, step) = script.poll(&self.app.scene(self.capacity).panels, MAX_WAIT)?;
            events.extend(line);
            return Ok((events, step));
        }
        // The ticks of a sped-up game wait for the next frame, as each could not be drawn anyway.
        let earliest = if self.session().speed() > 1.0 {
            self.pacer.last_frame + FRAME
        } else {
            Duration::ZERO
        };
        let deadline = self.app.next_deadline().map(|due| due.max(earliest));
        let due = deadline.into_iter().chain(self.next_frame()).min();
        // A gamepad cannot interrupt the front end's wait.
        let max_wait = if self.app.has_pads() { FRAME } else { MAX_WAIT };
        let timeout =
            due.map_or(max_wait, |due| due.saturating_sub(self.plugins.now())).min(max_wait);
        let wait = if self.lockstep { Wait::ForStep } else { Wait::AtMost(timeout) };
        let began = Instant::now();
        let (events, step) = self.plugins.slots.call(|front_end| front_end.poll(wait))?;
        if events.is_empty() && !(self.lockstep && step == Step::Complete) {
            // A plugin that does not wait is asked again soon, so that its keys are not late.
            std::thread::sleep(timeout.min(FRAME / 4).saturating_sub(began.elapsed()));
        }
        Ok((events, step))
    }
}

fn is_interruption(event: &InputEvent) -> bool {
    matches!(event, InputEvent::Basic(Event { kind, key, modifiers, .. })
        if *kind == EVENT_INTERRUPT || (*key, *modifiers) == ('c'.into(), MODIFIER_CONTROL))
}
