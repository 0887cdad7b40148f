//! Turns the game's sounds and music into cues.

use super::App;
use nibbler_content::theme::{Sound, SoundKey};
use nibbler_engine::snake::Twist;
use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::{CUE_ALERT, CUE_LOOP};
use nibbler_storage::settings::Settings;
use nibbler_ui::AppState;
use std::sync::Arc;

/// The cue has no samples yet, since the shell may want to render the `sound` on another thread.
pub struct SoundCue {
    pub cue: Cue,
    pub sound: Option<Arc<Sound>>,
}

impl App {
    /// The sounds since the last call, and any start or stop of the music. An output that `is_new`
    /// is not playing any music yet.
    pub fn take_cues(&mut self, is_new: bool) -> Vec<SoundCue> {
        let (state, output) = (&self.state, &mut self.output);
        let Settings { effects_volume, music_volume, .. } = state.settings;
        let volume = |percent| silent_cue(state).volume * (f32::from(percent) / 100.0);
        let cue = |key: Option<SoundKey>, flags| SoundCue {
            cue: Cue {
                name: key.map(SoundKey::name).unwrap_or_default(),
                flags,
                volume: volume(if flags == CUE_LOOP { music_volume } else { effects_volume }),
                ..silent_cue(state)
            },
            sound: key.map(|key| state.theme().sound(key)),
        };
        let has_music = nibbler_ui::has_music(state, self.screens.top());
        let music = has_music.then_some((volume(music_volume), state.active_theme.revision()));
        let playing = std::mem::replace(&mut output.music, music).filter(|_| !is_new);
        let mut cues = Vec::new();
        if playing != music {
            cues.push(cue(has_music.then_some(SoundKey::Music), CUE_LOOP));
        }
        for sound in output.sounds.drain(..) {
            let is_minor = matches!(
                sound,
                SoundKey::Shot
                    | SoundKey::Menu
                    | SoundKey::Twist(Twist::Drift | Twist::Gaps | Twist::Dark)
            );
            cues.push(cue(Some(sound), if is_minor { 0 } else { CUE_ALERT }));
        }
        cues
    }
}

/// A cue that only tells the time, so that a recording has its full length.
pub fn silent_cue(state: &AppState) -> Cue {
    Cue {
        seconds: state.session.clock().now().as_secs_f64(),
        volume: f32::from(state.settings.volume) / 100.0,
        ..Cue::default()
    }
}
