//! Chooses the visible part of the stage.

use super::coordinates::player_position;
use super::frame::{is_on_grid, stage_bounds};
use crate::state::AppState;
use nibbler_engine::Tick;
use nibbler_plugin_api::{Camera, Capacity, Point, Rect, Size};
use nibbler_session::Session;

/// With less in view than this, a player cannot see what is coming.
const MIN_VIEW: Size = Size::new(10.0, 8.0);
/// A larger step of the camera is a cut, as after a portal.
const MAX_PAN: f32 = 2.0;

/// Where the first local player is, or once that one is out, the first player who is not.
pub fn focus(session: &Session) -> Point {
    player_position(session.game_on_board(), focused_seat(session))
}

pub fn focused_seat(session: &Session) -> usize {
    let game = session.game_on_board();
    let mut seats = session.local_seats().chain(0..game.seats());
    seats.find(|&seat| game.is_alive(seat)).unwrap_or(0)
}

/// Whether the display cannot show as much of the stage as the game needs.
pub fn is_too_small(state: &AppState, capacity: Capacity) -> bool {
    !view_size(state, stage_bounds(state).size, capacity).fits(capacity.most)
}

/// Several people must all stay in view, so their stage never scrolls.
fn view_size(state: &AppState, stage: Size, capacity: Capacity) -> Size {
    let whole = if state.theme().is_lettered() { capacity.lettered } else { capacity.playable };
    if state.session.local_seats().len() > 1 || stage.fits(whole) {
        return stage;
    }
    let room = if MIN_VIEW.fits(capacity.comfortable) { capacity.comfortable } else { whole };
    let side = |stage: f32, room: f32, min: f32| stage.min(room.floor().max(min));
    Size::new(
        side(stage.width, room.width, MIN_VIEW.width),
        side(stage.height, room.height, MIN_VIEW.height),
    )
}

/// A camera, and the board and the tick that it was placed for.
#[derive(Default)]
pub struct FollowCamera {
    pub camera: Camera,
    board_revision: u64,
    tick: Tick,
}

impl FollowCamera {
    /// The camera for the state as it is now. It moves only when the player leaves the view's middle.
    pub fn followed(&self, state: &AppState, capacity: Capacity) -> Self {
        let stage = stage_bounds(state);
        let game = state.session.game_on_board();
        let size = view_size(state, stage.size, capacity);
        let focus = focus(&state.session);
        let board_revision = state.animations.board_revision;
        let tick = game.tick();
        let is_new = self.board_revision != board_revision || self.camera.view.size != size;
        let follow = |old: f32, focus: f32, side: f32, first: f32, last: f32| {
            let centred = focus - side / 2.0;
            let slack = if is_new { 0.0 } else { side / 8.0 };
            let origin = old.min(centred + slack).max(centred - slack);
            (if is_on_grid(game) { origin.round() } else { origin }).min(last - side).max(first)
        };
        let old = self.camera.view.origin;
        let origin = Point::new(
            follow(old.x, focus.x, size.width, stage.origin.x, stage.end().x),
            follow(old.y, focus.y, size.height, stage.origin.y, stage.end().y),
        );
        let before = if tick == self.tick { self.camera.before } else { old };
        let before = if is_new || (origin - before).length() > MAX_PAN { origin } else { before };
        Self { camera: Camera { view: Rect { origin, size }, before }, board_revision, tick }
    }
}
