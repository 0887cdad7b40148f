//! The grid of levels: its pages, its cursor, and what choosing a level does.

mod errands;
mod grid;
mod view;

pub use view::star_count;

use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::input::Action;
use crate::picture::Picture;
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use errands::Errand;
use grid::{Grid, MAX_PAGE_SIZE};
use nibbler_content::level::{
    self, CHALLENGES_PER_WORLD, Group, ListedLevel, NamedLevel, STARS_FOR_WORLD,
};
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_engine::Direction;
use nibbler_plugin_api::Panel;
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};
use std::ops::Range;

/// The buttons that turn the page, with their directions.
const TURNS: [(isize, &str); 2] = [(-1, "previous"), (1, "next")];

struct Levels {
    /// An index into the catalogue's levels.
    cursor: usize,
    /// The index of the level to go on with.
    next: Option<usize>,
    /// What the next level that is chosen is for. A pointer cannot reach a button without leaving its level.
    errand: Option<Errand>,
}

pub fn open() -> Vec<Effect> {
    vec![Effect::Read(Catalogue::Levels), Effect::Open(levels_screen)]
}

fn levels_screen(state: &AppState) -> Box<dyn Screen> {
    let next = state.catalogues.achievements.next_in_campaign();
    Box::new(Levels { cursor: next.unwrap_or(0), next, errand: None })
}

/// Opens the grid at this index into the catalogue's levels.
pub fn show_level(index: usize, state: &AppState) -> [Effect; 2] {
    let levels = Levels { cursor: index, next: None, errand: None };
    [levels.read_boards(state), Effect::push(levels)]
}

pub fn open_challenges() -> Vec<Effect> {
    vec![Effect::Read(Catalogue::Levels), Effect::Open(challenges_screen)]
}

/// The challenges follow the campaign in the catalogue.
fn challenges_screen(state: &AppState) -> Box<dyn Screen> {
    let achievements = &state.catalogues.achievements;
    let mut open =
        level::challenges().iter().take(achievements.open_worlds() * CHALLENGES_PER_WORLD);
    let first = level::campaign().len();
    let next = open.position(|level| achievements.stars(level) == 0).map(|index| first + index);
    Box::new(Levels { cursor: next.unwrap_or(first), next, errand: None })
}

impl Levels {
    /// The index of the world that the cursor is in, among the challenges.
    fn world(&self, state: &AppState) -> Option<usize> {
        let is_challenge = state.catalogues.levels[self.cursor].group == Group::Challenges;
        is_challenge.then(|| (self.cursor - level::campaign().len()) / CHALLENGES_PER_WORLD)
    }

    /// What the cursor's world lacks, unless it is open.
    fn lock(&self, state: &AppState) -> Option<String> {
        let needed = STARS_FOR_WORLD[self.world(state)?];
        let earned = state.catalogues.achievements.stars_in(level::challenges());
        (earned < needed).then(|| t!(state, "world-locked", count = needed - earned))
    }

    fn grid(&self, state: &AppState) -> Grid {
        Grid::new(state.room, self.world(state).map_or(usize::MAX, |_| CHALLENGES_PER_WORLD / 2))
    }

    /// The indices of the levels in the cursor's group, or in its world.
    fn group(&self, state: &AppState) -> Range<usize> {
        if let Some(world) = self.world(state) {
            let start = level::campaign().len() + world * CHALLENGES_PER_WORLD;
            return start..start + CHALLENGES_PER_WORLD;
        }
        let levels = &state.catalogues.levels;
        let is_other = |level: &ListedLevel| level.group != levels[self.cursor].group;
        let start = levels[..self.cursor].iter().rposition(is_other).map_or(0, |it| it + 1);
        let length = levels[start..].iter().position(is_other);
        start..length.map_or(levels.len(), |length| start + length)
    }

    /// The indices of the levels in view. The size of a page depends on the display.
    fn page(&self, state: &AppState) -> Range<usize> {
        let (group, size) = (self.group(state), self.grid(state).page_size());
        let start = self.cursor - (self.cursor - group.start) % size;
        start..group.end.min(start + size)
    }

    fn turn(&mut self, by: isize, state: &AppState) -> Vec<Effect> {
        let page = self.page(state);
        let next = if by < 0 { page.start as isize - 1 } else { page.end as isize };
        self.cursor = wrap(next, state.catalogues.levels.len());
        vec![self.read_boards(state)]
    }

    /// Only the levels that a page of any size could show with the cursor's are read.
    fn read_boards(&self, state: &AppState) -> Effect {
        let near =
            state.catalogues.levels.iter().skip(self.cursor.saturating_sub(2 * MAX_PAGE_SIZE));
        let names = near.take(4 * MAX_PAGE_SIZE).map(|level| level.name.clone());
        Effect::Read(Catalogue::Boards(names.collect()))
    }

    /// A move beyond the page's first or last level turns the page.
    fn step(&mut self, direction: Direction, state: &AppState) -> Vec<Effect> {
        let (right, down) = direction.step();
        let page = self.page(state);
        let columns = self.grid(state).columns.max(1);
        let row_of = |index: usize| (index - page.start) / columns;
        let by = isize::from(right) + isize::from(down) * columns as isize;
        match self.cursor.checked_add_signed(by) {
            Some(cursor) if page.contains(&cursor) => self.cursor = cursor,
            _ if down > 0 && row_of(self.cursor) < row_of(page.end - 1) => {
                self.cursor = page.end - 1
            }
            _ => return self.turn(by.signum(), state),
        }
        Vec::new()
    }

    /// An index into the page's levels, and after them into its buttons.
    fn tile_at(&self, place: Place, state: &AppState) -> Option<usize> {
        let grid = self.grid(state);
        match place.target {
            PLACE_ROW => Some(place.line as usize),
            PLACE_STAGE if grid.has_tiles() => {
                let tiles = (0..self.page(state).len()).map(|index| grid.tile(index));
                tiles
                    .chain(grid.buttons())
                    .chain(grid.errands())
                    .position(|rect| rect.contains(place.at))
            }
            _ => None,
        }
    }

    fn level_at(&self, place: Place, state: &AppState) -> Option<usize> {
        self.page(state).nth(self.tile_at(place, state)?)
    }

    /// An index into the buttons that turn the page, and after them into the errands.
    fn button_at(&self, place: Place, state: &AppState) -> Option<usize> {
        self.tile_at(place, state)?.checked_sub(self.page(state).len())
    }

    fn choose_errand(&mut self, errand: Errand, state: &AppState) -> Vec<Effect> {
        self.errand = Some(errand).filter(|&it| it != Errand::New && self.errand != Some(it));
        if errand == Errand::New { self.run(errand, state) } else { Vec::new() }
    }

    fn run(&self, errand: Errand, state: &AppState) -> Vec<Effect> {
        match self.lock(state).filter(|_| errand != Errand::New) {
            Some(lock) => vec![Effect::Inform(lock)],
            None => errand.run(&state.catalogues.levels[self.cursor], state),
        }
    }

    fn start(&mut self, state: &AppState) -> Vec<Effect> {
        if let Some(errand) = self.errand.take() {
            return self.run(errand, state);
        }
        let options = |level: &NamedLevel| match level.rules.is_default() {
            true => GameOptions {
                size: level.board.size,
                level: Some(level.clone()),
                ..state.remembered.options(Mode::Arcade)
            },
            false => GameOptions::on_level(level.clone()),
        };
        match state.catalogues.boards.get(&state.catalogues.levels[self.cursor].name) {
            _ if let Some(lock) = self.lock(state) => vec![Effect::Inform(lock)],
            Some(Ok(level)) => vec![Effect::NewGame(options(level).into(), None)],
            Some(Err(error)) => vec![Effect::ShowError(error.clone())],
            None => Vec::new(),
        }
    }
}

impl Screen for Levels {
    fn id(&self) -> &'static str {
        "levels"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match action {
            Action::Move(direction) => return self.step(direction, state),
            Action::Scroll(by) => return self.turn(by.into(), state),
            Action::Faster => return self.turn(1, state),
            Action::Slower => return self.turn(-1, state),
            Action::Hover(place) if let Some(index) = self.level_at(place, state) => {
                let has_moved = std::mem::replace(&mut self.cursor, index) != index;
                return Vec::from_iter(has_moved.then_some(Effect::Redraw));
            }
            Action::Click(place) if let Some(index) = self.level_at(place, state) => {
                self.cursor = index;
                return self.start(state);
            }
            Action::Click(place) if let Some(index) = self.button_at(place, state) => {
                return match TURNS.get(index) {
                    Some(&(by, _)) => self.turn(by, state),
                    None => self.handle(Action::Choose(index - TURNS.len()), state),
                };
            }
            Action::Choose(index) if let Some(&errand) = Errand::ALL.get(index) => {
                return self.choose_errand(errand, state);
            }
            Action::Shortcut(key)
                if let Some(&errand) = Errand::ALL.iter().find(|it| it.key() == key) =>
            {
                return self.run(errand, state);
            }
            Action::Delete => return errands::delete(&state.catalogues.levels[self.cursor], state),
            Action::Paste(character) => return vec![Effect::Pasted(character)],
            Action::Back if self.errand.take().is_some() => {}
            Action::Click(place) if place.panel == PANEL_DIALOG => return self.start(state),
            Action::Confirm | Action::Proceed => return self.start(state),
            Action::Back => return vec![Effect::Pop],
            _ => {}
        }
        Vec::new()
    }

    /// A display that is too small for the grid shows one level at a time.
    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let status = self.status(state);
        (!self.grid(state).has_tiles()).then(|| builder.dialog(&status.title, status.lines))
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        Some(self.page_picture(state))
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let level = |index: usize| {
            let id = format!("level.{}", state.catalogues.levels[index].name.to_lowercase());
            (id, index == self.cursor)
        };
        let buttons = TURNS.map(|(_, id)| id).into_iter().chain(Errand::ALL.map(Errand::id));
        let tiles =
            self.page(state).map(level).chain(buttons.map(|id| (id.into(), false))).enumerate();
        tiles.map(|(index, (id, is_selected))| ScreenRow::on_tile(id, index, is_selected)).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let errand = |errand: Errand| Hint {
            actions: vec![Action::Choose(errand as usize)],
            meaning: t!(state, errand.caption()).to_lowercase(),
            keys: errand.key().to_uppercase().to_string(),
        };
        let mut hints = key_hints::choosing(state, self.grid(state).has_tiles());
        hints.push(key_hints::back(state));
        hints.extend(Errand::ALL.map(errand));
        hints
    }

    fn touch_buttons(&self, _: &AppState) -> Vec<(&'static str, Action)> {
        Errand::ALL.map(|errand| (errand.caption(), Action::Choose(errand as usize))).into()
    }
}
