//! `Desktop` on macOS.

use super::wait::Waiter;
use super::window::MacWindow;
use super::{handles, screens};
use crate::error::DesktopError;
use crate::handles::NativeHandles;
use crate::interface::{Desktop, ErrorGuard, Toolkit, Waker, Window};
use crate::placement::Monitors;
use nibbler_plugin_api::extensions::window::WindowState;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSScreen};

struct MacDesktop {
    main_thread: MainThreadMarker,
    waiter: Waiter,
}

/// Fails on any thread but the main one.
pub fn connect(toolkit: Toolkit) -> Result<Box<dyn Desktop>, DesktopError> {
    let main_thread = MainThreadMarker::new().ok_or(DesktopError::NoMainThread)?;
    // Creating the application connects to the window server. The toolkit then finds it there.
    let application = NSApplication::sharedApplication(main_thread);
    NSScreen::mainScreen(main_thread).ok_or(DesktopError::NoScreen)?;
    Ok(Box::new(MacDesktop { main_thread, waiter: Waiter::new(toolkit, application) }))
}

/// Both toolkits need the main thread, and each sets up the whole application as its own.
pub fn needs_own_process() -> bool {
    true
}

impl Desktop for MacDesktop {
    fn monitors(&self) -> Monitors {
        screens::list(self.main_thread)
    }

    fn waker(&self) -> Waker {
        self.waiter.waker()
    }

    /// The toolkit has set the title, and has shown the window.
    fn attach(
        self: Box<Self>,
        handles: NativeHandles,
        _title: &str,
        state: WindowState,
        _: &ErrorGuard,
    ) -> Result<Box<dyn Window>, DesktopError> {
        let view = handles::view(handles).ok_or(DesktopError::WrongWindowSystem)?;
        let window = view.window().ok_or(DesktopError::WrongWindowSystem)?;
        Ok(Box::new(MacWindow::attach(window, view, state, self.waiter, self.main_thread)))
    }
}
