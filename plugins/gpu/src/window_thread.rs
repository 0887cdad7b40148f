//! Starts macroquad on the window thread, and reports why if that fails.

use crate::event_loop::run;
use crate::system;
use macroquad::miniquad::conf::Conf;
use nibbler_desktop::{Shared, Toolkit, WindowSetup, start_window_thread};
use nibbler_plugin_api::extensions::window::WindowState;
use nibbler_plugin_api::{Result, catch_panic};
use std::sync::Arc;

pub fn start(setup: WindowSetup) -> Result<Arc<Shared>> {
    start_window_thread(Toolkit::Macroquad, move |desktop, shared| {
        let state = desktop.monitors().place(&setup);
        let errors = desktop.ignore_errors();
        let conf = window_conf(&setup.title, state);
        let loop_shared = shared.clone();
        let event_loop = async move {
            if let Err(error) = run(&loop_shared, desktop, errors, setup, state).await {
                loop_shared.update(|state| state.failure = Some(error.to_string()));
            }
        };
        let panic = catch_panic(|| macroquad::Window::from_config(conf, event_loop)).err();
        // miniquad panics when the driver fails. The panic's message goes to `--log`, and the
        // player gets advice.
        Err(if shared.state().is_visible {
            panic.unwrap_or("the window's loop ended".into()).into()
        } else {
            format!("OpenGL cannot start: {}", system::opengl_advice()).into()
        })
    })
}

fn window_conf(title: &str, state: WindowState) -> macroquad::conf::Conf {
    nibbler_mesh::macroquad_conf(Conf {
        window_title: title.into(),
        window_width: state.width as i32,
        window_height: state.height as i32,
        high_dpi: true,

        icon: None,
        platform: system::prepare(),
        ..Conf::default()
    })
}
