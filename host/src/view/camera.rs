//! Chooses the visible part of the stage.

use super::easel::centre_of;
use super::{field, stage_bounds};
use crate::session::Session;
use nibbler_engine::{AnyGame, Tick};
use nibbler_plugin_api::{Camera, Capacity, Point, Rect, Size};

/// With less in view than this, a snake cannot see what is coming.
const SMALLEST_VIEW: Size = Size::new(10.0, 8.0);
/// A larger step of the camera is a cut, as after a portal.
const LONGEST_PAN: f32 = 2.0;

/// Where the first player is, or once that one is out, the first that is not.
pub fn focus(session: &Session) -> Point {
    let seat = session
        .own_seats()
        .chain(0..session.game().seats())
        .find(|&seat| session.game().is_alive(seat))
        .unwrap_or(0);
    match session.game() {
        AnyGame::Snake(game) => centre_of(game.arena().snakes()[seat].head()),
        AnyGame::Zombies(game) => field::point_of(game.players()[seat].at),
    }
}

/// Several people must all stay in view, so their stage never scrolls.
fn view_size(session: &Session, stage: Size, capacity: Capacity) -> Size {
    let whole = if session.theme().is_lettered() { capacity.lettered } else { capacity.playable };
    if session.own_seats().len() > 1 || stage.fits(whole) {
        return stage;
    }
    let room = if SMALLEST_VIEW.fits(capacity.comfortable) { capacity.comfortable } else { whole };
    let side = |stage: f32, room: f32, least: f32| stage.min(room.floor().max(least));
    Size::new(
        side(stage.width, room.width, SMALLEST_VIEW.width),
        side(stage.height, room.height, SMALLEST_VIEW.height),
    )
}

/// How many squares the display must show, if it cannot.
pub fn room_needed(session: &Session, capacity: Capacity) -> Option<Size> {
    Some(view_size(session, stage_bounds(session).size, capacity))
        .filter(|size| !size.fits(capacity.most))
}

#[derive(Default)]
pub struct Follower {
    camera: Camera,
    board_revision: u64,
    tick: Tick,
}

impl Follower {
    /// Moves only when the player leaves the middle of the view.
    pub fn aim(&mut self, session: &Session, stage: Rect, capacity: Capacity) -> Camera {
        let (size, focus, tick) =
            (view_size(session, stage.size, capacity), focus(session), session.game().tick());
        let is_new =
            self.board_revision != session.board_revision() || self.camera.view.size != size;
        let old = self.camera.view.origin;
        let on_grid = matches!(session.game(), AnyGame::Snake(_));
        let follow = |old: f32, focus: f32, side: f32, first: f32, last: f32| {
            let (centred, slack) = (focus - side / 2.0, if is_new { 0.0 } else { side / 8.0 });
            let origin = old.min(centred + slack).max(centred - slack);
            (if on_grid { origin.round() } else { origin }).min(last - side).max(first)
        };
        let origin = Point::new(
            follow(old.x, focus.x, size.width, stage.origin.x, stage.end().x),
            follow(old.y, focus.y, size.height, stage.origin.y, stage.end().y),
        );
        let before = if tick == self.tick { self.camera.before } else { old };
        let before =
            if is_new || (origin - before).length() > LONGEST_PAN { origin } else { before };
        let camera = Camera { view: Rect { origin, size }, before };
        *self = Self { camera, board_revision: session.board_revision(), tick };
        camera
    }
}
