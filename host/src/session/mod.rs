//! A game, the screen that it is on, and when it moves. It knows no display, and is told the time.

mod bindings;
mod crew;
mod keys;
pub mod menu;
mod notices;
mod pace;
mod screen;
#[cfg(test)]
mod tests;

use crate::files::Folders;
use crate::mode::Mode;
use crate::settings::{Answers, Settings, SettingsError};
use crate::theme::{SoundKey, Theme};
pub use bindings::steering_name;
use crew::Crew;
pub use keys::Order;
use nibbler_engine::{AnyEvent, AnyGame, Command, Status, snake, zombies};
use nibbler_plugin_api::Moment;
pub use notices::{Happening, Notices, Occasion};
use pace::Pace;
pub use screen::{Phase, Screen};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub struct Session {
    settings: Settings,
    folders: Folders,
    theme: Theme,
    game: AnyGame,
    screen: Screen,
    pace: Pace,
    notices: Notices,
    keys: keys::Keys,
    crew: Crew,
    /// Which of the theme's sets of food is shown.
    food_set: usize,

    /// These count the changes to anything, to the theme, and to a board laid out anew.
    revision: u64,
    theme_revision: u64,
    board_revision: u64,
}

impl Session {
    pub fn new(
        settings: Settings,
        folders: Folders,
        lockstep: bool,
        autopilot: bool,
    ) -> Result<Self, SettingsError> {
        let mut session = Self {
            game: settings.game(Answers::UNASKED, seed(&settings))?,
            theme: settings.load_theme(&folders)?,
            screen: first_screen(&settings),
            crew: Crew::new(&settings, autopilot),
            settings,
            folders,
            pace: Pace::new(lockstep),
            notices: Notices::default(),
            keys: keys::Keys::default(),
            food_set: 0,

            revision: 1,
            theme_revision: 1,
            board_revision: 0,
        };
        session.begin_board(Occasion::Start);
        Ok(session)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn phase(&self) -> Phase {
        self.screen.phase(self.game.status())
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn food_set(&self) -> usize {
        self.food_set
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn theme_revision(&self) -> u64 {
        self.theme_revision
    }

    pub fn board_revision(&self) -> u64 {
        self.board_revision
    }

    /// The level's place in the campaign, from 1.
    pub fn level_number(&self) -> usize {
        match &self.game {
            AnyGame::Snake(game) => self.settings.first_level() + game.levels_cleared(),
            AnyGame::Zombies(_) => 1,
        }
    }

    /// Whether the first player has handed over to the computer.
    pub fn has_autopilot(&self) -> bool {
        self.crew.has_autopilot()
    }

    /// How many times faster than usual the game runs.
    pub fn hurry(&self) -> u32 {
        if self.is_watched() { self.pace.hurry } else { 1 }
    }

    /// Whether no person steers anything that is still in play.
    pub fn is_watched(&self) -> bool {
        let mut steered = usize::from(self.has_autopilot())..self.settings.people;
        steered.all(|seat| !self.game.is_alive(seat))
    }

    /// The number that the countdown shows.
    pub fn countdown(&self) -> Option<u32> {
        self.pace.countdown()
    }

    pub fn time(&self) -> Duration {
        self.pace.now()
    }

    pub fn set_time(&mut self, now: Duration) {
        let countdown = self.countdown();
        self.pace.set_now(now);
        self.revision += u64::from(self.notices.expire(now) || countdown != self.countdown());
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let moves =
            self.phase() == Phase::Playing || self.phase() == Phase::Ready && self.has_autopilot();
        moves.then(|| self.pace.due())
    }

    /// Runs a tick if one is due, and says whether one was. In a hurry, several are due at once.
    pub fn update(&mut self) -> bool {
        let is_due = self.next_tick().is_some_and(|due| due <= self.time());
        if is_due {
            self.tick();
        }
        is_due
    }

    /// Under `--lockstep`: runs a tick, unless a key since the last step belonged to a screen.
    pub fn step(&mut self) {
        self.set_time(self.time() + self.tick_length());
        if !self.keys.take_screen_key() && self.next_tick().is_some() {
            self.tick();
        }
    }

    pub fn moment(&self, frame: u64) -> Moment {
        self.pace.moment(frame)
    }

    /// Whether a frame drawn now could differ from one drawn `then`.
    pub fn is_moving_since(&self, then: Duration) -> bool {
        self.pace.is_gliding(then) || self.notices.happenings().next().is_some()
    }

    pub fn pause(&mut self) {
        if matches!(self.screen, Screen::Play) {
            self.show(Screen::Paused);
        }
    }

    /// Shows what went wrong, for long enough to be read.
    pub fn warn(&mut self, complaint: &str) {
        self.notices.warn(complaint, self.time());
        self.revision += 1;
    }

    pub fn say(&mut self, news: &str) {
        self.notices.say(news, self.time());
        self.revision += 1;
    }

    /// What there has been to hear since the last call.
    pub fn take_sounds(&mut self) -> Vec<SoundKey> {
        std::mem::take(&mut self.notices.sounds)
    }

    /// Tells an open menu which front ends there are, with the one in use first.
    pub fn offer_front_ends(&mut self, names: impl FnOnce() -> Vec<String>) {
        if let Screen::Menu { menu, .. } = &mut self.screen
            && menu.front_ends.is_empty()
        {
            menu.front_ends = names();
            self.revision += 1;
        }
    }

    /// The old front end will report no more releases, and the player must find the snake.
    pub fn front_end_changed(&mut self) {
        if let Screen::Menu { menu, .. } = &mut self.screen {
            menu.front_ends.clear();
        }
        self.release_keys();
        self.pace.grant_grace();
    }

    fn tick_length(&self) -> Duration {
        match (&self.game, self.settings.tick_ms) {
            (AnyGame::Snake(game), _) => pace::tick_length(game.tick_ms()),
            (AnyGame::Zombies(_), Some(ms)) => pace::tick_length(ms),
            (AnyGame::Zombies(_), None) => Duration::from_secs(1) / zombies::UPDATES_A_SECOND,
        }
    }

    fn tick(&mut self) {
        for command in self.crew.commands(&self.game) {
            self.command(command);
        }
        let events = self.game.advance();
        self.pace.ticked(self.tick_length() / self.hurry());
        self.revision += 1;
        for event in events {
            self.notices.record(Some(event), self.time());
            match event {
                AnyEvent::Snake(snake::Event::LifeLost) => self.begin_board(Occasion::LifeLost),
                AnyEvent::Snake(snake::Event::LevelCleared) => {
                    self.begin_board(Occasion::NextLevel)
                }
                _ => {}
            }
        }
        self.notice_the_end();
    }

    /// Every command reaches the game through here.
    fn command(&mut self, command: Command) {
        let was_still = self.game.status() == Status::Ready;
        self.game.apply(command);
        self.revision += 1;
        if was_still {
            self.pace.resume(Duration::ZERO);
        }
        self.notice_the_end();
    }

    fn notice_the_end(&mut self) {
        let status = self.game.status();
        if status.is_over() && matches!(self.screen, Screen::Play) {
            if status == Status::Crashed {
                self.notices.hear(SoundKey::Crash);
            }
            if matches!(status, Status::Won | Status::Decided { winner: Some(_) }) {
                self.notices.record(None, self.time());
            }
            self.show(if status == Status::Crashed {
                Screen::Crash { since: self.time() }
            } else {
                Screen::End
            });
        }
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.revision += 1;
        self.pace.end_countdown();
    }

    /// Starts again with `settings`. After an error nothing has changed.
    fn restart(&mut self, settings: Settings) -> Result<(), SettingsError> {
        let game = settings.game(Answers::UNASKED, seed(&settings))?;
        self.change_theme(&settings)?;
        self.settings = settings;
        self.start(game, first_screen(&self.settings));
        Ok(())
    }

    fn change_theme(&mut self, wanted: &Settings) -> Result<(), SettingsError> {
        if wanted.theme_name() != self.settings.theme_name() {
            self.theme = wanted.load_theme(&self.folders)?;
            self.theme_revision += 1;
        }
        Ok(())
    }

    fn start(&mut self, game: AnyGame, screen: Screen) {
        self.release_keys();
        self.game = game;
        self.crew = Crew::new(&self.settings, self.has_autopilot());
        self.notices.clear_happenings();
        self.show(screen);
        self.begin_board(Occasion::Start);
    }

    fn begin_board(&mut self, occasion: Occasion) {
        self.board_revision += 1;
        self.notices.occasion = occasion;
        if self.next_tick().is_some() {
            self.pace.start_countdown();
        }
    }
}

fn first_screen(settings: &Settings) -> Screen {
    if settings.mode == Mode::Themed { Screen::ChooseSpeed } else { Screen::Play }
}

/// With `--seed`, starting again gives the same game. The standard library's hasher is seeded by
/// the system, which spares a dependency.
fn seed(settings: &Settings) -> u64 {
    settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}
