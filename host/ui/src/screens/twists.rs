//! The cards that turn the next game's twists on and off.

use crate::choices::cycle;
use crate::input::Action;
use crate::next_game::GameOption;
use crate::picture::{Art, Picture, Tile};
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use crate::widgets::tiles::{Shape, Tiles};
use nibbler_content::theme::ColorRole;
use nibbler_content::{t, twists};
use nibbler_engine::snake::{Twist, Twists};
use nibbler_plugin_api::Panel;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_STATUS};

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Twist(Twist),
    Foods,
    Random,
    Clear,
    Back,
}

struct TwistCards {
    cursor: Entry,
}

/// The cards show [`AppState::next_game`].
pub fn open() -> Effect {
    Effect::push(TwistCards { cursor: Entry::Twist(Twist::ALL[0]) })
}

fn tiles(state: &AppState) -> Tiles<Entry> {
    let twists = state.next_game.possible_twists().into_iter().map(Entry::Twist);
    let groups = vec![
        (Shape::Card, twists.chain([Entry::Foods]).collect()),
        (Shape::WideButton, vec![Entry::Random, Entry::Clear, Entry::Back]),
    ];
    Tiles { groups, room: state.room, has_logo: false }
}

impl Entry {
    fn id(self) -> String {
        match self {
            Self::Twist(twist) => format!("twist.{}", twist.name()),
            Self::Foods => "foods".into(),
            Self::Random => "random".into(),
            Self::Clear => "clear".into(),
            Self::Back => "back".into(),
        }
    }

    fn name(self, state: &AppState) -> String {
        match self {
            Self::Twist(twist) => twists::title(twist, &state.language),
            Self::Foods => t!(state, "status-food"),
            Self::Random | Self::Clear => t!(state, format!("mix-{}", self.id())),
            Self::Back => t!(state, "back"),
        }
    }

    fn is_on(self, state: &AppState) -> bool {
        let options = &state.next_game.options;
        match self {
            Self::Twist(twist) => options.twists.has(twist),
            Self::Foods => options.foods.is_some(),
            _ => false,
        }
    }

    fn value(self, state: &AppState) -> Option<String> {
        match self {
            Self::Twist(_) => Some(t!(state, if self.is_on(state) { "on" } else { "off" })),
            Self::Foods => Some(t!(state, "food-count", count = state.next_game.foods())),
            _ => None,
        }
    }

    fn activate(self, state: &AppState) -> Vec<Effect> {
        let mut next_game = state.next_game.clone();
        let options = &mut next_game.options;
        match self {
            Self::Twist(twist) => options.twists = options.twists.with(twist, !self.is_on(state)),
            Self::Foods => next_game.add_food(),
            Self::Random => return vec![Effect::ShuffleTwists],
            Self::Clear => (options.twists, options.foods) = (Twists::NONE, None),
            Self::Back => return vec![Effect::Pop],
        }
        vec![Effect::SetNextGame(next_game.into())]
    }
}

impl Screen for TwistCards {
    fn id(&self) -> &'static str {
        "twists"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let tiles = tiles(state);
        match action {
            Action::Move(direction) => {
                self.cursor = tiles.step(self.cursor, self.cursor, direction)
            }
            Action::Scroll(by) => self.cursor = cycle(&tiles.entries(), &self.cursor, by),
            Action::Hover(place) if let Some(entry) = tiles.entry_at(place) => {
                let has_moved = std::mem::replace(&mut self.cursor, entry) != entry;
                return Vec::from_iter(has_moved.then_some(Effect::Redraw));
            }
            Action::Click(place) if place.panel == PANEL_DIALOG => {
                return self.cursor.activate(state);
            }
            Action::Click(place) if let Some(entry) = tiles.entry_at(place) => {
                self.cursor = entry;
                return entry.activate(state);
            }
            Action::Confirm | Action::Proceed => return self.cursor.activate(state),
            Action::Back => return vec![Effect::Pop],
            _ => {}
        }
        Vec::new()
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let about = match self.cursor {
            Entry::Twist(twist) => twists::rule(twist, &state.language),
            Entry::Foods => t!(state, "about-foods", count = state.next_game.foods()),
            Entry::Random => t!(state, "about-random"),
            Entry::Clear | Entry::Back => t!(state, "about-twists"),
        };
        let name = self.cursor.name(state);
        let mut lines = vec![builder.sentence(&about, ColorRole::Text)];
        lines.extend(self.cursor.value(state).map(|value| builder.field(&name, value)));
        Some(tiles(state).place_details(builder.dialog(&name, lines)))
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let Some(layout) = tiles(state).layout() else { return Some(Picture::default()) };
        let tile = |(entry, rect): (Entry, _)| Tile {
            rect,
            art: match entry {
                Entry::Twist(twist) if layout.has_art => Art::Twist(twist),
                Entry::Foods if layout.has_art => Art::Foods(state.next_game.foods()),
                _ => Art::None,
            },
            caption: entry.name(state),
            is_selected: entry == self.cursor,
            is_marked: entry.is_on(state),
        };
        let builder = state.panel_builder();
        let mix = state.next_game.value(GameOption::Twists, state);
        let lines = vec![builder.field(&t!(state, "option-twists"), mix)];
        Some(Picture {
            tiles: layout.tiles().map(tile).collect(),
            hides_demo: true,
            status: Some(builder.panel(PANEL_STATUS, "", lines)),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let row = |(index, entry): (usize, Entry)| ScreenRow {
            value: entry.value(state),
            ..ScreenRow::on_tile(entry.id(), index, entry == self.cursor)
        };
        tiles(state).entries().into_iter().enumerate().map(row).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let mut hints = key_hints::choosing(state, tiles(state).layout().is_some());
        hints.push(key_hints::back(state));
        hints
    }
}
