//! Carries out the effects that change a plugin, and tells the player how they went.

mod front_end;
mod options;

use super::game::Game;
use super::sound::SoundPlayer;
use super::stopwatch::Stopwatch;
use crate::error::Error;
use nibbler_loader::{
    AudioOutput, BackgroundProbe, Catalogue, InputDevices, LoadOptions, NO_INPUT, OpenParams,
    PluginError, SILENCE, Slots,
};
use nibbler_platform::signals::{self, StopTarget};
use nibbler_plugin_api::Size;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::requirements::REQUIRES_SCRIPT;
use nibbler_ui::{Phase, PluginNames, PluginRequest, scene};
use options::Options;
use std::ops::ControlFlow;
use std::time::Duration;

const DEFAULT_AUDIO: &str = "speaker";
const DEFAULT_INPUT: &str = "gamepad";
/// How often `--watch` looks at the plugins' files.
const WATCH_INTERVAL: Duration = Duration::from_millis(200);
/// The menu waits this long for its list of plugins, and slower ones are added as they come.
const MENU_PROBE_TIMEOUT: Duration = Duration::from_millis(200);

/// What the command line says of the plugins, beyond the settings.
pub struct PluginChoices {
    pub renderer: Option<String>,
    pub input: Option<String>,
    pub options: Options,
    pub load: LoadOptions,
}

pub struct Plugins {
    pub slots: Slots,
    /// The game's time, which stands still while a plugin is changed.
    pub stopwatch: Stopwatch,
    sound: SoundPlayer,
    input: InputDevices,
    options: Options,
    /// The options that wait for the probe to end, since no plugin in use understands them.
    doubtful_options: Options,
    catalogue: Catalogue,
    /// Finds the valid plugins, from when the menu or F4 first needs them.
    probe: Option<BackgroundProbe>,
    /// Presses of F4 that wait for the probe to end.
    sound_steps: usize,
    lockstep: bool,
    is_isolated: bool,
    next_watch: Duration,
    /// Whether a plugin has failed as it closed, at any time in the run.
    has_failed_to_close: bool,
}

pub fn open_params(stage: Size, options: Vec<(String, String)>) -> OpenParams {
    OpenParams { title: "Nibbler".into(), stage, options, window: None }
}

impl Plugins {
    pub fn open(
        game: &Game,
        catalogue: Catalogue,
        choices: PluginChoices,
    ) -> Result<Self, PluginError> {
        let PluginChoices { renderer, input, options, load } = choices;
        let (state, settings) = (game.state(), &game.state().settings);
        let options = options::combine(&settings.options, &options);
        let params = OpenParams {
            window: game.stored_window(),
            ..open_params(scene::stage_bounds(state).size, options.clone())
        };
        let default = if load.lockstep { SILENCE } else { DEFAULT_AUDIO };
        let audio =
            AudioOutput::new(settings.audio.clone(), default, &catalogue, params.clone(), load)?;
        let default = if load.lockstep { NO_INPUT } else { DEFAULT_INPUT };
        Ok(Self {
            input: InputDevices::new(input, default, &catalogue, params.clone(), load)?,
            options,
            doubtful_options: Vec::new(),
            slots: Slots::open(&settings.slots, renderer.as_ref(), &catalogue, params, load)?,
            stopwatch: Stopwatch::start(),
            sound: SoundPlayer::new(audio),
            catalogue,
            probe: None,
            sound_steps: 0,
            lockstep: load.lockstep,
            is_isolated: load.isolate,
            next_watch: Duration::ZERO,
            has_failed_to_close: false,
        })
    }

    /// An error means that no front end is open any more.
    pub fn carry_out(
        &mut self,
        request: PluginRequest,
        game: &mut Game,
    ) -> Result<ControlFlow<()>, PluginError> {
        match request {
            PluginRequest::Quit => return Ok(ControlFlow::Break(())),
            PluginRequest::Suspend => self.suspend(Some(StopTarget::Job), game)?,
            PluginRequest::SwitchToSlot(key) => self.switch(self.slots.find_by_key(key), game)?,
            PluginRequest::SwitchTo(name) => {
                let found = self.slots.find_by_name(name, &self.catalogue);
                self.switch(found, game)?;
            }
            PluginRequest::BindSlot(key, name) => {
                if let Err(error) = self.slots.bind(key, name, &self.catalogue) {
                    game.warn(&error.to_string());
                }
                game.set_working_slots(self.slots.working_keys());
            }
            PluginRequest::NextSound => {
                self.sound_steps += 1;
                self.start_probing(Duration::ZERO);
                self.take_probe_results(game);
            }
            PluginRequest::SetSound(name) => self.change_sound(name, game),
            PluginRequest::SetOption(key, value) => self.set_option(key, value, game)?,
            PluginRequest::ToggleFullScreen => self.toggle_full_screen(game)?,
            PluginRequest::ListPlugins => {
                self.start_probing(MENU_PROBE_TIMEOUT);
                game.set_plugin_names(self.names());
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn play_sounds(&mut self, game: &mut Game) {
        let (sounds, has_music) =
            (game.take_sounds(), nibbler_ui::has_music(game.state(), game.screen()));
        let failures = self.sound.play(&sounds, has_music, game.state());
        self.report(failures, game);
    }

    /// The events of the input plugin, which the first call starts.
    pub fn take_input(&mut self, game: &mut Game) -> Vec<InputEvent> {
        self.input.take_events().unwrap_or_else(|failure| {
            // The default plugin may fail in silence, unless somebody is playing with it.
            let is_missed = self.input.is_explicit() || game.has_pads();
            game.disconnect_pads();
            if is_missed {
                game.report(failure.to_string());
            }
            Vec::new()
        })
    }

    /// Adds newly probed plugins to the menu, and changes the sound once all of them are known.
    pub fn take_probe_results(&mut self, game: &mut Game) {
        let Some(probe) = &mut self.probe else { return };
        let (has_news, is_complete) = (probe.wait(Duration::ZERO), probe.is_complete());
        if has_news {
            game.set_plugin_names(self.names());
        }
        if is_complete {
            self.report_doubtful_options(game);
        }
        while is_complete && self.sound_steps > 0 {
            self.sound_steps -= 1;
            self.change_sound(self.sound.output.next_name(self.installed(KIND_AUDIO)), game);
        }
    }

    /// Under `--watch`, switches to the new build of each plugin that has one.
    pub fn reload_rebuilt(&mut self, game: &mut Game) -> Result<(), PluginError> {
        if self.stopwatch.read() < self.next_watch && !self.lockstep {
            return Ok(());
        }
        self.next_watch = self.stopwatch.read() + WATCH_INTERVAL;
        let rejection = |error| format!("The new build is not used: {error}");
        if self.slots.is_rebuilt() {
            match self.change_front_end(game, Slots::reload)? {
                Some(error) => game.warn(&rejection(error)),
                None => game.inform("Reloaded"),
            }
        }
        match self.sound.output.probe_if_rebuilt() {
            Ok(false) => {}
            Ok(true) => self.sound.restart(game.state()),
            Err(error) => game.warn(&rejection(error)),
        }
        match self.input.probe_if_rebuilt() {
            Ok(false) => {}
            Ok(true) => self.restart_input(game),
            Err(error) => game.warn(&rejection(error)),
        }
        Ok(())
    }

    /// Closes every plugin, and reports the failures that have not been reported. A plugin that could
    /// not close may not have written its file, so that fails the run.
    pub fn close(mut self, game: &mut Game) -> Result<(), Error> {
        self.input.begin_to_close();
        self.slots.close();
        self.sound.send_time(game.state());
        let mut failures = std::mem::take(&mut self.slots.failures);
        failures.extend(self.sound.output.close().into_iter().chain(self.input.close()));
        self.report(failures, game);
        if self.has_failed_to_close { Err(Error::NotClosed) } else { Ok(()) }
    }

    fn report(&mut self, failures: Vec<PluginError>, game: &mut Game) {
        for failure in failures {
            // A signal to the whole job ends a relay before it can close.
            let is_excused = self.is_isolated && signals::quit_requested();
            self.has_failed_to_close |= matches!(failure, PluginError::Close { .. }) && !is_excused;
            game.report(failure.to_string());
        }
    }

    fn restart_input(&mut self, game: &mut Game) {
        game.disconnect_pads();
        self.input.restart();
    }

    fn change_sound(&mut self, name: Option<String>, game: &mut Game) {
        self.sound.send_time(game.state());
        let output = &mut self.sound.output;
        // A script must get the same result every time, so it waits for the old plugin to close.
        let failures = if self.lockstep { output.close() } else { Vec::new() };
        match output.select(name, &self.catalogue) {
            Ok(()) if game.phase() == Phase::Menu => {}
            Ok(()) => game.inform(&format!("Sound: {}", output.name())),
            Err(error) => game.warn(&error.to_string()),
        }
        self.report(failures, game);
    }

    /// The first time, waits up to `timeout` for the results. A script waits for them all.
    fn start_probing(&mut self, timeout: Duration) {
        if self.probe.is_none() {
            let probe = self.probe.insert(BackgroundProbe::start(&self.catalogue));
            probe.wait(if self.lockstep { Duration::MAX } else { timeout });
        }
    }

    fn installed(&self, kind: u32) -> Vec<String> {
        self.probe.as_ref().map(|probe| probe.names(kind)).unwrap_or_default()
    }

    fn names(&self) -> PluginNames {
        let current = self.slots.name();
        let (all, mut displays) = (self.installed(KIND_RENDERER), self.installed(KIND_RENDERER));
        for (name, info) in self.probe.iter().flat_map(BackgroundProbe::valid) {
            if info.requirements & REQUIRES_SCRIPT != 0 {
                displays.retain(|display| display != name);
            }
        }
        // A script has no picture to lose, so it may switch to any front end.
        let offered = if self.lockstep { &all } else { &displays };
        let others = offered.iter().filter(|it| *it != current).cloned();
        PluginNames {
            front_ends: [current.into()].into_iter().chain(others).collect(),
            displays,
            sounds: [self.installed(KIND_AUDIO), vec![SILENCE.into()]].concat(),
            options: options::for_settings(&self.known()),
        }
    }
}
