//! One snake and its queue of turns.

use super::Power;
use crate::{Direction, Side, Square};
use std::collections::VecDeque;
use std::hint::select_unpredictable;

const MAX_QUEUED_TURNS: usize = 3;

/// What a snake has died of. The names are those of the trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Wall,
    #[serde(rename = "self")]
    OwnBody,
    Body,
    Head,
    /// The timer of a maze has run out.
    Time,
    Hunger,
    Hazard,
}

impl Cause {
    pub const ALL: [Self; 7] =
        [Self::Wall, Self::OwnBody, Self::Body, Self::Head, Self::Time, Self::Hunger, Self::Hazard];
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Snake {
    /// The sections, head first. There is at least one, and a dead snake keeps its last shape.
    pub(super) body: VecDeque<Square>,
    pub(super) heading: Direction,
    /// The queued turns, with the next turn first and the empty slots last.
    pub(super) turns: [Option<Direction>; MAX_QUEUED_TURNS],
    pub(super) owed: u32,
    /// `None` while the snake lives.
    pub(super) death: Option<Cause>,
    pub(super) score: u64,
    pub(super) wins: u32,
    /// The square that the tail last left.
    pub(super) vacated: Option<Square>,
    /// Where the head and the tail were before the last tick.
    pub(super) ends_before: (Square, Square),
    /// Normal foods eaten in this game, or in this round of a match.
    pub(super) eaten: u32,
    /// Whether each section, head first, is a gap. Those beyond the end of this list are not.
    pub(super) gaps: VecDeque<bool>,
    /// Whether the next square that the head lays is a gap.
    pub(super) lays_gap: bool,
    /// Each power that the snake has, and for how many more ticks.
    pub(super) powers: Vec<(Power, u32)>,
    /// Whether the snake faces something that it will not run into. It may then turn any way.
    pub(super) is_waiting: bool,
    /// A snake has health only by Battlesnake's rules.
    pub(super) health: Option<u8>,
}

impl Snake {
    pub(super) fn new(body: VecDeque<Square>, heading: Direction, owed: u32) -> Self {
        let ends_before = (body[0], body[body.len() - 1]);
        Self {
            body,
            heading,
            turns: [None; MAX_QUEUED_TURNS],
            owed,
            death: None,
            score: 0,
            wins: 0,
            vacated: None,
            ends_before,
            eaten: 0,
            gaps: VecDeque::new(),
            lays_gap: false,
            powers: Vec::new(),
            is_waiting: false,
            health: None,
        }
    }

    pub fn body(&self) -> &VecDeque<Square> {
        &self.body
    }

    #[inline]
    pub fn head(&self) -> Square {
        self.body[0]
    }

    #[inline]
    pub fn tail(&self) -> Square {
        self.body[self.body.len() - 1]
    }

    pub fn head_before(&self) -> Square {
        self.ends_before.0
    }

    pub fn tail_before(&self) -> Square {
        self.ends_before.1
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The number of sections that the snake has yet to grow.
    pub fn owed(&self) -> u32 {
        self.owed
    }

    /// The snake's length once it has grown all owed sections.
    #[inline]
    pub fn full_length(&self) -> usize {
        self.body.len() + self.owed as usize
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub fn cause_of_death(&self) -> Option<Cause> {
        self.death
    }

    /// The turns until the snake starves, if it can.
    pub fn health(&self) -> Option<u8> {
        self.health
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// Rounds won in this match.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Normal foods eaten in this game, or in this round of a match.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// Whether any head may cross the section with this index.
    pub fn is_gap(&self, section: usize) -> bool {
        self.gaps.get(section) == Some(&true)
    }

    /// Each power that the snake has, and for how many more ticks.
    pub fn powers(&self) -> &[(Power, u32)] {
        &self.powers
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers.iter().any(|it| it.0 == power)
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether a section that is no gap is on `square` after the snake's next move.
    pub fn blocks(&self, square: Square) -> bool {
        self.solid_sections().any(|at| at == square)
    }

    /// The squares on which a section that is no gap lies after the snake's next move, but for the new head's.
    pub fn solid_sections(&self) -> impl Iterator<Item = Square> {
        let staying = self.body.iter().take(self.body.len() - usize::from(self.owed == 0));
        staying.enumerate().filter(|it| !self.is_gap(it.0)).map(|(_, &at)| at)
    }

    /// The directions that do not lead into the neck, straight ahead first.
    #[inline]
    pub fn directions(&self) -> impl Iterator<Item = Direction> + use<> {
        let heading = self.heading;
        let directions =
            [heading, heading.turned(Side::Left), heading.turned(Side::Right), heading.reversed()];
        directions.into_iter().take(if self.can_turn_back() { 4 } else { 3 })
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        let last = self.last_queued();
        if direction != last
            && self.can_take(last, direction)
            && let Some(slot) = self.turns.iter_mut().find(|turn| turn.is_none())
        {
            *slot = Some(direction);
        }
    }

    #[inline]
    pub(super) fn aim(&mut self, direction: Direction) {
        let is_turn = (direction != self.heading) & self.can_take(self.heading, direction);
        self.turns = [select_unpredictable(is_turn, Some(direction), None), None, None];
    }

    pub(super) fn is_aimed(&self, direction: Direction) -> bool {
        self.heading == direction && self.turns[0].is_none()
    }

    pub(super) fn drop_turns(&mut self) {
        self.turns = [None; MAX_QUEUED_TURNS];
    }

    /// Takes one queued turn. A reversal is checked again, because the snake may have grown
    /// meanwhile.
    #[inline]
    pub(super) fn take_turn(&mut self) {
        // Whether a snake turns is hard for a processor to predict, so the usual case has no branch on that.
        let next = self.turns[0].unwrap_or(self.heading);
        if self.can_take(self.heading, next) {
            self.heading = next;
            self.turns = [self.turns[1], self.turns[2], None];
            return;
        }
        while let [Some(direction), second, third] = self.turns {
            self.turns = [second, third, None];
            if self.can_take(self.heading, direction) {
                self.heading = direction;
                return;
            }
        }
    }

    #[inline]
    pub(super) fn last_queued(&self) -> Direction {
        self.turns.into_iter().flatten().last().unwrap_or(self.heading)
    }

    /// By Battlesnake's rules a move into the neck is made, and kills.
    #[inline]
    fn can_take(&self, from: Direction, to: Direction) -> bool {
        (to != from.reversed()) | self.can_turn_back() | self.health.is_some()
    }

    #[inline]
    fn can_turn_back(&self) -> bool {
        (self.body.len() == 1) | self.is_waiting
    }
}
