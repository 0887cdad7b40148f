//! Plays through cpal: on WASAPI in Windows, and on Core Audio in macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Sample, Stream, StreamConfig};
use nibbler_mixer::Mixer;
use nibbler_plugin_api::abi::CUE_LOOP;
use nibbler_plugin_api::{Cue, Result};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Output {
    /// The stream plays until it is dropped.
    stream: Option<Stream>,
    mixer: Arc<Mutex<Mixer>>,
    /// Set when the device is unplugged, or another one becomes the default.
    is_stale: Arc<AtomicBool>,
}

impl Output {
    pub fn start() -> Result<Self> {
        // cpal leaves threads and thread-local destructors behind.
        nibbler_system::pin_library()?;
        let mut output = Self { stream: None, mixer: Arc::default(), is_stale: Arc::default() };
        output.connect();
        Ok(output)
    }

    pub fn play(&mut self, cue: Cue) {
        if self.is_stale.swap(false, Relaxed) || self.stream.is_none() {
            self.connect();
        }
        // Effects that waited for a device would all sound at once when it came.
        if self.stream.is_some() || cue.flags & CUE_LOOP != 0 {
            lock(&self.mixer).add(cue);
        }
    }

    fn connect(&mut self) {
        self.stream = None;
        let Some(device) = cpal::default_host().default_output_device() else { return };
        // Standard error is the game's log.
        let report = |error: &_| eprintln!("speaker: the device does not start: {error}");
        self.stream = self.start_stream(&device).inspect_err(report).ok();
    }

    fn start_stream(&self, device: &cpal::Device) -> std::result::Result<Stream, cpal::Error> {
        // On macOS, any other rate would change the device for every program.
        let config: StreamConfig = device.default_output_config()?.into();
        lock(&self.mixer).set_sample_rate(config.sample_rate);
        let mixer = self.mixer.clone();
        let is_stale = self.is_stale.clone();
        let channels = usize::from(config.channels).max(1);
        let fill = move |samples: &mut [f32], _: &_| {
            let mut mixer = lock(&mixer);
            for frame in samples.chunks_mut(channels) {
                frame.fill(mixer.next_sample().to_sample());
            }
        };
        let on_error = move |error: cpal::Error| {
            use ErrorKind::*;
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                is_stale.store(true, Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None)?;
        stream.play().map(|()| stream)
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
