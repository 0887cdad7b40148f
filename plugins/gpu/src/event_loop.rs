//! The window thread's loop. A frame is drawn only when the host sends one or the window has an
//! event.

use crate::system;
use macroquad::prelude::{
    clear_input_queue, is_quit_requested, next_frame, prevent_quit, screen_height, screen_width,
};
use nibbler_desktop::{
    Desktop, ErrorGuard, FrameMap, FrameRequest, NativeHandles, Shared, Window, WindowEvent,
    WindowSetup, WindowStatus,
};
use nibbler_mesh::{Painter, clear, flush};
use nibbler_plugin_api::abi::EVENT_CLOSE;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::window::{WINDOW_FULL_SCREEN, WINDOW_MAXIMIZED, WindowState};
use nibbler_plugin_api::{Color, Event, Result, Size};
use std::time::{Duration, Instant};

/// After this long without a new frame, the game counts as idle.
const IDLE_DELAY: Duration = Duration::from_millis(25);
/// How long to wait for the frame with which the host replies to an event.
const REPLY_TIMEOUT: Duration = Duration::from_millis(4);

pub async fn run(
    shared: &Shared,
    desktop: Box<dyn Desktop>,
    errors: ErrorGuard,
    mut setup: WindowSetup,
    state: WindowState,
) -> Result<()> {
    #[allow(unsafe_code)]
    // SAFETY: macroquad keeps its window open until this function returns.
    let handles = unsafe { system::window_handles() }?;
    // macroquad divides its pixels by the same factor, and the window system's units are pixels
    // wherever that factor is not 1.
    let scale = desktop.monitors().scale_factor;
    let mut window = desktop.attach(handles, &setup.title, state, &errors)?;
    // Flushing now lets the driver's threads start up while this thread loads its shaders.
    clear(Color::BLACK);
    flush();
    let mut painter = Painter::load()?;
    prevent_quit();
    // On Wayland the new size is still in macroquad's queue, so the check of sizes below would miss it.
    if state.has(WINDOW_MAXIMIZED) || state.has(WINDOW_FULL_SCREEN) {
        present_empty_frame().await;
    }

    loop {
        if (window.status().size.half() * scale.recip() - window_size().half()).length() > 1.0 {
            present_empty_frame().await;
        }
        painter.prefers_flat = setup.prefers_flat;
        let status = WindowStatus { size: window_size(), ..window.status() };
        shared.update(|state| {
            state.status = status;
            state.is_visible = true;
        });
        let mut frame: Option<FrameRequest> = None;
        let mut map = FrameMap::default();
        loop {
            shared.apply_full_screen(&mut *window);

            let locate = |event| {
                let mut event = map.locate(event, scale);
                if let InputEvent::Pointer(pointer) = &mut event {
                    pointer.place = painter.unproject(pointer.place);
                }
                event
            };
            // The host replies to an event at once, and a frame begun meanwhile would delay that
            // reply.
            if publish_events(shared, &mut *window, locate, frame.is_some()) || frame.is_none() {
                drop(shared.wait(REPLY_TIMEOUT, |state| !state.is_idle()));
            }
            window.reset_waker();
            let mut draw = |frame: &FrameRequest| {
                let size = window_size();
                let hit_map = painter.draw(&frame.scene, frame.current_moment(), size);
                map = FrameMap { hit_map, size };
            };
            let mut stays_idle =
                |timeout| shared.state().is_idle() && !window.wait(handles, timeout);
            // Events are read only between frames. An idle window renders its next frame ahead, so
            // that a key does not wait for the drawing.
            let mut is_prerendered = false;
            if stays_idle(Some(IDLE_DELAY))
                && let Some(frame) = &frame
            {
                draw(frame);
                flush();
                is_prerendered = true;
            }
            while stays_idle(None) {}
            if !shared.state().should_show {
                break;
            }
            let began = Instant::now();
            let new = shared.state().frame.take();
            let must_draw = new.is_some() || !is_prerendered;
            frame = new.or(frame);
            if must_draw && let Some(frame) = &frame {
                draw(frame);
            }
            next_frame().await;
            let refresh_rate = window.status().refresh_rate;
            setup.log.record(began, refresh_rate);
            // Only frames of a game in motion count, so that a script's pictures never vary.
            if frame.as_ref().is_some_and(|frame| frame.moment.blend_per_second > 0.0) {
                painter.record_frame_time(began.elapsed(), refresh_rate);
            }
        }
        setup = hide_until_requested(shared, &mut *window, handles);
    }
}

fn window_size() -> Size {
    Size::new(screen_width(), screen_height())
}

/// macroquad learns of a resize only between frames. An empty frame lets it, so that the game's first
/// frame has the right size.
async fn present_empty_frame() {
    clear(Color::BLACK);
    next_frame().await;
}

/// Passes new events to the host's thread, and returns whether there were any.
fn publish_events(
    shared: &Shared,
    window: &mut dyn Window,
    locate: impl Fn(WindowEvent) -> InputEvent,
    has_presented: bool,
) -> bool {
    let mut events = Vec::new();
    window.drain_events(&mut events);
    // On Wayland macroquad hears the keys too, and would keep their characters for ever.
    clear_input_queue();
    if is_quit_requested() {
        events.push(WindowEvent::Basic(Event::new(EVENT_CLOSE)));
    }
    let has_events = !events.is_empty();
    let events = events.into_iter().map(locate).collect();
    shared.publish(events, WindowStatus { size: window_size(), ..window.status() }, has_presented);
    has_events
}

/// Hides the window until the host shows it again, and returns the new setup. Meanwhile this thread
/// makes no call to OpenGL.
fn hide_until_requested(
    shared: &Shared,
    window: &mut dyn Window,
    handles: NativeHandles,
) -> WindowSetup {
    if let Some(window) = window.as_hideable() {
        window.hide();
    }
    shared.update(|state| {
        state.is_visible = false;
        state.has_presented = false;
        state.frame = None;
        state.events.clear();
    });
    loop {
        window.reset_waker();
        let should_show = shared.state().should_show;
        match window.as_hideable() {
            Some(window) if should_show => {
                let setup = shared.state().setup.clone();
                window.show_again(handles, &setup);
                return setup;
            }
            Some(window) => window.park(),
            // The host ends this process now. The host would report a failure if macroquad
            // ended the process first.
            None => std::thread::park(),
        }
    }
}
