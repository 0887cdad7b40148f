//! A plugin in this process.
#![allow(unsafe_code)]

use super::library::Library;
use super::{Greeting, Instance, UndoKeeper, Wait};
use nibbler_plugin_api::abi::{self, Array, POLL_STEP, STATUS_OK, STATUS_PENDING, Setting, Text};
use nibbler_plugin_api::{Capacity, Cue, Event, Moment, Scene, Step};
use std::cell::RefCell;
use std::ffi::c_void;
use std::rc::Rc;

/// More than this in one poll is a flood, and the rest is dropped.
const MOST_EVENTS: usize = 1 << 16;
const LONGEST_UNDO: usize = 256;
const LONGEST_ERROR: usize = 1000;

/// What the plugin has said during the current call.
struct Inbox {
    keep_undo: UndoKeeper,
    events: RefCell<Vec<Event>>,
    error: RefCell<Option<String>>,
}

pub struct Direct {
    instance: *mut c_void,
    capacity: Capacity,
    /// The plugin points to these two until it closes, so they must not move.
    inbox: Rc<Inbox>,
    host: Rc<abi::Host>,
    library: Library,
}

impl Direct {
    pub fn open(
        library: Library,
        greeting: &Greeting,
        keep_undo: UndoKeeper,
    ) -> Result<Box<dyn Instance>, String> {
        let inbox =
            Rc::new(Inbox { keep_undo, events: RefCell::default(), error: RefCell::default() });
        let context = Rc::as_ptr(&inbox).cast_mut().cast();
        let host =
            Rc::new(abi::Host { context, push_event, report_error, set_terminal_undo, extension });
        let setting = |(key, value): &(String, String)| Setting {
            key: Text::new(key),
            value: Text::new(value),
        };
        let options: Vec<_> = greeting.options.iter().map(setting).collect();
        let setup = abi::Setup {
            title: Text::new("Nibbler"),
            stage: greeting.stage,
            options: Array::new(&options),
        };
        let (instance, capacity) = (std::ptr::null_mut(), Capacity::default());
        let mut direct = Box::new(Self { instance, capacity, inbox, host, library });

        if let Some(open) = direct.library.table().open {
            // SAFETY: the setup outlives the call, and the host's table the instance.
            direct.instance = unsafe { open(&*direct.host, &setup) };
        }
        if direct.instance.is_null() {
            return Err(direct.reason());
        }
        match direct.ask_capacity() {
            Ok(()) => Ok(direct),
            Err(reason) => direct.close().and(Err(reason)),
        }
    }

    fn reason(&self) -> String {
        self.inbox.error.take().unwrap_or("it gave no reason".into())
    }

    fn check(&self, status: Option<u32>) -> Result<(), String> {
        if status == Some(STATUS_OK) { Ok(()) } else { Err(self.reason()) }
    }

    fn ask_capacity(&mut self) -> Result<(), String> {
        let mut capacity = Capacity::default();
        let Some(ask) = self.library.table().capacity else { return Ok(()) };
        // SAFETY: the instance is open.
        self.check(Some(unsafe { ask(self.instance, &mut capacity) }))?;
        // `max` also removes NaN, which is unequal to itself and so would be a change for ever.
        let Capacity { comfortable, playable, lettered, most, .. } = &mut capacity;
        for size in [comfortable, playable, lettered, most] {
            (size.width, size.height) = (size.width.max(0.0), size.height.max(0.0));
        }
        self.capacity = capacity;
        Ok(())
    }
}

impl Instance for Direct {
    fn capacity(&self) -> Capacity {
        self.capacity
    }

    fn poll(&mut self, wait: Wait, events: &mut Vec<Event>) -> Result<Step, String> {
        let (patience_ms, flags) = match wait {
            Wait::AtMost(patience) => (patience.as_millis() as u32, 0),
            Wait::ForAStep => (0, POLL_STEP),
        };
        // SAFETY: the instance is open.
        let status = self
            .library
            .table()
            .poll
            .map(|poll| unsafe { poll(self.instance, patience_ms, flags) });
        events.append(&mut self.inbox.events.borrow_mut());
        let step = if status == Some(STATUS_PENDING) {
            Step::Pending
        } else {
            self.check(status).map(|()| Step::Complete)?
        };
        self.ask_capacity().map(|()| step)
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String> {
        let draw = self.library.table().draw;
        // SAFETY: the instance is open, and the scene is lent for the call.
        self.check(
            scene.lend(|lent| draw.map(|draw| unsafe { draw(self.instance, lent, &moment) })),
        )
    }

    fn play(&mut self, cue: &Cue) -> Result<(), String> {
        let play = self.library.table().play;
        // SAFETY: the instance is open, and the cue is lent for the call.
        self.check(cue.lend(|lent| play.map(|play| unsafe { play(self.instance, lent) })))
    }

    fn close(self: Box<Self>) -> Result<(), String> {
        let close = self.library.table().close;
        // SAFETY: the instance is open, and is not used again.
        self.check(close.map(|close| unsafe { close(self.instance) }))
    }
}

/// # Safety
/// `context` is null, or the one in the host's table of an open plugin.
unsafe fn inbox<'a>(context: *mut c_void) -> Option<&'a Inbox> {
    // SAFETY: the caller vouches for it.
    unsafe { context.cast::<Inbox>().as_ref() }
}

unsafe extern "C" fn push_event(context: *mut c_void, event: *const Event) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let Some((inbox, &event)) = unsafe { inbox(context).zip(event.as_ref()) } {
        let mut events = inbox.events.borrow_mut();
        if events.len() < MOST_EVENTS {
            events.push(event);
        }
    }
}

unsafe extern "C" fn report_error(context: *mut c_void, message: Text) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let (Some(inbox), message) = unsafe { (inbox(context), message.read()) } {
        inbox.error.replace(Some(message.chars().take(LONGEST_ERROR).collect()));
    }
}

unsafe extern "C" fn set_terminal_undo(context: *mut c_void, bytes: Array<u8>) {
    // SAFETY: the plugin keeps the contract of `Host`.
    if let (Some(inbox), bytes) = unsafe { (inbox(context), bytes.read()) } {
        (inbox.keep_undo)(bytes.take(LONGEST_UNDO).collect());
    }
}

extern "C" fn extension(_: *mut c_void, _: Text) -> *const c_void {
    std::ptr::null()
}
