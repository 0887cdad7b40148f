//! What the grid shows: its heading, a thumbnail and the stars of each level, and the status line.

use super::errands::Errand;
use super::{Levels, TURNS};
use crate::picture::{Art, Label, Picture, Tile};
use crate::state::AppState;
use crate::text;
use nibbler_content::level::{self, CHALLENGES_PER_WORLD, Group, NamedLevel};
use nibbler_content::theme::ColorRole;
use nibbler_content::{t, twists};
use nibbler_plugin_api::abi::PANEL_STATUS;
use nibbler_plugin_api::{Panel, Rect};
use nibbler_storage::progress::MAX_STARS;
use nibbler_storage::scores::Conditions;
use unicode_width::UnicodeWidthStr;

/// A caption has room for this many columns in a terminal. A window makes a longer one smaller.
const MAX_TEXT_CAPTION: usize = 14;
const MAX_WINDOW_CAPTION: usize = 28;

pub fn star_count(levels: &[NamedLevel], state: &AppState) -> String {
    let earned = state.catalogues.achievements.stars_in(levels);
    t!(state, "star-total", earned = earned, count = levels.len() * usize::from(MAX_STARS))
}

impl Levels {
    pub(super) fn page_picture(&self, state: &AppState) -> Picture {
        let grid = self.grid(state);
        if !grid.has_tiles() {
            return Picture::default();
        }
        let button = |rect, id: &str, is_marked| Tile {
            rect,
            art: Art::None,
            caption: t!(state, id),
            is_selected: false,
            is_marked,
        };
        let turns =
            grid.buttons().into_iter().zip(TURNS).map(|(rect, (_, id))| button(rect, id, false));
        let errand = |(rect, it): (_, Errand)| button(rect, it.caption(), self.errand == Some(it));
        let errands = grid.errands().zip(Errand::ALL).map(errand);
        let level = |(place, index)| self.tile(index, grid.tile(place), state);
        let levels = self.page(state).enumerate().map(level);
        let label =
            |row, height, text: &str, role| Label::in_row(state.room, row, height, text, role);
        let rule = &t!(state, if self.world(state).is_some() { "par-rule" } else { "star-rule" });
        let mut labels =
            vec![label(grid.heading_row(), 0.8, &self.heading(state), ColorRole::Text)];
        labels.extend(grid.footer_row().map(|row| label(row, 0.6, rule, ColorRole::Dim)));
        Picture {
            is_detailed: true,
            tiles: levels.chain(turns).chain(errands).collect(),
            labels,
            status: Some(self.status(state)),
            ..Picture::default()
        }
    }

    fn heading(&self, state: &AppState) -> String {
        let (range, size) = (self.group(state), self.grid(state).page_size());
        let number = (self.cursor - range.start) / size + 1;
        let group = state.catalogues.levels[self.cursor].group;
        let title = group.title(&state.language);
        match (group, range.len().div_ceil(size)) {
            _ if let Some(world) = self.world(state) => {
                let name = t!(state, format!("world-{}", world + 1));
                let levels = &level::challenges()[world * CHALLENGES_PER_WORLD..];
                format!(
                    "{}. {name}: {}",
                    world + 1,
                    star_count(&levels[..CHALLENGES_PER_WORLD], state)
                )
            }
            (Group::Campaign, _) => format!("{title}: {}", star_count(level::campaign(), state)),
            (_, 1) => title,
            (_, count) => t!(state, "group-page", group = title, number = number, count = count),
        }
    }

    /// Returns `None` for a level that cannot be opened.
    fn level<'a>(&self, index: usize, state: &'a AppState) -> Option<&'a NamedLevel> {
        state.catalogues.board(&state.catalogues.levels[index].name)
    }

    fn name(&self, index: usize, state: &AppState) -> String {
        match self.level(index, state) {
            Some(level) if let Some(index) = level.campaign_index.or(level.challenge_index()) => {
                format!("{} {}", index + 1, state.language.level_name(&level.board.name))
            }
            Some(level) => level.board.name.clone(),
            None => state.catalogues.levels[index].name.clone(),
        }
    }

    fn stars(&self, index: usize, state: &AppState) -> u8 {
        self.level(index, state).map_or(0, |level| state.catalogues.achievements.stars(level))
    }

    fn tile(&self, index: usize, rect: Rect, state: &AppState) -> Tile {
        let level = self.level(index, state);
        let is_next = Some(index) == self.next;
        let board = level.map(|it| it.board.clone());
        Tile {
            rect,
            art: match self.lock(state) {
                Some(_) => Art::Lock,
                None => Art::Level { board, stars: self.stars(index, state), is_next },
            },
            is_marked: false,
            caption: shortened(self.name(index, state), state),
            is_selected: index == self.cursor,
        }
    }

    pub(super) fn status(&self, state: &AppState) -> Panel {
        let builder = state.panel_builder();
        let lines = match self.level(self.cursor, state) {
            _ if self.errand.is_some() => {
                vec![builder.sentence(&t!(state, "choose-level"), ColorRole::Accent)]
            }
            _ if let Some(lock) = self.lock(state) => {
                vec![builder.sentence(&lock, ColorRole::Text)]
            }
            Some(level) if let Some(par) = level.rules.par() => {
                let is_own = |it: &Conditions| it.is_on(level) && it.twists == level.rules.twists;
                let best = state.catalogues.bests.quickest(is_own);
                let twists = twists::titles(level.rules.twists, &state.language);
                let lines = [
                    Some(builder.field(&t!(state, "status-par"), par)),
                    best.map(|best| builder.field(&t!(state, "status-best"), best)),
                    (!twists.is_empty()).then(|| builder.sentence(&twists, ColorRole::Accent)),
                ];
                lines.into_iter().flatten().collect()
            }
            Some(NamedLevel { board, .. }) => vec![
                builder.field(
                    &t!(state, "status-stars"),
                    format!("{}/{MAX_STARS}", self.stars(self.cursor, state)),
                ),
                builder.field(
                    &t!(state, "status-food"),
                    board.quota.map_or(t!(state, "until-full"), |it| it.to_string()),
                ),
                builder.field(&t!(state, "status-size"), board.size),
            ],
            None => {
                vec![builder.sentence(&t!(state, "level-broken"), ColorRole::Danger)]
            }
        };
        builder.panel(PANEL_STATUS, &self.name(self.cursor, state), lines)
    }
}

/// The status line has the whole name.
fn shortened(name: String, state: &AppState) -> String {
    let most = if state.room.can_scale { MAX_WINDOW_CAPTION } else { MAX_TEXT_CAPTION };
    if name.width() <= most { name } else { format!("{}..", text::cut(&name, most - 2)) }
}
