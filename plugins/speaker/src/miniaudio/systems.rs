//! Chooses the sound systems to try. A system's library costs megabytes even if it finds no server,
//! so the library is loaded only where there is a sign of a server.

use maudio::backend::Backend;
use std::env;
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// miniaudio leaks file descriptors when a server refuses it, so such a server is not tried again.
static FAILED_SERVERS: Mutex<Vec<Backend>> = Mutex::new(Vec::new());

/// Tries `start` on the systems in order of preference, until one works.
pub fn start_first<T>(start: impl Fn(Backend) -> Option<T>) -> Option<T> {
    let mut failed = FAILED_SERVERS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut start_server = |system, is_running: fn() -> bool| {
        if failed.contains(&system) || !is_running() {
            return None;
        }
        let started = start(system);
        if started.is_none() {
            failed.push(system);
        }
        started
    };
    start_server(Backend::PulseAudio, has_pulse_server)
        .or_else(|| start(Backend::Alsa))
        .or_else(|| start_server(Backend::Jack, has_jack_server))
        .or_else(|| start(Backend::Null))
}

/// PipeWire serves PulseAudio's socket too.
fn has_pulse_server() -> bool {
    if let Some(servers) = env::var("PULSE_SERVER").ok().filter(|servers| !servers.is_empty()) {
        return servers.split_whitespace().any(may_be_pulse_server);
    }
    let under = |variable, name| env::var_os(variable).map(|folder| Path::new(&folder).join(name));
    let sockets = [
        under("PULSE_RUNTIME_PATH", "native"),
        under("XDG_RUNTIME_DIR", "pulse/native"),
        Some("/run/pulse/native".into()),
    ];
    let settings = [
        env::var_os("PULSE_CLIENTCONFIG").map(PathBuf::from),
        under("XDG_CONFIG_HOME", "pulse/client.conf"),
        under("HOME", ".config/pulse/client.conf"),
        Some("/etc/pulse/client.conf".into()),
    ];
    sockets.into_iter().flatten().any(is_listening)
        || settings.into_iter().flatten().any(names_server)
}

/// An address that is not a path is on the network, where only PulseAudio's library can look.
fn may_be_pulse_server(address: &str) -> bool {
    let path = address.strip_prefix("unix:").unwrap_or(address);
    !path.starts_with('/') || is_listening(path)
}

fn names_server(settings: PathBuf) -> bool {
    let text = std::fs::read_to_string(settings).unwrap_or_default();
    text.lines().any(|line| line.trim_start().starts_with("default-server"))
}

/// Looks for the sockets of JACK 2 and JACK 1, without a connection, which they would log as an error.
fn has_jack_server() -> bool {
    let name = env::var("JACK_DEFAULT_SERVER").unwrap_or("default".into());
    let user = rustix::process::getuid().as_raw();
    is_socket(format!("/dev/shm/jack_{name}_{user}_0"))
        || is_socket(format!("/dev/shm/jack-{user}/{name}/jack_0"))
}

fn is_listening(path: impl AsRef<Path>) -> bool {
    UnixStream::connect(path).is_ok()
}

fn is_socket(path: impl AsRef<Path>) -> bool {
    path.as_ref().metadata().is_ok_and(|metadata| metadata.file_type().is_socket())
}
