//! Plays sound on the real device. With no device, the sound is discarded.

#![forbid(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "miniaudio/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;

use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{Audio, Cue, Result, Setup};
use output::Output;

nibbler_plugin_api::export_audio!(Speaker, options, version);

impl Version for Speaker {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

struct Speaker(Output);

impl Options for Speaker {
    const OPTIONS: &[OptionInfo] = &[];
}

impl Audio for Speaker {
    const ABOUT: &str = "Sound on the speakers";

    fn open(_: &Setup) -> Result<Self> {
        Output::start().map(Self)
    }

    fn play(&mut self, cue: Cue) -> Result<()> {
        self.0.play(cue);
        Ok(())
    }
}
