//! Loads a library in a short-lived copy of the executable, where it can do the game no harm.

use crate::error::LoadError;
use crate::library::Library;
use crate::options::{DeclaredOption, MAX_OPTIONS};
use nibbler_platform::child::{self, Channel, ChildProcess, ChildTerminal, Exit};
use nibbler_platform::library_file;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// The executable must answer `SUBCOMMAND PATH` by calling [`serve`].
pub const SUBCOMMAND: &str = "internal-probe";
const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_REPLY_SIZE: u64 = 1 << 18;

/// What a valid library says of itself.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PluginInfo {
    pub kind: u32,
    pub about: String,
    pub version: Option<String>,
    pub needs_own_process: bool,
    /// `REQUIRES_` flags.
    pub requirements: u32,
    /// `None` means that the plugin does not say which options it reads.
    pub options: Option<Vec<DeclaredOption>>,
}

impl PluginInfo {
    pub fn valid_version(&self) -> Option<&str> {
        let is_valid = |text: &&str| {
            (1..=40).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_graphic())
        };
        self.version.as_deref().filter(is_valid)
    }

    /// The declared options that can be used.
    pub fn valid_options(&self) -> impl Iterator<Item = &DeclaredOption> {
        self.options.iter().flatten().take(MAX_OPTIONS).filter(|option| option.fault().is_none())
    }
}

pub type ProbeResult = Result<PluginInfo, LoadError>;

/// Probes the libraries in parallel, so that several that hang cost the timeout only once.
pub fn probe_all(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Vec<ProbeResult> {
    let start = |path: &Path| {
        library_file::check(path)?;
        ChildProcess::spawn(&[SUBCOMMAND.as_ref(), path.as_ref()], ChildTerminal::Detached)
            .map_err(|error| LoadError::NoProcess(error.to_string()))
    };
    let probes: Vec<_> = paths.into_iter().map(|path| start(path.as_ref())).collect();
    let deadline = Instant::now() + TIMEOUT;
    let finish = |(process, channel)| wait_for_result(process, channel, deadline);
    probes.into_iter().map(|probe| probe.and_then(finish)).collect()
}

fn wait_for_result(mut process: ChildProcess, channel: Channel, deadline: Instant) -> ProbeResult {
    let timeout = deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(50));
    let mut reply = String::new();
    let read = child::with_timeout(channel, timeout)
        .and_then(|channel| BufReader::new(channel.take(MAX_REPLY_SIZE)).read_line(&mut reply));
    let exit = process.kill().map_err(|error| LoadError::NoProcess(error.to_string()))?;
    serde_json::from_str(&reply).unwrap_or_else(|_| {
        Err(match (read, exit) {
            (Err(error), _) if error.kind() == io::ErrorKind::WouldBlock => {
                LoadError::Hung(TIMEOUT.as_secs())
            }
            (_, Exit::Status(status)) => LoadError::Exited(status),
            (_, Exit::Killed) => LoadError::Crashed("a fatal signal".into()),
            (_, Exit::Crashed(cause)) => LoadError::Crashed(cause.into()),
        })
    })
}

/// The child's side: loads, checks and unloads the library, and writes the result.
pub fn serve(path: &Path) -> io::Result<()> {
    let mut parent = child::start_as_probe(2 * TIMEOUT)?;
    let result: ProbeResult = Library::load(path).and_then(|library| {
        library.check_layout()?;
        Ok(PluginInfo {
            needs_own_process: library.own_process().is_some(),
            kind: library.table().kind,
            about: library.about(),
            version: library.version(),
            options: library.options(),
            requirements: library.requirements(),
        })
    });
    parent.write_all((serde_json::to_string(&result)? + "\n").as_bytes())
}
