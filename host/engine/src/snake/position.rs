//! A game that starts in the middle, for a test or for practice.

use super::{Cause, Food, Game, Power, Ruleset, Snake};
use crate::validation::{check_on_board, check_range};
use crate::{Direction, SetupError, Square, Status, Tick};
use std::collections::BTreeSet;

/// What stands on the board at one tick. `None` keeps the value that the game starts with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    pub tick: Tick,
    pub levels_cleared: usize,
    pub lives: Option<u32>,
    pub time_left: Option<u32>,
    pub snakes: Vec<PlacedSnake>,
    /// Each id is less than the number of foods.
    pub foods: Vec<Food>,
    /// Each hazard, with the health that it takes. Several on one square add up.
    pub hazards: Vec<(Square, u8)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedSnake {
    /// The head comes first.
    pub body: Vec<Square>,
    pub heading: Direction,
    pub owed: u32,
    pub death: Option<Cause>,
    pub score: u64,
    pub wins: u32,
    pub eaten: u32,
    pub gaps: BTreeSet<Square>,
    pub powers: Vec<(Power, u32)>,
    /// `None` is full health, if the rules have health.
    pub health: Option<u8>,
}

impl Game {
    /// Replaces the snakes and the food. By our own rules, missing food appears at once.
    pub fn place(&mut self, position: &Position) -> Result<(), SetupError> {
        let mut snapshot = self.snapshot();
        let snakes = position.snakes.iter().map(|it| it.to_snake(self.rules.ruleset));
        snapshot.snakes = snakes.collect::<Result<_, _>>()?;
        let size = self.level().size;
        check_on_board(size, position.hazards.iter().map(|it| it.0))?;
        snapshot.damage = vec![0; if position.hazards.is_empty() { 0 } else { size.area() }];
        for &(at, damage) in &position.hazards {
            let total = &mut snapshot.damage[size.index(at)];
            *total = total.saturating_add(damage);
        }
        let living = snapshot.snakes.iter().filter(|snake| snake.is_alive());
        snapshot.reachable_from = living.map(Snake::head).collect();
        snapshot.foods.clone_from(&position.foods);
        snapshot.next_food_id = position.foods.len() as u32;
        snapshot.tick = position.tick;
        snapshot.level = position.levels_cleared;
        snapshot.lives = position.lives.unwrap_or(snapshot.lives);
        snapshot.time_left = position.time_left.unwrap_or(snapshot.time_left);
        if position.tick > 0 {
            snapshot.status = Status::Running;
        }
        let seats = snapshot.snakes.len() as i64;
        check_range(
            "the number of living snakes",
            snapshot.reachable_from.len(),
            seats.min(2)..=seats,
        )?;
        check_range("the number of lives", snapshot.lives, 1..=999)?;
        self.restore(snapshot)?;
        self.check_squares()?;
        if self.rules.ruleset.is_none() {
            self.spawn_from(self.arena.next_food_id);
        }
        Ok(())
    }

    fn check_squares(&self) -> Result<(), SetupError> {
        let arena = &self.arena;
        let living = arena.snakes.iter().filter(|snake| snake.is_alive());
        let sections = living.flat_map(|snake| &snake.body).map(|&at| (at, arena.can_overlap));
        let mut used = BTreeSet::new();
        for (at, may_share) in sections.chain(arena.foods.iter().map(|food| (food.at, false))) {
            if arena.board.is_wall(at) || !used.insert(at) && !may_share {
                return Err(SetupError::Occupied(at));
            }
        }
        Ok(())
    }
}

impl PlacedSnake {
    /// A snake with no history.
    pub fn new(body: Vec<Square>, heading: Direction) -> Self {
        let (gaps, powers) = Default::default();
        Self {
            body,
            heading,
            owed: 0,
            death: None,
            score: 0,
            wins: 0,
            eaten: 0,
            gaps,
            powers,
            health: None,
        }
    }

    fn to_snake(&self, ruleset: Option<Ruleset>) -> Result<Snake, SetupError> {
        check_range("a snake's length", self.body.len(), 1..=1_000_000)?;
        // Battlesnake writes the sections that are owed as copies of the tail.
        let mut body = self.body.clone();
        if ruleset.is_some() {
            body.dedup();
        }
        let owed = self.owed.saturating_add((self.body.len() - body.len()) as u32);
        let Self { death, score, wins, eaten, .. } = *self;
        Ok(Snake {
            death,
            score,
            wins,
            eaten,
            gaps: self.body.iter().map(|square| self.gaps.contains(square)).collect(),
            lays_gap: !self.gaps.is_empty() && !self.gaps.contains(&self.body[0]),
            powers: self.powers.clone(),
            health: self.health.or(ruleset.and(Some(Ruleset::MAX_HEALTH))),
            ..Snake::new(body.into(), self.heading, owed)
        })
    }
}
