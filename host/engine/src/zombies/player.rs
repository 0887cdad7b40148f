//! A player, and what its keys do when they are tapped or held.

use super::{Heading, Position, Rules};
use crate::Direction;

/// The most taps of the fire key or the bomb key that can wait. Each update uses one.
const MAX_QUEUED_TAPS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct KeyState {
    /// Presses that have not had their effect yet.
    taps: u32,
    /// The number of updates for which the key has been down.
    held: Option<u32>,
}

impl KeyState {
    /// Counts an update, and returns how long the key has been held beyond the length of a tap.
    fn count_held_update(&mut self, rules: &Rules) -> Option<u32> {
        let held = self.held.as_mut()?;
        *held = held.saturating_add(1);
        held.checked_sub(rules.hold_after)
    }

    fn take_tap(&mut self) -> bool {
        let tapped = self.taps > 0;
        self.taps = self.taps.min(MAX_QUEUED_TAPS).saturating_sub(1);
        tapped
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Player {
    pub at: Position,
    pub before: Position,
    pub heading: Heading,
    pub heading_before: Heading,
    pub alive: bool,
    pub score: u64,
    pub bombs: u32,
    keys: [KeyState; 4],
}

impl Player {
    pub(super) fn new(at: Position, heading: Heading, bombs: u32) -> Self {
        Self {
            at,
            before: at,
            heading,
            heading_before: heading,
            alive: true,
            score: 0,
            bombs,
            keys: [KeyState::default(); 4],
        }
    }

    fn key(&mut self, direction: Direction) -> &mut KeyState {
        &mut self.keys[direction as usize]
    }

    pub(super) fn press(&mut self, direction: Direction) {
        let key = self.key(direction);
        *key = KeyState { taps: key.taps.saturating_add(1), held: Some(0) };
    }

    pub(super) fn release(&mut self, direction: Direction) {
        self.key(direction).held = None;
    }

    pub(super) fn turn_and_move(&mut self, rules: &Rules, corner: Position) {
        let mut steps = |direction| {
            let key = self.key(direction);
            let taps = (std::mem::take(&mut key.taps) % Heading::STEPS as u32) as i32;
            taps * rules.tap_steps + i32::from(key.count_held_update(rules).is_some())
        };
        let turn = steps(Direction::Right) - steps(Direction::Left);
        self.before = self.at;
        self.heading_before = self.heading;
        (self.at, self.heading) =
            self.at.bounce(self.heading.turned(turn), rules.player_speed, corner);
    }

    pub(super) fn fires(&mut self, rules: &Rules) -> bool {
        let key = self.key(Direction::Up);
        let repeats =
            key.count_held_update(rules).is_some_and(|held| held % rules.between_held_shots == 1);
        key.take_tap() || repeats
    }

    pub(super) fn drops_bomb(&mut self) -> bool {
        let drops = self.key(Direction::Down).take_tap() && self.bombs > 0;
        if drops {
            self.bombs -= 1;
        }
        drops
    }
}
