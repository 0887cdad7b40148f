//! When each square can be entered, and which snake can reach it first.

use crate::view::{GameView, is_deadly_hazard};
use nibbler_engine::snake::{Ruleset, Snake};
use nibbler_engine::{MAX_SEATS, Square, Tick};

/// On a large board a search sees only this many squares, those nearest to the heads.
const MAX_SEARCHED_SQUARES: usize = 700;

#[derive(Clone, Copy)]
pub struct Contender {
    pub head: Square,
    /// The length, including owed sections.
    pub length: u32,
    /// It is always full by rules that have no hunger.
    pub health: i64,
}

impl Contender {
    pub fn from_snake(snake: &Snake) -> Self {
        let health = snake.health().unwrap_or(Ruleset::MAX_HEALTH).into();
        Self { head: snake.head(), length: snake.full_length() as u32, health }
    }
}

/// The squares that one snake can reach before all others.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub squares: u32,
    /// The steps to the nearest food in the region, or else an estimate for the nearest food
    /// anywhere.
    pub steps_to_food: Option<u32>,
    /// Whether the region borders on a body that moves away in time, so that there is more room
    /// beyond.
    pub opens_up: bool,
}

#[derive(Default)]
pub struct Territory {
    /// For each square, the number of steps from now after which it can be entered.
    opens_at: Vec<u32>,
    /// The squares whose `opens_at` is not 0.
    covered: Vec<usize>,
    /// The last search that reached each square.
    reached_in: Vec<u64>,
    searches: u64,
    frontier: Vec<(Square, u32, usize)>,
    /// The middle of the squares that have no hazard, if any square has one.
    refuge: Option<Square>,
}

impl Territory {
    pub fn update(&mut self, view: GameView, seat: usize) {
        let size = view.arena.board().size();
        self.covered.drain(..).for_each(|index| self.opens_at[index] = 0);
        self.opens_at.resize(size.area(), 0);
        self.reached_in.resize(size.area(), 0);
        let living = view.arena.snakes().iter().filter(|snake| snake.is_alive());
        let delay =
            if view.rules.ruleset == Some(Ruleset::Constrictor) { size.area() as u32 } else { 1 };
        let sections =
            living.flat_map(|snake| snake.body().iter().rev().copied().zip(snake.owed() + delay..));
        let harmful = view.arena.foods().iter().filter(|food| food.is_harmful());
        let snake = &view.arena.snakes()[seat];
        let hazards = view.arena.hazards().filter(|&at| is_deadly_hazard(view.arena, snake, at));
        let barred = harmful.map(|food| food.at).chain(hazards);
        for (square, opens_at) in sections.chain(barred.map(|square| (square, u32::MAX))) {
            let index = size.index(square);
            self.opens_at[index] = self.opens_at[index].max(opens_at);
            self.covered.push(index);
        }
        let safe = || size.squares().filter(|&at| view.arena.damage_at(at) == 0);
        let corners = view.arena.hazards().next().and_then(|_| safe().min().zip(safe().max()));
        self.refuge = corners.map(|(a, b)| Square::new(a.x.midpoint(b.x), a.y.midpoint(b.y)));
    }

    /// How deep in the hazards a square lies, which is 0 outside them.
    pub fn exposure(&self, view: GameView, square: Square) -> u32 {
        let refuge = self.refuge.filter(|_| view.arena.damage_at(square) > 0);
        refuge.map_or(0, |refuge| 1 + view.arena.board().distance(square, refuge))
    }

    /// Whether a head can be on `square` after `steps`, with the walls closing in as they will.
    #[inline]
    pub fn is_open(&self, view: GameView, square: Square, steps: u32) -> bool {
        let size = view.arena.board().size();
        let is_walled =
            view.closing.zip(view.rules.match_rules).is_some_and(|((next, due), match_rules)| {
                let later =
                    Tick::from(size.ring(square).saturating_sub(next)) * match_rules.ticks_per_ring;
                view.tick + Tick::from(steps) >= due + later
            });
        self.opens_at[size.index(square)] <= steps && !is_walled
    }

    /// Puts a head on a square during a search, and returns the value that `restore` needs to undo
    /// that.
    pub fn occupy(&mut self, view: GameView, contender: Contender, steps: u32) -> (usize, u32) {
        let index = view.arena.board().size().index(contender.head);
        (index, std::mem::replace(&mut self.opens_at[index], steps + contender.length))
    }

    pub fn restore(&mut self, (index, opens_at): (usize, u32)) {
        self.opens_at[index] = opens_at;
    }

    /// Flood-fills from all heads at once, `steps` from now. The longer snake gets a tied square.
    pub fn partition(
        &mut self,
        view: GameView,
        contenders: &[Contender],
        steps: u32,
    ) -> [Region; MAX_SEATS] {
        let board = view.arena.board();
        let size = board.size();
        let foods = || view.arena.foods().iter().filter(|food| !food.is_harmful());
        let mut regions = [Region::default(); MAX_SEATS];
        self.searches += 1;
        self.frontier.clear();
        self.frontier.extend(
            contenders.iter().enumerate().map(|(owner, contender)| (contender.head, steps, owner)),
        );
        self.frontier
            .sort_by_key(|&(.., owner)| std::cmp::Reverse((contenders[owner].length, owner)));
        for contender in contenders {
            self.reached_in[size.index(contender.head)] = self.searches;
        }
        for next in 0..MAX_SEARCHED_SQUARES {
            let Some(&(square, reached_at, owner)) = self.frontier.get(next) else { break };
            let region = &mut regions[owner];
            region.squares += 1;
            if region.steps_to_food.is_none() && foods().any(|food| food.at == square) {
                region.steps_to_food = Some(reached_at - steps);
            }
            for exit in board.exits(square) {
                let index = size.index(exit);
                if self.reached_in[index] != self.searches
                    && self.is_open(view, exit, reached_at + 1)
                {
                    self.reached_in[index] = self.searches;
                    region.opens_up |= self.opens_at[index] > steps;
                    self.frontier.push((exit, reached_at + 1, owner));
                }
            }
        }
        for (region, contender) in regions.iter_mut().zip(contenders) {
            let estimate = || foods().map(|food| 2 * food.at.distance(contender.head)).min();
            region.steps_to_food = region.steps_to_food.or_else(estimate);
        }
        regions
    }
}
