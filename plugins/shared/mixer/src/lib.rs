//! Mixes cues into one channel, for the speaker and for the WAV file.

#![forbid(unsafe_code)]

#[cfg(test)]
mod tests;

use nibbler_plugin_api::Cue;
use nibbler_plugin_api::abi::CUE_LOOP;

/// The sample rate of a new mixer, in hertz.
pub const SAMPLE_RATE: u32 = 44_100;
/// Beyond this many sounds at once, the oldest sound is dropped.
const MAX_EFFECTS: usize = 16;

struct Voice {
    cue: Cue,
    /// The playback position, in samples at the cue's own rate.
    position: f64,
}

pub struct Mixer {
    effects: Vec<Voice>,
    music: Option<Voice>,
    sample_rate: u32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { effects: Vec::new(), music: None, sample_rate: SAMPLE_RATE }
    }
}

impl Mixer {
    /// The sounds that are playing go on at the same pitch.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.sample_rate = sample_rate.max(1);
    }

    pub fn add(&mut self, cue: Cue) {
        let loops = cue.flags & CUE_LOOP != 0;
        let is_audible = !cue.samples.is_empty() && cue.sample_rate > 0;
        let voice = is_audible.then_some(Voice { cue, position: 0.0 });
        if loops {
            self.music = voice;
        } else {
            self.effects.extend(voice);
            self.effects.drain(..self.effects.len().saturating_sub(MAX_EFFECTS));
        }
    }

    /// Whether any sound other than the loop is still playing.
    pub fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    pub fn next_sample(&mut self) -> i16 {
        let voices = self.effects.iter_mut().chain(&mut self.music);
        let sum: f32 = voices.map(|voice| voice.next_sample(self.sample_rate)).sum();
        self.effects.retain(|voice| voice.position < voice.cue.samples.len() as f64);
        // The cast saturates, which clips a sum that is too loud.
        sum as i16
    }
}

impl Voice {
    fn next_sample(&mut self, output_rate: u32) -> f32 {
        let samples = &self.cue.samples;
        let index = self.position as usize;
        let [this, next] =
            [index, index + 1].map(|index| f32::from(samples[index % samples.len()]));
        let sample = this + (next - this) * self.position.fract() as f32;
        self.position += f64::from(self.cue.sample_rate) / f64::from(output_rate);
        sample * self.cue.volume.clamp(0.0, 1.0)
    }
}
