//! Sets a window's class, title and icon.
#![allow(unsafe_code)]

use super::connection::Connection;
use crate::identity::{APP_ID, ICON_PNG};
use std::ffi::{c_int, c_ulong};
use std::io::Cursor;
use x11_dl::xlib;

pub fn set(connection: &Connection, window: xlib::Window, title: &str) {
    let Connection { xlib, display } = connection;
    let [utf8, net_name, net_icon_name, net_icon] =
        connection.intern([c"UTF8_STRING", c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"_NET_WM_ICON"]);
    let change = |property, kind, format, data: *const u8, count: usize| {
        let mode = xlib::PropModeReplace;
        let count = count as c_int;
        // SAFETY: the display is open, errors are ignored, and each call below passes `count`
        // elements of the type that Xlib uses for `format`.
        unsafe {
            (xlib.XChangeProperty)(*display, window, property, kind, format, mode, data, count)
        };
    };
    let class = format!("{APP_ID}\0{APP_ID}\0");
    change(xlib::XA_WM_CLASS, xlib::XA_STRING, 8, class.as_ptr(), class.len());
    for property in [xlib::XA_WM_NAME, xlib::XA_WM_ICON_NAME, net_name, net_icon_name] {
        change(property, utf8, 8, title.as_ptr(), title.len());
    }
    if let Some(icon) = decode_icon() {
        change(net_icon, xlib::XA_CARDINAL, 32, icon.as_ptr().cast(), icon.len());
    }
}

/// The icon's width, its height, and its pixels as ARGB.
fn decode_icon() -> Option<Vec<c_ulong>> {
    let mut decoder = png::Decoder::new(Cursor::new(ICON_PNG));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    let pixels = rgba.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(pixel).rotate_right(8));
    Some([frame.width, frame.height].into_iter().chain(pixels).map(c_ulong::from).collect())
}
