//! Rings the terminal's bell, which is the only sound that works over ssh.

#![forbid(unsafe_code)]

use nibbler_plugin_api::abi::CUE_ALERT;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{Audio, Cue, Result, Setup};
use std::fs::File;
use std::io::Write;

nibbler_plugin_api::export_audio!(Bell, options, version);

impl Version for Bell {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Rings that come faster than this would merge into one long buzz.
const MIN_INTERVAL_SECONDS: f64 = 0.1;
const TERMINAL: &str = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };

struct Bell {
    tty: File,
    quiet_until: f64,
}

impl Options for Bell {
    const OPTIONS: &[OptionInfo] = &[];
}

impl Audio for Bell {
    const ABOUT: &str = "The terminal's bell, for play over ssh";

    fn open(_: &Setup) -> Result<Self> {
        let tty = File::options().write(true).open(TERMINAL);
        Ok(Self {
            tty: tty.map_err(|error| format!("there is no terminal: {TERMINAL}: {error}"))?,
            quiet_until: 0.0,
        })
    }

    fn play(&mut self, cue: Cue) -> Result<()> {
        if cue.flags & CUE_ALERT != 0 && cue.volume > 0.0 && cue.seconds >= self.quiet_until {
            self.quiet_until = cue.seconds + MIN_INTERVAL_SECONDS;
            self.tty.write_all(b"\x07")?;
        }
        Ok(())
    }
}
