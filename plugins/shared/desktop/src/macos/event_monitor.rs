//! Watches the application's events, before any window gets them.
#![allow(unsafe_code)]

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask};
use std::ptr::{NonNull, null_mut};

/// Calls its handler until it is dropped.
pub struct EventMonitor(Option<Retained<AnyObject>>);

impl EventMonitor {
    /// `handle` returns whether the event goes on to its window.
    pub fn install(mask: NSEventMask, handle: impl Fn(&NSEvent) -> bool + 'static) -> Self {
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lives for the call.
            if handle(unsafe { event.as_ref() }) { event.as_ptr() } else { null_mut() }
        });
        // SAFETY: the handler returns its event, or null.
        Self(unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &handler) })
    }
}

impl Drop for EventMonitor {
    fn drop(&mut self) {
        if let Some(monitor) = &self.0 {
            // SAFETY: this is a monitor, and it is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}
