//! The stage in which the walls close in on a long round.

use super::Game;
use super::tick::TickState;
use crate::{Square, Tick};

/// For how many ticks a ring of squares is marked before it becomes wall.
const CLOSING_WARNING_TICKS: Tick = 16;

#[inline(always)]
pub(super) fn close_walls(game: &mut Game, _: &mut TickState) {
    // Most ticks come before the walls close. Comparing milliseconds spares those ticks a division.
    let elapsed_ms = game.tick * Tick::from(game.rules.tick_ms.max(1));
    if game.rules.match_rules.is_none_or(|it| elapsed_ms <= it.walls_close_after_ms.into()) {
        return;
    }
    if let Some((ring, _)) = game.closing_from(game.tick).filter(|&(_, due)| due == game.tick) {
        game.arena.close_ring(ring);
    }
}

impl Game {
    /// The next ring of squares to become wall, and the tick at whose start that happens.
    pub fn next_closing(&self) -> Option<(u16, Tick)> {
        self.closing_from(self.tick + 1)
    }

    /// The squares that are marked to become wall.
    pub fn closing_squares(&self) -> Vec<Square> {
        let Some((ring, _)) =
            self.next_closing().filter(|&(_, due)| due <= self.tick + CLOSING_WARNING_TICKS)
        else {
            return Vec::new();
        };
        let board = &self.arena.board;
        let size = self.arena.board.size();
        size.squares()
            .filter(|&square| size.ring(square) == ring && !board.is_wall(square))
            .collect()
    }

    fn closing_from(&self, tick: Tick) -> Option<(u16, Tick)> {
        let match_rules = self.rules.match_rules.filter(|_| self.rules.ruleset.is_none())?;
        let first = Tick::from(match_rules.walls_close_after_ms / self.rules.tick_ms.max(1)) + 1;
        let ring = tick.saturating_sub(first).div_ceil(match_rules.ticks_per_ring.max(1));
        Some((u16::try_from(ring).ok()?, first + ring * match_rules.ticks_per_ring))
    }
}
