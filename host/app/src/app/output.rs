//! What a shell takes from the app: scenes, requests, trace lines and the final score.

use super::App;
use crate::trace;
use nibbler_content::theme::SoundKey;
use nibbler_plugin_api::{Capacity, Meaning, Scene};
use nibbler_ui::scene::{SceneCache, meaning};
use nibbler_ui::{AppState, Phase, PluginRequest, text};

#[derive(Default)]
pub struct Output {
    revision: u64,
    scenes: SceneCache,
    pub requests: Vec<PluginRequest>,
    pub sounds: Vec<SoundKey>,
    /// The volume and the theme's revision of the music that is playing.
    pub music: Option<(f32, u64)>,
    pub warnings: Vec<String>,
    /// Whether every message of the warning kind is kept among the `warnings`.
    pub is_strict: bool,
    /// The score of the game that was left for the title screen.
    pub last_score: Option<String>,
}

impl Output {
    pub fn new(is_strict: bool) -> Self {
        Self { is_strict, ..Self::default() }
    }

    pub fn mark_changed(&mut self) {
        self.revision += 1;
    }

    /// A sound is queued once, however many things make it at the same time.
    pub fn queue_sound(&mut self, sound: SoundKey) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }
}

impl App {
    pub fn state(&self) -> &AppState {
        &self.state
    }

    pub fn phase(&self) -> Phase {
        self.screens.top().phase(&self.state)
    }

    /// Rises whenever the scene or the trace line may have changed.
    pub fn revision(&self) -> u64 {
        self.output.revision
    }

    pub fn scene(&mut self, capacity: Capacity) -> &Scene {
        self.output.scenes.scene(&self.state, self.screens.top(), self.output.revision, capacity)
    }

    /// What [`Self::scene`] means.
    pub fn meaning(&mut self, capacity: Capacity) -> Meaning {
        let (state, screen) = (&self.state, self.screens.top());
        meaning(
            state,
            screen,
            self.output.scenes.scene(state, screen, self.output.revision, capacity),
        )
    }

    /// What the player has asked for that only the shell can do, such as to quit.
    pub fn take_requests(&mut self) -> Vec<PluginRequest> {
        std::mem::take(&mut self.output.requests)
    }

    /// There is no line while a network game differs from its server's.
    pub fn trace_line(&mut self, renderer: &str) -> Option<Vec<u8>> {
        // The rows' values are in English, whatever the player reads.
        let language = std::mem::take(&mut self.state.language);
        let top = self.screens.top();
        let screen = trace::ScreenFields::new(top.id(), top.rows(&self.state));
        self.state.language = language;
        let session = &self.state.session;
        let context = trace::Context {
            options: session.options(),
            phase: self.phase(),
            screen: Some(&screen),
            renderer,
            seat: session.local_seats().next(),
        };
        let is_confirmed = session.network().is_none_or(|network| !network.is_desynced);
        is_confirmed.then(|| trace::line(session.playthrough(), context))
    }

    /// The line to print at the end, unless no game has been played.
    pub fn final_score(&self) -> Option<String> {
        let session = &self.state.session;
        if session.is_demo() {
            self.output.last_score.clone()
        } else {
            Some(text::final_score(session.game()))
        }
    }
}
