//! The title screen: a card for each mode, and buttons for the rest, over the autopilot's game.

mod details;
mod entries;
mod layout;

use super::{host, join, levels, scores, settings, setup};
use crate::catalogues::Catalogue;
use crate::choices::{cycle, wrap};
use crate::input::Action;
use crate::next_game::NextGame;
use crate::picture::{Art, Label, Picture, Tile};
use crate::room::USUAL_SIZE;
use crate::screen::{Effect, Hint, Phase, PluginRequest, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU};
use entries::{Button, Entry};
use layout::Layout;
use nibbler_content::daily;
use nibbler_content::keys::Control;
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_STATUS};
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};
use nibbler_plugin_api::{Panel, Rect};

struct Title {
    cursor: Entry,
    /// The last card or button, whose column the cursor comes back to from Continue.
    last_in_row: Entry,
    /// The mode that Setup is for.
    mode: Mode,
}

/// The cursor starts on the last choice.
pub fn title_screen(state: &AppState) -> Box<dyn Screen> {
    let mode = state.remembered.last_mode();
    let mut title = Title { cursor: Entry::Daily, last_in_row: Entry::Daily, mode };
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
        if entry != Entry::Continue {
            self.last_in_row = entry;
        }
        if let Entry::Mode(mode) = entry {
            self.mode = mode;
        }
    }

    /// Left and Right go round a group, whatever rows it has flowed into.
    fn step(&mut self, direction: Direction, state: &AppState) {
        let (right, down) = direction.step();
        let cursor = self.cursor(state);
        let rows = match Layout::new(state).filter(|_| down != 0) {
            Some(layout) => {
                layout.rows.iter().map(|row| row.iter().map(|tile| tile.0).collect()).collect()
            }
            None => entries::groups(state),
        };
        let index = rows.iter().position(|row| row.contains(&cursor)).unwrap_or(0);
        let row = &rows[wrap(index as isize + isize::from(down), rows.len())];
        let column_of = |row: &Vec<Entry>| row.iter().position(|&it| it == self.last_in_row);
        let column = rows.iter().find_map(column_of).unwrap_or(0);
        self.select(if down == 0 {
            cycle(row, &cursor, right)
        } else {
            row[column.min(row.len() - 1)]
        });
    }

    fn entry_at(&self, place: Place, state: &AppState) -> Option<Entry> {
        if place.target == PLACE_ROW {
            return entries::groups(state).concat().get(place.line as usize).copied();
        }
        let layout = Layout::new(state).filter(|_| place.target == PLACE_STAGE)?;
        let within =
            |margin| layout.tiles().find(|(_, rect)| rect.grown(margin).contains(place.at));
        within(0.0).or_else(|| within(0.5)).map(|(entry, _)| entry)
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
            Entry::Continue | Entry::Button(_) => Art::None,
        };
        let is_selected = entry == self.cursor(state);
        Tile { rect, art, caption: entry.name(state), is_selected }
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
                self.select(cycle(&entries::groups(state).concat(), &self.cursor(state), by))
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
            Action::Proceed if let Entry::Mode(_) = self.cursor(state) => {
                return self.set_up(state);
            }
            Action::Confirm | Action::Proceed => return self.activate(state),
            Action::Back => return vec![Effect::Plugin(PluginRequest::Quit)],
            _ => {}
        }
        Vec::new()
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let dialog = details::dialog(self.cursor(state), self.mode, state);
        Some(match Layout::new(state) {
            None => dialog,
            // In a narrow terminal the first line may take three rows.
            Some(_) if !state.room.can_scale && state.room.size.width < USUAL_SIZE.width => Panel {
                position: 1.0,
                title: String::new(),
                lines: dialog.lines[..1].into(),
                ..dialog
            },
            // The selected entry is title enough where room is short.
            Some(layout) if layout.logo.is_none() => {
                Panel { position: 1.0, title: String::new(), ..dialog }
            }
            Some(_) => Panel { position: 1.0, ..dialog },
        })
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let Some(layout) = Layout::new(state) else { return Some(Picture::default()) };
        let motto = |row| Label::in_row(state.room, row, 0.62, t!(state, "motto"), ColorRole::Dim);
        let builder = state.panel_builder();
        let name = builder.sentence(&t!(state, "game-name"), ColorRole::Accent);
        let mut in_rows = layout.tiles().filter(|&(entry, _)| entry != Entry::Continue);
        let tray = in_rows.next().zip(in_rows.last()).map(|((_, first), (_, last))| {
            let across = state.room.size.width - 2.0 * first.origin.x;
            let height = last.end().y - first.origin.y;
            Rect::new(first.origin.x, first.origin.y, across, height).grown(0.6)
        });
        Some(Picture {
            logo: layout.logo,
            tray: tray.filter(|_| state.room.size == USUAL_SIZE),
            tiles: layout.tiles().map(|tile| self.tile(tile, layout.has_art, state)).collect(),
            labels: Vec::from_iter(layout.motto.map(motto)),
            status: layout.logo.is_none().then(|| builder.panel(PANEL_STATUS, "", vec![name])),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let row = |(index, entry): (usize, Entry)| {
            ScreenRow::on_tile(entry.id(), index, entry == self.cursor(state))
        };
        entries::groups(state).concat().into_iter().enumerate().map(row).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let mut hints = key_hints::choosing(state, Layout::new(state).is_some());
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
