//! Carries out what the screens ask for.

use super::{App, open_session, title_screen};
use crate::error::Error;
use crate::theme_choice::choose_theme;
use nibbler_content::file::FileError;
use nibbler_content::options::{Answers, GameOptions, Lesson};
use nibbler_content::t;
use nibbler_session::{Command, GameSource, Session};
use nibbler_storage::settings::{self, Settings};
use nibbler_storage::{remembered, replay};
use nibbler_ui::screens::{self, Opening};
use nibbler_ui::{AppState, Catalogue, Destination, Effect, PluginRequest, ScreenStack};

impl App {
    pub(crate) fn carry_out(&mut self, effect: Effect) {
        self.output.mark_changed();
        if let Err(error) = self.try_to_carry_out(effect) {
            self.show_error(&error.explain(&self.state.language));
        }
        self.sync();
    }

    fn try_to_carry_out(&mut self, effect: Effect) -> Result<(), Error> {
        if matches!(effect, Effect::Pop | Effect::CloseMenu) {
            self.connection.cancel();
        }
        let Self { state, screens, store, .. } = self;
        match effect {
            Effect::Push(screen) => screens.push(screen),
            Effect::Pop => screens.pop(),
            Effect::CloseMenu => screens.close_menu(),
            Effect::Reset(screen) => *screens = ScreenStack::new(screen),
            Effect::Read(catalogue) => self.read(catalogue),
            Effect::Open(screen) => screens.push(screen(state)),
            Effect::DeleteSavedGame(id) => {
                let deleted = store.delete_saved_game(&id);
                self.read(Catalogue::SavedGames);
                deleted?;
            }
            Effect::ShowTitle => self.open(title_screen())?,
            Effect::PopWayBack => _ = state.way_back.pop(),
            Effect::Highlight(line) => state.pointer.highlight = line,
            Effect::Redraw => {}
            Effect::Command(command) => {
                self.skips_tick |= matches!(command, Command::Seek(_));
                state.session.command(command, store);
            }
            Effect::ReleaseKeys => self.perform_input(|input, _| input.release_all()),
            Effect::NewGame(options, _) if let Some(lesson) = next_lesson(&options, state) => {
                screens.push(screens::intro(lesson, options));
            }
            Effect::Taught(lesson) => {
                state.remembered.remember_taught(lesson);
                remembered::save(store, &state.remembered);
            }
            Effect::ShuffleTwists => {
                let mut next_game = state.next_game.clone();
                next_game.shuffle_twists(self.seed.unwrap_or_else(|| store.system.seed()));
                self.try_to_carry_out(Effect::SetNextGame(next_game.into()))?;
            }
            Effect::NewGame(options, answers) => {
                self.remember(|it| it.remember_game(&options));
                self.open(self.new_game(*options, answers))?;
            }
            Effect::StartGame(next_game) => {
                let options = next_game.finish(&self.backends.files)?;
                self.try_to_carry_out(Effect::NewGame(options.into(), None))?;
            }
            Effect::SetNextGame(next_game) => {
                if state.editor.is_some() && state.session.is_demo() {
                    self.change_level(|editor| editor.set_twists(&next_game.options));
                } else {
                    self.remember(|it| it.remember_options(&next_game.options));
                }
                self.state.next_game = *next_game;
            }
            Effect::Network(request) => self.connect(request)?,
            Effect::ResumeGame(id) => match store.claim_saved_game(&id) {
                Some(saved) => self.open(GameSource::Saved(saved.into()))?,
                None => self.warn(&t!(self.state, "saved-taken")),
            },
            Effect::WatchReplay(path, list) => {
                let replay = replay::open(&path, &store.files)?;
                self.open(GameSource::Replay(replay.into()))?;
                self.state.way_back.push(list);
            }
            Effect::RaceReplay => self.race_replay()?,
            Effect::KeepReplay(path, is_kept) => {
                store.set_kept(&path, is_kept)?;
                self.read(Catalogue::Replays(self.state.catalogues.replays.index));
            }
            Effect::ShareReplay(path) => {
                let code = replay::open(&path, &store.files)?.to_code().map_err(FileError::from)?;
                self.output.requests.push(PluginRequest::Copy(code));
            }
            Effect::Pasted(character) => self.add_to_paste(character),
            Effect::Edit(change) => _ = self.change_level(change),
            Effect::Editor(request) => self.serve_editor(request)?,
            Effect::DeleteLevel(path) => self.delete_level(&path)?,
            Effect::WatchOwnReplay(path) => {
                let replay = replay::open(&path, &store.files)?;
                self.ended_game = Some(self.change_game(GameSource::Replay(replay.into()))?);
                self.state.way_back.push(Destination::End);
            }
            Effect::BackToEnd => {
                if let Some(ended) = self.ended_game.take() {
                    state.session = ended;
                    state.way_back.pop();
                    state.animations.leave_board();
                    self.screens = screens::initial_stack(Opening::Game, &state.session);
                }
            }
            Effect::SaveSettings(settings) => self.save_settings(*settings),
            // Only a theme that opens is saved, or the next start would fail.
            Effect::SetTheme(theme) => {
                let mode = state.session.options().mode;
                state.active_theme.change(theme.clone(), mode, &self.backends.files)?;
                self.save_settings(Settings { theme, ..self.state.settings.clone() });
            }
            Effect::Inform(text) => self.inform(&text),
            Effect::ShowError(text) => self.show_error(&text),
            Effect::Sound(sound) => self.output.queue_sound(sound),
            Effect::Plugin(PluginRequest::Quit) if state.is_web_page => self.open(title_screen())?,
            Effect::Plugin(request) => self.output.requests.push(request),
        }
        Ok(())
    }

    /// Goes on to another game. After an error, nothing has changed.
    pub fn open(&mut self, source: GameSource) -> Result<(), Error> {
        self.change_game(source).map(drop)
    }

    /// A game without a seed of its own gets that of `--seed`.
    pub(super) fn new_game(
        &self,
        mut options: GameOptions,
        answers: Option<Answers>,
    ) -> GameSource {
        if options.fixed_seed().is_none() {
            options.seed = self.seed;
        }
        GameSource::New(options.into(), answers)
    }

    /// Returns the game that was left.
    fn change_game(&mut self, mut source: GameSource) -> Result<Session, Error> {
        let AppState { settings, active_theme, .. } = &mut self.state;
        let files = &self.backends.files;
        let opening = Opening::from(&source);
        let theme = choose_theme(&mut source, settings, active_theme.choice(), files);
        let next = open_session(source, settings, &self.backends, &self.store)?;
        active_theme.change(theme, next.options().mode, files)?;

        self.carry_out(Effect::ReleaseKeys);
        self.connection.cancel();
        self.output.last_score = self.final_score();
        let left = self.state.session.replace(next, &mut self.store);
        self.ended_game = None;
        self.store.write_pending();
        self.state.animations.leave_board();
        self.state.way_back.retain(|&screen| screen == Destination::Title);
        if self.state.session.options().is_trial {
            self.state.way_back.push(Destination::Editor);
        } else {
            self.close_editor();
        }
        self.screens = screens::initial_stack(opening, &self.state.session);
        if self.state.session.is_demo() {
            self.show_title();
        }
        Ok(left)
    }

    /// Changed settings apply to this run even if the file cannot be written.
    fn save_settings(&mut self, wanted: Settings) {
        let AppState { session, settings, .. } = &mut self.state;
        if wanted.name != settings.name {
            session.command(Command::Rename(wanted.name.clone()), &mut self.store);
        }
        let before = std::mem::replace(settings, wanted);
        let stored = &mut self.stored_settings;
        let stored_before = stored.current.clone();
        stored.apply_change(&before, settings);
        if stored.current != stored_before {
            let saved = settings::save(&self.store.files, &stored_before, &stored.current);
            self.store.ok_or_warn(saved);
        }
        if self.state.settings.language != before.language {
            self.open_language();
        }
    }
}

/// Only a person who has come from the title screen is taught, and never a script. After a game there
/// are only the twists of the next challenge.
fn next_lesson(options: &GameOptions, state: &AppState) -> Option<Lesson> {
    let is_person =
        state.way_back.contains(&Destination::Title) && state.session.clock().pace().has_delays;
    let lesson = state.remembered.next_lesson(options).filter(|_| is_person)?;
    (state.session.is_demo() || matches!(lesson, Lesson::Twist(_))).then_some(lesson)
}
