//! Reads AppKit's mouse events, and leaves them to the window, whose title bar needs them.
#![allow(unsafe_code)]

use super::event_monitor::EventMonitor;
use crate::inbox::Inbox;
use crate::pointer::PointerInput;
use nibbler_plugin_api::extensions::pointer::{BUTTON_MIDDLE, BUTTON_PRIMARY, BUTTON_SECONDARY};
use nibbler_plugin_api::{Point, Rect, Size};
use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadOnly};
use objc2_app_kit::{
    NSEvent, NSEventMask, NSEventType, NSTrackingArea, NSTrackingAreaOptions, NSView,
};
use objc2_foundation::NSRect;
use std::cell::RefCell;
use std::rc::Rc;

/// The buttons, in the order of AppKit's numbers.
const BUTTONS: [u32; 3] = [BUTTON_PRIMARY, BUTTON_SECONDARY, BUTTON_MIDDLE];
/// The scrolling on a trackpad that counts as a notch, in points.
const NOTCH_LENGTH: f64 = 24.0;

const EVENTS: [NSEventMask; 12] = [
    NSEventMask::MouseMoved,
    NSEventMask::MouseExited,
    NSEventMask::ScrollWheel,
    NSEventMask::LeftMouseDown,
    NSEventMask::LeftMouseDragged,
    NSEventMask::LeftMouseUp,
    NSEventMask::RightMouseDown,
    NSEventMask::RightMouseDragged,
    NSEventMask::RightMouseUp,
    NSEventMask::OtherMouseDown,
    NSEventMask::OtherMouseDragged,
    NSEventMask::OtherMouseUp,
];

pub fn watch(view: Retained<NSView>, inbox: Rc<RefCell<Inbox>>) -> EventMonitor {
    ask_for_exit_events(&view);
    EventMonitor::install(EVENTS.into_iter().collect(), move |event| {
        if event.window(view.mtm()) == view.window() {
            handle(event, &view, &mut inbox.borrow_mut());
        }
        true
    })
}

fn ask_for_exit_events(view: &NSView) {
    let options = NSTrackingAreaOptions::MouseEnteredAndExited
        | NSTrackingAreaOptions::ActiveAlways
        | NSTrackingAreaOptions::InVisibleRect;
    // SAFETY: the owner is a responder, and holds the area. `InVisibleRect` ignores the rectangle.
    let area = unsafe {
        let area = NSTrackingArea::alloc();
        NSTrackingArea::initWithRect_options_owner_userInfo(
            area,
            NSRect::ZERO,
            options,
            Some(view),
            None,
        )
    };
    view.addTrackingArea(&area);
}

fn handle(event: &NSEvent, view: &NSView, inbox: &mut Inbox) {
    let point = view.convertPoint_fromView(event.locationInWindow(), None);
    let size = view.bounds().size;
    let y = if view.isFlipped() { point.y } else { size.height - point.y };
    let at = Point::new(point.x as f32, y as f32);
    let is_inside = Rect::of(Size::new(size.width as f32, size.height as f32)).contains(at);
    let button = |is_down| {
        let button = BUTTONS.get(usize::try_from(event.buttonNumber()).ok()?)?;
        Some(PointerInput::Button(*button, is_down))
    };
    let input = match event.r#type() {
        NSEventType::LeftMouseDown | NSEventType::RightMouseDown | NSEventType::OtherMouseDown => {
            button(true).filter(|_| is_inside)
        }
        NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp => {
            button(false)
        }
        NSEventType::ScrollWheel => Some(PointerInput::Scroll(notches(event) as f32)),
        NSEventType::MouseExited => Some(PointerInput::Leave),
        _ => Some(PointerInput::Move(at)),
    };
    inbox.push_pointer(PointerInput::Position(at));
    if let Some(input) = input {
        inbox.push_pointer(input);
    }
}

/// AppKit gives a wheel's notch a length that grows with its speed, from a tenth of a line.
fn notches(event: &NSEvent) -> f64 {
    let down = -event.scrollingDeltaY();
    if event.hasPreciseScrollingDeltas() || down == 0.0 {
        down / NOTCH_LENGTH
    } else {
        down.signum()
    }
}
