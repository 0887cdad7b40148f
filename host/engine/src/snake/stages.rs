//! A tick, as an ordered list of stages.

use super::tick::{Move, Stage, TickState};
use super::{Event, Game, Rules, closing, ending, extras, feeding, food_placement};
use super::{battlesnake, maze, movement, twists};
use crate::{Command, Direction, Level, MAX_SEATS, SetupError, Status};

/// The stages that move things. They draw no random number, so a bot can run them to look ahead.
const MOVING: [Stage; 9] = [
    closing::close_walls,
    movement::aim,
    twists::after_aim,
    movement::collide_and_move,
    twists::after_move,
    feeding::feed,
    twists::after_meal,
    maze::run_timer,
    movement::follow_one_way_portals,
];

/// The stages that put things on the board, after the end of a life, a level or a round is settled.
const SPAWNING: [Stage; 3] = [food_placement::refill, extras::spawn, twists::spawn];

/// The same two lists by Battlesnake's rules.
const RULESET_MOVING: [Stage; 5] = [
    movement::aim,
    battlesnake::starve,
    movement::collide_and_move,
    feeding::feed,
    battlesnake::constrict,
];
const RULESET_SPAWNING: [Stage; 2] = [battlesnake::spawn_food, battlesnake::spread_hazards];

impl Game {
    /// Starts a game on `levels`, in order. All levels are validated now, so that none can fail
    /// later.
    pub fn new(rules: Rules, levels: Vec<Level>, seed: u64) -> Result<Self, SetupError> {
        let mut game = Self::without_food(rules, levels, seed)?;
        game.fill_new_board();
        Ok(game)
    }

    /// Runs one tick, if the game is running, and adds what happened to `events`.
    pub fn advance(&mut self, events: &mut Vec<Event>) {
        if self.status != Status::Running {
            return;
        }
        let moves = &mut [Move::default(); MAX_SEATS];
        let mut tick = self.begin_tick(moves, events);
        self.run_moving(&mut tick);
        ending::settle(self, &mut tick);
        match (self.status, self.rules.ruleset) {
            (Status::Running, None) => self.run(SPAWNING, &mut tick),
            (Status::Running, Some(_)) => self.run(RULESET_SPAWNING, &mut tick),
            _ => {}
        }
    }

    /// The game after the next tick's move, before a lost life or a cleared level sets the board up
    /// anew. The result is only for display.
    pub fn after_move(mut self) -> Self {
        self.only_move();
        self
    }

    /// Moves every snake, with `player` in `direction`, and lets nothing new appear. A bot does this
    /// to a copy of the game.
    pub fn preview(&mut self, player: usize, direction: Direction) {
        self.apply(Command::Aim { player, direction });
        self.only_move();
    }

    /// Starts the next round of a match, and returns whether there was one.
    pub fn next_round(&mut self) -> bool {
        let due = matches!(self.status, Status::Decided { .. }) && self.champion().is_none();
        if due {
            self.status = Status::Running;
            self.tick = 0;
            self.reset_arena();
            self.fill_new_board();
        }
        due
    }

    fn only_move(&mut self) {
        let (moves, events) = (&mut [Move::default(); MAX_SEATS], &mut Vec::new());
        let mut tick = self.begin_tick(moves, events);
        self.run_moving(&mut tick);
    }

    #[inline(always)]
    fn run_moving(&mut self, tick: &mut TickState) {
        match self.rules.ruleset {
            None => self.run(MOVING, tick),
            Some(_) => self.run(RULESET_MOVING, tick),
        }
    }

    fn fill_new_board(&mut self) {
        match self.rules.ruleset {
            None => self.spawn_from(0),
            Some(_) => battlesnake::deal_starts(self),
        }
    }

    /// Runs the spawning stages outside a tick. The foods from this id on count as new.
    pub(super) fn spawn_from(&mut self, first_new_food: u32) {
        let events = &mut Vec::new();
        let mut tick = TickState { moves: &mut [], events, first_event: 0, first_new_food };
        self.run(SPAWNING, &mut tick);
    }

    #[inline(always)]
    fn begin_tick<'a>(
        &mut self,
        moves: &'a mut [Move; MAX_SEATS],
        events: &'a mut Vec<Event>,
    ) -> TickState<'a> {
        self.tick += 1;
        TickState {
            moves: &mut moves[..self.arena.snakes.len()],
            first_event: events.len(),
            events,
            first_new_food: self.arena.next_food_id,
        }
    }

    #[inline(always)]
    fn run<const N: usize>(&mut self, stages: [Stage; N], tick: &mut TickState) {
        for stage in stages {
            stage(self, tick);
        }
    }
}
