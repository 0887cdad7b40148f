//! minifb's window, and the scene that is drawn in it.

use nibbler_desktop::{
    APP_ID, Desktop, ErrorGuard, FrameLog, FrameMap, NativeHandles, Window, WindowSetup,
    WindowStatus, coalesce_moves,
};
use nibbler_plugin_api::abi::{EVENT_CLOSE, EVENT_RESIZE};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Event, Moment, Result, Scene, Size};
use nibbler_raster::Rasterizer;
use std::time::{Duration, Instant};

pub struct PixelWindow {
    /// The first four fields must drop in this order. Once minifb's window has gone, the window
    /// system is slow to answer. Until then, Windows may repaint it from the rasterizer's pixels.
    pub window: Box<dyn Window>,
    minifb_window: minifb::Window,
    _errors: ErrorGuard,
    rasterizer: Rasterizer,
    frame_map: FrameMap,
    log: FrameLog,
    size: (usize, usize),
    is_open: bool,
    /// The revision on the screen, or `None` if the window must be redrawn.
    drawn_revision: Option<u64>,
}

impl PixelWindow {
    pub fn open(desktop: Box<dyn Desktop>, setup: &WindowSetup) -> Result<Self> {
        let state = desktop.monitors().place(setup);
        let size = (state.width as usize, state.height as usize);
        let mut minifb_window =
            create(size).map_err(|error| format!("the window cannot be created: {error:?}"))?;
        minifb_window.set_title(&setup.title);
        // The host paces the frames, so minifb must not sleep.
        minifb_window.set_target_fps(0);
        // On Windows, minifb misses any resize before its first update.
        if cfg!(windows) {
            minifb_window.update();
        }
        let errors = desktop.ignore_errors();
        let handles =
            NativeHandles::from_window(&minifb_window).ok_or("the window has no handle")?;
        let window = desktop.attach(handles, &setup.title, state, &errors)?;
        // The window may have been maximised or tiled, and the first frame should have that size.
        minifb_window.update();
        let size = minifb_window.get_size();
        Ok(Self {
            window,
            minifb_window,
            _errors: errors,
            rasterizer: Rasterizer::default(),
            frame_map: FrameMap::default(),
            log: setup.log,
            size,
            is_open: true,
            drawn_revision: None,
        })
    }

    pub fn status(&self) -> WindowStatus {
        WindowStatus { size: self.size(), ..self.window.status() }
    }

    fn size(&self) -> Size {
        Size::new(self.size.0 as f32, self.size.1 as f32)
    }

    pub fn poll(&mut self, timeout: Option<Duration>) -> Vec<InputEvent> {
        let mut events = Vec::new();
        // Drawing reads events too, so some may be waiting already.
        self.drain_events(&mut events);
        if events.is_empty()
            && let Some(handles) = NativeHandles::from_window(&self.minifb_window)
        {
            self.window.wait(handles, timeout);
        }
        self.minifb_window.update();
        self.drain_events(&mut events);
        events
    }

    pub fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        if self.drawn_revision != Some(scene.revision) || Rasterizer::is_animated(scene) {
            self.drawn_revision = Some(scene.revision);
            let (width, height) = self.size;
            let began = Instant::now();
            let canvas = self.rasterizer.draw(scene, moment, width, height);
            self.minifb_window.update_with_buffer(canvas.pixels(), width, height)?;
            self.frame_map =
                FrameMap { hit_map: self.rasterizer.hit_map().clone(), size: self.size() };
            self.log.record(began, self.window.status().refresh_rate);
        }
        Ok(())
    }

    fn drain_events(&mut self, events: &mut Vec<InputEvent>) {
        let mut new = Vec::new();
        self.window.drain_events(&mut new);
        events.extend(new.into_iter().map(|event| self.frame_map.locate(event, 1.0)));
        coalesce_moves(events);
        let size = self.minifb_window.get_size();
        // Windows gives a minimised window the size 0.
        if size.0 > 0 && size.1 > 0 && size != self.size {
            self.size = size;
            events.push(Event::new(EVENT_RESIZE).into());
        }
        if self.is_open && !self.minifb_window.is_open() {
            self.is_open = false;
            events.push(Event::new(EVENT_CLOSE).into());
        }
        if events.contains(&Event::new(EVENT_RESIZE).into()) {
            self.drawn_revision = None;
        }
    }
}

fn create((width, height): (usize, usize)) -> minifb::Result<minifb::Window> {
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        // This front end must work without OpenGL, which is also slow to start.
        use_gpu: minifb::UseGPU::Disabled,
        ..Default::default()
    };
    // On Wayland, a window's first name is also its app id.
    let create = || minifb::Window::new(APP_ID, width, height, options);
    #[cfg(target_os = "linux")]
    let create = || crate::linux::with_hooks(create);
    create()
}
