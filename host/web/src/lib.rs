//! The browser's shell. The page makes three instances of this one module: the game, a painter that
//! runs macroquad and can be replaced when WebGL is lost, and a worker for the masters' searches.
//!
//! An export takes no arguments. It asks the page for what it needs through [`page::call`].

#![cfg(target_family = "wasm")]
#![allow(unsafe_code)]

mod archive;
mod background;
mod display;
mod events;
mod fonts;
mod link;
mod network;
mod page;
mod shell;
mod sound;
mod storage;
mod system;

use shell::Shell;
use std::cell::RefCell;

thread_local!(static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) });

/// Every instance calls this first.
#[unsafe(no_mangle)]
extern "C" fn initialise() {
    std::panic::set_hook(Box::new(|panic| page::send("fail", panic.to_string())));
    nibbler_text::set_system_font(&fonts::Canvas);
}

/// Takes the page's events, runs the ticks that are due, and plays their sounds.
#[unsafe(no_mangle)]
extern "C" fn step() {
    SHELL.with_borrow_mut(|shell| shell.get_or_insert_with(Shell::start).step());
}

/// Draws a frame, unless it would be the same as the last.
#[unsafe(no_mangle)]
extern "C" fn draw() {
    SHELL.with_borrow_mut(|shell| shell.as_mut().map(Shell::draw));
}

/// Replies with the trace's line.
#[unsafe(no_mangle)]
extern "C" fn state() {
    let line = SHELL.with_borrow_mut(|shell| shell.as_mut()?.trace_line());
    page::send_bytes("reply", (), &line.unwrap_or(b"null".into()));
}

/// In the painter: answers a message of the game's.
#[unsafe(no_mangle)]
extern "C" fn paint() {
    page::send_bytes("reply", (), &display::painter::answer(&page::bytes("message", ())));
}

/// In the worker: does a job of the game's.
#[unsafe(no_mangle)]
extern "C" fn work() {
    page::send_bytes("reply", (), &background::work(&page::bytes("message", ())));
}
