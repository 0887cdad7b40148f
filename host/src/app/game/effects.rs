//! Carries out what the screens ask for.

use super::{Game, demo, open_session};
use crate::app::theme_choice::choose_theme;
use crate::error::Error;
use nibbler_content::theme::SoundKey;
use nibbler_session::{Command, GameSource};
use nibbler_storage::replay;
use nibbler_storage::settings::{self, Settings};
use nibbler_ui::screens::{self, Opening};
use nibbler_ui::{AppState, Effect, Screen, ScreenStack};

impl Game {
    pub fn carry_out(&mut self, effect: Effect) {
        self.revision += 1;
        if let Err(error) = self.try_to_carry_out(effect) {
            self.show_error(&error.to_string());
        }
        self.sync();
    }

    fn try_to_carry_out(&mut self, effect: Effect) -> Result<(), Error> {
        if matches!(effect, Effect::Pop | Effect::CloseMenu) {
            self.joining = None;
        }
        let Self { state, screens, store, .. } = self;
        match effect {
            Effect::Push(screen) => screens.push(screen),
            Effect::Pop => screens.pop(),
            Effect::CloseMenu => screens.close_menu(state),
            Effect::Reset(screen) => *screens = ScreenStack::new(screen),
            Effect::ShowScores => self.show_page(screens::scores_page),
            Effect::ShowSavedGames => self.show_page(screens::saved_games_page),
            Effect::DeleteSavedGame(id) => {
                let deleted = store.delete_saved_game(&id);
                self.read_catalogues();
                deleted.map_err(|warning| Error::Entry(warning.to_string()))?;
            }
            Effect::ShowTitle => self.open(demo())?,
            Effect::ForgetReturnToScores => state.returns_to_scores = false,
            Effect::Highlight(line) => state.pointer.highlight = line,
            Effect::Redraw => {}
            Effect::Command(command) => {
                self.skips_tick |= matches!(command, Command::Seek(_));
                state.session.command(command, store);
            }
            Effect::ReleaseKeys => self.perform_input(|input, _| input.release_all()),
            Effect::NewGame(options, answers) => {
                self.remember(|it| it.remember_game(&options));
                self.open(GameSource::New(options, answers))?;
            }
            Effect::SetNextGame(next_game) => {
                self.remember(|it| it.remember_options(&next_game.options));
                self.state.next_game = *next_game;
            }
            Effect::Network(request) => self.connect(request)?,
            Effect::ResumeGame(id) => match store.claim_saved_game(&id) {
                Some(saved) => self.open(GameSource::Saved(saved.into()))?,
                None => self.warn("That game is being played elsewhere, or has been finished"),
            },
            Effect::WatchReplay(path) => {
                let replay = replay::open(&path, &store.files)?;
                self.open(GameSource::Replay(replay.into()))?;
            }
            Effect::SaveSettings(settings) => self.save_settings(*settings),
            // Only a theme that opens is saved, or the next start would fail.
            Effect::SetTheme(theme) => {
                let mode = state.session.options().mode;
                state.active_theme.change(theme.clone(), mode, &state.files)?;
                self.save_settings(Settings { theme, ..self.state.settings.clone() });
            }
            Effect::Inform(text) => self.inform(&text),
            Effect::ShowError(text) => self.show_error(&text),
            Effect::Sound(sound) => self.queue_sound(sound),
            Effect::Plugin(request) => self.requests.push(request),
        }
        Ok(())
    }

    /// Pushes a page that lists what is stored.
    fn show_page(&mut self, page: fn(&AppState) -> Box<dyn Screen>) {
        self.store.recover();
        self.read_catalogues();
        self.screens.push(page(&self.state));
    }

    /// Goes on to another game. After an error, nothing has changed.
    pub(super) fn open(&mut self, mut source: GameSource) -> Result<(), Error> {
        let AppState { settings, active_theme, files, .. } = &mut self.state;
        let (opening, is_replay) =
            (Opening::from(&source), matches!(source, GameSource::Replay(_)));
        let theme = choose_theme(&mut source, settings, active_theme.choice(), files);
        let next = open_session(source, settings, &self.outside_bots, &self.store)?;
        active_theme.change(theme, next.options().mode, files)?;

        self.carry_out(Effect::ReleaseKeys);
        (self.last_score, self.joining) = (self.final_score(), None);
        self.state.session.replace(next, &mut self.store);
        self.store.write_pending();
        self.state.notices.leave_board();
        self.state.returns_to_scores = is_replay;
        self.screens = screens::initial_stack(opening, &self.state.session);
        if self.state.session.is_demo() {
            self.show_title();
        }
        Ok(())
    }

    /// Changed settings apply to this run even if the file cannot be written.
    fn save_settings(&mut self, wanted: Settings) {
        let AppState { session, settings, .. } = &mut self.state;
        if wanted.name != settings.name {
            session.command(Command::Rename(wanted.name.clone()), &mut self.store);
        }
        let (stored, before) = (&mut self.stored_settings, std::mem::replace(settings, wanted));
        let stored_before = stored.current.clone();
        stored.apply_change(&before, settings);
        if stored.current != stored_before {
            let saved = settings::save(&self.store.files, &stored_before, &stored.current);
            self.store.ok_or_warn(saved);
        }
    }

    /// A sound is queued once, however many things make it at the same time.
    pub(super) fn queue_sound(&mut self, sound: SoundKey) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }
}
