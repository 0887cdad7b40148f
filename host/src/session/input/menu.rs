//! Hands keys to the menu, and does what is chosen there.

use super::Order;
use crate::keys::{self, Action};
use crate::preferences::Preferences;
use crate::replay::Replay;
use crate::session::menu::{Choice, Menu, Page};
use crate::session::{Opening, Screen, Session};
use crate::settings::{Settings, SettingsError};
use crate::theme::SoundKey;
use nibbler_plugin_api::Event;

impl Session {
    pub(super) fn open_menu(&mut self) {
        self.release_keys();
        self.notices.hear(SoundKey::Menu);
        let menu = Box::new(Menu::new(
            &self.settings,
            &self.preferences,
            &self.store.folders,
            self.remote().is_some(),
        ));
        let behind = Box::new(std::mem::replace(&mut self.screen, Screen::Paused));
        self.show(Screen::Menu { menu, behind });
    }

    pub(super) fn return_to_scores(&mut self) {
        self.open_menu();
        (self.keys.leads_back_to_scores, self.keys.screen_key) = (false, true);
        if let Screen::Menu { menu, .. } = &mut self.screen {
            menu.turn_to(Page::Scores(self.store.tables()));
        }
    }

    pub(super) fn press_in_menu(&mut self, event: Event, action: Option<Action>) -> Option<Order> {
        let Screen::Menu { menu, .. } = &mut self.screen else { return None };
        let key = keys::key_of(event);
        let choice = match (self.preferences.bindings.cursor_direction(key), action) {
            _ if menu.is_listening() => menu.listen(key, keys::character_of(event)),
            (Some(direction), _) => menu.steer(direction),
            (_, Some(Action::Confirm | Action::Proceed)) => menu.confirm(&mut self.store),
            (_, Some(Action::Quit)) => menu.back(),
            (_, Some(Action::Menu)) => Choice::Close,
            _ => Choice::Stay,
        };
        let preferences = menu.preferences.clone();
        self.keys.screen_key = true;
        self.revision += 1;
        self.notices.hear(SoundKey::Menu);
        self.prefer(Preferences { theme: self.preferences.theme.clone(), ..preferences });
        let outcome = self.carry_out(choice);
        self.show_warnings();
        if let (Screen::Menu { menu, .. }, Err(error)) = (&mut self.screen, &outcome) {
            menu.problem = Some(error.to_string());
        }
        outcome.ok().flatten()
    }

    fn carry_out(&mut self, choice: Choice) -> Result<Option<Order>, SettingsError> {
        match choice {
            Choice::Stay => {}
            Choice::Order(order) => return Ok(Some(order)),
            Choice::Close => {
                if let Screen::Menu { behind, .. } =
                    std::mem::replace(&mut self.screen, Screen::Paused)
                {
                    self.show(*behind);
                }
                self.pace.grant_grace();
            }
            // Only one that opens is written down, or the next start would fail.
            Choice::Theme(theme) => {
                let wanted = Settings { theme: theme.clone(), ..self.settings.clone() };
                self.change_theme(&wanted)?;
                self.settings = wanted;
                self.prefer(Preferences { theme, ..self.preferences.clone() });
            }
            Choice::Start(draft) => {
                let settings = Settings {
                    theme: self.settings.theme.clone(),
                    ..draft.settings(&self.store.folders)?
                };
                self.open(Opening::New(settings.into(), None))?;
            }
            Choice::Resume(id) => match self.store.saved_game(&id) {
                Some(saved) => self.open(Opening::Saved(saved.into()))?,
                None => self.warn("That game is being played elsewhere, or has been finished"),
            },
            Choice::Watch(path) => self.open(Opening::Replay(Replay::open(&path)?.into()))?,
        }
        Ok(None)
    }
}
