//! Where a twist may put something that harms or blocks a snake.

use super::{Arena, Snake};
use crate::Square;

/// Nothing harmful appears within this many steps of a head.
const SAFE_STEPS: u32 = 3;
/// A detour that takes a search of more squares than this counts as none.
const MAX_DETOUR_SQUARES: usize = 48;

impl Arena {
    /// Whether `square` is too near to a head, as the crow flies or through a portal.
    pub(super) fn is_near_head(&self, square: Square) -> bool {
        let mut heads = self.snakes.iter().filter(|it| it.is_alive()).map(Snake::head);
        heads.any(|head| {
            self.board.distance(head, square) <= SAFE_STEPS
                || self.leads_to(head, square, SAFE_STEPS)
        })
    }

    /// Whether something solid may stand on `square`: far from every head, and so that it neither cuts
    /// the floor in two nor makes a dead end. Nor may it close a lane along a body, which a head that
    /// is in that lane could not escape from.
    pub(super) fn can_block(&self, square: Square) -> bool {
        let is_portal_exit = self.board.portals().iter().any(|portal| portal.to == square);
        let stays_open = |next: Square| {
            self.plain_exits(square).any(|it| it == next)
                && self.plain_exits(next).filter(|&it| it != square).count() >= 2
        };
        !self.is_near_head(square)
            && !is_portal_exit
            && self.board.exits(square).all(stays_open)
            && self.has_detour(square, |_| true)
            && self.has_detour(square, |it| !self.is_taken(it))
    }

    fn leads_to(&self, from: Square, to: Square, steps: u32) -> bool {
        from == to || steps > 0 && self.board.exits(from).any(|it| self.leads_to(it, to, steps - 1))
    }

    /// The steps that can be taken back, and that lead onto no lock and into no dead end.
    fn plain_exits(&self, square: Square) -> impl Iterator<Item = Square> {
        self.board.exits(square).filter(move |&next| {
            self.is_preferred(next)
                && !self.is_locked(next)
                && self.board.exits(next).any(|back| back == square)
        })
    }

    /// Whether the neighbours of `square` are joined without it, counting only the squares that `is_free`.
    fn has_detour(&self, square: Square, is_free: impl Fn(Square) -> bool) -> bool {
        let neighbours: Vec<_> = self.board.exits(square).filter(|&it| is_free(it)).collect();
        let mut reached = Vec::from_iter(neighbours.first().copied());
        for index in 0..MAX_DETOUR_SQUARES {
            if neighbours.iter().all(|it| reached.contains(it)) {
                return true;
            }
            let Some(&from) = reached.get(index) else { break };
            for next in self.plain_exits(from) {
                if next != square && is_free(next) && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        false
    }
}
