//! The loop: poll the front end, update the game, play its sounds, draw it, write the trace.

mod drawing;
mod polling;

use super::frame_pacer::FramePacer;
use super::game::Game;
use super::plugins::Plugins;
use super::script::Script;
use super::trace::Trace;
use crate::error::Error;
use nibbler_loader::PluginError;
use nibbler_platform::signals::{self, StopTarget};
use nibbler_plugin_api::abi::{CAN_RELEASE_KEYS, EVENT_RESIZE};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Capacity, Event, Moment, Step};
use nibbler_session::{ClientError, FRAME, Session};
use nibbler_ui::scene::SceneCache;
use nibbler_ui::{Effect, PluginRequest};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

pub struct App {
    game: Game,
    plugins: Plugins,
    scenes: SceneCache,
    trace: Trace,
    /// The front end that the last line of the trace was written for.
    traced_front_end: usize,
    capacity: Capacity,
    /// The game's revision on the display. `None` means that a frame is due anyway.
    shown: Option<u64>,
    pacer: FramePacer,
    frame_count: u64,
    script: Option<Script>,
    /// How many frames a step has, under `--lockstep`.
    substeps: u32,
}

impl App {
    pub fn new(
        game: Game,
        plugins: Plugins,
        trace: Trace,
        script: Option<Script>,
        substeps: u32,
    ) -> Self {
        let (scenes, traced_front_end, capacity, shown, pacer, frame_count) = Default::default();
        Self {
            game,
            plugins,
            scenes,
            trace,
            traced_front_end,
            capacity,
            shown,
            pacer,
            frame_count,
            script,
            substeps,
        }
    }

    pub fn run(&mut self) -> Result<(), Error> {
        super::open_bot_log();
        self.game.recover();
        self.game.set_working_slots(self.plugins.slots.working_keys());
        // The first frame comes before the sound starts. A script counts frames, and gets it once.
        let drawn = if self.is_lockstep() { Ok(()) } else { self.refresh() };
        let mut result = drawn.and_then(|()| self.present()).map(Continue);
        self.plugins.check_options(&mut self.game);
        loop {
            match result {
                Ok(Continue(())) if !self.trace.has_no_reader() && !self.breaks_strict() => {}
                Ok(_) => return Ok(()),
                Err(Error::Plugin(_)) if signals::quit_requested() => return Ok(()),
                Err(Error::Plugin(failure @ PluginError::Failed { .. })) if !self.is_lockstep() => {
                    self.plugins.fall_back(failure, &mut self.game)?;
                }
                Err(error) => return Err(error),
            }
            result = self.iterate();
        }
    }

    /// Stores the game and closes the plugins. The game then has every warning of the run.
    pub fn close(self) -> (Game, Result<(), Error>) {
        let Self { mut game, plugins, .. } = self;
        // The game is stored first, because a plugin may crash or hang as it closes.
        game.finish();
        if let Some(window) = plugins.slots.window() {
            game.save_window(window);
        }
        let closed = plugins.close(&mut game);
        (game, closed)
    }

    fn breaks_strict(&self) -> bool {
        self.game.is_strict()
            && !(self.game.warnings().is_empty() && self.plugins.slots.failures.is_empty())
    }

    fn iterate(&mut self) -> Result<ControlFlow<()>, Error> {
        // A hang-up comes with SIGCONT. Polling in between lets the front end report it first.
        let was_continued = signals::take_continued() && !self.is_lockstep();
        let (mut events, step) = self.poll()?;
        events.extend(self.plugins.take_input(&mut self.game));
        if signals::quit_requested() {
            return Ok(Break(()));
        }

        if !self.is_lockstep() {
            self.game.set_time(self.plugins.stopwatch.read());
        }
        if !events.is_empty() {
            // This poll may have shown that the front end reports releases.
            self.fit_to_display()?;
        }
        for event in events {
            if self.handle(event)?.is_break() {
                return Ok(Break(()));
            }
        }
        let requests = self.game.handle_deferred_key();
        if !requests.is_empty() && self.carry_out(requests)?.is_break() {
            return Ok(Break(()));
        }
        self.plugins.take_probe_results(&mut self.game);
        if signals::take_suspend_request() {
            self.plugins.suspend(Some(StopTarget::Process), &mut self.game)?;
        } else if was_continued {
            // The shell may have reset the terminal while the process was stopped.
            self.plugins.suspend(None, &mut self.game)?;
        }
        self.plugins.reload_rebuilt(&mut self.game)?;
        let updated = match (self.is_lockstep(), step) {
            (false, _) => self.run_due_ticks(),
            (true, Step::Complete) => self.step(),
            (true, Step::Pending) => return self.refresh().map(Continue),
        };
        // The signal may have cut a step short, and quitting writes no line.
        if signals::quit_requested() && self.is_lockstep() {
            return Ok(Break(()));
        }
        self.present()?;
        match updated {
            Err(Error::Network(error)) if self.game.state().has_title => {
                self.game.carry_out(Effect::ShowTitle);
                self.game.report(error.to_string());
                Ok(Continue(()))
            }
            // The host of a game that is over may leave.
            Err(Error::Network(error @ ClientError::Closed))
                if self.session().game().is_finished() =>
            {
                self.game.report(error.to_string());
                Ok(Break(()))
            }
            updated => updated.map(Continue),
        }
    }

    fn handle(&mut self, event: InputEvent) -> Result<ControlFlow<()>, Error> {
        if matches!(event, InputEvent::Basic(Event { kind: EVENT_RESIZE, .. })) {
            self.shown = None;
        }
        let reports_releases = self.script.is_some() || self.capacity.flags & CAN_RELEASE_KEYS != 0;
        let requests = self.game.handle_event(event, reports_releases);
        self.carry_out(requests)
    }

    fn carry_out(&mut self, requests: Vec<PluginRequest>) -> Result<ControlFlow<()>, Error> {
        let has_requests = !requests.is_empty();
        for request in requests {
            if self.plugins.carry_out(request, &mut self.game)?.is_break() {
                return Ok(Break(()));
            }
        }
        match has_requests {
            _ if self.is_lockstep() => {}
            // A new front end is traced only once it has drawn its first frame.
            true => {
                self.shown = None;
                self.present()?;
            }
            false => self.write_trace()?,
        }
        Ok(Continue(()))
    }

    /// Runs one step under `--lockstep`, and draws all of its frames but the last.
    fn step(&mut self) -> Result<(), Error> {
        let (ticks, began) = (self.session().playthrough().ticks(), self.session().clock().now());
        self.game.step()?;
        let glides = self.session().playthrough().ticks() > ticks
            && !self.game.state().settings.reduced_motion;
        let length = self.session().clock().now() - began;
        self.fit_to_display()?;
        for substep in 1..self.substeps {
            let share = f64::from(substep) / f64::from(self.substeps);
            self.draw_at(Moment {
                frame: self.frame_count,
                seconds: began.as_secs_f64() + share * length.as_secs_f64(),
                blend: if glides { share as f32 } else { 1.0 },
                blend_per_second: 0.0,
            })?;
        }
        Ok(())
    }

    /// Even a sped-up game stops after a frame's time, so that keys are still read.
    fn run_due_ticks(&mut self) -> Result<(), Error> {
        let began = Instant::now();
        let comes_in_bursts = self.session().speed() > 1.0 || !self.session().owns_clock();
        while self.game.update()? && comes_in_bursts && began.elapsed() < FRAME {
            self.write_trace()?;
        }
        Ok(())
    }

    fn present(&mut self) -> Result<(), Error> {
        // A script gets a frame and a line for every step, whether or not anything has changed.
        if self.is_lockstep() {
            self.shown = None;
            self.trace.force_next_line();
        }
        self.plugins.play_sounds(&mut self.game);
        self.refresh()?;
        self.write_trace()
    }

    fn write_trace(&mut self) -> Result<(), Error> {
        let slots = &self.plugins.slots;
        // Two slots can hold front ends of one name, and a switch between them is traced too.
        if std::mem::replace(&mut self.traced_front_end, slots.current()) != slots.current() {
            self.trace.force_next_line();
        }
        self.trace.write(&self.game, slots.name()).map_err(Error::Output)
    }

    fn session(&self) -> &Session {
        &self.game.state().session
    }

    fn is_lockstep(&self) -> bool {
        self.session().clock().is_lockstep()
    }
}
