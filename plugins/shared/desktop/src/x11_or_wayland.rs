//! Chooses between X11 and Wayland on Linux.

use crate::error::DesktopError;
use crate::interface::{Desktop, Toolkit};
use crate::wayland::WaylandDesktop;
use crate::x11::X11Desktop;
use std::env;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::path::Path;

/// Connects to the user's window system, and checks that it has what `toolkit` needs.
pub fn connect(toolkit: Toolkit) -> Result<Box<dyn Desktop>, DesktopError> {
    if uses_wayland() {
        Ok(Box::new(WaylandDesktop::connect(toolkit)?))
    } else {
        Ok(Box::new(X11Desktop::connect(toolkit)?))
    }
}

/// On Wayland macroquad can neither hide its window nor open another, and minifb leaks libraries.
pub fn needs_own_process() -> bool {
    uses_wayland()
}

/// X11 is preferred, also through Xwayland: it switches faster, and its windows have title bars.
pub fn uses_wayland() -> bool {
    env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) && !has_x_display()
}

pub fn has_display() -> bool {
    has_x_display() || uses_wayland()
}

/// Looks for a local server's socket without connecting to it, which would start Xwayland.
fn has_x_display() -> bool {
    let name = env::var("DISPLAY").unwrap_or_default();
    let Some(local) = name.strip_prefix(':') else { return !name.is_empty() };
    let socket = format!("/tmp/.X11-unix/X{}", local.split('.').next().unwrap_or_default());
    // In a sandbox, only the abstract socket of that name may be within reach.
    Path::new(&socket).exists()
        || SocketAddr::from_abstract_name(socket)
            .and_then(|it| UnixStream::connect_addr(&it))
            .is_ok()
}
