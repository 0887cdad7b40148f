//! The loop of a window that has a thread of its own. The thread ends when the window closes.

use crate::window::PixelWindow;
use nibbler_desktop::{Desktop, Shared, Toolkit, WindowSetup, start_window_thread};
use nibbler_plugin_api::Result;
use nibbler_plugin_api::events::InputEvent;
use std::sync::Arc;

pub fn start(setup: WindowSetup) -> Result<Arc<Shared>> {
    start_window_thread(Toolkit::Minifb, move |desktop, shared| {
        let outcome = run(desktop, shared, &setup);
        #[cfg(windows)]
        nibbler_desktop::windows::unregister_class("minifb_window");
        outcome
    })
}

fn run(desktop: Box<dyn Desktop>, shared: &Arc<Shared>, setup: &WindowSetup) -> Result<()> {
    let mut pixels = PixelWindow::open(desktop, setup)?;
    let sink = shared.clone();
    pixels.window.report_modal_loops(Box::new(move |events| {
        sink.update(|state| state.events.extend(events.into_iter().map(InputEvent::Basic)));
    }));
    let mut has_presented = false;
    shared.update(|state| {
        state.status = pixels.status();
        state.is_visible = true;
    });
    loop {
        pixels.window.reset_waker();
        if !shared.state().should_show {
            return Ok(());
        }
        shared.apply_full_screen(&mut *pixels.window);
        let frame = shared.state().frame.take();
        if let Some(frame) = frame {
            pixels.draw(&frame.scene, frame.current_moment())?;
            has_presented = true;
        }
        shared.publish(Vec::new(), pixels.status(), has_presented);
        let events = pixels.poll(None);
        shared.publish(events, pixels.status(), has_presented);
    }
}
