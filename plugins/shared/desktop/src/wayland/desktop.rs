//! `Desktop` on Wayland.

use super::survey::Survey;
use super::window::WaylandWindow;
use crate::error::DesktopError;
use crate::handles::NativeHandles;
use crate::interface::{Desktop, ErrorGuard, Toolkit, Waker, Window};
use crate::linux::libraries;
use crate::linux::wake_pipe::WakePipe;
use crate::placement::Monitors;
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Rect, Size};
use std::sync::Arc;

/// The size that is assumed while the compositor has no monitor.
const USUAL_MONITOR: Size = Size { width: 1920.0, height: 1080.0 };

pub struct WaylandDesktop {
    toolkit: Toolkit,
    monitors: Vec<Rect>,
    wake_pipe: Arc<WakePipe>,
}

impl WaylandDesktop {
    pub fn connect(toolkit: Toolkit) -> Result<Self, DesktopError> {
        libraries::require(&[("libwayland-client.so.0", "libwayland-client0")])?;
        let survey = Survey::take()?;
        // minifb asks for both devices without checking, and the compositor then disconnects it.
        if !survey.has_keyboard {
            return Err(DesktopError::MissingDevice("keyboard"));
        }
        if !survey.has_pointer && toolkit == Toolkit::Minifb {
            return Err(DesktopError::MissingDevice("pointer"));
        }
        // This lookup must come before the gpu plugin enables its hooks.
        xkbcommon_dl::xkbcommon_option().ok_or(DesktopError::MissingLibrary {
            library: "libxkbcommon.so.0",
            package: "libxkbcommon0",
        })?;
        if toolkit == Toolkit::Macroquad {
            libraries::require(&[
                ("libEGL.so.1", "libegl1"),
                ("libwayland-egl.so.1", "libwayland-egl1"),
            ])?;
        }
        let monitors = survey.monitors.into_iter().map(Rect::of).collect();
        Ok(Self { toolkit, monitors, wake_pipe: Arc::new(WakePipe::new()?) })
    }
}

impl Desktop for WaylandDesktop {
    /// The compositor chooses the monitor and does not say which, so a new window must fit any.
    fn monitors(&self) -> Monitors {
        let all = self.monitors.clone();
        let smallest =
            all.iter().min_by(|one, other| one.size.height.total_cmp(&other.size.height));
        let current = smallest.copied().unwrap_or(Rect::of(USUAL_MONITOR));
        Monitors { all, current, scale_factor: 1.0 }
    }

    fn waker(&self) -> Waker {
        self.wake_pipe.waker()
    }

    /// The toolkit has set the title and the app id, and the compositor places the window.
    fn attach(
        self: Box<Self>,
        handles: NativeHandles,
        _title: &str,
        state: WindowState,
        _: &ErrorGuard,
    ) -> Result<Box<dyn Window>, DesktopError> {
        Ok(Box::new(WaylandWindow::attach(handles, self.toolkit, self.wake_pipe, state)?))
    }
}
