//! Calls a plugin in this process.
#![allow(unsafe_code)]

use crate::context::Context;
use crate::instance::{DisplayInfo, Instance, OpenParams, UndoHandler, Wait};
use crate::library::Library;
use crate::padding::{ArrayKind, PaddedArrays, Padding};
use nibbler_plugin_api::abi::{self, Array, POLL_STEP, STATUS_OK, STATUS_PENDING, Setting, Text};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::letters::LettersTable;
use nibbler_plugin_api::extensions::meaning::MeaningTable;
use nibbler_plugin_api::extensions::refresh_rate::RefreshRateTable;
use nibbler_plugin_api::extensions::window::WindowTable;
use nibbler_plugin_api::{Capacity, Cue, Meaning, Moment, Scene, Step};
use std::ffi::c_void;
use std::rc::Rc;

/// A function of the plugin's that fills in a value.
type Getter<T> = unsafe extern "C" fn(*mut c_void, *mut T) -> u32;

pub struct Direct {
    instance: *mut c_void,
    display: DisplayInfo,
    /// The plugin points to the context and the host's table until it closes, so neither may move.
    context: Rc<Context>,
    host: Rc<abi::Host>,
    window: Option<WindowTable>,
    refresh_rate: Option<RefreshRateTable>,
    letters: Option<LettersTable>,
    meaning: Option<MeaningTable>,
    padding: Padding,
    library: Library,
}

impl Direct {
    pub fn open(
        library: Library,
        params: &OpenParams,
        on_undo: UndoHandler,
        padding: &Padding,
    ) -> Result<Box<dyn Instance>, String> {
        let context = Rc::new(Context::new(on_undo, params));
        let setting = |(key, value): &(String, String)| Setting {
            key: Text::new(key),
            value: Text::new(value),
        };
        let options: Vec<_> = params.options.iter().map(setting).collect();
        let mut padded = PaddedArrays::new(padding);
        let setup = abi::Setup {
            title: Text::new(&params.title),
            stage: params.stage,
            // SAFETY: the array was made just now.
            options: unsafe { padded.array(ArrayKind::Options, Array::new(&options)) }?,
        };
        let mut direct = Box::new(Self {
            instance: std::ptr::null_mut(),
            display: DisplayInfo::default(),
            host: Rc::new(context.table()),
            context,
            window: library.window(),
            refresh_rate: library.refresh_rate(),
            letters: library.letters(),
            meaning: library.meaning(),
            padding: padding.clone(),
            library,
        });

        if let Some(open) = direct.library.table().open {
            // SAFETY: the setup outlives the call, and the host's table outlives the instance.
            direct.instance = unsafe { open(&*direct.host, &setup) };
        }
        if direct.instance.is_null() {
            return Err(direct.take_error());
        }
        match direct.update_display() {
            Ok(()) => Ok(direct),
            Err(reason) => direct.close().and(Err(reason)),
        }
    }

    fn take_error(&self) -> String {
        self.context.error.take().unwrap_or("it gave no reason".into())
    }

    fn check(&self, status: Option<u32>) -> Result<(), String> {
        if status == Some(STATUS_OK) { Ok(()) } else { Err(self.take_error()) }
    }

    fn get<T: Default>(&self, getter: Option<Getter<T>>) -> Result<Option<T>, String> {
        let Some(getter) = getter else { return Ok(None) };
        let mut value = T::default();
        // SAFETY: the instance is open.
        self.check(Some(unsafe { getter(self.instance, &mut value) }))?;
        Ok(Some(value))
    }

    fn update_display(&mut self) -> Result<(), String> {
        let mut capacity = self.get(self.library.table().capacity)?.unwrap_or_default();
        // `max` also removes NaN, which is unequal to itself and so would be a change for ever.
        let Capacity { comfortable, playable, lettered, most, .. } = &mut capacity;
        for size in [comfortable, playable, lettered, most] {
            (size.width, size.height) = (size.width.max(0.0), size.height.max(0.0));
        }
        self.display = DisplayInfo {
            capacity,
            window: self.get(self.window.and_then(|table| table.state))?,
            refresh_rate: self.get(self.refresh_rate.and_then(|table| table.refresh_rate))?,
            can_go_full_screen: self.window.is_some_and(|table| table.set_full_screen.is_some()),
            can_check_letters: self.letters.is_some_and(|table| table.check.is_some()),
            wants_meaning: self.meaning.is_some_and(|table| table.describe.is_some()),
        };
        Ok(())
    }
}

impl Instance for Direct {
    fn display(&self) -> DisplayInfo {
        self.display
    }

    fn poll(&mut self, wait: Wait) -> Result<(Vec<InputEvent>, Step), String> {
        let (timeout_ms, flags) = match wait {
            Wait::AtMost(timeout) => (timeout.as_millis() as u32, 0),
            Wait::ForStep => (0, POLL_STEP),
        };
        // SAFETY: the instance is open.
        let status =
            self.library.table().poll.map(|poll| unsafe { poll(self.instance, timeout_ms, flags) });
        let events = self.context.events.take();
        let step = if status == Some(STATUS_PENDING) {
            Step::Pending
        } else {
            self.check(status).map(|()| Step::Complete)?
        };
        self.update_display().map(|()| (events, step))
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<(), String> {
        let draw = self.library.table().draw;
        let mut padded = PaddedArrays::new(&self.padding);
        // SAFETY: the instance is open, and the scene is lent for the call.
        scene.lend(|lent| unsafe {
            let lent = padded.scene(lent)?;
            self.check(draw.map(|draw| draw(self.instance, &lent, &moment)))
        })
    }

    fn describe(&mut self, meaning: &Meaning) -> Result<(), String> {
        let describe = self.meaning.and_then(|table| table.describe);
        let mut padded = PaddedArrays::new(&self.padding);
        // SAFETY: the instance is open, and the meaning is lent for the call.
        meaning.lend(|lent| unsafe {
            let lent = padded.meaning(lent)?;
            self.check(describe.map(|describe| describe(self.instance, &lent)))
        })
    }

    fn play(&mut self, cue: &Cue) -> Result<(), String> {
        let play = self.library.table().play;
        let mut padded = PaddedArrays::new(&self.padding);
        // SAFETY: the instance is open, and the cue is lent for the call.
        cue.lend(|lent| unsafe {
            let samples = padded.array(ArrayKind::Samples, lent.samples)?;
            self.check(play.map(|play| play(self.instance, &abi::Cue { samples, ..*lent })))
        })
    }

    fn set_full_screen(&mut self, is_on: bool) -> Result<(), String> {
        let set = self.window.and_then(|table| table.set_full_screen);
        // SAFETY: the instance is open.
        self.check(set.map(|set| unsafe { set(self.instance, is_on.into()) }))
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        let copy = self.library.clipboard().and_then(|table| table.copy);
        let copy = copy.ok_or("this display has no clipboard")?;
        // SAFETY: the instance is open, and the text outlives the call.
        self.check(Some(unsafe { copy(self.instance, Text::new(text)) }))
    }

    fn check_letters(&mut self, letters: &str) -> Result<(), String> {
        let check = self.letters.and_then(|table| table.check);
        // SAFETY: the instance is open, and the text outlives the call.
        self.check(check.map(|check| unsafe { check(self.instance, Text::new(letters)) }))
    }

    fn close(self: Box<Self>) -> Result<(), String> {
        let close = self.library.table().close;
        // SAFETY: the instance is open, and is not used again.
        self.check(close.map(|close| unsafe { close(self.instance) }))
    }
}
