//! Opens, tries and saves the editor's level, and keeps a draft of what is unsaved.

use super::{App, title_screen};
use crate::bot_trial;
use crate::error::Error;
use nibbler_backend::Task;
use nibbler_content::file::{self, FileError};
use nibbler_content::level::{self, Document, NamedLevel};
use nibbler_content::options::GameOptions;
use nibbler_content::{share, t};
use nibbler_engine::BoardSize;
use nibbler_storage::{Draft, DraftFile};
use nibbler_ui::editor::{Editor, Verdict};
use nibbler_ui::{Catalogue, EditRequest, EditSource, PluginRequest, ScreenStack, screens};
use std::path::{Path, PathBuf};

/// A new level is turned for an upright display.
const NEW_SIDES: (usize, usize) = (20, 14);
const NEW_QUOTA: &str = "10";

/// What the app keeps beside [`nibbler_ui::AppState::editor`].
#[derive(Default)]
pub struct Editing {
    /// See [`Draft::base`].
    base: Option<u32>,
    draft: Option<DraftFile>,
    /// The editor's revision in the draft.
    revision: u64,
    /// What this editor last saved. A file that has anything else is not replaced unasked.
    written: Option<String>,
    pub(super) bot_trial: Option<Task<Vec<u8>>>,
}

impl App {
    /// Opens the editor. No file is changed.
    pub fn edit(&mut self, source: EditSource) -> Result<(), Error> {
        let takes_any = matches!(source, EditSource::Latest);
        let fresh = self.draft_for(source)?;
        let is_wanted = |draft: &Draft| {
            let is_same = draft.path == fresh.path && draft.base == fresh.base;
            (takes_any || is_same) && Document::parse(&draft.text).is_some()
        };
        // The editor that is open gives its draft up first, as that may be the wanted one.
        if !self.state.session.is_demo() {
            self.open(title_screen())?;
        }
        let (recovered, file) = self.store.claim_draft(is_wanted).unzip();
        let is_outdated = recovered.as_ref().is_some_and(|draft| self.has_outdated_base(draft));
        let Draft { mut path, base, text } = recovered.unwrap_or(fresh);
        let Some(mut document) = Document::parse(&text) else {
            let name = path.as_deref().unwrap_or(Path::new("level"));
            return NamedLevel::from_file(name, text.as_bytes()).map(drop).map_err(Into::into);
        };
        // Saving the draft must not undo what has happened to its file since.
        if let Some(path) = path.take_if(|_| is_outdated) {
            let (name, stem) = (document.header().name, path.file_stem().unwrap_or_default());
            let name = if name.is_empty() { stem.to_string_lossy() } else { name.into() };
            document.set_name(&self.store.free_level_name(&file::printable(&name)));
        }
        if file.is_some() {
            self.inform(&t!(self.state, "draft-recovered"));
        }
        let editor = Editor::new(document, path, file.is_some());
        self.show_editor(editor, Editing { base, draft: file, ..Editing::default() });
        Ok(())
    }

    pub(super) fn serve_editor(&mut self, request: EditRequest) -> Result<(), Error> {
        match request {
            EditRequest::Open(source) => self.edit(source)?,
            EditRequest::Resume => {
                let (editor, editing) =
                    (self.state.editor.take(), std::mem::take(&mut self.editing));
                self.open(title_screen())?;
                if let Some(editor) = editor {
                    self.show_editor(editor, editing);
                }
            }
            EditRequest::Play => {
                let options = GameOptions::on_level(self.finish_level()?);
                self.open(self.new_game(GameOptions { is_trial: true, ..options }, None))?;
            }
            EditRequest::Share => {
                let code = self.finish_level()?.to_code().map_err(FileError::from)?;
                self.output.requests.push(PluginRequest::Copy(code));
            }
            EditRequest::AskBot => {
                let text = self.finish_level()?.to_text().into();
                self.editing.bot_trial =
                    Some(Task::call(&*self.backends.background, bot_trial::run, text));
                self.change_level(|editor| editor.verdict = Some(Verdict::Pending));
            }
            EditRequest::Save { then_leave } => {
                let path = self.save_path()?;
                let stored = self.store.files.read(&path, level::MAX_FILE_SIZE).ok();
                let is_own =
                    stored.is_some() && stored == self.editing.written.clone().map(Into::into);
                if self.store.files.exists(&path) && !is_own {
                    self.carry_out(screens::ask_before_replacing(&path, then_leave, &self.state));
                } else {
                    self.save_level(path, then_leave)?;
                }
            }
            EditRequest::Replace { then_leave } => {
                let path = self.save_path()?;
                self.save_level(path, then_leave)?;
            }
            EditRequest::SaveCopy { then_leave } => {
                let name = self.finish_level()?.board.name;
                let name = self.store.free_level_name(&name);
                self.change_level(|editor| editor.change(|document| document.set_name(&name)));
                self.save_level(
                    self.store.level_path(&name).ok_or(Error::NoDataFolder)?,
                    then_leave,
                )?;
            }
            EditRequest::Leave => self.leave_editor()?,
        }
        Ok(())
    }

    /// Changes the editor, and brings its draft up to date.
    pub(super) fn change_level<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> Option<T> {
        let (editor, editing) = (self.state.editor.as_mut()?, &mut self.editing);
        let result = change(editor);
        if editing.revision == editor.revision() {
            return Some(result);
        }
        editing.revision = editor.revision();
        if editor.is_unsaved() {
            let (path, base) = (editor.path.clone(), editing.base);
            let draft = Draft { path, base, text: editor.document().to_string() };
            self.store.write_draft(&draft, &mut editing.draft);
        } else if let Some(file) = editing.draft.take() {
            self.store.remove_draft(file);
        }
        Some(result)
    }

    /// The draft stays, for the next time.
    pub(super) fn close_editor(&mut self) {
        self.change_level(Editor::end_stroke);
        self.state.editor = None;
        self.editing = Editing::default();
    }

    pub(super) fn delete_level(&mut self, path: &Path) -> Result<(), Error> {
        let index = self.state.catalogues.levels.iter().position(|it| it.path() == Some(path));
        self.store.delete_level(path)?;
        if self.state.editor.is_some() {
            return self.leave_editor();
        }
        self.screens.pop();
        self.read(Catalogue::Levels);
        self.show_level(index.map(|index| index.saturating_sub(1)));
        Ok(())
    }

    /// A script waits for the bot. A player does not.
    pub(super) fn poll_bot_trial(&mut self) {
        let waits = self.state.session.clock().pace().ticks_by_step;
        let Some(mut task) = self.editing.bot_trial.take_if(|it| waits || it.is_finished()) else {
            return;
        };
        if let Some(editor) =
            self.state.editor.as_mut().filter(|it| it.verdict == Some(Verdict::Pending))
        {
            editor.verdict = task.join().and_then(|answer| serde_json::from_slice(&answer).ok());
            self.output.mark_changed();
        }
    }

    fn draft_for(&self, source: EditSource) -> Result<Draft, FileError> {
        let files = &self.backends.files;
        let copy = |level: NamedLevel| Draft::of(None, level.to_text());
        match source {
            EditSource::Latest | EditSource::New => Ok(self.blank(None)),
            EditSource::Played(level) => {
                let is_unchanged = level::open(&level.key, files).is_ok_and(|it| it == *level);
                if is_unchanged {
                    self.draft_for(EditSource::Named(level.key))
                } else {
                    Ok(copy(*level))
                }
            }
            EditSource::Named(code) if share::is_code(&code) => {
                NamedLevel::from_code(&code).map(copy)
            }
            EditSource::Named(name) => {
                let listed = level::locate(&name, files)?;
                let Some(path) = listed.editable_path() else {
                    return listed.open(files).map(copy);
                };
                self.draft_of_file(path)
            }
        }
    }

    fn draft_of_file(&self, path: &Path) -> Result<Draft, FileError> {
        let files = &self.backends.files;
        let whole = Some(files.storage.canonicalize(&files.storage.absolute(path)));
        if !files.exists(path) && path.extension().is_some_and(|it| it == "level") {
            return Ok(self.blank(whole));
        }
        let text = files.read(path, level::MAX_FILE_SIZE).and_then(|it| file::decode(&it));
        Ok(Draft::of(whole, text.map_err(|it| it.in_file(path))?))
    }

    /// Whether the draft's file has changed or gone since the work began.
    fn has_outdated_base(&self, draft: &Draft) -> bool {
        let is_unchanged = |path| self.draft_of_file(path).is_ok_and(|it| it.base == draft.base);
        draft.path.as_deref().is_some_and(|path| !is_unchanged(path))
    }

    fn blank(&self, path: Option<PathBuf>) -> Draft {
        let (long, short) = NEW_SIDES;
        let sides = if self.state.room.is_upright() { (short, long) } else { (long, short) };
        let mut document =
            Document::blank(BoardSize::try_from(sides).expect("the sides are in range"));
        match path.as_ref().and_then(|path| path.file_stem()) {
            Some(stem) => document.set_name(&file::printable(&stem.to_string_lossy())),
            None => document.set_name(&self.store.free_level_name(&t!(self.state, "my-level"))),
        }
        document.set("quota", NEW_QUOTA);
        Draft { path, base: None, text: document.to_string() }
    }

    fn show_editor(&mut self, editor: Editor, editing: Editing) {
        (self.state.editor, self.editing) = (Some(editor), editing);
        self.screens = ScreenStack::new(screens::editor_screen());
        self.output.mark_changed();
    }

    fn finish_level(&mut self) -> Result<NamedLevel, Error> {
        Ok(self.change_level(Editor::finish).ok_or(Error::NoEditor)??)
    }

    fn save_path(&mut self) -> Result<PathBuf, Error> {
        let name = self.finish_level()?.board.name;
        let own = self.state.editor.as_ref().and_then(|editor| editor.path.clone());
        own.or_else(|| self.store.level_path(&name)).ok_or(Error::NoDataFolder)
    }

    fn save_level(&mut self, path: PathBuf, then_leave: bool) -> Result<(), Error> {
        let text = self.state.editor.as_ref().ok_or(Error::NoEditor)?.document().to_string();
        self.store.save_level(&path, &text)?;
        self.inform(&t!(
            self.state,
            "level-saved",
            path = file::printable(&path.to_string_lossy())
        ));
        self.editing.base = Some(Draft::checksum(&text));
        self.editing.written = Some(text);
        let path = self.store.files.storage.canonicalize(&path);
        self.change_level(|editor| editor.mark_saved(path));
        if then_leave { self.leave_editor() } else { Ok(()) }
    }

    /// The grid of levels opens, if the level is in it.
    fn leave_editor(&mut self) -> Result<(), Error> {
        let path = self.state.editor.take().and_then(|editor| editor.path);
        if let Some(file) = self.editing.draft.take() {
            self.store.remove_draft(file);
        }
        self.open(title_screen())?;
        self.read(Catalogue::Levels);
        let is_edited = |own: &Path| {
            let is_named_alike = path.as_ref().is_some_and(|it| it.file_name() == own.file_name());
            is_named_alike && Some(self.store.files.storage.canonicalize(own)) == path
        };
        let index =
            self.state.catalogues.levels.iter().position(|it| it.path().is_some_and(is_edited));
        self.show_level(index);
        Ok(())
    }

    fn show_level(&mut self, index: Option<usize>) {
        let Some(index) = index else { return };
        for effect in screens::show_level(index, &self.state) {
            self.carry_out(effect);
        }
    }
}
