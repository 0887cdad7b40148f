//! `Desktop` on X11.

use super::connection::Connection;
use super::error_handler::PreviousHandler;
use super::handles::window_id;
use super::window::X11Window;
use crate::error::DesktopError;
use crate::handles::NativeHandles;
use crate::interface::{Desktop, ErrorGuard, Toolkit, Waker, Window};
use crate::linux::libraries;
use crate::linux::wake_pipe::WakePipe;
use crate::placement::Monitors;
use nibbler_plugin_api::extensions::window::WindowState;
use std::sync::Arc;

pub struct X11Desktop {
    connection: Connection,
    toolkit: Toolkit,
    wake_pipe: Arc<WakePipe>,
}

impl X11Desktop {
    pub fn connect(toolkit: Toolkit) -> Result<Self, DesktopError> {
        let connection = Connection::open()?;
        libraries::require(match toolkit {
            Toolkit::Minifb => &[("libXcursor.so.1", "libxcursor1")],
            Toolkit::Macroquad => &[
                ("libGL.so.1", "libgl1"),
                ("libxkbcommon.so.0", "libxkbcommon0"),
                ("libXi.so.6", "libxi6"),
            ],
        })?;
        Ok(Self { connection, toolkit, wake_pipe: Arc::new(WakePipe::new()?) })
    }
}

impl Desktop for X11Desktop {
    fn monitors(&self) -> Monitors {
        self.connection.monitors()
    }

    fn ignore_errors(&self) -> ErrorGuard {
        ErrorGuard {
            _restore_on_drop: Some(Box::new(PreviousHandler::replace(&self.connection.xlib))),
        }
    }

    fn waker(&self) -> Waker {
        self.wake_pipe.waker()
    }

    fn attach(
        self: Box<Self>,
        handles: NativeHandles,
        title: &str,
        state: WindowState,
        _: &ErrorGuard,
    ) -> Result<Box<dyn Window>, DesktopError> {
        let id = window_id(handles).ok_or(DesktopError::WrongWindowSystem)?;
        let window = X11Window::attach(self.connection, self.wake_pipe, id, handles, title, state);
        if self.toolkit == Toolkit::Macroquad {
            window.ignore_raw_motion(handles);
        }
        Ok(Box::new(window))
    }
}
