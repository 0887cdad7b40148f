//! The GPU front end: a window for the painter of `nibbler-mesh`. macroquad owns its event loop, so
//! the window has a thread of its own.

mod event_loop;
mod system;
mod window_thread;

use nibbler_desktop::{FrameLog, Shared, ThreadedWindow, WindowSetup};
use nibbler_mesh::Painter;
use nibbler_plugin_api::abi::{CAN_ANIMATE, CAN_RELEASE_KEYS, CAN_SEE_BEYOND_VIEW};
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
use std::sync::{Arc, OnceLock};
use std::time::Duration;

nibbler_plugin_api::export_renderer!(
    Gpu,
    clipboard,
    letters,
    options,
    own_process,
    refresh_rate,
    requirements,
    version,
    window
);

impl Version for Gpu {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// The window thread outlives every instance, since macroquad cannot start twice.
static SHARED_STATE: OnceLock<Arc<Shared>> = OnceLock::new();

struct Gpu {
    window: ThreadedWindow,
    queue: EventQueue,
}

impl Renderer for Gpu {
    const ABOUT: &str = "A lit board in 3D, or a flat one, in an OpenGL window";

    fn open(setup: &Setup) -> Result<Self> {
        let queue = setup.event_queue();
        let setup = WindowSetup::new(setup, "gpu");
        let shared = match SHARED_STATE.get() {
            Some(shared) => shared,
            None => {
                let shared = window_thread::start(setup.clone())?;
                SHARED_STATE.get_or_init(|| shared)
            }
        };
        Ok(Self { window: ThreadedWindow::show(shared.clone(), setup)?, queue })
    }

    fn capacity(&self) -> Capacity {
        let size = self.window.status().size;
        Capacity {
            flags: CAN_RELEASE_KEYS | CAN_ANIMATE | CAN_SEE_BEYOND_VIEW,
            ..Painter::capacity(size)
        }
    }

    fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) -> Result<()> {
        for event in self.window.poll(timeout)? {
            self.queue.push(event, events);
        }
        Ok(())
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        self.window.draw(scene, moment)
    }
}

impl Windowed for Gpu {
    fn window_state(&self) -> WindowState {
        self.window.status().state
    }

    fn set_full_screen(&mut self, is_on: bool) -> Result<()> {
        self.window.set_full_screen(is_on);
        Ok(())
    }
}

impl Clipboard for Gpu {
    fn copy(&mut self, text: &str) -> Result<()> {
        nibbler_desktop::copy(text)
    }
}

impl Letters for Gpu {
    fn check_letters(&mut self, letters: &str) -> Result<()> {
        Ok(nibbler_text::check_letters(letters)?)
    }
}

impl RefreshRate for Gpu {
    fn refresh_rate(&self) -> Option<f32> {
        self.window.status().refresh_rate
    }
}

impl Options for Gpu {
    const OPTIONS: &[OptionInfo] = &[
        OptionInfo::choice(
            "view",
            "3d|flat",
            "Shows the board in perspective, or from straight above",
        ),
        FrameLog::OPTION,
    ];
}

impl Requirements for Gpu {
    fn requirements() -> u32 {
        nibbler_desktop::requirements()
    }
}

impl OwnProcess for Gpu {
    const RUN_MAIN: Option<fn()> = Some(nibbler_desktop::run_main);

    fn is_needed() -> bool {
        nibbler_desktop::needs_own_process()
    }
}
