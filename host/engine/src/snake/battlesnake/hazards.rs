//! The hazards of `royale`, which spread from the sides.

use crate::snake::tick::TickState;
use crate::snake::{Arena, Game, Ruleset};
use crate::{Direction, Square};

#[inline(always)]
pub fn spread_hazards(game: &mut Game, _: &mut TickState) {
    if game.rules.ruleset == Some(Ruleset::Royale)
        && game.tick.is_multiple_of(Ruleset::TURNS_PER_SHRINK)
    {
        let side = Direction::ALL[game.random.below(4) as usize];
        game.arena.flood_side(side);
    }
}

impl Arena {
    /// The health that a hazard on `square` takes, or 0.
    #[inline]
    pub fn damage_at(&self, square: Square) -> u8 {
        self.damage.get(self.board.size().index(square)).copied().unwrap_or(0)
    }

    /// The squares with a hazard, in row-major order.
    pub fn hazards(&self) -> impl Iterator<Item = Square> {
        let squares = self.board.size().squares().zip(&self.damage);
        squares.filter(|&(_, &damage)| damage > 0).map(|(square, _)| square)
    }

    /// Turns the outermost safe row or column on this side into hazard.
    fn flood_side(&mut self, side: Direction) {
        let size = self.board.size();
        self.damage.resize(size.area(), 0);
        let (dx, dy) = side.step();
        let reach = |square: Square| square.x as i16 * dx + square.y as i16 * dy;
        let edge = size.squares().filter(|&it| self.damage_at(it) == 0).map(reach).max();
        for (square, damage) in size.squares().zip(&mut self.damage) {
            if Some(reach(square)) == edge && *damage == 0 {
                *damage = Ruleset::HAZARD_DAMAGE;
            }
        }
    }
}
