//! The framebuffer front end: pixel art, drawn in software and shown by minifb.

#[cfg(target_os = "linux")]
mod linux;
mod window;
mod window_thread;

use nibbler_desktop::{FrameLog, ThreadedWindow, Toolkit, WindowSetup, WindowStatus};
use nibbler_plugin_api::abi::{CAN_ANIMATE, CAN_RELEASE_KEYS};
use nibbler_plugin_api::events::EventQueue;
use nibbler_plugin_api::extensions::clipboard::Clipboard;
use nibbler_plugin_api::extensions::letters::Letters;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::own_process::OwnProcess;
use nibbler_plugin_api::extensions::refresh_rate::RefreshRate;
use nibbler_plugin_api::extensions::requirements::Requirements;
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::extensions::window::{WindowState, Windowed};
use nibbler_plugin_api::{Capacity, Event, Moment, Renderer, Result, Scene, Setup};
use nibbler_raster::Rasterizer;
use std::time::Duration;
use window::PixelWindow;

nibbler_plugin_api::export_renderer!(
    Framebuffer,
    clipboard,
    letters,
    options,
    own_process,
    refresh_rate,
    requirements,
    version,
    window
);

impl Version for Framebuffer {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

struct Framebuffer {
    window: AnyWindow,
    queue: EventQueue,
}

enum AnyWindow {
    /// On X11 the window is on the host's thread, which is the fastest.
    Direct(Box<PixelWindow>),
    /// Windows and macOS hold up a window's thread for as long as the player drags its frame.
    Threaded(ThreadedWindow),
}

impl AnyWindow {
    fn open(setup: WindowSetup) -> Result<Self> {
        if cfg!(windows) || Framebuffer::is_needed() {
            let shared = window_thread::start(setup.clone())?;
            return ThreadedWindow::show(shared, setup).map(Self::Threaded);
        }
        let desktop = nibbler_desktop::connect(Toolkit::Minifb)?;
        Ok(Self::Direct(Box::new(PixelWindow::open(desktop, &setup)?)))
    }

    fn status(&self) -> WindowStatus {
        match self {
            Self::Direct(window) => window.status(),
            Self::Threaded(window) => window.status(),
        }
    }
}

impl Renderer for Framebuffer {
    const ABOUT: &str = "Pixel art in a window, drawn in software";

    fn open(setup: &Setup) -> Result<Self> {
        let window = AnyWindow::open(WindowSetup::new(setup, "framebuffer"))?;
        Ok(Self { window, queue: setup.event_queue() })
    }

    fn capacity(&self) -> Capacity {
        let size = self.window.status().size;
        let flags = CAN_RELEASE_KEYS | CAN_ANIMATE;
        Capacity { flags, ..Rasterizer::capacity(size.width as usize, size.height as usize) }
    }

    fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) -> Result<()> {
        let input = match &mut self.window {
            AnyWindow::Direct(window) => window.poll(Some(timeout)),
            AnyWindow::Threaded(window) => window.poll(timeout)?,
        };
        for event in input {
            self.queue.push(event, events);
        }
        Ok(())
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        match &mut self.window {
            AnyWindow::Direct(window) => window.draw(scene, moment),
            AnyWindow::Threaded(window) => window.draw(scene, moment),
        }
    }
}

impl Windowed for Framebuffer {
    fn window_state(&self) -> WindowState {
        self.window.status().state
    }

    fn set_full_screen(&mut self, is_on: bool) -> Result<()> {
        match &mut self.window {
            AnyWindow::Direct(pixels) => pixels.window.set_full_screen(is_on),
            AnyWindow::Threaded(window) => window.set_full_screen(is_on),
        }
        Ok(())
    }
}

impl Clipboard for Framebuffer {
    fn copy(&mut self, text: &str) -> Result<()> {
        nibbler_desktop::copy(text)
    }
}

impl Letters for Framebuffer {
    fn check_letters(&mut self, letters: &str) -> Result<()> {
        Ok(nibbler_text::check_letters(letters)?)
    }
}

impl RefreshRate for Framebuffer {
    fn refresh_rate(&self) -> Option<f32> {
        self.window.status().refresh_rate
    }
}

impl Options for Framebuffer {
    const OPTIONS: &[OptionInfo] = &[FrameLog::OPTION];
}

impl Requirements for Framebuffer {
    fn requirements() -> u32 {
        nibbler_desktop::requirements()
    }
}

impl OwnProcess for Framebuffer {
    const RUN_MAIN: Option<fn()> = Some(nibbler_desktop::run_main);

    fn is_needed() -> bool {
        nibbler_desktop::needs_own_process()
    }
}
