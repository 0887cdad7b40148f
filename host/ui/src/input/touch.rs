//! Tells taps from swipes, and says what each means on each kind of screen.

use super::action::Action;
use super::context::Context;
use super::keymap::Keymap;
use nibbler_engine::Direction;
use nibbler_plugin_api::Point;
use nibbler_plugin_api::abi::PANEL_HINTS;
use nibbler_plugin_api::extensions::pointer::{PART_TRACK, PLACE_LINE, PLACE_STAGE, Place};
use nibbler_plugin_api::extensions::touch::*;

/// A finger that has moved this many pixels is swiping.
const SWIPE: f32 = 16.0;
/// A swipe's direction is clear once it has gone this many times as far along one axis as along the other.
const CLEAR: f32 = 1.5;
/// A menu scrolls by a row for each such distance.
const ROW: f32 = 44.0;
const MAX_FINGERS: usize = 10;
/// The key that each of a ship's buttons holds down. The one in the middle is tapped.
pub const SHIP_BUTTONS: [Option<Direction>; 5] = [
    Some(Direction::Left),
    Some(Direction::Right),
    None,
    Some(Direction::Down),
    Some(Direction::Up),
];

#[derive(Default)]
pub struct Fingers(Vec<Finger>);

struct Finger {
    id: u32,
    began_on: Place,
    /// Where the finger came down, or where its last swipe was recognised.
    anchor: Point,
    last_swipe: Option<Direction>,
    is_tap: bool,
    holds: Option<Direction>,
    /// Whether it stands for a pointer that is held down, in the editor.
    draws: bool,
}

impl Fingers {
    pub fn release_all(&mut self) -> Vec<Action> {
        self.0.iter_mut().filter_map(Finger::release).collect()
    }

    pub fn translate(&mut self, event: TouchEvent, context: Context) -> Vec<Action> {
        let TouchEvent { kind, finger: id, at, place } = event;
        match (kind, self.0.iter().position(|finger| finger.id == id)) {
            (TOUCH_DOWN, None) if self.0.len() < MAX_FINGERS => {
                let is_flying = context.is_in_play() && context.steers_ships();
                let button = SHIP_BUTTONS
                    .get(place.line as usize)
                    .filter(|_| is_flying && is_on_button(place));
                let holds = button.copied().flatten();
                let is_on_canvas = context.keymap == Keymap::Editor && place.target == PLACE_STAGE;
                let draws = is_on_canvas && self.0.iter().all(|finger| !finger.draws);
                self.0.push(Finger {
                    id,
                    began_on: place,
                    anchor: at,
                    last_swipe: None,
                    is_tap: holds.is_none() && !is_on_canvas,
                    holds,
                    draws,
                });
                let steers = holds.map(|direction| Action::Steer { player: 0, direction });
                Vec::from_iter(steers.or(draws.then_some(Action::Click(place))))
            }
            (TOUCH_MOVE, Some(index)) => Vec::from_iter(self.0[index].drag(event, context)),
            (TOUCH_UP | TOUCH_CANCEL, Some(index)) => {
                let mut finger = self.0.remove(index);
                let tap =
                    (finger.is_tap && kind == TOUCH_UP).then(|| tap(finger.began_on, context));
                tap.into_iter().chain(finger.release()).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Finger {
    fn release(&mut self) -> Option<Action> {
        let release = self.holds.take().map(|direction| Action::Release { player: 0, direction });
        release.or(std::mem::take(&mut self.draws).then_some(Action::Lift))
    }

    fn drag(
        &mut self,
        TouchEvent { at, place, .. }: TouchEvent,
        context: Context,
    ) -> Option<Action> {
        if self.draws {
            return (context.keymap == Keymap::Editor).then_some(Action::Hover(place));
        }
        let is_on_slider =
            |place: Place| place.part == PART_TRACK && place.line == self.began_on.line;
        if is_on_slider(self.began_on) {
            self.is_tap = false;
            return is_on_slider(place).then_some(Action::Click(place));
        }
        let way = at - self.anchor;
        self.is_tap &= way.length() < SWIPE;
        let direction =
            direction_of(way, if context.keymap == Keymap::Game { SWIPE } else { ROW })?;
        self.anchor = at;
        let is_new = self.last_swipe.replace(direction) != Some(direction);
        match (context.keymap, direction.step()) {
            (Keymap::Game, _) if is_new && !context.steers_ships() && !context.has_ended => {
                Some(Action::Steer { player: 0, direction })
            }
            (Keymap::Menu, (0, down)) => Some(Action::Scroll(-down)),
            (Keymap::Replay, (_, 0)) => Some(Action::Move(direction)),
            _ => None,
        }
    }
}

fn is_on_button(place: Place) -> bool {
    (place.target, place.panel) == (PLACE_LINE, PANEL_HINTS)
}

fn direction_of(Point { x, y }: Point, min_length: f32) -> Option<Direction> {
    let is_clear = |along: f32, across: f32| along >= min_length && along >= CLEAR * across.abs();
    let ways = [
        (x, y, Direction::Right),
        (-x, y, Direction::Left),
        (y, x, Direction::Down),
        (-y, x, Direction::Up),
    ];
    ways.into_iter().find(|&(along, across, _)| is_clear(along, across)).map(|(.., way)| way)
}

fn tap(place: Place, context: Context) -> Action {
    match context.keymap {
        Keymap::AnyKey => Action::Unbound,
        Keymap::Replay if place.target == PLACE_STAGE => Action::Pause,
        _ => Action::Click(place),
    }
}
