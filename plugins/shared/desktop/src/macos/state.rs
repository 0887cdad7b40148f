//! Sets and follows a window's size, place and flags. A zoomed window counts as maximised.
#![allow(unsafe_code)]

use super::screens::to_desktop;
use crate::placement::{to_bounds, to_state};
use crate::state_tracker::StateTracker;
use nibbler_plugin_api::Rect;
use nibbler_plugin_api::extensions::window::{WINDOW_FULL_SCREEN, WINDOW_MAXIMIZED, WindowState};
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, Sel};
use objc2::{MainThreadOnly, msg_send, sel};
use objc2_app_kit::{NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::NSPoint;

pub struct MacState {
    window: Retained<NSWindow>,
    /// The view that the toolkit draws in. minifb's window misreports its own content.
    view: Retained<NSView>,
    pub tracker: StateTracker,
}

impl MacState {
    /// Gives a window that has the size in `state` the rest of that state.
    pub fn show(window: Retained<NSWindow>, view: Retained<NSView>, state: WindowState) -> Self {
        let this = Self { window, view, tracker: StateTracker::new(state) };
        let window = &this.window;
        let offset = to_bounds(state).origin - this.bounds().origin;
        let NSPoint { x, y } = window.frame().origin;
        window.setFrameOrigin(NSPoint::new(x + f64::from(offset.x), y - f64::from(offset.y)));
        let behavior = window.collectionBehavior() | NSWindowCollectionBehavior::FullScreenPrimary;
        window.setCollectionBehavior(behavior);
        if state.has(WINDOW_MAXIMIZED) {
            this.perform_later(sel!(zoom:));
        }
        if state.has(WINDOW_FULL_SCREEN) {
            this.perform_later(sel!(toggleFullScreen:));
        }
        this
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        if self.is_full_screen() != is_on {
            self.tracker.request_full_screen(is_on);
            self.perform_later(sel!(toggleFullScreen:));
        }
    }

    /// Skips the sizes that an animation passes through.
    pub fn update(&mut self) {
        if self.window.inLiveResize() || self.window.isMiniaturized() {
            return;
        }
        let flags = if self.is_full_screen() {
            WINDOW_FULL_SCREEN
        } else if self.window.isZoomed() {
            WINDOW_MAXIMIZED
        } else {
            0
        };
        self.tracker.observe(to_state(self.bounds(), flags));
    }

    fn is_full_screen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    fn bounds(&self) -> Rect {
        let in_window = self.view.convertRect_toView(self.view.bounds(), None);
        autoreleasepool(|_| {
            to_desktop(self.window.convertRectToScreen(in_window), self.window.mtm())
        })
    }

    /// Leaves an action to the run loop. Its animation would ask miniquad for a frame in the middle
    /// of this one.
    fn perform_later(&self, action: Sel) {
        let sender: Option<&AnyObject> = None;
        // SAFETY: this is the method's signature, and each action takes an optional sender.
        unsafe {
            msg_send![&*self.window, performSelector: action, withObject: sender, afterDelay: 0.0_f64]
        }
    }
}
