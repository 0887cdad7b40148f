//! Decides when a frame is due, and has the front end draw it.

use super::MainLoop;
use crate::error::Error;
use nibbler_app::Notification;
use nibbler_plugin_api::Moment;
use nibbler_plugin_api::abi::CAN_ANIMATE;
use nibbler_ui::scene;
use std::time::Duration;

impl MainLoop {
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        self.fit_to_display()?;
        self.draw()
    }

    pub(super) fn fit_to_display(&mut self) -> Result<(), Error> {
        let display = self.plugins.slots.call(|front_end| Ok(front_end.display()))?;
        if let Some(letters) = self.app.take_letters_to_check() {
            let answer = self.plugins.slots.call(|front_end| {
                Ok(display.can_check_letters.then(|| front_end.check_letters(&letters)))
            })?;
            self.app.notify(Notification::LettersChecked(answer));
        }
        let capacity = display.capacity;
        self.app.set_capacity(capacity);
        self.pacer.refresh_interval = display.refresh_interval();
        if std::mem::replace(&mut self.capacity, capacity) != capacity {
            self.shown = None;
        }
        Ok(())
    }

    /// By the clock, the last tick has only begun its motion, or is not shown yet.
    pub(super) fn draw_last_frame(&mut self) -> Result<(), Error> {
        if self.lockstep {
            return Ok(());
        }
        let moment = scene::moment(self.app.state(), self.frame_count);
        self.draw_at(Moment { blend: 1.0, blend_per_second: 0.0, ..moment })
    }

    fn draw(&mut self) -> Result<(), Error> {
        let has_changed = self.shown != Some(self.app.revision());
        let is_due = match self.next_frame() {
            Some(due) if due <= self.session().clock().now() => true,
            // A changed scene waits for the next frame, since one in between would not be shown.
            Some(_) if self.pacer.refresh_interval.is_some() => self.shown.is_none(),
            _ => has_changed,
        };
        if is_due {
            self.draw_at(scene::moment(self.app.state(), self.frame_count))
        } else {
            Ok(())
        }
    }

    pub(super) fn draw_at(&mut self, moment: Moment) -> Result<(), Error> {
        let display = self.plugins.slots.call(|front_end| Ok(front_end.display()))?;
        if display.wants_meaning && self.shown != Some(self.app.revision()) {
            let meaning = self.app.meaning(self.capacity);
            self.plugins.slots.call(|front_end| front_end.describe(&meaning))?;
        }
        let scene = self.app.scene(self.capacity);
        self.plugins.slots.call(|front_end| front_end.draw(scene, moment))?;
        self.pacer.drawn(self.session().clock().now());
        self.shown = Some(self.app.revision());
        self.frame_count += 1;
        Ok(())
    }

    /// When a front end that animates wants its next frame.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        let animates = self.capacity.flags & CAN_ANIMATE != 0 && !self.lockstep;
        (animates && scene::is_moving_since(self.app.state(), self.pacer.last_frame))
            .then_some(self.pacer.due)
    }
}
