//! What macroquad offers only through its inner context.
#![allow(unsafe_code)]

use crate::brush::native;
use macroquad::miniquad::PassAction;
use macroquad::window::{InternalGlContext, get_internal_gl, screen_dpi_scale};
use nibbler_plugin_api::{Color, Rect};

fn with_context(work: impl FnOnce(InternalGlContext)) {
    // SAFETY: this is macroquad's thread, and `work` calls nothing else of it meanwhile.
    work(unsafe { get_internal_gl() });
}

/// `clear_background` clears the depth too, which is not used, and in software takes five times as long.
pub fn clear(color: Color) {
    let color = native(color);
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

/// Has what was drawn rendered now, and not when it is shown.
pub fn finish_drawing() {
    with_context(|mut context| context.flush());
    // SAFETY: this thread has a current OpenGL context.
    unsafe { macroquad::miniquad::gl::glFlush() };
}
