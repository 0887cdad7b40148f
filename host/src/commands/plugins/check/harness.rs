//! Calls a plugin in a relay process, and says which call failed.

use super::failure::{Call, Failure, Outcome};
use super::samples;
use super::subject::Subject;
use nibbler_loader::relay::Relay;
use nibbler_loader::{DisplayInfo, Instance, Wait};
use nibbler_plugin_api::abi::{CUE_ALERT, KIND_AUDIO, KIND_RENDERER};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Cue, Meaning, Moment, Scene, Step};
use std::fs::File;
use std::io::Write;
use std::time::{Duration, Instant};

/// A wait is counted in polls of this length, so that it lasts longer on a busy machine.
pub const POLL_TIME: Duration = Duration::from_millis(10);

/// An open plugin.
pub struct Harness<'a> {
    pub subject: &'a Subject<'a>,
    pub relay: Relay,
    keyboard: Option<File>,
    has_closed: bool,
    calls: u64,
    /// Everything that the plugin has reported.
    pub events: Vec<InputEvent>,
    /// What a plugin that wants meanings is told before each scene.
    pub meaning: Meaning,
}

/// Makes each call once, as a game would, so that a fault in ordinary use is not blamed on a check.
pub fn first_use(subject: &Subject) -> Outcome {
    Harness::run(subject, |harness| harness.feed_ordinary(1).map(|()| String::new()))
}

impl<'a> Harness<'a> {
    /// Opens the plugin in a new process, which no earlier check can have harmed, and closes it
    /// after `work`.
    pub fn run(subject: &'a Subject<'a>, work: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let mut harness = Self::spawn(subject)?;
        harness.open()?;
        let remark = work(&mut harness)?;
        match harness.relay.ending {
            None => harness.close().map(|()| remark),
            Some(_) => Ok(remark),
        }
    }

    /// Starts the process, but does not open the plugin.
    pub fn spawn(subject: &'a Subject<'a>) -> Result<Self, Failure> {
        let failure =
            |reason| Failure::Call { call: Call::Open, reason, ending: None, has_closed: false };
        let (relay, keyboard) = subject.spawn_relay().map_err(failure)?;
        Ok(Self {
            subject,
            relay,
            keyboard,
            has_closed: false,
            calls: 0,
            events: Vec::new(),
            meaning: Meaning::default(),
        })
    }

    fn call<T>(
        &mut self,
        call: Call,
        make: impl FnOnce(&mut Relay) -> Result<T, String>,
    ) -> Result<T, Failure> {
        make(&mut self.relay).map_err(|reason| Failure::Call {
            call,
            reason,
            ending: self.relay.ending,
            has_closed: self.has_closed,
        })
    }

    fn open(&mut self) -> Result<(), Failure> {
        let Subject { params, padding, info, scenes, .. } = self.subject;
        self.call(Call::Open, |relay| relay.open(params, padding))?;
        if info.kind == KIND_RENDERER && scenes.get().is_none() {
            let built = samples::every_mode(self.display().capacity);
            _ = scenes.set(built.map_err(|error| Failure::Finding(error.to_string()))?);
        }
        self.meaning = self.meanings().get(samples::IN_PLAY).cloned().unwrap_or_default();
        Ok(())
    }

    pub fn close(&mut self) -> Result<(), Failure> {
        self.has_closed = true;
        self.call(Call::Close, Relay::unload)
    }

    pub fn reopen(&mut self, times: usize) -> Result<(), Failure> {
        (0..times).try_for_each(|_| {
            self.close()?;
            if self.subject.info.needs_own_process {
                *self = Self::spawn(self.subject)?;
            }
            self.open()?;
            self.feed_ordinary(1)
        })
    }

    /// Only a renderer has scenes. [`samples::every_mode`] gives their order.
    pub fn scenes(&self) -> &'a [Scene] {
        self.subject.scenes.get().map_or(&[], |(scenes, _)| scenes)
    }

    pub fn meanings(&self) -> &'a [Meaning] {
        self.subject.scenes.get().map_or(&[], |(_, meanings)| meanings)
    }

    /// Gives a renderer a scene that is made from one in play, and a sound plugin the cue. Then a
    /// plugin that has `poll` is polled.
    pub fn feed(&mut self, make: impl FnOnce(&Scene) -> Scene, cue: Cue) -> Result<(), Failure> {
        if self.subject.info.kind == KIND_AUDIO {
            let cue = Cue { seconds: self.advance_clock(), ..cue };
            return self.call(Call::Play, |relay| relay.play(&cue));
        }
        if let Some(model) = self.scenes().get(samples::IN_PLAY) {
            let scene = self.revised(make(model));
            self.draw(&scene, 0.5, 0.0)?;
        }
        self.poll(Duration::ZERO).map(drop)
    }

    pub fn feed_ordinary(&mut self, times: usize) -> Result<(), Failure> {
        (0..times).try_for_each(|_| self.feed(Scene::clone, samples::cue("eat", 4000, CUE_ALERT)))
    }

    /// The scene with a revision that the plugin has not seen, provided that the last one was drawn.
    pub fn revised(&self, scene: Scene) -> Scene {
        Scene { revision: self.calls + 1, ..scene }
    }

    pub fn draw(
        &mut self,
        scene: &Scene,
        blend: f32,
        blend_per_second: f32,
    ) -> Result<(), Failure> {
        let seconds = self.advance_clock();
        let moment = Moment { frame: self.calls, seconds, blend, blend_per_second };
        if self.display().wants_meaning {
            let meaning = self.meaning.clone();
            self.call(Call::Describe, |relay| relay.describe(&meaning))?;
        }
        self.call(Call::Draw, |relay| relay.draw(scene, moment))
    }

    fn advance_clock(&mut self) -> f64 {
        self.calls += 1;
        self.calls as f64 / 60.0
    }

    pub fn poll(&mut self, patience: Duration) -> Result<Step, Failure> {
        let (events, step) = self.call(Call::Poll, |relay| relay.poll(Wait::AtMost(patience)))?;
        self.events.extend(events);
        Ok(step)
    }

    /// Polls at most this many `times`, and returns whether `is_done` became true.
    pub fn poll_until(
        &mut self,
        times: usize,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<bool, Failure> {
        for _ in 0..times {
            if is_done(self) {
                break;
            }
            let began = Instant::now();
            self.poll(POLL_TIME)?;
            std::thread::sleep(POLL_TIME.saturating_sub(began.elapsed()));
        }
        Ok(is_done(self))
    }

    /// Polls with `POLL_STEP`. If the plugin blocks, a signal interrupts it after each `interval`.
    pub fn step(&mut self, interval: Duration) -> Result<Step, Failure> {
        let (events, step) = self.call(Call::Step, |relay| relay.interrupted_step(interval))?;
        self.events.extend(events);
        Ok(step)
    }

    /// Types on the plugin's terminal, where the system allows that.
    pub fn type_keys(&mut self, keys: &str) {
        if let Some(keyboard) = &mut self.keyboard {
            _ = keyboard.write_all(keys.as_bytes());
        }
    }

    pub fn set_full_screen(&mut self, is_on: bool) -> Result<(), Failure> {
        self.call(Call::SetFullScreen, |relay| relay.set_full_screen(is_on))
    }

    pub fn has_extension(&mut self, name: &str) -> Result<bool, Failure> {
        self.call(Call::Extension, |relay| relay.has_extension(name))
    }

    pub fn display(&self) -> DisplayInfo {
        self.relay.display()
    }
}
