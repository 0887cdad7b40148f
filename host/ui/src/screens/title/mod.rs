//! The title screen: a card for each mode, and buttons for the rest, over the autopilot's game.

mod details;
mod entries;

use super::{host, join, levels, options, scores, settings};
use crate::catalogues::Catalogue;
use crate::choices::{cycle, wrap};
use crate::input::Action;
use crate::next_game::NextGame;
use crate::picture::{Art, Label, Picture, Tile};
use crate::screen::{Effect, Hint, Phase, PluginRequest, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU};
use entries::{Button, CONTINUE_ROW, Entry};
use nibbler_content::daily;
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::theme::ColorRole;
use nibbler_engine::Direction;
use nibbler_plugin_api::Panel;
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};

struct Title {
    cursor: Entry,
    /// The column to come back to from Continue, and the mode that Options is for.
    column: usize,
    mode: Mode,
}

/// The cursor starts on the last choice.
pub fn title_screen(state: &AppState) -> Box<dyn Screen> {
    let mode = state.remembered.last_mode();
    let mut title = Title { cursor: Entry::Daily, column: 0, mode };
    title.select(if state.remembered.was_daily() { Entry::Daily } else { Entry::Mode(mode) });
    Box::new(title)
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
        self.column = entry.column().unwrap_or(self.column);
        if let Entry::Mode(mode) = entry {
            self.mode = mode;
        }
    }

    fn step(&mut self, direction: Direction, state: &AppState) {
        let (rows, (right, down)) = (entries::rows(state), direction.step());
        let row = rows.iter().position(|row| row.contains(&self.cursor(state))).unwrap_or(0);
        let row = &rows[wrap(row as isize + isize::from(down), rows.len())];
        self.select(if down == 0 {
            cycle(row, &self.cursor(state), right)
        } else {
            row[self.column.min(row.len() - 1)]
        });
    }

    fn entry_at(&self, place: Place, state: &AppState) -> Option<Entry> {
        let is_on_picture = place.target == PLACE_STAGE && state.fits_pictures;
        let entries = entries::rows(state).concat();
        if place.target == PLACE_ROW {
            return entries.get(place.line as usize).copied();
        }
        entries.into_iter().find(|it| is_on_picture && it.rect().grown(0.5).contains(place.at))
    }

    fn activate(&self, state: &AppState) -> Vec<Effect> {
        let new_game = |options: GameOptions| Effect::NewGame(options.into(), None);
        vec![match self.cursor(state) {
            Entry::Continue => Effect::ResumeGame(state.catalogues.saved_games[0].id.clone()),
            Entry::Mode(mode) => match details::saved_run(mode, state) {
                Some(run) => Effect::ResumeGame(run.id.clone()),
                None => new_game(details::options(mode, state)),
            },
            Entry::Daily => new_game(daily::options(state.today)),
            Entry::Button(Button::Levels) => return levels::open(),
            Entry::Button(Button::Options) => {
                let next_game = NextGame::new(state.remembered.options(self.mode));
                return vec![Effect::SetNextGame(next_game.into()), options::open(state)];
            }
            Entry::Button(Button::Host) => {
                return vec![Effect::Read(Catalogue::Levels), host::open(state)];
            }
            Entry::Button(Button::Join) => join::open(state),
            Entry::Button(Button::Scores) => return scores::open(),
            Entry::Button(Button::Settings) => return settings::open(state),
            Entry::Button(Button::Quit) => Effect::Plugin(PluginRequest::Quit),
        }]
    }

    fn tile(&self, entry: Entry, state: &AppState) -> Tile {
        let art = match entry {
            Entry::Mode(mode) => Art::Mode(mode),
            Entry::Daily => Art::Calendar(state.today.day_of_month().to_string()),
            Entry::Continue | Entry::Button(_) => Art::None,
        };
        let is_selected = entry == self.cursor(state);
        Tile { rect: entry.rect(), art, caption: entry.name().into(), is_selected }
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
        match action {
            Action::Move(direction) => self.step(direction, state),
            Action::Scroll(by) => {
                self.select(cycle(&entries::rows(state).concat(), &self.cursor(state), by))
            }
            Action::Hover(place) => {
                if let Some(entry) = self.entry_at(place, state)
                    && entry != self.cursor(state)
                {
                    self.select(entry);
                    return vec![Effect::Redraw];
                }
            }
            Action::Click(place) if place.panel == PANEL_DIALOG => return self.activate(state),
            Action::Click(place) if let Some(entry) = self.entry_at(place, state) => {
                self.select(entry);
                return self.activate(state);
            }
            Action::Confirm | Action::Proceed => return self.activate(state),
            Action::Back => return vec![Effect::Plugin(PluginRequest::Quit)],
            _ => {}
        }
        Vec::new()
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let dialog = details::dialog(self.cursor(state), self.mode, state);
        Some(if state.fits_pictures { Panel { position: 1.0, ..dialog } } else { dialog })
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let motto =
            Label::in_row(CONTINUE_ROW, 0.62, "Eat, grow, and keep your head", ColorRole::Dim);
        let entries = entries::rows(state).concat();
        Some(Picture {
            has_logo: true,
            tiles: entries.into_iter().map(|entry| self.tile(entry, state)).collect(),
            labels: Vec::from_iter(state.catalogues.saved_games.is_empty().then_some(motto)),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let row = |(index, entry): (usize, Entry)| {
            ScreenRow::on_tile(entry.id(), index, entry == self.cursor(state))
        };
        entries::rows(state).concat().into_iter().enumerate().map(row).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let quit = key_hints::clickable("Esc", "quit", &[Action::Back]);
        [key_hints::choosing(state), key_hints::bound(state, &[DISPLAY, MENU]), vec![quit]].concat()
    }

    fn pauses_game(&self) -> bool {
        false
    }
}
