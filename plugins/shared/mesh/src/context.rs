//! The calls that macroquad offers only through its internal context.
#![allow(unsafe_code)]

use macroquad::miniquad::PassAction;
use macroquad::window::{InternalGlContext, get_internal_gl, screen_dpi_scale};
use nibbler_plugin_api::{Color, Rect};

fn with_context(work: impl FnOnce(InternalGlContext)) {
    // SAFETY: this is macroquad's thread, and `work` makes no other call to macroquad.
    work(unsafe { get_internal_gl() });
}

/// Clears only the colour buffer. `clear_background` also clears the unused depth buffer, which
/// takes five times as long in software.
pub fn clear(color: Color) {
    let color = macroquad::color::Color::from([color.r, color.g, color.b, color.a]);
    with_context(|context| {
        context.quad_context.begin_default_pass(PassAction::Clear {
            color: Some((color.r, color.g, color.b, 1.0)),
            depth: None,
            stencil: None,
        });
        context.quad_context.end_render_pass();
    });
}

pub fn clip_to(rect: Option<Rect>) {
    let scale = screen_dpi_scale();
    let pixels = |Rect { origin, size }| {
        [origin.x, origin.y, size.width, size.height]
            .map(|it: f32| (it * scale).round() as i32)
            .into()
    };
    with_context(|context| context.quad_gl.scissor(rect.map(pixels)));
}

/// Renders the queued draw calls now, and not when the frame is presented.
pub fn flush() {
    with_context(|mut context| context.flush());
    // SAFETY: this thread has a current OpenGL context.
    unsafe { macroquad::miniquad::gl::glFlush() };
}
