//! What a key does on each screen.

use super::bindings::{self, Action, Key};
use super::menu::{Choice, Menu};
use super::{Occasion, Phase, Screen, Session, seed};
use crate::settings::{Answers, Settings};
use crate::theme::SoundKey;
use nibbler_engine::snake::Rules;
use nibbler_engine::{AnyGame, Cheat, Command, Direction};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use std::ops::Range;
use std::time::Duration;

/// A steering key that was on its way must not wipe the crash screen before it is seen.
const CRASH_IGNORES_STEERING: Duration = Duration::from_millis(700);

/// Where releases are not reported, a held key arrives as taps, faster than a finger's and slower
/// than a script's. Those this soon after the last one are dropped, which evens out the rate.
const AUTO_REPEAT: Range<Duration> = Duration::from_millis(12)..Duration::from_millis(85);

const HURRY_STEP: u32 = 4;
const MOST_HURRY: u32 = 1024;

/// What the session cannot do itself.
#[derive(Debug, PartialEq)]
pub enum Order {
    Switch(usize),
    /// To any installed front end.
    SwitchTo(String),
    NextSound,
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
}

impl Keys {
    pub fn take_screen_key(&mut self) -> bool {
        std::mem::take(&mut self.screen_key)
    }
}

impl Session {
    pub fn handle(&mut self, event: Event, reports_releases: bool) -> Option<Order> {
        let (key, is_in_menu) = (bindings::key_of(event), self.phase() == Phase::Menu);
        let is_chord = event.modifiers & (MODIFIER_CONTROL | MODIFIER_ALT) != 0;
        match event.kind {
            EVENT_CLOSE | EVENT_INTERRUPT => return Some(Order::Quit),
            EVENT_SUSPEND => return Some(Order::Suspend),
            EVENT_KEY_DOWN if event.modifiers & MODIFIER_CONTROL != 0 && key == Key::from('c') => {
                return Some(Order::Quit);
            }
            EVENT_KEY_DOWN if !is_chord => {
                let order = self.press(key, event.key, reports_releases);
                if !reports_releases {
                    self.release_keys();
                }
                return order;
            }
            EVENT_KEY_REPEAT if is_in_menu && bindings::menu_direction(key).is_some() => {
                return self.press_in_menu(key, None);
            }
            EVENT_KEY_UP => self.release(|held| held == event.key),
            EVENT_FOCUS_LOST => {
                self.release_keys();
                self.pause();
            }
            _ => {}
        }
        None
    }

    pub(super) fn release_keys(&mut self) {
        self.release(|_| true);
    }

    fn release(&mut self, is_up: impl Fn(u32) -> bool) {
        let released: Vec<_> = self.keys.held.extract_if(.., |(key, _)| is_up(*key)).collect();
        released.into_iter().for_each(|(_, command)| self.command(command));
    }

    fn press(&mut self, key: Key, code: u32, reports_releases: bool) -> Option<Order> {
        let action = bindings::action(key, self.settings.mode, self.settings.people);
        let speed = Rules::THEMED_SPEEDS.iter().position(|&(digit, ..)| key == Key::from(digit));
        let was = self.phase();
        match (&self.screen, action, speed) {
            (Screen::ChooseSpeed, _, Some(speed)) => self.choose_speed(speed),
            (_, Some(Action::Switch(slot)), _) => return Some(Order::Switch(slot)),
            (_, Some(Action::NextSound), _) if was != Phase::Crash => {
                return Some(Order::NextSound);
            }
            (_, Some(Action::Restart), _) => self.start_again(),
            (Screen::Menu { .. }, ..) => return self.press_in_menu(key, action),
            (_, Some(Action::Escape), _) => return Some(Order::Quit),
            (&Screen::Crash { since }, ..) => {
                let is_stray = matches!(action, Some(Action::Steer { .. } | Action::Turn(_)))
                    && self.time() < since + CRASH_IGNORES_STEERING;
                if self.pace.is_lockstep() || !is_stray {
                    self.show(Screen::End);
                }
            }
            (_, Some(Action::Menu), _) => self.open_menu(),
            (&Screen::ChooseWrap { speed }, ..)
                if key == Key::from('y') || key == Key::from('n') =>
            {
                self.answer(Answers { speed, wraps: key == Key::from('y') });
            }
            (Screen::End, Some(Action::Proceed | Action::Confirm), _) => self.play_on(),
            (Screen::Play | Screen::Paused, Some(action), _) => {
                self.press_in_play(action, code, reports_releases)
            }
            _ => {}
        }
        self.keys.screen_key |= !matches!(was, Phase::Ready | Phase::Playing | Phase::Paused);
        None
    }

    fn press_in_play(&mut self, action: Action, code: u32, reports_releases: bool) {
        match action {
            Action::Pause if self.phase() == Phase::Paused => self.resume(),
            Action::Pause => self.pause(),
            Action::Proceed if self.settings.people > 0 => {
                self.set_autopilot(!self.has_autopilot())
            }
            Action::Faster | Action::Slower => self.change_hurry(action == Action::Faster),
            Action::Turn(side) => self.steer(0, Command::Turn { player: 0, side }),
            Action::Steer { player, direction } => {
                self.press_steering(player, direction, code, reports_releases)
            }
            Action::Cheat(cheat) if self.phase() == Phase::Playing => {
                self.food_set += usize::from(cheat == Cheat::MoveFood);
                self.command(Command::Cheat(cheat));
            }
            _ => {}
        }
    }

    fn press_steering(
        &mut self,
        player: usize,
        direction: Direction,
        code: u32,
        reports_releases: bool,
    ) {
        let (press, now) = (Command::Press { player, direction }, self.time());
        if matches!(self.game, AnyGame::Zombies(_)) {
            let is_repeat = |(last, then): (Command, Duration)| {
                last == press && AUTO_REPEAT.contains(&(now - then))
            };
            if !reports_releases
                && !self.pace.is_lockstep()
                && self.keys.last_tap.is_some_and(is_repeat)
            {
                return;
            }
            self.keys.last_tap = Some((press, now));
            self.keys.held.retain(|&(held, _)| held != code);
            self.keys.held.push((code, Command::Release { player, direction }));
        }
        self.steer(player, press);
    }

    fn set_autopilot(&mut self, is_on: bool) {
        if is_on {
            self.release_keys();
        }
        self.crew.set_autopilot(&self.settings, is_on);
        self.pace.hurry = 1;
        self.say(if is_on {
            "Autopilot on. Press + to hurry, or steer to take over."
        } else {
            "Autopilot off"
        });
    }

    fn change_hurry(&mut self, faster: bool) {
        if self.is_watched() {
            let hurry = self.pace.hurry;
            self.pace.hurry =
                if faster { hurry * HURRY_STEP } else { hurry / HURRY_STEP }.clamp(1, MOST_HURRY);
            self.revision += 1;
        }
    }

    /// It also resumes and takes over from the autopilot, and for someone who is alone it cuts the
    /// countdown short.
    fn steer(&mut self, player: usize, command: Command) {
        if player == 0 && self.has_autopilot() {
            self.set_autopilot(false);
        }
        if self.phase() == Phase::Paused
            || (self.settings.people == 1 && self.countdown().is_some())
        {
            self.show(Screen::Play);
            self.pace.resume(Duration::ZERO);
        }
        self.command(command);
    }

    fn resume(&mut self) {
        self.show(Screen::Play);
        self.pace.resume(self.tick_length());
    }

    fn start_again(&mut self) {
        self.keys.screen_key = true;
        if let Err(error) = self.restart(self.settings.clone()) {
            self.warn(&error.to_string());
        }
    }

    fn play_on(&mut self) {
        if self.game.next_round() {
            self.notices.clear_happenings();
            self.show(Screen::Play);
            self.begin_board(Occasion::Start);
        } else {
            self.start_again();
        }
    }

    /// `--wrap` has answered the second question already.
    fn choose_speed(&mut self, speed: usize) {
        match self.settings.wrap {
            Some(wraps) => self.answer(Answers { speed, wraps }),
            None => self.show(Screen::ChooseWrap { speed }),
        }
    }

    fn answer(&mut self, answers: Answers) {
        match self.settings.game(answers, seed(&self.settings)) {
            Ok(game) => self.start(game, Screen::Play),
            Err(error) => self.warn(&error.to_string()),
        }
    }

    fn open_menu(&mut self) {
        self.notices.hear(SoundKey::Menu);
        let menu = Box::new(Menu::new(&self.settings, &self.folders));
        let behind = Box::new(std::mem::replace(&mut self.screen, Screen::Paused));
        self.show(Screen::Menu { menu, behind });
    }

    fn press_in_menu(&mut self, key: Key, action: Option<Action>) -> Option<Order> {
        let Screen::Menu { mut menu, behind } = std::mem::replace(&mut self.screen, Screen::Paused)
        else {
            return None;
        };
        self.keys.screen_key = true;
        let choice = match (bindings::menu_direction(key), action) {
            (Some(direction), _) => menu.steer(direction),
            (_, Some(Action::Confirm | Action::Proceed)) => menu.confirm(),
            (_, Some(Action::Escape)) => menu.back(),
            (_, Some(Action::Menu)) => Choice::Close,
            _ => Choice::Stay,
        };
        self.notices.hear(SoundKey::Menu);
        (self.settings.volume, self.settings.music) = (menu.draft.volume, menu.draft.music);
        let outcome = match choice {
            Choice::FrontEnd(name) => {
                self.show(Screen::Menu { menu, behind });
                return Some(Order::SwitchTo(name));
            }
            Choice::Quit => return Some(Order::Quit),
            Choice::Stay => Ok(()),
            Choice::Close => {
                self.show(*behind);
                self.pace.grant_grace();
                return None;
            }
            Choice::Theme(theme) => {
                let wanted = Settings { theme, ..self.settings.clone() };
                self.change_theme(&wanted).map(|()| self.settings = wanted)
            }
            Choice::Start => {
                match menu.settings(&self.folders).and_then(|settings| self.restart(settings)) {
                    Ok(()) => return None,
                    failure => failure,
                }
            }
        };
        menu.problem = outcome.err().map(|error| error.to_string());
        self.show(Screen::Menu { menu, behind });
        None
    }
}
