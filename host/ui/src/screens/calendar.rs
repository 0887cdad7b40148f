//! A month of daily challenges, with a star on each day that has been won.

use crate::input::Action;
use crate::picture::{Art, Label, Picture, Tile};
use crate::room::Room;
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, ScreenRow, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::daily::Date;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::abi::PANEL_STATUS;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};
use nibbler_plugin_api::{Panel, Point, Rect, Size};

/// The buttons that turn the month, with their directions.
const TURNS: [(i32, &str); 2] = [(-1, "previous"), (1, "next")];
const BUTTON_WIDTH: f32 = 6.0;
const MAX_WEEKS: f32 = 6.0;

struct Calendar {
    first_day: Date,
}

pub fn open(state: &AppState) -> Effect {
    Effect::push(Calendar { first_day: state.today.first_of_month(0) })
}

/// Where the days stand.
struct Grid {
    origin: Point,
    pitch: Size,
    tile: Size,
}

impl Grid {
    fn new(room: Room) -> Self {
        let whole = |length: f32| if room.can_scale { length } else { length.floor() };
        let gap = if room.can_scale { 0.25 } else { 1.0 };
        let top = room.button_height + 2.0;
        let width = whole(((room.size.width + gap) / 7.0).min(4.0));
        let height = whole(((room.size.height - top) / MAX_WEEKS).clamp(1.0, 2.8));
        let left = whole((room.size.width - 7.0 * width + gap) / 2.0);
        let tile = Size::new(width - gap, if room.can_scale { height - gap } else { 1.0 });
        Self { origin: Point::new(left, top), pitch: Size::new(width, height), tile }
    }

    fn tile(&self, index: u32) -> Rect {
        let (column, row) = ((index % 7) as f32, (index / 7) as f32);
        let offset = Point::new(column * self.pitch.width, row * self.pitch.height);
        Rect { origin: self.origin + offset, size: self.tile }
    }

    fn buttons(&self, room: Room) -> [Rect; 2] {
        let ends = [self.origin.x, self.tile(6).end().x - BUTTON_WIDTH];
        ends.map(|x| Rect::new(x, 0.0, BUTTON_WIDTH, room.button_height))
    }
}

impl Calendar {
    fn days(&self) -> impl Iterator<Item = Date> {
        let next_month = self.first_day.first_of_month(1);
        std::iter::successors(Some(self.first_day), |day| day.next())
            .take_while(move |&day| day < next_month)
    }

    fn turn_at(place: Place, room: Room) -> Option<i32> {
        let index = match place.target {
            PLACE_ROW => place.line as usize,
            PLACE_STAGE => {
                Grid::new(room).buttons(room).iter().position(|it| it.contains(place.at))?
            }
            _ => return None,
        };
        TURNS.get(index).map(|&(by, _)| by)
    }
}

impl Screen for Calendar {
    fn id(&self) -> &'static str {
        "calendar"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let months = match action {
            Action::Move(direction) => (direction.step().0 + direction.step().1).into(),
            Action::Scroll(by) => by.into(),
            Action::Click(place) => Self::turn_at(place, state.room).unwrap_or(0),
            Action::Back | Action::Confirm | Action::Proceed => return vec![Effect::Pop],
            _ => 0,
        };
        self.first_day = self.first_day.first_of_month(months);
        Vec::new()
    }

    fn dialog(&self, _: &AppState, _: &Viewport) -> Option<Panel> {
        None
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let (grid, achievements) = (Grid::new(state.room), &state.catalogues.achievements);
        let plain = |rect, caption| Tile {
            rect,
            art: Art::None,
            caption,
            is_selected: false,
            is_marked: false,
        };
        let turns = grid.buttons(state.room).into_iter().zip(TURNS);
        let turns = turns.map(|(rect, (_, name))| plain(rect, t!(state, name)));
        let days = self.days().zip(self.first_day.days_from_monday()..).map(|(day, index)| Tile {
            is_selected: day == state.today,
            is_marked: achievements.has_won(day),
            ..plain(grid.tile(index), day.day_of_month().to_string())
        });
        let weekday = |(name, index): (&str, u32)| Label {
            centre: Point::new(grid.tile(index).centre().x, grid.origin.y - 0.5),
            height: 0.62,
            text: name.into(),
            role: ColorRole::Dim,
        };
        let builder = state.panel_builder();
        let streak = t!(state, "streak", days = achievements.streak(state.today));
        let lines = vec![builder.sentence(&streak, ColorRole::Text)];
        let won = self.days().filter(|&day| achievements.has_won(day));
        Some(Picture {
            tiles: turns.chain(days).collect(),
            labels: t!(state, "weekdays").split_whitespace().zip(0..7).map(weekday).collect(),
            hides_demo: true,
            summary: Some(won.map(|day| format!("{day}: {}", t!(state, "word-won"))).collect()),
            status: Some(builder.panel(PANEL_STATUS, &self.first_day.month(), lines)),
            ..Picture::default()
        })
    }

    fn rows(&self, state: &AppState) -> Vec<ScreenRow> {
        let won = self.days().filter(|&day| state.catalogues.achievements.has_won(day));
        let turns = TURNS.iter().map(|(_, name)| name.to_string());
        let ids = turns.chain(won.map(|day| format!("won.{day}"))).enumerate();
        ids.map(|(index, id)| ScreenRow::on_tile(id, index, false)).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let mut hints = key_hints::choosing(state, true);
        hints.truncate(1);
        hints.push(key_hints::back(state));
        hints
    }
}
