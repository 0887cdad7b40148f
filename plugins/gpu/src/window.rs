//! The window's thread. It draws a frame only when the host sends one or the window has news.

use crate::context::finish_drawing;
use crate::ground::Ground;
use crate::input::Input;
use crate::link::{Frame, Link};
use crate::stage::StagePainter;
use crate::text::Typeface;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::{Conf, LinuxX11Gl, Platform};
use macroquad::prelude::{
    is_quit_requested, next_frame, prevent_quit, screen_height, screen_width,
};
use nibbler_desktop::{Desktop, FrameLog, Toolkit, Window, require_library};
use nibbler_plugin_api::abi::{EVENT_CLOSE, EVENT_RESIZE};
use nibbler_plugin_api::{Event, Result, Setup, Size, catch_panic};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// With no frame for this long, the game is at rest.
const REST: Duration = Duration::from_millis(25);
const ANSWER: Duration = Duration::from_millis(4);

/// Checks what macroquad would only panic about, and starts the thread.
pub fn spawn(setup: &Setup) -> Result<Arc<Link>> {
    let desktop = Desktop::connect()?;
    require_library("libGL.so.1", "libgl1")?;
    require_library("libxkbcommon.so.0", "libxkbcommon0")?;
    require_library("libXi.so.6", "libxi6")?;
    let (size, title) = (desktop.opening_size(setup.stage), format!("{} (gpu)", setup.title));
    let link = Arc::new(Link::new()?);
    let (theirs, log) = (link.clone(), FrameLog::new(setup));
    std::thread::Builder::new().name("gpu".into()).spawn(move || {
        let outcome = catch_panic(|| run(theirs.clone(), title, size, log));
        theirs.answer(|state| {
            let reason = outcome.err().unwrap_or("the window's loop ended".into());
            state.failure.get_or_insert(if state.shown {
                reason
            } else {
                format!("OpenGL cannot start: it needs GLX and a driver, on Debian libglx-mesa0 and libgl1-mesa-dri ({reason})")
            });
        });
    })?;
    // An X server may reset when its last client goes, so stay until the window is there.
    drop(link.wait(crate::PATIENCE, |state| state.size != Size::default()));
    drop(desktop);
    Ok(link)
}

fn run(link: Arc<Link>, title: String, (width, height): (u32, u32), log: FrameLog) {
    // macroquad does not say which window it made, so at first the window has a title like no other.
    let marker = format!("nibbler {} {:p}", std::process::id(), Arc::as_ptr(&link));
    let miniquad_conf = Conf {
        window_title: marker.clone(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        // Edges are smoothed by their geometry: multisampling is five times slower in software.
        sample_count: 1,
        icon: None,
        // EGL leaks tens of megabytes a window.
        platform: Platform { linux_x11_gl: LinuxX11Gl::GLXOnly, ..Platform::default() },
        ..Conf::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 4 * crate::mesh::MOST_VERTICES,
        draw_call_index_capacity: 12 * crate::mesh::MOST_VERTICES,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async move {
        if let Err(error) = serve(&link, &marker, &title, log).await {
            link.answer(|state| state.failure = Some(error.to_string()));
        }
    });
}

async fn serve(link: &Link, marker: &str, title: &str, log: FrameLog) -> Result<()> {
    let desktop = Desktop::connect()?;
    let id = desktop.find_window(marker).ok_or("the new window cannot be found")?;
    let window = desktop.adopt(id, title);
    #[allow(unsafe_code)]
    // SAFETY: macroquad keeps its window open until this function returns.
    let toolkit = unsafe { Toolkit::of_current_context() }.ok_or("OpenGL has no display")?;
    window.ignore_raw_motion(toolkit);
    prevent_quit();
    let subscriber = register_input_subscriber();
    let (mut painter, typeface) = (StagePainter::new(Ground::load()?), Typeface::load()?);
    link.answer(|state| state.size = size());
    link.wait_until_wanted();

    loop {
        link.answer(|state| state.shown = true);
        let (mut input, mut frame) = (Input::new(window.has_focus()), None::<Frame>);
        loop {
            repeat_all_miniquad_input(&mut input, subscriber);
            // The host answers news at once, and a frame begun meanwhile would hold that answer up.
            if report(link, &window, &mut input, frame.is_some()) || frame.is_none() {
                drop(link.wait(ANSWER, |state| !state.is_idle()));
            }
            let bell = link.silenced_bell();
            let mut draw = |frame: &Frame| {
                crate::panels::draw_frame(
                    &mut painter,
                    &typeface,
                    &frame.scene,
                    frame.moment_now(),
                    size(),
                )
            };
            let sleeps_through =
                |patience| link.state().is_idle() && !window.sleep(toolkit, Some(bell), patience);
            // macroquad reads keys only between frames. So that one need not wait for a frame to be
            // drawn, a window at rest keeps the next one ready.
            let is_ready = sleeps_through(Some(REST)) && frame.as_ref().map(&mut draw).is_some();
            if is_ready {
                finish_drawing();
            }
            while sleeps_through(None) {}
            if !link.state().wanted {
                break;
            }
            let (began, new) = (Instant::now(), link.state().frame.take());
            let must_draw = new.is_some() || !is_ready;
            frame = new.or(frame);
            frame.iter().filter(|_| must_draw).for_each(draw);
            next_frame().await;
            log.note(began);
        }
        park(link, &window, toolkit);
    }
}

fn size() -> Size {
    Size::new(screen_width(), screen_height())
}

/// Says whether there was news.
fn report(link: &Link, window: &Window, input: &mut Input, presented: bool) -> bool {
    let mut events = Vec::new();
    input.report(&mut events);
    window.report(&mut events);
    if is_quit_requested() {
        events.push(Event::new(EVENT_CLOSE));
    }
    let has_news = !events.is_empty();
    link.answer(|state| {
        if std::mem::replace(&mut state.size, size()) != state.size {
            events.push(Event::new(EVENT_RESIZE));
        }
        state.events.append(&mut events);
        state.presented = presented;
    });
    has_news
}

/// Hides the window until it is wanted again. Meanwhile the thread leaves X and OpenGL alone.
fn park(link: &Link, window: &Window, toolkit: Toolkit) {
    window.hide();
    link.answer(|state| {
        (state.shown, state.presented, state.frame) = (false, false, None);
        state.events.clear();
    });
    link.wait_until_wanted();
    window.discard_events(toolkit);
    window.show();
}
