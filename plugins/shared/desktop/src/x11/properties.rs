//! Sets a window's class, title and icon.

use super::connection::Connection;
use crate::setup::{APP_ID, ICON_PNG};
use std::ffi::c_ulong;
use std::io::Cursor;
use x11_dl::xlib;

pub fn set(connection: &Connection, window: xlib::Window, title: &str) {
    let [utf8, net_name, net_icon_name, net_icon] =
        connection.intern([c"UTF8_STRING", c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"_NET_WM_ICON"]);
    let class = format!("{APP_ID}\0{APP_ID}\0");
    connection.set_property(window, xlib::XA_WM_CLASS, xlib::XA_STRING, class.as_bytes());
    for property in [xlib::XA_WM_NAME, xlib::XA_WM_ICON_NAME, net_name, net_icon_name] {
        connection.set_property(window, property, utf8, title.as_bytes());
    }
    if let Some(icon) = decode_icon() {
        connection.set_property(window, net_icon, xlib::XA_CARDINAL, &icon);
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
