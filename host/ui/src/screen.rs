//! The trait that every screen implements, and the effects that a screen can ask for.

use crate::catalogues::Catalogue;
use crate::editor::Editor;
use crate::input::{Action, Context, Keymap};
use crate::next_game::NextGame;
use crate::picture::Picture;
use crate::state::{AppState, Destination, PanelLine};
use nibbler_content::level::NamedLevel;
use nibbler_content::options::{Answers, GameOptions, Lesson};
use nibbler_content::theme::{ColorRole, SoundKey};
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::extensions::pointer::{PART_LABEL, PLACE_ROW, Place};
use nibbler_plugin_api::{Line, Panel, Point, Rect};
use nibbler_session::Command;
use nibbler_storage::settings::Settings;
use std::path::PathBuf;

/// Only the screen on top of the stack gets actions, and is drawn.
pub trait Screen {
    /// The screen's name in the trace.
    fn id(&self) -> &'static str;

    fn phase(&self, state: &AppState) -> Phase;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    /// How keys become actions on this screen.
    fn keymap(&self) -> Keymap {
        if self.kind() == ScreenKind::Game { Keymap::Game } else { Keymap::Menu }
    }

    /// Answers an action that does not mean the same on every screen.
    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect>;

    /// The box over the board.
    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel>;

    /// What is shown in place of the game.
    fn picture(&self, _: &AppState) -> Option<Picture> {
        None
    }

    /// The keys for the row under the board, with the most needed first.
    fn hints(&self, state: &AppState) -> Vec<Hint>;

    /// What a finger can press in that row, besides the button that goes back: a message's id, and its action.
    fn touch_buttons(&self, _: &AppState) -> Vec<(&'static str, Action)> {
        Vec::new()
    }

    /// The lines of the dialog that a click or a gamepad can press, with the usual one first. A page
    /// of the menu has a cursor instead.
    fn buttons(&self, _: &AppState) -> Vec<Button> {
        Vec::new()
    }

    /// All that can be chosen, for the trace and for scripts.
    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let row = |Button { id, line, .. }| ScreenRow {
            is_selected: state.pointer.highlight == Some(PanelLine { panel: PANEL_DIALOG, line }),
            ..ScreenRow::on_line(id, line)
        };
        self.buttons(state).into_iter().map(row).collect()
    }

    /// Whether a local game or a replay stands still while this screen is on top.
    fn pauses_game(&self) -> bool {
        true
    }

    /// What to do when the player cannot be watching, as when the window loses the focus.
    fn auto_pause(&self, _: &AppState) -> Vec<Effect> {
        Vec::new()
    }

    /// A line that is shown while there is no other message.
    fn prompt(&self, _: &AppState) -> Option<Line> {
        None
    }

    /// What Ctrl-C copies in a window. Where there is nothing, that key quits.
    fn text_to_copy(&self, _: &AppState) -> Option<String> {
        None
    }

    /// A colour that hides the board, the status line and the hints.
    fn backdrop(&self) -> Option<ColorRole> {
        None
    }

    /// Returns false if the screen has no place for the error, which then becomes a warning.
    fn show_error(&mut self, _: &str) -> bool {
        false
    }

    /// Every screen on the stack is told when a front end has been opened.
    fn front_end_changed(&mut self) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScreenKind {
    /// The game, or a dialog of the game's. Esc leaves the game.
    Game,
    /// A page of the menu. It answers Esc itself, as the title screen does.
    Page,
    Title,
}

pub fn input_context<'a>(screen: &dyn Screen, state: &'a AppState) -> Context<'a> {
    let phase = screen.phase(state);
    Context {
        state,
        keymap: screen.keymap(),
        is_running: matches!(phase, Phase::Ready | Phase::Playing),
        has_ended: matches!(phase, Phase::Over | Phase::Won | Phase::Crash),
    }
}

/// Some keys, and what they do.
#[derive(Clone)]
pub struct Hint {
    pub keys: String,
    pub meaning: String,
    /// What a click on each key does. There are none if the hint cannot be clicked.
    pub actions: Vec<Action>,
}

/// A line of a dialog that can be pressed.
#[derive(Clone, Copy)]
pub struct Button {
    pub id: &'static str,
    pub line: usize,
    pub action: Action,
}

/// A row, a card or a button. Scripts rely on its id.
#[derive(serde::Serialize)]
pub struct ScreenRow {
    pub id: String,
    /// A button has none, and neither has a secret.
    pub value: Option<String>,
    /// Where a click on it lands. For a tile, that is a `PLACE_ROW` whose `line` is the tile's index.
    #[serde(skip)]
    pub place: Place,
    #[serde(skip)]
    pub is_selected: bool,
}

impl ScreenRow {
    pub(crate) fn on_line(id: impl Into<String>, line: usize) -> Self {
        let place = Place::on_line(PANEL_DIALOG, line as u32, PART_LABEL, 0.5);
        Self { id: id.into(), value: None, place, is_selected: false }
    }

    pub(crate) fn on_tile(id: impl Into<String>, index: usize, is_selected: bool) -> Self {
        let place = Place { target: PLACE_ROW, line: index as u32, ..Place::default() };
        Self { id: id.into(), value: None, place, is_selected }
    }
}

/// What the display shows of the stage.
pub struct Viewport {
    pub view: Rect,
    /// Where the player is.
    pub focus: Point,
    /// Whether the display cannot show as much as the game needs.
    pub is_too_small: bool,
}

/// What the trace calls a screen. Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
    Won,
    Menu,
    Title,
    ChooseSpeed,
    ChooseWrap,
    Crash,
}

impl Phase {
    pub const ALL: [Self; 10] = {
        use Phase::*;
        [Ready, Playing, Paused, Over, Won, Menu, Title, ChooseSpeed, ChooseWrap, Crash]
    };
}

/// What a screen asks for. Only the app carries effects out, in their order.
pub enum Effect {
    Push(Box<dyn Screen>),
    Pop,
    /// Removes every page of the menu.
    CloseMenu,
    /// Makes this the only screen.
    Reset(Box<dyn Screen>),
    /// Brings a catalogue up to date.
    Read(Catalogue),
    /// Pushes a screen that is made from what the effects before it have read.
    Open(fn(&AppState) -> Box<dyn Screen>),
    /// Leaves the game for the title screen.
    ShowTitle,
    /// Removes the last screen of [`AppState::way_back`], which has been returned to.
    PopWayBack,
    Highlight(Option<PanelLine>),
    /// The screen has changed, by an action that usually changes nothing.
    Redraw,

    Command(Command),
    /// Lets go of every steering key that is held.
    ReleaseKeys,
    /// Without answers, a mode that has questions asks them first.
    NewGame(Box<GameOptions>, Option<Answers>),
    /// The player has read this.
    Taught(Lesson),
    /// Opens the chosen level, and starts a new game.
    StartGame(Box<NextGame>),
    /// Resumes the saved game with this id.
    ResumeGame(String),
    DeleteSavedGame(String),
    /// Esc leads back from the replay to this screen.
    WatchReplay(PathBuf, Destination),
    /// Watches the replay of the game that has just ended, until [`Self::BackToEnd`].
    WatchOwnReplay(PathBuf),
    BackToEnd,
    /// Plays the game of the replay that is being watched, against its ghost.
    RaceReplay,
    KeepReplay(PathBuf, bool),
    /// Copies a replay's share code.
    ShareReplay(PathBuf),
    /// One character of a paste, which may be a share code.
    Pasted(char),
    /// Changes [`AppState::editor`].
    Edit(Box<dyn FnOnce(&mut Editor)>),
    Editor(EditRequest),
    DeleteLevel(PathBuf),
    Network(NetworkRequest),
    SetNextGame(Box<NextGame>),
    /// Gives the next game a mix of twists at random.
    ShuffleTwists,

    SaveSettings(Box<Settings>),
    /// Opens a theme, and saves the choice if that works. `None` follows the mode.
    SetTheme(Option<String>),
    Inform(String),
    ShowError(String),
    Sound(SoundKey),
    Plugin(PluginRequest),
}

/// What the editor needs of the app.
pub enum EditRequest {
    Open(EditSource),
    /// Goes back to the editor from a trial of its level.
    Resume,
    Play,
    Share,
    AskBot,
    /// Saves the level, unless that would replace a file: then the player is asked.
    Save {
        then_leave: bool,
    },
    /// The player's answers to that question.
    Replace {
        then_leave: bool,
    },
    SaveCopy {
        then_leave: bool,
    },
    /// Leaves the editor, and drops what is unsaved.
    Leave,
}

/// Unsaved work on the same level takes the place of any of these.
pub enum EditSource {
    /// Any unsaved work, or else a new level.
    Latest,
    New,
    /// A level's name, path or share code.
    Named(String),
    /// The level's file if that is unchanged, and otherwise a copy.
    Played(Box<NamedLevel>),
}

/// Addresses and codes are as the player typed them. A host that leaves one empty gets its default.
pub enum NetworkRequest {
    Host { game: Box<NextGame>, address: String, code: String, serves_page: bool },
    Join { address: String, code: String, is_spectator: bool },
}

/// An effect that needs the plugins, or ends them.
#[derive(Debug, PartialEq)]
pub enum PluginRequest {
    /// Switches to the front end in this slot, counted from 0.
    SwitchToSlot(usize),
    NextSlot,
    SwitchTo(String),
    /// Puts the front end with this name in a slot.
    BindSlot(usize, String),
    NextSound,
    /// `None` is the default sound plugin.
    SetSound(Option<String>),
    /// Gives an option a value, or none, and reopens the plugins that read it.
    SetOption(String, Option<String>),
    ToggleFullScreen,
    /// Puts this text on the clipboard.
    Copy(String),
    /// Only in a web page: hands the player an archive of all files, or takes one.
    Export,
    Import,
    /// Fills in [`AppState::plugins`].
    ListPlugins,
    Suspend,
    /// Ends the run with this error of its script's.
    Fail(String),
    Quit,
}

impl Effect {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(crate) fn edit(change: impl FnOnce(&mut Editor) + 'static) -> Self {
        Self::Edit(Box::new(change))
    }
}
