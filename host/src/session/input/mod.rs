//! What a key does on each screen.

mod menu;
mod replay;
mod steering;

use super::{Driver, Opening, Phase, Screen, Session};
use crate::keys::{self, Action, Key};
use crate::settings::Answers;
use nibbler_engine::snake::Rules;
use nibbler_engine::{Command, Entry};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use std::time::Duration;

/// A steering key that was on its way must not wipe the crash screen before it is seen.
const CRASH_IGNORES_STEERING: Duration = Duration::from_millis(700);

/// What the session cannot do itself.
#[derive(Debug, PartialEq)]
pub enum Order {
    Switch(usize),
    /// To any installed front end.
    SwitchTo(String),
    /// Gives a slot's key to this front end.
    Bind(usize, String),
    NextSound,
    /// `None` is the usual one.
    Sound(Option<String>),
    Suspend,
    Quit,
}

#[derive(Default)]
pub struct Keys {
    /// Each key that is down, and the command for when it comes up.
    held: Vec<(u32, Command)>,
    last_tap: Option<(Command, Duration)>,
    /// Whether `R` or a screen's key was pressed, so that a step runs no tick.
    screen_key: bool,
    /// Whether this is a replay from the high scores, which Esc leaves for them.
    pub leads_back_to_scores: bool,
}

impl Keys {
    pub fn take_screen_key(&mut self) -> bool {
        std::mem::take(&mut self.screen_key)
    }
}

impl Session {
    pub fn handle(&mut self, event: Event, reports_releases: bool) -> Option<Order> {
        let key = keys::key_of(event);
        let is_chord = event.modifiers & (MODIFIER_CONTROL | MODIFIER_ALT) != 0;
        match event.kind {
            EVENT_CLOSE | EVENT_INTERRUPT => return Some(Order::Quit),
            EVENT_SUSPEND => return Some(Order::Suspend),
            EVENT_KEY_DOWN if event.modifiers & MODIFIER_CONTROL != 0 && key == Key::from('c') => {
                return Some(Order::Quit);
            }
            EVENT_KEY_DOWN | EVENT_KEY_REPEAT if is_chord => {}
            EVENT_KEY_DOWN => {
                let order = self.press(event, reports_releases);
                if !reports_releases {
                    self.release_keys();
                }
                return order;
            }
            EVENT_KEY_REPEAT if self.repeats(key) => return self.press(event, reports_releases),
            EVENT_KEY_UP => self.release(|held| held == event.key),
            EVENT_FOCUS_LOST => {
                self.release_keys();
                self.pause();
            }
            _ => {}
        }
        None
    }

    fn action(&self, key: Key) -> Option<Action> {
        self.preferences.bindings.action(key, self.settings.mode, self.own_seats().len().max(1))
    }

    /// Whether holding this key is pressing it again and again.
    fn repeats(&self, key: Key) -> bool {
        let moves = self.preferences.bindings.cursor_direction(key).is_some();
        match &self.screen {
            Screen::Menu { menu, .. } if menu.is_listening() => key == KEY_BACKSPACE,
            Screen::Menu { .. } => moves,
            _ => self.reel().is_some() && (moves || self.replay_step(key).is_some()),
        }
    }

    fn press(&mut self, event: Event, reports_releases: bool) -> Option<Order> {
        let key = keys::key_of(event);
        let (action, was) = (self.action(key), self.phase());
        let speed = Rules::THEMED_SPEEDS.iter().position(|&(digit, ..)| key == Key::from(digit));
        match (&self.screen, action, speed) {
            (Screen::ChooseSpeed, _, Some(speed)) => self.choose_speed(speed),
            (&Screen::ChooseWrap { speed }, ..)
                if key == Key::from('y') || key == Key::from('n') =>
            {
                self.start_again(Some(Answers { speed, wraps: key == Key::from('y') }));
            }
            (Screen::Menu { menu, .. }, ..)
                if menu.is_listening() && !(KEY_F1..KEY_F1 + 3).contains(&key) =>
            {
                return self.press_in_menu(event, action);
            }
            (_, Some(Action::Switch(slot)), _) => return Some(Order::Switch(slot)),
            (_, Some(Action::NextSound), _) if was != Phase::Crash => {
                return Some(Order::NextSound);
            }
            (_, Some(Action::Restart), _) => self.start_again(None),
            (Screen::Menu { .. }, ..) => return self.press_in_menu(event, action),
            (_, Some(Action::Quit), _) if self.keys.leads_back_to_scores => self.return_to_scores(),
            (_, Some(Action::Quit), _) => return Some(Order::Quit),
            (&Screen::Crash { since }, ..) => {
                let is_stray = matches!(action, Some(Action::Steer { .. } | Action::Turn(_)))
                    && self.time() < since + CRASH_IGNORES_STEERING;
                if self.pace.is_lockstep() || !is_stray {
                    self.show(Screen::End);
                }
            }
            (_, Some(Action::Menu), _) => self.open_menu(),
            _ if self.reel().is_some() => self.press_in_replay(key, action),
            (Screen::End, Some(Action::Proceed | Action::Confirm), _)
                if self.game().is_finished() =>
            {
                self.start_again(None)
            }
            (Screen::End, Some(Action::Proceed | Action::Confirm), _) => {
                self.enter(Entry::NextRound)
            }
            (Screen::Play | Screen::Paused, Some(action), _) => {
                self.press_in_play(action, event.key, reports_releases)
            }
            _ => {}
        }
        self.keys.screen_key |= !matches!(was, Phase::Ready | Phase::Playing | Phase::Paused);
        None
    }

    fn start_again(&mut self, answers: Option<Answers>) {
        self.keys.screen_key = true;
        if let Driver::Remote(remote) = &mut self.driver {
            if self.run.game().is_finished() {
                remote.client.ask_for_rematch();
            } else {
                self.say("A network game cannot be started again until it is over");
            }
        } else if self.reel().is_some() {
            self.show(Screen::Play);
            self.seek(0);
        } else if let Err(error) = self.open(Opening::New(self.settings.clone().into(), answers)) {
            self.warn(&error.to_string());
        }
    }

    /// `--wrap` has answered the second question already.
    fn choose_speed(&mut self, speed: usize) {
        match self.settings.wrap {
            Some(wraps) => self.start_again(Some(Answers { speed, wraps })),
            None => self.show(Screen::ChooseWrap { speed }),
        }
    }
}
