//! The title screen: a card for each mode, and buttons for the rest, over the autopilot's game.

mod details;
mod entries;

use super::{calendar, host, join, levels, scores, settings, setup};
use crate::catalogues::Catalogue;
use crate::choices::cycle;
use crate::input::Action;
use crate::next_game::NextGame;
use crate::picture::{Art, Picture, Tile};
use crate::room::USUAL_SIZE;
use crate::screen::{
    EditRequest, EditSource, Effect, Hint, Phase, PluginRequest, Screen, ScreenKind, ScreenRow,
    Viewport,
};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU};
use entries::{Button, Entry};
use nibbler_content::daily;
use nibbler_content::keys::Control;
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_STATUS};
use nibbler_plugin_api::{Panel, Rect};

struct Title {
    cursor: Entry,
    /// Up and Down keep to this entry's column.
    anchor: Entry,
    /// The mode that Setup is for.
    mode: Mode,
}

/// The cursor starts on the last choice.
pub fn title_screen(state: &AppState) -> Box<dyn Screen> {
    let mode = state.remembered.last_mode();
    let mut entries = entries::tiles(state).entries().into_iter();
    let last = entries.find(|entry| entry.id() == state.remembered.last_card());
    let cursor = last.unwrap_or(Entry::Mode(mode));
    Box::new(Title { cursor, anchor: cursor, mode })
}

impl Title {
    /// Continue goes when the last saved game is deleted.
    fn cursor(&self, state: &AppState) -> Entry {
        match self.cursor {
            Entry::Continue if state.catalogues.saved_games.is_empty() => Entry::Mode(self.mode),
            entry => entry,
        }
    }

    fn select(&mut self, entry: Entry) {
        self.cursor = entry;
        self.anchor = entry;
        if let Entry::Mode(mode) = entry {
            self.mode = mode;
        }
    }

    fn activate(&self, state: &AppState) -> Vec<Effect> {
        let new_game = |options: GameOptions| Effect::NewGame(options.into(), None);
        vec![match self.cursor(state) {
            Entry::Continue => Effect::ResumeGame(state.catalogues.saved_games[0].id.clone()),
            Entry::Mode(mode) => match details::saved_run(mode, state) {
                Some(run) => Effect::ResumeGame(run.id.clone()),
                None => new_game(details::options(mode, state)),
            },
            Entry::Challenges => return levels::open_challenges(),
            Entry::Calendar => calendar::open(state),
            Entry::Daily => new_game(daily::options(state.today)),
            Entry::Button(Button::Levels) => return levels::open(),
            Entry::Button(Button::Edit) => Effect::Editor(EditRequest::Open(EditSource::Latest)),
            Entry::Button(Button::Setup) => return self.set_up(state),
            Entry::Button(Button::Host) => {
                return vec![Effect::Read(Catalogue::Levels), host::open(state)];
            }
            Entry::Button(Button::Join) => join::open(state),
            Entry::Button(Button::Scores) => return scores::open(),
            Entry::Button(Button::Settings) => return settings::open(state),
            Entry::Button(Button::Quit) => Effect::Plugin(PluginRequest::Quit),
        }]
    }

    fn set_up(&self, state: &AppState) -> Vec<Effect> {
        let next_game = NextGame::new(state.remembered.options(self.mode));
        vec![Effect::SetNextGame(next_game.into()), setup::open(state)]
    }

    fn tile(&self, (entry, rect): (Entry, Rect), has_art: bool, state: &AppState) -> Tile {
        let art = match entry {
            _ if !has_art => Art::None,
            Entry::Mode(mode) => Art::Mode(mode),
            Entry::Daily => Art::Calendar(state.today.day_of_month().to_string()),
            _ => Art::None,
        };
        let is_selected = entry == self.cursor(state);
        Tile { rect, art, caption: entry.name(state), is_selected, is_marked: false }
    }
}

impl Screen for Title {
    fn id(&self) -> &'static str {
        "title"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Title
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Title
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let tiles = entries::tiles(state);
        match action {
            Action::Move(direction) => {
                let anchor = self.anchor;
                self.select(tiles.step(self.cursor(state), anchor, direction));
                if direction.step().0 == 0 {
                    self.anchor = anchor;
                }
            }
            Action::Scroll(by) => self.select(cycle(&tiles.entries(), &self.cursor(state), by)),
            Action::Hover(place) => {
                if let Some(entry) = tiles.entry_at(place)
                    && entry != self.cursor(state)
                {
                    self.select(entry);
                    return vec![Effect::Redraw];
                }
            }
            Action::Click(place) if place.panel == PANEL_DIALOG => return self.activate(state),
            Action::Click(place) if let Some(entry) = tiles.entry_at(place) => {
                self.select(entry);
                return self.activate(state);
            }
            Action::Proceed if let Entry::Mode(_) = self.cursor(state) => {
                return self.set_up(state);
            }
            Action::Confirm | Action::Proceed => return self.activate(state),
            Action::Paste(character) => return vec![Effect::Pasted(character)],
            Action::Back => return vec![Effect::Plugin(PluginRequest::Quit)],
            _ => {}
        }
        Vec::new()
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let dialog = details::dialog(self.cursor(state), self.mode, state);
        Some(entries::tiles(state).place_details(dialog))
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let Some(layout) = entries::tiles(state).layout() else { return Some(Picture::default()) };
        let builder = state.panel_builder();
        let name = builder.sentence(&t!(state, "game-name"), ColorRole::Accent);
        let mut in_rows = layout.rows[1..].iter().flatten();
        let tray = in_rows.next().zip(in_rows.last()).map(|((_, first), (_, last))| {
            let across = state.room.size.width - 2.0 * first.origin.x;
            let height = last.end().y - first.origin.y;
            Rect::new(first.origin.x, first.origin.y, across, height).grown(0.6)
        });
        Some(Picture {
            logo: layout.logo,
            tray: tray.filter(|_| state.room.size == USUAL_SIZE),
            tiles: layout.tiles().map(|tile| self.tile(tile, layout.has_art, state)).collect(),
            status: layout.logo.is_none().then(|| builder.panel(PANEL_STATUS, "", vec![name])),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let row = |(index, entry): (usize, Entry)| {
            ScreenRow::on_tile(entry.id(), index, entry == self.cursor(state))
        };
        entries::tiles(state).entries().into_iter().enumerate().map(row).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let mut hints = key_hints::choosing(state, entries::tiles(state).layout().is_some());
        if let Entry::Mode(_) = self.cursor(state) {
            hints.extend(key_hints::bound(state, &[(&[Control::Proceed], "hint-set-up")]));
        }
        hints.extend(key_hints::bound(state, &[DISPLAY, MENU]));
        if !state.is_web_page {
            hints.push(key_hints::clickable(state, "Esc", "hint-quit", &[Action::Back]));
        }
        hints
    }

    fn pauses_game(&self) -> bool {
        false
    }
}
