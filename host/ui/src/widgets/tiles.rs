//! Cards and buttons that flow into rows, with a dialog under them. The logo and the cards' pictures
//! give way where the room is too small for them.

use crate::choices::{cycle, wrap};
use crate::picture::LOGO_SIZE;
use crate::room::{Room, USUAL_SIZE};
use nibbler_engine::Direction;
use nibbler_plugin_api::extensions::pointer::{PLACE_ROW, PLACE_STAGE, Place};
use nibbler_plugin_api::{Panel, Point, Rect};

/// A card has a picture of four by four squares, and a row for its name.
const CARD_HEIGHT: f32 = 5.0;
/// The dialog under the entries.
const DETAILS_HEIGHT: f32 = 5.0;
const PHONE_DETAILS_HEIGHT: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Card,
    Button,
    WideButton,
}

impl Shape {
    /// The width, and the space to the next tile. A terminal needs that for the marks of the selection.
    fn width_and_gap(self, room: Room) -> (f32, f32) {
        match (self, room.can_scale) {
            (Self::Card | Self::Button, false) => (4.0, 1.0),
            (Self::WideButton, false) => (6.0, 1.0),
            (Self::Card, true) => (4.0, 0.7),
            (Self::Button, true) => (4.4, 0.3),
            (Self::WideButton, true) => (6.2, 0.4),
        }
    }
}

pub struct Tiles<E> {
    /// Each group starts a row.
    pub groups: Vec<(Shape, Vec<E>)>,
    pub room: Room,
    pub has_logo: bool,
}

pub struct Layout<E> {
    pub logo: Option<Rect>,
    pub rows: Vec<Vec<(E, Rect)>>,
    pub has_art: bool,
}

#[derive(Clone, Copy)]
struct Style {
    logo_scale: f32,
    has_art: bool,
    /// The space between two rows.
    gap: f32,
}

/// From the best to the smallest. A terminal skips those with parts of a unit.
const STYLES: [Style; 9] = [
    Style { logo_scale: 1.0, has_art: true, gap: 1.0 },
    Style { logo_scale: 0.75, has_art: true, gap: 1.0 },
    Style { logo_scale: 0.5, has_art: true, gap: 0.5 },
    Style { logo_scale: 0.0, has_art: true, gap: 1.0 },
    Style { logo_scale: 0.0, has_art: true, gap: 0.5 },
    Style { logo_scale: 1.0, has_art: false, gap: 1.0 },
    Style { logo_scale: 0.0, has_art: false, gap: 1.0 },
    Style { logo_scale: 0.0, has_art: false, gap: 0.5 },
    Style { logo_scale: 0.0, has_art: false, gap: 0.0 },
];

impl<E: Copy> Layout<E> {
    pub fn tiles(&self) -> impl Iterator<Item = (E, Rect)> {
        self.rows.iter().flatten().copied()
    }
}

impl<E: Copy + PartialEq> Tiles<E> {
    pub fn entries(&self) -> Vec<E> {
        self.groups.iter().flat_map(|(_, group)| group).copied().collect()
    }

    /// There is none for a display that is too small for even the smallest style.
    pub fn layout(&self) -> Option<Layout<E>> {
        let is_whole = |style: &Style| style.logo_scale.fract() == 0.0 && style.gap.fract() == 0.0;
        let styles = STYLES.into_iter().filter(|style| self.room.can_scale || is_whole(style));
        styles.filter(|it| self.has_logo || it.logo_scale == 0.0).find_map(|it| self.in_style(it))
    }

    /// Left and Right go round a group, whatever rows it has flowed into. Up and Down go to the tile
    /// that is nearest to the column of `anchor`.
    pub fn step(&self, cursor: E, anchor: E, direction: Direction) -> E {
        let (right, down) = direction.step();
        let group = self.groups.iter().position(|(_, group)| group.contains(&cursor)).unwrap_or(0);
        if down == 0 {
            return cycle(&self.groups[group].1, &cursor, right);
        }
        let Some(layout) = self.layout() else {
            return self.groups[wrap(group as isize + isize::from(down), self.groups.len())].1[0];
        };
        let index = layout.rows.iter().position(|row| row.iter().any(|tile| tile.0 == cursor));
        let row = wrap(index.unwrap_or(0) as isize + isize::from(down), layout.rows.len());
        let column = layout.tiles().find(|tile| tile.0 == anchor).map_or(0.0, |it| it.1.centre().x);
        let distance = |tile: &&(E, Rect)| ((tile.1.centre().x - column).abs() * 100.0) as u32;
        layout.rows[row].iter().min_by_key(distance).map_or(cursor, |tile| tile.0)
    }

    pub fn entry_at(&self, place: Place) -> Option<E> {
        if place.target == PLACE_ROW {
            return self.entries().get(place.line as usize).copied();
        }
        let layout = self.layout().filter(|_| place.target == PLACE_STAGE)?;
        let within =
            |margin| layout.tiles().find(|(_, rect)| rect.grown(margin).contains(place.at));
        within(0.0).or_else(|| within(0.5)).map(|(entry, _)| entry)
    }

    /// Puts the dialog of the selected entry under the tiles, and shortens it where room is short.
    pub fn place_details(&self, dialog: Panel) -> Panel {
        let under = Panel { position: 1.0, ..dialog.clone() };
        match self.layout() {
            None => dialog,
            // In a narrow terminal the first line may take three rows.
            Some(_) if !self.room.can_scale && self.room.size.width < USUAL_SIZE.width => {
                Panel { title: String::new(), lines: dialog.lines[..1].into(), ..under }
            }
            Some(layout) if layout.logo.is_none() => Panel { title: String::new(), ..under },
            Some(_) => under,
        }
    }

    fn in_style(&self, style: Style) -> Option<Layout<E>> {
        let room = self.room;
        let logo_size = LOGO_SIZE * style.logo_scale;
        if logo_size.width + 2.0 > room.size.width {
            return None;
        }
        let left_of = |width: f32| {
            let left = (room.size.width - width) / 2.0;
            if room.can_scale { left } else { left.ceil() }
        };
        let logo = (style.logo_scale > 0.0)
            .then(|| Rect { origin: Point::new(left_of(logo_size.width), 0.0), size: logo_size });
        let mut y = logo.map_or(0.0, |logo| logo.end().y + style.gap);
        let mut rows = Vec::<Vec<(E, Rect)>>::new();
        for (shape, group) in &self.groups {
            let (width, gap) = shape.width_and_gap(room);
            let columns =
                Some(((room.size.width + gap) / (width + gap)) as usize).filter(|&it| it > 0)?;
            let has_art = *shape == Shape::Card && style.has_art;
            let height = if has_art { CARD_HEIGHT } else { room.button_height };
            for entries in group.chunks(group.len().div_ceil(group.len().div_ceil(columns))) {
                let left = left_of(entries.len() as f32 * (width + gap) - gap);
                let rect = |column: u8| {
                    Rect::new(left + f32::from(column) * (width + gap), y, width, height)
                };
                rows.push(entries.iter().copied().zip((0..).map(rect)).collect());
                y += height + style.gap;
            }
        }
        let details = if room.button_height > 1.0 { PHONE_DETAILS_HEIGHT } else { DETAILS_HEIGHT };
        let spare = Some(room.size.height - (y - style.gap + details)).filter(|&it| it >= 0.0)?;
        if !self.has_logo {
            rows.iter_mut().flatten().for_each(|(_, rect)| rect.origin.y += (spare / 2.0).floor());
        }
        Some(Layout { logo, rows, has_art: style.has_art })
    }
}
