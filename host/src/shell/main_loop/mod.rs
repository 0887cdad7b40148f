//! The loop: poll the front end, update the app, play its sounds, draw it, write the trace.

mod drawing;
mod polling;

use super::expectation::Expectation;
use super::frame_pacer::FramePacer;
use super::plugins::Plugins;
use super::script::Script;
use super::trace::Trace;
use crate::error::Error;
use nibbler_app::{App, Notification};
use nibbler_content::t;
use nibbler_loader::PluginError;
use nibbler_net::ClientError;
use nibbler_platform::signals::{self, StopTarget};
use nibbler_plugin_api::abi::{CAN_RELEASE_KEYS, EVENT_EXPECTATION, EVENT_RESIZE};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Capacity, Event, Moment, Step};
use nibbler_session::{FRAME, Session};
use nibbler_ui::{AppState, PluginRequest};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

pub struct MainLoop {
    app: App,
    plugins: Plugins,
    trace: Trace,
    /// The front end that the last line of the trace was written for.
    traced_front_end: usize,
    capacity: Capacity,
    /// The app's revision on the display. `None` means that a frame is due anyway.
    shown: Option<u64>,
    pacer: FramePacer,
    frame_count: u64,
    lockstep: bool,
    script: Option<Script>,
    /// The characters of a script's `expect` that have come so far.
    expectation: String,
    /// How many frames a step has, under `--lockstep`.
    substeps: u32,
}

impl MainLoop {
    pub fn new(
        app: App,
        plugins: Plugins,
        trace: Trace,
        script: Option<Script>,
        substeps: u32,
    ) -> Self {
        Self {
            lockstep: app.state().session.clock().pace().ticks_by_step,
            app,
            plugins,
            trace,
            traced_front_end: 0,
            capacity: Capacity::default(),
            shown: None,
            pacer: FramePacer::default(),
            frame_count: 0,
            script,
            expectation: String::new(),
            substeps,
        }
    }

    pub fn run(&mut self) -> Result<(), Error> {
        super::open_bot_log();
        self.app.recover();
        self.pass_on_notifications();
        // The first frame comes before the sound starts. A script counts frames, and gets it once.
        let drawn = if self.lockstep { Ok(()) } else { self.refresh() };
        let mut result = drawn.and_then(|()| self.present()).map(Continue);
        self.with_plugins(Plugins::check_options);
        loop {
            match result {
                Ok(Continue(())) if self.app.is_done() => return self.draw_last_frame(),
                Ok(Continue(())) if !self.trace.has_no_reader && !self.breaks_strict() => {}
                Ok(Break(())) if self.app.is_strict() && !signals::quit_requested() => {
                    let unread = self.script.as_mut().and_then(Script::first_unread_line);
                    return unread.map_or(Ok(()), |line| Err(Error::UnreadLines(line)));
                }
                Ok(_) => return Ok(()),
                Err(Error::Plugin(_)) if signals::quit_requested() => return Ok(()),
                Err(Error::Plugin(failure @ PluginError::Failed { .. })) if !self.lockstep => {
                    self.with_plugins(|plugins, state| plugins.fall_back(failure, state))?;
                }
                Err(error) => return Err(error),
            }
            result = self.iterate();
        }
    }

    /// Stores the game and closes the plugins. The app then has every warning of the run.
    pub fn close(mut self) -> (App, Result<(), Error>) {
        // The game is stored first, because a plugin may crash or hang as it closes.
        self.app.finish();
        if let Some(window) = self.plugins.slots.params.window {
            self.app.save_window(window);
        }
        let closed = self.with_plugins(Plugins::close);
        (self.app, closed)
    }

    fn with_plugins<T>(&mut self, work: impl FnOnce(&mut Plugins, &AppState) -> T) -> T {
        let result = work(&mut self.plugins, self.app.state());
        self.pass_on_notifications();
        result
    }

    fn pass_on_notifications(&mut self) {
        for notification in self.plugins.notifications.drain(..) {
            self.app.notify(notification);
        }
    }

    fn breaks_strict(&self) -> bool {
        self.app.is_strict()
            && !(self.app.warnings().is_empty() && self.plugins.slots.failures.is_empty())
    }

    fn iterate(&mut self) -> Result<ControlFlow<()>, Error> {
        // A hang-up comes with SIGCONT. Polling in between lets the front end report it first.
        let was_continued = signals::take_continued() && !self.lockstep;
        let (mut events, step) = self.poll()?;
        let has_pads = self.app.has_pads();
        events.extend(self.with_plugins(|plugins, _| plugins.take_input(has_pads)));
        if signals::quit_requested() {
            return Ok(Break(()));
        }

        if !self.lockstep {
            self.app.set_time(self.plugins.now());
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
        self.with_plugins(Plugins::take_probe_results);
        if signals::take_suspend_request() {
            self.suspend(Some(StopTarget::Process))?;
        } else if was_continued {
            // The shell may have reset the terminal while the process was stopped.
            self.suspend(None)?;
        }
        self.with_plugins(Plugins::reload_rebuilt)?;
        let updated = match (self.lockstep, step) {
            (false, _) => self.run_due_ticks(),
            (true, Step::Complete) => self.step(),
            (true, Step::Pending) => return self.refresh().map(Continue),
        };
        // A signal may have cut a step short, and quitting writes no line.
        if signals::quit_requested() && self.lockstep || self.carry_out_requests()?.is_break() {
            return Ok(Break(()));
        }
        self.present()?;
        match updated {
            // The host of a game that is over may leave.
            Err(Error::Network(error @ ClientError::Closed))
                if self.session().game().is_finished() =>
            {
                self.app.notify(Notification::Failure(error.to_string()));
                Ok(Break(()))
            }
            updated => updated.map(Continue),
        }
    }

    fn handle(&mut self, event: InputEvent) -> Result<ControlFlow<()>, Error> {
        match event {
            InputEvent::Basic(Event { kind: EVENT_RESIZE, .. }) => self.shown = None,
            InputEvent::Basic(event) if event.kind == EVENT_EXPECTATION => {
                return self.expect(event).map(Continue);
            }
            _ => {}
        }
        let reports_releases = self.script.is_some() || self.capacity.flags & CAN_RELEASE_KEYS != 0;
        self.app.handle_event(event, reports_releases);
        let flow = self.carry_out_requests()?;
        if flow.is_continue() && !self.lockstep {
            self.write_trace()?;
        }
        Ok(flow)
    }

    fn expect(&mut self, Event { key: line, character, .. }: Event) -> Result<(), Error> {
        if character != 0 {
            self.expectation.extend(char::from_u32(character));
            return Ok(());
        }
        let text = std::mem::take(&mut self.expectation);
        let state = self.app.trace_line(self.plugins.slots.name()).unwrap_or_default();
        let checked = Expectation::parse(&text).and_then(|it| it.check(&state));
        checked.map_err(|cause| Error::Script(format!("at line {line}, {cause}")))
    }

    fn carry_out_requests(&mut self) -> Result<ControlFlow<()>, Error> {
        let requests = self.app.take_requests();
        let has_requests = !requests.is_empty();
        for request in requests {
            match request {
                PluginRequest::Quit => return Ok(Break(())),
                PluginRequest::Fail(cause) => return Err(Error::Script(cause)),
                PluginRequest::Suspend => self.suspend(Some(StopTarget::Job))?,
                _ => self.with_plugins(|plugins, state| plugins.carry_out(request, state))?,
            }
        }
        // A new front end is traced only once it has drawn its first frame.
        if has_requests && !self.lockstep {
            self.shown = None;
            self.present()?;
        }
        Ok(Continue(()))
    }

    /// Without a `target` to stop, the front end is only opened again.
    fn suspend(&mut self, target: Option<StopTarget>) -> Result<(), PluginError> {
        if target.is_some() && self.session().network().is_some_and(|network| network.is_hosting) {
            let refusal = t!(self.app.state(), "no-suspend");
            self.app.notify(Notification::Warning(refusal));
            return Ok(());
        }
        if !self.lockstep {
            self.app.notify(Notification::Interrupted);
        }
        self.app.autosave();
        self.with_plugins(|plugins, state| plugins.suspend(target, state))
    }

    /// Runs one step under `--lockstep`, and draws all of its frames but the last.
    fn step(&mut self) -> Result<(), Error> {
        let ticks = self.session().playthrough().ticks();
        let began = self.session().clock().now();
        self.app.step()?;
        let glides = self.session().playthrough().ticks() > ticks
            && !self.app.state().settings.reduced_motion;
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
        while self.app.update()? && comes_in_bursts && began.elapsed() < FRAME {
            self.write_trace()?;
        }
        Ok(())
    }

    fn present(&mut self) -> Result<(), Error> {
        // A script gets a frame and a line for every step, whether or not anything has changed.
        if self.lockstep {
            self.shown = None;
            self.trace.force_next_line();
        }
        self.plugins.play_sounds(|is_new| self.app.take_cues(is_new));
        self.pass_on_notifications();
        self.refresh()?;
        self.write_trace()
    }

    fn write_trace(&mut self) -> Result<(), Error> {
        let slots = &self.plugins.slots;
        // Two slots can hold front ends of one name, and a switch between them is traced too.
        if std::mem::replace(&mut self.traced_front_end, slots.current()) != slots.current() {
            self.trace.force_next_line();
        }
        self.trace.write(&mut self.app, slots.name()).map_err(Error::Output)
    }

    fn session(&self) -> &Session {
        &self.app.state().session
    }
}
