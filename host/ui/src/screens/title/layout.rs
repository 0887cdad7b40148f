//! Where the title screen's entries stand. They flow into rows, and the logo and the cards' pictures
//! give way where the room is too small for them.

use super::entries::{self, Entry};
use crate::picture::LOGO_SIZE;
use crate::room::Room;
use crate::state::AppState;
use nibbler_plugin_api::{Point, Rect};

/// A card has a picture of four by four squares, and a row for its name.
const WIDTH: f32 = 4.0;
/// A window needs no columns between its buttons for the marks of the selection.
const WIDE_BUTTON: f32 = 4.6;
const PITCH: f32 = WIDTH + 1.0;
/// The dialog under the entries.
const DETAILS_HEIGHT: f32 = 5.0;
const PHONE_DETAILS_HEIGHT: f32 = 4.0;

pub struct Layout {
    pub logo: Option<Rect>,
    /// The row for the motto, which stands where Continue would.
    pub motto: Option<f32>,
    pub rows: Vec<Vec<(Entry, Rect)>>,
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

impl Layout {
    /// There is none for a display that is too small for even the smallest style.
    pub fn new(state: &AppState) -> Option<Self> {
        let (room, groups) = (state.room, entries::groups(state));
        let is_whole = |style: &Style| style.logo_scale.fract() == 0.0 && style.gap.fract() == 0.0;
        let mut styles = STYLES.into_iter().filter(|style| room.can_scale || is_whole(style));
        styles.find_map(|style| Self::in_style(&groups, room, style))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Entry, Rect)> {
        self.rows.iter().flatten().copied()
    }

    fn in_style(groups: &[Vec<Entry>], room: Room, style: Style) -> Option<Self> {
        let columns = ((room.size.width + 1.0) / PITCH) as usize;
        let logo_size = LOGO_SIZE * style.logo_scale;
        if columns == 0 || logo_size.width + 2.0 > room.size.width {
            return None;
        }
        let left_of = |width: f32| {
            let left = (room.size.width - width) / 2.0;
            if room.can_scale { left } else { left.floor() }
        };
        let logo = (style.logo_scale > 0.0)
            .then(|| Rect { origin: Point::new(left_of(logo_size.width), 0.0), size: logo_size });
        let mut y = logo.map_or(0.0, |logo| logo.end().y + style.gap);
        let has_motto = style.logo_scale > 0.5 && groups[0] != [Entry::Continue];
        let motto = has_motto.then_some(y);
        if has_motto {
            y += 1.0 + style.gap;
        }
        let mut rows = Vec::new();
        for group in groups {
            let width = match group[0] {
                Entry::Continue => 2.0 * WIDTH,
                Entry::Button(_) if room.can_scale => WIDE_BUTTON,
                _ => WIDTH,
            };
            let height =
                if group[0].is_card() && style.has_art { PITCH } else { room.button_height };
            let per_row = group.len().div_ceil(group.len().div_ceil(columns));
            for entries in group.chunks(per_row) {
                let left = left_of(width + (entries.len() - 1) as f32 * PITCH);
                let rect =
                    |column: usize| Rect::new(left + column as f32 * PITCH, y, width, height);
                rows.push(entries.iter().copied().zip((0..).map(rect)).collect());
                y += height + style.gap;
            }
        }
        let details = if room.button_height > 1.0 { PHONE_DETAILS_HEIGHT } else { DETAILS_HEIGHT };
        let layout = Self { logo, motto, rows, has_art: style.has_art };
        (y - style.gap + details <= room.size.height).then_some(layout)
    }
}
