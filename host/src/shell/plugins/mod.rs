//! Carries out the app's requests that need a plugin, and collects notifications of how they went.

mod front_end;
mod options;

use crate::cli::FrontEndArguments;
use crate::error::Error;
use nibbler_app::{App, Notification, SoundCue, silent_cue};
use nibbler_loader::{
    AudioOutput, BackgroundProbe, Catalogue, InputDevices, LoadOptions, NO_INPUT, OpenParams,
    PluginError, SILENCE, Samples, Slots,
};
use nibbler_platform::signals;
use nibbler_plugin_api::Size;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_RENDERER};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::requirements::REQUIRES_SCRIPT;
use nibbler_ui::{AppState, PluginNames, PluginRequest, scene};
use options::Options;
use std::time::{Duration, Instant};

const DEFAULT_AUDIO: &str = "speaker";
const DEFAULT_INPUT: &str = "gamepad";
/// The plugin that has the painters which others can borrow, so that the host need not link them.
pub const PAINTERS_LENDER: &str = "headless";
/// How often `--watch` looks at the plugins' files.
const WATCH_INTERVAL: Duration = Duration::from_millis(200);
/// The menu waits this long for its list of plugins, and slower ones are added as they come.
const MENU_PROBE_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Plugins {
    pub slots: Slots,
    /// The start of the game's time. It moves on by as long as each change of front end takes.
    origin: Instant,
    /// What the app has yet to be told.
    pub notifications: Vec<Notification>,
    sound: AudioOutput,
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
    /// Whether a plugin may have lost its output, at any time in the run.
    has_lost_output: bool,
}

pub fn open_params(
    stage: Size,
    options: Vec<(String, String)>,
    catalogue: &Catalogue,
) -> OpenParams {
    let lender = catalogue.resolve(PAINTERS_LENDER).map(Into::into);
    OpenParams { title: "Nibbler".into(), stage, options, window: None, lender }
}

impl Plugins {
    pub fn open(
        app: &App,
        catalogue: Catalogue,
        arguments: &FrontEndArguments,
    ) -> Result<Self, PluginError> {
        let &FrontEndArguments { isolate, watch, .. } = arguments;
        let load =
            LoadOptions { isolate: isolate || watch, watch, lockstep: arguments.is_lockstep() };
        let settings = &app.state().settings;
        let options = options::combine(&settings.options, &arguments.options);
        let stage = scene::stage_bounds(app.state()).size;
        let params = OpenParams {
            window: app.stored_window(),
            ..open_params(stage, options.clone(), &catalogue)
        };
        let default = if load.lockstep { SILENCE } else { DEFAULT_AUDIO };
        let sound =
            AudioOutput::new(settings.audio.clone(), default, &catalogue, params.clone(), load)?;
        let default = if load.lockstep { NO_INPUT } else { DEFAULT_INPUT };
        let input =
            InputDevices::new(arguments.input.clone(), default, &catalogue, params.clone(), load)?;
        let renderer = arguments.renderer.as_ref();
        let open_slots = |params| Slots::open(&settings.slots, renderer, &catalogue, params, load);
        let mut notifications = Vec::new();
        let slots = match open_slots(params.clone()) {
            // An option in the settings file must not lock the player out of the menu that changes it.
            Err(error) if options != arguments.options => {
                let flags_only = OpenParams { options: arguments.options.clone(), ..params };
                let Ok(slots) = open_slots(flags_only) else { return Err(error) };
                let warning = format!(
                    "The [options] in settings.toml are not in use, since with them {error}"
                );
                notifications.push(Notification::Failure(warning));
                slots
            }
            result => result?,
        };
        notifications.push(Notification::WorkingSlots(slots.working_keys()));
        Ok(Self {
            input,
            options,
            doubtful_options: Vec::new(),
            slots,
            notifications,
            origin: Instant::now(),
            sound,
            catalogue,
            probe: None,
            sound_steps: 0,
            lockstep: load.lockstep,
            is_isolated: load.isolate,
            next_watch: Duration::ZERO,
            has_lost_output: false,
        })
    }

    /// The game's time, which stands still while the front end is changed.
    pub fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    /// An error means that no front end is open any more.
    pub fn carry_out(
        &mut self,
        request: PluginRequest,
        state: &AppState,
    ) -> Result<(), PluginError> {
        match request {
            // The loop carries these out, since the app has a part in them.
            PluginRequest::Quit | PluginRequest::Fail(_) | PluginRequest::Suspend => {}
            // Only a web page offers these.
            PluginRequest::Export | PluginRequest::Import => {}
            PluginRequest::NextSlot => {
                let keys = self.slots.working_keys();
                let is_current =
                    |&key: &usize| self.slots.find_by_key(key).ok() == Some(self.slots.current());
                let next = keys.iter().position(is_current).map_or(0, |it| (it + 1) % keys.len());
                self.switch(self.slots.find_by_key(keys.get(next).copied().unwrap_or(0)), state)?;
            }
            PluginRequest::SwitchToSlot(key) => self.switch(self.slots.find_by_key(key), state)?,
            PluginRequest::SwitchTo(name) => {
                let found = self.slots.find_by_name(name, &self.catalogue);
                self.switch(found, state)?;
            }
            PluginRequest::BindSlot(key, name) => {
                if let Err(error) = self.slots.bind(key, name, &self.catalogue) {
                    self.warn(error);
                }
                self.notify(Notification::WorkingSlots(self.slots.working_keys()));
            }
            PluginRequest::NextSound => {
                self.sound_steps += 1;
                self.start_probing(Duration::ZERO);
                self.take_probe_results(state);
            }
            PluginRequest::SetSound(name) => self.change_sound(name, state),
            PluginRequest::SetOption(key, value) => self.set_option(key, value, state)?,
            PluginRequest::Copy(text) => self.copy(&text, state)?,
            PluginRequest::ToggleFullScreen => self.toggle_full_screen(state)?,
            PluginRequest::ListPlugins => {
                self.start_probing(MENU_PROBE_TIMEOUT);
                self.notify(Notification::PluginNames(self.names()));
            }
        }
        Ok(())
    }

    /// `take_cues` is told whether the sound plugin has just started.
    pub fn play_sounds(&mut self, take_cues: impl FnOnce(bool) -> Vec<SoundCue>) {
        for SoundCue { cue, sound } in take_cues(self.sound.start_pending()) {
            self.sound.play(cue, sound.map(|sound| Box::new(move || sound.render()) as Samples));
        }
        let failures = self.sound.take_failures();
        self.report(failures);
    }

    /// The events of the input plugin, which the first call starts.
    pub fn take_input(&mut self, has_pads: bool) -> Vec<InputEvent> {
        self.input.take_events().unwrap_or_else(|failure| {
            self.notify(Notification::PadsDisconnected);
            // The default plugin may fail in silence, unless somebody is playing with it.
            if self.input.is_explicit || has_pads {
                self.notify(Notification::Failure(failure.to_string()));
            }
            Vec::new()
        })
    }

    /// Adds newly probed plugins to the menu, and changes the sound once all of them are known.
    pub fn take_probe_results(&mut self, state: &AppState) {
        let Some(probe) = &mut self.probe else { return };
        let has_news = probe.wait(Duration::ZERO);
        let is_complete = probe.is_complete();
        if has_news {
            self.notify(Notification::PluginNames(self.names()));
        }
        if is_complete {
            self.report_doubtful_options();
            for _ in 0..std::mem::take(&mut self.sound_steps) {
                self.change_sound(self.sound.next_name(self.installed(KIND_AUDIO)), state);
            }
        }
    }

    /// Under `--watch`, switches to the new build of each plugin that has one.
    pub fn reload_rebuilt(&mut self, state: &AppState) -> Result<(), PluginError> {
        if self.now() < self.next_watch && !self.lockstep {
            return Ok(());
        }
        self.next_watch = self.now() + WATCH_INTERVAL;
        let rejection = |error| format!("The new build is not used: {error}");
        if self.slots.is_rebuilt() {
            match self.change_front_end(state, Slots::reload)? {
                Some(error) => self.warn(rejection(error)),
                None => self.notify(Notification::Message("Reloaded".into())),
            }
        }
        match self.sound.probe_if_rebuilt() {
            Ok(false) => {}
            Ok(true) => self.restart_sound(state),
            Err(error) => self.warn(rejection(error)),
        }
        match self.input.probe_if_rebuilt() {
            Ok(false) => {}
            Ok(true) => self.restart_input(),
            Err(error) => self.warn(rejection(error)),
        }
        Ok(())
    }

    /// Closes every plugin, and reports the failures that have not been reported. A plugin that may
    /// not have written its file fails the run.
    pub fn close(&mut self, state: &AppState) -> Result<(), Error> {
        self.input.begin_to_close();
        self.slots.close();
        self.sound.play(silent_cue(state), None);
        let mut failures = std::mem::take(&mut self.slots.failures);
        // A sound plugin's options are not known once it has closed.
        let is_recording = self.is_given_a_file(self.sound.name());
        let sound_failures = self.sound.close();
        let is_sound_lost = |failure| matches!(failure, &PluginError::AudioFailed { .. });
        self.has_lost_output |= is_recording && sound_failures.iter().any(is_sound_lost);
        failures.extend(sound_failures.into_iter().chain(self.input.close()));
        self.report(failures);
        if self.has_lost_output { Err(Error::OutputLost) } else { Ok(()) }
    }

    fn notify(&mut self, notification: Notification) {
        self.notifications.push(notification);
    }

    fn warn(&mut self, warning: impl ToString) {
        self.notify(Notification::Warning(warning.to_string()));
    }

    fn report(&mut self, failures: Vec<PluginError>) {
        for failure in failures {
            let loses_output = match &failure {
                PluginError::Close { .. } => true,
                PluginError::AudioFailed { name, .. } => self.is_given_a_file(name),
                _ => false,
            };
            // A signal to the whole job ends a relay before it can close.
            let is_excused = self.is_isolated && signals::quit_requested();
            self.has_lost_output |= loses_output && !is_excused;
            self.notify(Notification::Failure(failure.to_string()));
        }
    }

    fn restart_input(&mut self) {
        self.notify(Notification::PadsDisconnected);
        self.input.restart();
    }

    fn restart_sound(&mut self, state: &AppState) {
        self.sound.play(silent_cue(state), None);
        self.sound.restart();
    }

    fn change_sound(&mut self, name: Option<String>, state: &AppState) {
        self.sound.play(silent_cue(state), None);
        // A script must get the same result every time, so it waits for the old plugin to close.
        let failures = if self.lockstep { self.sound.close() } else { Vec::new() };
        match self.sound.select(name, &self.catalogue) {
            Ok(()) => self.notify(Notification::SoundChanged(self.sound.name().into())),
            Err(error) => self.warn(error),
        }
        self.report(failures);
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
        let probed = self.probe.iter().flat_map(BackgroundProbe::valid);
        let displays: Vec<_> = probed
            .filter(|(_, info)| {
                info.kind == KIND_RENDERER && info.requirements & REQUIRES_SCRIPT == 0
            })
            .map(|(name, _)| name.clone())
            .collect();
        // A script has no picture to lose, so it may switch to any front end.
        let offered = if self.lockstep { &self.installed(KIND_RENDERER) } else { &displays };
        let others = offered.iter().filter(|it| *it != current).cloned();
        PluginNames {
            front_ends: [current.into()].into_iter().chain(others).collect(),
            displays,
            sounds: [self.installed(KIND_AUDIO), vec![SILENCE.into()]].concat(),
            options: options::for_settings(&self.known()),
        }
    }
}
