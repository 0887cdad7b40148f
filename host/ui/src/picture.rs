//! What a screen shows in place of the game: tiles to choose from, and labels, within its [`Room`].

use crate::editor::BoardView;
use crate::room::Room;
use crate::state::AppState;
use nibbler_content::mode::Mode;
use nibbler_content::theme::ColorRole;
use nibbler_engine::snake::Twist;
use nibbler_engine::{Level, Square};
use nibbler_plugin_api::{Panel, Point, Rect, Size};
use qrcodegen::QrCode;

/// The white margin round a QR code.
pub const QUIET_MODULES: i32 = 2;
/// The logo at its full size.
pub const LOGO_SIZE: Size = Size::new(24.0, 5.0);

#[derive(Default)]
pub struct Picture {
    pub logo: Option<Rect>,
    /// An area behind the tiles, which the demo passes under.
    pub tray: Option<Rect>,
    /// Whether it has thumbnails, whose details are smaller than a square.
    pub is_detailed: bool,
    pub hides_demo: bool,
    /// It stands at the top, with two modules to a unit.
    pub qr_code: Option<QrCode>,
    /// Where the editor's level is shown.
    pub canvas: Option<BoardView>,
    pub tiles: Vec<Tile>,
    pub labels: Vec<Label>,
    pub status: Option<Panel>,
    /// What a listener is told in place of tiles and labels that make sense only to the eye.
    pub summary: Option<Vec<String>>,
}

impl Picture {
    /// What a page over the title screen or the editor has behind it: the demo, or the level.
    pub fn behind_page(state: &AppState) -> Self {
        let view = |editor| BoardView::new(editor, Rect::of(state.room.size), state.room);
        let canvas = state.editor.as_ref().map(view);
        Self { hides_demo: canvas.is_some(), canvas, ..Self::default() }
    }
}

/// A caption in the last row, and any art above it. With no art, the caption is in the middle.
pub struct Tile {
    pub rect: Rect,
    pub art: Art,
    pub caption: String,
    pub is_selected: bool,
    /// Whether it is turned on, or won.
    pub is_marked: bool,
}

pub enum Art {
    None,
    Mode(Mode),
    Twist(Twist),
    /// This many foods.
    Foods(usize),
    Lock,
    /// A page of a calendar, with the day of the month.
    Calendar(String),
    /// The board of the next game, and the squares of each snake.
    Board(Level, Vec<Vec<Square>>),
    /// A level that cannot be opened has no board. Its stars go in the row under the tile.
    Level {
        board: Option<Level>,
        stars: u8,
        is_next: bool,
    },
}

pub struct Label {
    pub centre: Point,
    pub height: f32,
    pub text: String,
    pub role: ColorRole,
}

impl Label {
    /// A label in the middle of this row.
    pub fn in_row(
        room: Room,
        row: f32,
        height: f32,
        text: impl Into<String>,
        role: ColorRole,
    ) -> Self {
        let centre = Point::new(room.size.width / 2.0, row + 0.5);
        Self { centre, height, text: text.into(), role }
    }
}
