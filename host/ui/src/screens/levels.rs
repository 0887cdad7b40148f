//! The grid of levels, with a thumbnail and the stars of each.

use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::input::Action;
use crate::picture::{Art, Label, Picture, Tile};
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::level::{self, Group, NamedLevel};
use nibbler_content::mode::Mode;
use nibbler_content::options::GameOptions;
use nibbler_content::theme::ColorRole;
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_STATUS};
use nibbler_plugin_api::extensions::pointer::{PLACE_STAGE, Place};
use nibbler_plugin_api::{Panel, Rect};
use nibbler_storage::progress::MAX_STARS;

const COLUMNS: usize = 5;
const PAGE_SIZE: usize = 3 * COLUMNS;
/// A caption has room for this many characters in a terminal.
const MAX_CAPTION_LENGTH: usize = 14;
/// The buttons that turn to the page before, and to the next one.
const TURNS: [(isize, &str, Rect); 2] =
    [(-1, "Previous", Rect::new(1.0, 0.0, 6.0, 1.0)), (1, "Next", Rect::new(31.0, 0.0, 6.0, 1.0))];

/// Up to a page's worth of one group's levels.
struct LevelPage {
    heading: String,
    names: Vec<String>,
}

struct Levels {
    pages: Vec<LevelPage>,
    page: usize,
    cursor: usize,
    /// The index of the campaign's first level without stars.
    next: Option<usize>,
}

pub fn open() -> Vec<Effect> {
    vec![Effect::Read(Catalogue::Levels), Effect::Open(levels_screen)]
}

fn levels_screen(state: &AppState) -> Box<dyn Screen> {
    let mut pages = Vec::new();
    for levels in state.catalogues.levels.chunk_by(|a, b| a.group == b.group) {
        let group = levels[0].group;
        let count = levels.len().div_ceil(PAGE_SIZE);
        pages.extend(levels.chunks(PAGE_SIZE).zip(1..).map(|(levels, number)| LevelPage {
            heading: match (group, count) {
                (Group::Campaign, _) => format!("{}: {}", group.title(), star_count(state)),
                (_, 1) => group.title().into(),
                _ => format!("{}, {number} of {count}", group.title()),
            },
            names: levels.iter().map(|level| level.name.clone()).collect(),
        }));
    }
    let next = state.catalogues.achievements.next_in_campaign();
    Box::new(Levels { pages, page: 0, cursor: next.unwrap_or(0).min(PAGE_SIZE - 1), next })
}

pub fn star_count(state: &AppState) -> String {
    let levels = level::campaign();
    let achievements = &state.catalogues.achievements;
    let earned: usize = levels.iter().map(|level| usize::from(achievements.stars(level))).sum();
    format!("{earned} of {} stars", levels.len() * usize::from(MAX_STARS))
}

fn tile_rect(index: usize) -> Rect {
    Rect::new(0.5 + 7.5 * (index % COLUMNS) as f32, 2.0 + 6.0 * (index / COLUMNS) as f32, 7.0, 5.0)
}

impl Levels {
    /// The names of the levels on the page in view.
    fn names(&self) -> &[String] {
        &self.pages[self.page].names
    }

    /// Returns `None` for a level that cannot be opened.
    fn level<'a>(&self, index: usize, state: &'a AppState) -> Option<&'a NamedLevel> {
        state.catalogues.board(&self.names()[index])
    }

    /// Only the levels of the page in view are read.
    fn turn(&mut self, by: isize) -> Vec<Effect> {
        self.page = wrap(self.page as isize + by, self.pages.len());
        self.cursor = if by < 0 { self.names().len() - 1 } else { 0 };
        vec![Effect::Read(Catalogue::Boards(self.names().into()))]
    }

    /// A move beyond the page's first or last level turns the page.
    fn step(&mut self, direction: Direction) -> Vec<Effect> {
        let ((right, down), last) = (direction.step(), self.names().len() - 1);
        let by = isize::from(right) + isize::from(down) * COLUMNS as isize;
        match self.cursor.checked_add_signed(by) {
            Some(cursor) if cursor <= last => self.cursor = cursor,
            Some(_) if down > 0 && self.cursor / COLUMNS < last / COLUMNS => self.cursor = last,
            _ => return self.turn(by.signum()),
        }
        Vec::new()
    }

    fn level_at(&self, place: Place, state: &AppState) -> Option<usize> {
        (0..self.names().len()).find(|&index| is_on(tile_rect(index), place, state))
    }

    fn turns(&self) -> &'static [(isize, &'static str, Rect)] {
        if self.pages.len() > 1 { &TURNS } else { &[] }
    }

    fn start(&self, state: &AppState) -> Vec<Effect> {
        let options = |level: &NamedLevel| GameOptions {
            size: level.board.size,
            level: Some(level.clone()),
            ..state.remembered.options(Mode::Arcade)
        };
        match state.catalogues.boards.get(&self.names()[self.cursor]) {
            Some(Ok(level)) => vec![Effect::NewGame(options(level).into(), None)],
            Some(Err(error)) => vec![Effect::ShowError(error.clone())],
            None => Vec::new(),
        }
    }

    fn name(&self, index: usize, state: &AppState) -> String {
        match self.level(index, state) {
            Some(NamedLevel { campaign_index: Some(index), board, .. }) => {
                format!("{} {}", index + 1, board.name)
            }
            Some(level) => level.board.name.clone(),
            None => self.names()[index].clone(),
        }
    }

    fn stars(&self, index: usize, state: &AppState) -> u8 {
        self.level(index, state).map_or(0, |level| state.catalogues.achievements.stars(level))
    }

    fn tile(&self, index: usize, state: &AppState) -> Tile {
        let level = self.level(index, state);
        let is_next = self.next.is_some() && level.and_then(|it| it.campaign_index) == self.next;
        let board = level.map(|it| it.board.clone());
        Tile {
            rect: tile_rect(index),
            art: Art::Level { board, stars: self.stars(index, state), is_next },
            caption: self.name(index, state).chars().take(MAX_CAPTION_LENGTH).collect(),
            is_selected: index == self.cursor,
        }
    }

    fn status(&self, state: &AppState) -> Panel {
        let builder = state.panel_builder();
        let lines = match self.level(self.cursor, state) {
            Some(NamedLevel { board, .. }) => vec![
                builder.field("Stars", format!("{}/{MAX_STARS}", self.stars(self.cursor, state))),
                builder.field("Food", board.quota.map_or("until full".into(), |it| it.to_string())),
                builder.field("Size", board.size),
            ],
            None => {
                vec![builder.sentence("It cannot be opened. Enter says why", ColorRole::Danger)]
            }
        };
        builder.panel(PANEL_STATUS, &self.name(self.cursor, state), lines)
    }
}

fn is_on(rect: Rect, place: Place, state: &AppState) -> bool {
    place.target == PLACE_STAGE && state.fits_pictures && rect.contains(place.at)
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
            Action::Move(direction) => return self.step(direction),
            Action::Scroll(by) => return self.turn(by.into()),
            Action::Faster => return self.turn(1),
            Action::Slower => return self.turn(-1),
            Action::Hover(place) if let Some(index) = self.level_at(place, state) => {
                let has_moved = std::mem::replace(&mut self.cursor, index) != index;
                return Vec::from_iter(has_moved.then_some(Effect::Redraw));
            }
            Action::Click(place) if let Some(index) = self.level_at(place, state) => {
                self.cursor = index;
                return self.start(state);
            }
            Action::Click(place)
                if let Some(turn) = self.turns().iter().find(|it| is_on(it.2, place, state)) =>
            {
                return self.turn(turn.0);
            }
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
        (!state.fits_pictures).then(|| builder.dialog(&status.title, status.lines))
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let turn = |&(_, name, rect): &(_, &str, _)| Tile {
            rect,
            art: Art::None,
            caption: name.into(),
            is_selected: false,
        };
        let levels = (0..self.names().len()).map(|index| self.tile(index, state));
        let rule = "Stars: clear the level, lose no life, and miss no bonus";
        Some(Picture {
            has_logo: false,
            is_detailed: true,
            tiles: levels.chain(self.turns().iter().map(turn)).collect(),
            labels: vec![
                Label::in_row(0.0, 0.9, &self.pages[self.page].heading, ColorRole::Text),
                Label::in_row(21.0, 0.6, rule, ColorRole::Dim),
            ],
            status: Some(self.status(state)),
        })
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        [key_hints::choosing(state), vec![key_hints::clickable("Esc", "back", &[Action::Back])]]
            .concat()
    }
}
