//! Turns keys into actions, and remembers which steering keys are held.

use super::action::Action;
use super::auto_repeat::{AutoRepeat, Press};
use super::context::Context;
use super::keymap::Keymap;
use nibbler_content::keys::{Key, typed_character};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use std::ops::Range;
use std::time::Duration;

/// Where releases are not reported, a held key arrives as taps, faster than a finger's and slower
/// than a script's. Taps this soon after the last one are dropped, which evens out the rate.
const STEERING_REPEAT: Range<Duration> = Duration::from_millis(12)..Duration::from_millis(85);

/// With Ctrl, the usual keys for undo, redo, save and copy stand for the editor's own.
const EDITOR_CHORDS: [(char, char); 4] = [('z', 'u'), ('y', 'y'), ('s', 'k'), ('c', 'c')];

#[derive(Default)]
pub struct Keyboard {
    /// Each key that is down, and the action for when it comes up.
    held: Vec<(u32, Action)>,
    last_tap: Option<(Action, Duration)>,
    auto_repeat: AutoRepeat,
}

impl Keyboard {
    /// The keyboard's part of [`super::Input::detect_repeats`].
    pub fn detect_repeats(
        &mut self,
        event: Event,
        reports_releases: bool,
        Context { state, keymap, .. }: Context,
    ) -> Vec<Event> {
        let clock = state.session.clock();
        if event.kind != EVENT_KEY_DOWN || !clock.pace().repeats_input {
            return vec![event];
        }
        let (earlier, press) = self.auto_repeat.classify(event, clock.now());
        let key = state.bindings().key(event);
        let action = keymap.action(key, None, state);
        let steers = matches!((keymap, action), (Keymap::Game, Action::Steer { .. }));
        let cannot_wait = matches!(action, Action::Steer { .. } | Action::Turn(_))
            || keymap.repeats(key, state.bindings());
        let now = match press {
            // A ship turns for as long as taps come.
            _ if reports_releases || steers => Some(event),
            Press::Repeat => Some(Event { kind: EVENT_KEY_REPEAT, ..event }),
            Press::Uncertain if !cannot_wait => {
                self.auto_repeat.defer(event);
                None
            }
            Press::Uncertain | Press::Tap => Some(event),
        };
        earlier.into_iter().chain(now).collect()
    }

    /// When [`Self::take_deferred`] should next be called.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.auto_repeat.deadline()
    }

    /// A press that was held back, and is now known to be a tap.
    pub fn take_deferred(&mut self, now: Duration) -> Option<Event> {
        self.auto_repeat.take_due(now)
    }

    pub fn translate(
        &mut self,
        event: Event,
        reports_releases: bool,
        context: Context,
    ) -> Vec<Action> {
        let Context { state, keymap, .. } = context;
        let key = state.bindings().key(event);
        let has_control = event.modifiers & MODIFIER_CONTROL != 0;
        let is_chord = has_control || event.modifiers & MODIFIER_ALT != 0;
        let action = || keymap.action(key, typed_character(event), state);
        match event.kind {
            EVENT_CLOSE | EVENT_INTERRUPT => vec![Action::Exit],
            EVENT_SUSPEND => vec![Action::Suspend],
            EVENT_KEY_DOWN if has_control && keymap == Keymap::Editor => {
                let chord = EDITOR_CHORDS.iter().find(|chord| Key::from(chord.0) == key);
                Vec::from_iter(chord.map(|&(_, letter)| Action::Shortcut(letter)))
            }
            EVENT_KEY_DOWN if has_control && key == Key::from('c') => vec![Action::Copy],
            EVENT_KEY_DOWN | EVENT_KEY_REPEAT if is_chord => Vec::new(),
            EVENT_KEY_DOWN => self.press(event.key, action(), reports_releases, context),
            EVENT_KEY_REPEAT if keymap.repeats(key, state.bindings()) => vec![action()],
            EVENT_PASTE if matches!(keymap, Keymap::Text | Keymap::Menu) => {
                typed_character(event).map(Action::Paste).into_iter().collect()
            }
            EVENT_KEY_UP => self.release(|held| held == event.key),
            _ => Vec::new(),
        }
    }

    pub fn release_all(&mut self) -> Vec<Action> {
        self.release(|_| true)
    }

    fn press(
        &mut self,
        code: u32,
        action: Action,
        reports_releases: bool,
        context: Context,
    ) -> Vec<Action> {
        let clock = context.state.session.clock();
        if let Action::Steer { player, direction } = action
            && context.steers_ships()
        {
            let is_repeat = |(last, then): (Action, Duration)| {
                last == action && STEERING_REPEAT.contains(&(clock.now() - then))
            };
            if !reports_releases
                && clock.pace().repeats_input
                && self.last_tap.is_some_and(is_repeat)
            {
                return Vec::new();
            }
            self.last_tap = Some((action, clock.now()));
            self.held.retain(|&(held, _)| held != code);
            self.held.push((code, Action::Release { player, direction }));
        }
        let releases = if reports_releases { Vec::new() } else { self.release_all() };
        [vec![action], releases].concat()
    }

    fn release(&mut self, is_up: impl Fn(u32) -> bool) -> Vec<Action> {
        self.held.extract_if(.., |(code, _)| is_up(*code)).map(|(_, action)| action).collect()
    }
}
