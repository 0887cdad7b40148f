//! The one place where events become actions, whichever device they come from.

use super::action::Action;
use super::context::Context;
use super::keyboard::Keyboard;
use super::pads::Pads;
use super::pointer;
use super::pointer_steering::PointerSteering;
use super::touch::Fingers;
use nibbler_plugin_api::abi::{EVENT_FOCUS_GAINED, EVENT_FOCUS_LOST, EVENT_KEY_DOWN};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::gamepad::PAD_PRESS;
use nibbler_plugin_api::extensions::pointer::POINTER_PRESS;
use nibbler_plugin_api::{Event, Point};
use std::time::Duration;

/// A click or a button that was meant for the game must not dismiss its end screen.
const END_SCREEN_GUARD: Duration = Duration::from_millis(400);

/// A second tap of Space that follows this soon was not meant for the screen that the first led to.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

/// A click that comes this soon after the focus is the one that gave it.
const FOCUS_CLICK: Duration = Duration::from_millis(200);
/// A new window gets the focus by itself within this time.
const FIRST_FOCUS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Input {
    keyboard: Keyboard,
    pointer_steering: PointerSteering,
    pads: Pads,
    fingers: Fingers,
    /// A pad reaches every program at once, so it counts only while the front end has the focus.
    is_unfocused: bool,
    /// When the front end opened, and when the player last brought it the focus.
    opened_at: Duration,
    focused_at: Option<Duration>,
    /// When the pointer or a pad last steered.
    last_steered: Option<Duration>,
    /// When a key last went on from a screen, and whether a game was running on that one.
    last_proceeded: Option<(Duration, bool)>,
}

impl Input {
    /// Returns the events to translate now, in place of `event`. Where releases are not reported, a
    /// held key's presses become repeats, and a press that may be either is held back for a moment.
    pub fn detect_repeats(
        &mut self,
        event: InputEvent,
        reports_releases: bool,
        context: Context,
    ) -> Vec<InputEvent> {
        let InputEvent::Basic(key) = event else { return vec![event] };
        let keys = self.keyboard.detect_repeats(key, reports_releases, context);
        keys.into_iter().map(InputEvent::Basic).collect()
    }

    /// `reports_releases` says whether the front end sends an event when a key comes up.
    pub fn translate(
        &mut self,
        event: InputEvent,
        reports_releases: bool,
        context: Context,
    ) -> Vec<Action> {
        let actions = match event {
            InputEvent::Basic(event) => return self.basic(event, reports_releases, context),
            InputEvent::Pointer(event)
                if event.kind == POINTER_PRESS && self.gives_focus(context) =>
            {
                Vec::new()
            }
            InputEvent::Pointer(event) => {
                pointer::translate(event, &mut self.pointer_steering, context)
            }
            InputEvent::Touch(event) => self.fingers.translate(event, context),
            InputEvent::Pad(event) if event.kind == PAD_PRESS && self.is_unfocused => Vec::new(),
            InputEvent::Pad(event) => {
                let actions = self.pads.translate(event, context);
                self.take_over_from_pointer(&actions);
                actions
            }
            _ => Vec::new(),
        };
        self.guard_end_screen(actions, context)
    }

    /// When [`Self::take_due`] should next be called.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.keyboard.next_deadline().into_iter().chain(self.pads.next_repeat()).min()
    }

    /// The actions of a key that was held back and is now known to be a tap, or else of a direction
    /// that is held on a pad.
    pub fn take_due(&mut self, context: Context) -> Vec<Action> {
        match self.keyboard.take_deferred(context.now()) {
            Some(event) => self.basic(event, false, context),
            None => self.pads.repeat(context),
        }
    }

    /// After a tick: the steering that goes on towards the place that was clicked.
    pub fn follow_pointer(&mut self, context: Context) -> Vec<Action> {
        self.pointer_steering.follow(context)
    }

    /// The place on the stage that the pointer is steering towards.
    pub fn pointer_goal(&self) -> Option<Point> {
        self.pointer_steering.goal
    }

    pub fn has_pads(&self) -> bool {
        self.pads.is_any_connected()
    }

    pub fn release_all(&mut self) -> Vec<Action> {
        [
            self.keyboard.release_all(),
            self.pointer_steering.stop(),
            self.pads.release_all(),
            self.fingers.release_all(),
        ]
        .concat()
    }

    /// A new front end need not report that it has the focus.
    pub fn front_end_changed(&mut self, now: Duration) {
        self.is_unfocused = false;
        self.opened_at = now;
    }

    /// The plugin that reported the pads has closed. This counts as unplugging them.
    pub fn disconnect_pads(&mut self) -> Vec<Action> {
        self.pads.disconnect_all()
    }

    fn basic(&mut self, event: Event, reports_releases: bool, context: Context) -> Vec<Action> {
        match event.kind {
            EVENT_FOCUS_LOST => {
                self.is_unfocused = true;
                return [self.release_all(), vec![Action::AutoPause]].concat();
            }
            EVENT_FOCUS_GAINED => {
                let is_by_player =
                    self.is_unfocused || context.now() > self.opened_at + FIRST_FOCUS;
                self.focused_at = is_by_player.then_some(context.now());
                self.is_unfocused = false;
            }
            EVENT_KEY_DOWN => {
                self.is_unfocused = false;
                self.focused_at = None;
            }
            _ => {}
        }
        let mut actions = self.keyboard.translate(event, reports_releases, context);
        self.take_over_from_pointer(&actions);
        actions.retain(|&action| !self.is_double_tap(action, context));
        actions
    }

    /// Whether a press of the pointer was only meant to give the window the focus. A window system may
    /// report the focus before that press, or after it.
    fn gives_focus(&mut self, context: Context) -> bool {
        let is_recent = |then: Duration| context.now() < then + FOCUS_CLICK;
        let has_just_come = self.focused_at.take().is_some_and(is_recent);
        std::mem::take(&mut self.is_unfocused) || has_just_come
    }

    fn is_double_tap(&mut self, action: Action, context: Context) -> bool {
        let clock = context.state.session.clock();
        if !matches!(action, Action::Proceed | Action::Confirm) {
            return false;
        }
        let is_second = |(then, was_running): (Duration, bool)| {
            let has_changed = if was_running { context.has_ended } else { context.is_in_play() };
            has_changed && clock.is_within(DOUBLE_TAP, then)
        };
        if self.last_proceeded.is_some_and(is_second) {
            return true;
        }
        self.last_proceeded = Some((clock.now(), context.is_running));
        false
    }

    fn take_over_from_pointer(&mut self, actions: &[Action]) {
        if actions.iter().any(|it| matches!(it, Action::Steer { player: 0, .. } | Action::Turn(_)))
        {
            self.pointer_steering.goal = None;
        }
    }

    fn guard_end_screen(&mut self, mut actions: Vec<Action>, context: Context) -> Vec<Action> {
        let is_recent = |then| context.state.session.clock().is_within(END_SCREEN_GUARD, then);
        if !context.has_ended {
            if actions.iter().any(|action| matches!(action, Action::Steer { .. })) {
                self.last_steered = Some(context.now());
            }
        } else if self.last_steered.is_some_and(is_recent) {
            actions.retain(|action| action.is_background());
        }
        actions
    }
}
