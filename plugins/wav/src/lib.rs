//! Writes the mix to `--option wav=FILE`, timed by the game's clock and not by real time.

#![forbid(unsafe_code)]

use hound::{SampleFormat, WavSpec, WavWriter};
use nibbler_mixer::{Mixer, SAMPLE_RATE};
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{Audio, Cue, Result, Setup};
use std::fs::File;
use std::io::BufWriter;

nibbler_plugin_api::export_audio!(Wav, options, version);

impl Version for Wav {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// A WAV file counts its bytes in 32 bits: about 13 hours.
const MAX_SAMPLES: u32 = u32::MAX / 2 - 60 * SAMPLE_RATE;

/// With no file, the sound is discarded.
struct Wav(Option<Recording>);

struct Recording {
    path: String,
    writer: WavWriter<BufWriter<File>>,
    mixer: Mixer,
}

impl Options for Wav {
    const OPTIONS: &[OptionInfo] =
        &[OptionInfo::text("wav", "FILE", "The file to record to").for_command_line()];
}

impl Audio for Wav {
    const ABOUT: &str = "Writes the sound to --option wav=FILE, or nowhere";

    fn open(setup: &Setup) -> Result<Self> {
        setup.option("wav").map(Recording::create).transpose().map(Self)
    }

    fn play(&mut self, cue: Cue) -> Result<()> {
        match &mut self.0 {
            Some(recording) => recording.add(cue),
            None => Ok(()),
        }
    }
}

impl Recording {
    fn create(path: &str) -> Result<Self> {
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, format)
            .map_err(|error| format!("{path} cannot be written: {error}"))?;
        Ok(Self { path: path.into(), writer, mixer: Mixer::default() })
    }

    fn add(&mut self, cue: Cue) -> Result<()> {
        let start_sample = (cue.seconds * f64::from(SAMPLE_RATE)).round() as u32;
        if start_sample > MAX_SAMPLES {
            return Err(format!("{} is as long as a WAV file can be", self.path).into());
        }
        let written = (self.writer.len()..start_sample)
            .try_for_each(|_| self.writer.write_sample(self.mixer.next_sample()));
        self.mixer.add(cue);
        // Flushing also updates the header, so the file is valid even if the game is killed.
        Ok(written
            .and_then(|()| self.writer.flush())
            .map_err(|error| format!("{} cannot be written: {error}", self.path))?)
    }
}

impl Drop for Recording {
    /// Writes the rest of the sounds that are still playing.
    fn drop(&mut self) {
        while self.mixer.has_effects() {
            if self.writer.write_sample(self.mixer.next_sample()).is_err() {
                break;
            }
        }
    }
}
