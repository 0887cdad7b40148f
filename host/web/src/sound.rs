//! Plays the game's cues through Web Audio. The page keeps each sound's samples.

use crate::page;
use nibbler_app::{App, SoundCue};
use nibbler_plugin_api::abi::CUE_LOOP;
use std::collections::HashSet;

pub const NAMES: [&str; 2] = ["speaker", "none"];

#[derive(Default)]
pub struct Speaker {
    is_on: bool,
    /// Whether the music is yet to be started.
    is_new: bool,
    loaded: HashSet<String>,
}

impl Speaker {
    pub fn name(&self) -> &'static str {
        NAMES[usize::from(!self.is_on)]
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn turn(&mut self, is_on: bool) {
        (self.is_on, self.is_new) = (is_on, true);
        page::send("playSound", ("", 0, true));
    }

    pub fn play(&mut self, app: &mut App) {
        let cues = app.take_cues(std::mem::take(&mut self.is_new));
        for SoundCue { cue, sound } in cues.into_iter().filter(|_| self.is_on) {
            let key = format!("{} {}", app.state().active_theme.revision(), cue.name);
            if let Some(sound) = sound.filter(|_| self.loaded.insert(key.clone())) {
                let (samples, rate) = sound.render();
                let bytes = samples.iter().flat_map(|&it| (f32::from(it) / 32768.0).to_le_bytes());
                page::send_bytes("loadSound", (&key, rate), &Vec::from_iter(bytes));
            }
            page::send("playSound", (key, cue.volume, cue.flags & CUE_LOOP != 0));
        }
    }
}
