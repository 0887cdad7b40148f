//! A theme's sounds: WAV files, or voices that are written as notes.

use super::values::FileName;
use crate::Choice;
use nibbler_engine::snake::Twist;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use std::f32::consts::TAU;

const SAMPLE_RATE: u32 = 22_050;
const MAX_VOICE_MS: u64 = 120_000;
const MAX_VOICES: usize = 8;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(remote = "Self", rename_all = "kebab-case")]
pub enum SoundKey {
    Eat,
    Bonus,
    Death,
    Victory,
    Record,
    Crash,
    Shot,
    Explosion,
    Orb,
    Menu,
    Music,
    /// A twist's sound has the twist's name.
    #[serde(skip)]
    Twist(Twist),
}

impl<'de> Deserialize<'de> for SoundKey {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match Twist::from_name(&name) {
            Some(twist) => Ok(Self::Twist(twist)),
            None => Self::deserialize(name.into_deserializer()),
        }
    }
}

impl SoundKey {
    /// The key in a theme's file, which is also the name that a sound plugin is given.
    pub fn name(self) -> String {
        match self {
            Self::Twist(twist) => twist.name().into(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(expecting = r#"a file or voices, as in `eat.file = "crunch.wav"` or `eat.voices = [...]`"#)]
pub struct Sound {
    pub(super) file: Option<FileName>,
    #[serde(default)]
    voices: Voices,
    /// The file's samples and their rate, once it is read.
    #[serde(skip)]
    pub(super) recording: Option<(Vec<i16>, u32)>,
}

/// Voices that are within the limits.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "Vec<Voice>")]
struct Voices(Vec<Voice>);

impl TryFrom<Vec<Voice>> for Voices {
    type Error = String;

    fn try_from(voices: Vec<Voice>) -> Result<Self, String> {
        if voices.len() > MAX_VOICES {
            return Err(format!(
                "this sound has {} voices, and the limit is {MAX_VOICES}",
                voices.len()
            ));
        }
        match voices.iter().map(Voice::length_ms).zip(1..).find(|&(ms, _)| ms > MAX_VOICE_MS) {
            Some((ms, number)) => Err(format!(
                "voice {number} of this sound lasts {} seconds, and the limit is {} minutes",
                ms.div_ceil(1000),
                MAX_VOICE_MS / 60_000
            )),
            None => Ok(Self(voices)),
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(expecting = r#"a voice like `{ wave = "sine", notes = "C5 E5", ms = 60, volume = 0.2 }`"#)]
struct Voice {
    wave: Wave,
    notes: Notes,
    /// The length of a note.
    ms: u16,
    volume: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wave {
    Sine,
    Triangle,
    Square,
    Noise,
}

/// Frequencies, with 0 for a rest, and for how many beats each is held.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
struct Notes(Vec<(f32, usize)>);

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const HINT: &str = "use one like C4 or F#5, - to hold it, or . for a rest";
        const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
        let frequency = |word: &str| {
            let (name, octave) = word.split_at_checked(word.len() - 1)?;
            let semitones = SCALE.iter().position(|&known| known == name)? as f32
                + 12.0 * f32::from(octave.parse::<u8>().ok()?);
            Some(440.0 * ((semitones - 57.0) / 12.0).exp2())
        };
        let mut notes: Vec<(f32, usize)> = Vec::new();
        for word in text.split_whitespace() {
            match (word, notes.last_mut()) {
                ("-", Some((_, beats))) => *beats += 1,
                (".", _) => notes.push((0.0, 1)),
                _ => {
                    let error = || format!("`{word}` is not a note: {HINT}");
                    notes.push((frequency(word).ok_or_else(error)?, 1));
                }
            }
        }
        Ok(Self(notes))
    }
}

impl Sound {
    /// The samples, and their rate in hertz.
    pub fn render(&self) -> (Vec<i16>, u32) {
        self.recording.clone().unwrap_or_else(|| {
            let mut voices: Vec<_> =
                self.voices.0.iter().map(|voice| voice.render().fuse()).collect();
            let mix = std::iter::from_fn(|| {
                voices.iter_mut().filter_map(Iterator::next).reduce(|sum, sample| sum + sample)
            });
            (mix.map(|sample| (sample * 32767.0) as i16).collect(), SAMPLE_RATE)
        })
    }
}

impl Voice {
    fn length_ms(&self) -> u64 {
        self.notes.0.iter().map(|&(_, beats)| beats as u64 * u64::from(self.ms)).sum()
    }

    fn render(&self) -> impl Iterator<Item = f32> {
        let samples_in = |ms: usize| ms * SAMPLE_RATE as usize / 1000;
        let note = move |&(frequency, beats): &(f32, usize)| {
            let length = samples_in(self.ms.into()) * beats;
            (0..length).map(move |index| {
                // A quick rise and a steady fall, so that no note clicks.
                let envelope =
                    (index as f32 / 80.0).min(1.0) * (1.0 - index as f32 / length as f32);
                let loudness =
                    if frequency > 0.0 { envelope * self.volume.clamp(0.0, 1.0) } else { 0.0 };
                loudness * self.wave.at(index as f32 * frequency / SAMPLE_RATE as f32)
            })
        };
        self.notes.0.iter().flat_map(note)
    }
}

impl Wave {
    fn at(self, cycles: f32) -> f32 {
        match self {
            Self::Sine => (cycles.fract() * TAU).sin(),
            Self::Triangle => 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
            Self::Square => (0.5 - cycles.fract()).signum(),
            Self::Noise => {
                let step = ((cycles * 8.0) as u32).wrapping_mul(0x9E37_79B9);
                (step ^ step >> 15).wrapping_mul(0x85EB_CA6B) as i32 as f32 / i32::MAX as f32
            }
        }
    }
}
