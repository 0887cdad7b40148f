//! Blocks the main thread until it has an event, or another thread wakes it.
#![allow(unsafe_code)]

use crate::interface::{Toolkit, Waker};
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSPoint};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// How long macroquad's events may go unread.
const MAX_SLEEP: Duration = Duration::from_millis(8);

pub struct Waiter {
    toolkit: Toolkit,
    application: Retained<NSApplication>,
    is_woken: Arc<AtomicBool>,
}

impl Waiter {
    pub fn new(toolkit: Toolkit, application: Retained<NSApplication>) -> Self {
        Self { toolkit, application, is_woken: Arc::default() }
    }

    pub fn waker(&self) -> Waker {
        let toolkit = self.toolkit;
        let is_woken = self.is_woken.clone();
        let waiting = thread::current();
        Box::new(move || match toolkit {
            _ if is_woken.swap(true, SeqCst) => {}
            Toolkit::Minifb => post_empty_event(),
            Toolkit::Macroquad => waiting.unpark(),
        })
    }

    pub fn reset(&self) {
        self.is_woken.store(false, SeqCst);
    }

    pub fn wait(&self, timeout: Option<Duration>) -> bool {
        match self.toolkit {
            _ if self.is_woken.load(SeqCst) => true,
            Toolkit::Minifb => self.wait_for_event(timeout),
            // Waiting for an event runs the run loop, from which AppKit may ask miniquad for a frame
            // in the middle of this one. So the thread only sleeps, and miniquad looks for events.
            Toolkit::Macroquad => {
                thread::park_timeout(timeout.map_or(MAX_SLEEP, |timeout| timeout.min(MAX_SLEEP)));
                true
            }
        }
    }

    /// Leaves the event in the queue, for the toolkit.
    fn wait_for_event(&self, timeout: Option<Duration>) -> bool {
        autoreleasepool(|_| {
            let end = timeout.map_or_else(NSDate::distantFuture, |timeout| {
                NSDate::dateWithTimeIntervalSinceNow(timeout.as_secs_f64())
            });
            // SAFETY: Foundation defines the constant.
            let (mask, mode) = (NSEventMask::Any, unsafe { NSDefaultRunLoopMode });
            let next = NSApplication::nextEventMatchingMask_untilDate_inMode_dequeue;
            next(&self.application, mask, Some(&end), mode, false).is_some()
        })
    }
}

pub fn post_empty_event() {
    autoreleasepool(|_| {
        let kind = NSEventType::ApplicationDefined;
        let flags = NSEventModifierFlags::empty();
        let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
            kind, NSPoint::ZERO, flags, 0.0, 0, None, 0, 0, 0,
        );
        // SAFETY: the application exists already, and Apple lets any thread post an event.
        let main_thread = unsafe { MainThreadMarker::new_unchecked() };
        if let Some(event) = event {
            NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
        }
    });
}
