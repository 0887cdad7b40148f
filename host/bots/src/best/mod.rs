//! The autopilot `best`, for a lone snake. `docs/autopilot.md` says why it is safe.
//!
//! The autopilot plans a whole path to the food, and takes the path only if the body at its end is
//! safe. The proof of safety is a *tour*: a Hamiltonian cycle of the board that contains the body.

mod path_search;
mod shape;
mod tour;

use crate::lattice::{LatticePlanner, Route};
use crate::random::Random;
use crate::view::GameView;
use nibbler_engine::snake::{Board, Food, FoodKind, Snake, Twist};
use nibbler_engine::{BoardSize, Direction, Square, Tick};
use path_search::PathSearch;
use shape::Shape;

/// A fallback route is searched for a shortcut at intervals. A search costs more for a longer
/// snake, so the interval grows with the length.
const MIN_SHORTCUT_INTERVAL: usize = 8;
const SECTIONS_PER_EXTRA_MOVE: usize = 1000;
/// How many moves the autopilot waits for a path that the special food cannot block.
const MAX_WAITING_MOVES: usize = 300;
/// On a larger board, direct paths save too little, and a tour costs too much to find.
const MAX_TOUR_AREA: usize = 2500;
/// The most direct paths that are compared for a food. A large board gets fewer, as each costs
/// more.
const MAX_DIRECT_PATHS: usize = 12;
const SQUARES_TO_SEARCH: usize = 30_000;

#[derive(Default)]
pub struct Autopilot {
    /// The squares still to go, the next one last.
    plan: Vec<Square>,
    is_fallback: bool,
    /// The number of moves made since the last plan.
    moves_stalled: usize,
    expected: Option<Expected>,
    /// A path from the head over every free square to the tail, with the next square last. It
    /// applies from the end of the plan, if the body does not follow the lattice.
    tour: Option<Vec<Square>>,
    planner: Option<(BoardSize, LatticePlanner)>,
    path_search: PathSearch,
    random: Random,
}

/// What the plan expects to find at the next tick.
struct Expected {
    tick: Tick,
    head: Square,
    length: usize,
    foods: Vec<Food>,
}

impl Autopilot {
    pub fn choose(&mut self, view: GameView) -> Option<Direction> {
        let snake = &view.arena.snakes()[0];
        let foods = view.arena.foods();
        let is_on_course = self.expected.take().is_some_and(|it| {
            (it.tick, it.head, it.length) == (view.tick, snake.head(), snake.full_length())
                && (it.foods == foods || self.plan.is_empty())
        });
        if !is_on_course {
            self.plan.clear();
            self.tour = None;
        }
        let shortcut_interval =
            MIN_SHORTCUT_INTERVAL + snake.full_length() / SECTIONS_PER_EXTRA_MOVE;
        if self.plan.is_empty() {
            self.is_fallback = false;
            self.plan = self.make_plan(view, snake);
            self.plan.reverse();
        } else if self.is_fallback && self.plan.len().is_multiple_of(shortcut_interval) {
            self.seek_shortcut(snake);
        }
        let next = self.plan.pop()?;
        let grows = foods.iter().any(|food| food.at == next);
        let length = snake.full_length() + usize::from(grows);
        self.expected =
            Some(Expected { tick: view.tick + 1, head: next, length, foods: foods.into() });
        snake
            .directions()
            .find(|&direction| view.arena.board().step(snake.head(), direction) == Some(next))
    }

    fn make_plan(&mut self, view: GameView, snake: &Snake) -> Vec<Square> {
        let board = view.arena.board();
        let shape = Shape::from_snake(snake);
        let goal = choose_goal(view, snake);
        self.path_search.prepare(board, view.arena.foods());
        // The special food can lie on any tour.
        let has_lattice =
            board.walls().is_empty() && board.portals().is_empty() && view.rules.special.is_none();
        let is_on_lattice =
            has_lattice && self.planner_for(board).load_body(&shape.body, shape.full_length());
        let can_tour = has_lattice
            && board.size().area() <= MAX_TOUR_AREA
            && board.size().area().is_multiple_of(2);
        // With one food, and no bonus or pickup to come, nothing can change until the plan is done.
        let is_predictable = view.rules.bonus.is_none()
            && view.rules.foods == 1
            && !view.rules.twists.has(Twist::Pickups);
        let is_short =
            can_tour && is_predictable && shape.full_length() < max_direct_length(board.size());
        if can_tour && !is_on_lattice && self.tour.is_none() {
            self.tour = tour::complete(board.size(), &shape.body);
        }
        let Some(goal) = goal else { return self.stall(view, &shape, false) };

        let is_proven = is_on_lattice || self.tour.is_some();
        let mut paths = Vec::new();
        if has_lattice
            && !is_short
            && let Some(Route { squares, is_fallback }) =
                self.planner_for(board).route(goal.at, is_predictable)
        {
            if is_on_lattice {
                self.tour = None;
                self.is_fallback = is_fallback;
                return squares;
            }
            let passes_food = |square: &Square| {
                view.arena.foods().iter().any(|food| food != &goal && food.at == *square)
            };
            if !squares.iter().any(passes_food) {
                paths.push(squares);
            }
        }
        paths.extend(self.direct_paths(board, &shape, goal.at));
        // Food in a corner has one exit, where the special food may land. After a long wait, the
        // autopilot accepts that risk.
        let growths = (shape.full_length() + 1).saturating_sub(view.rules.length as usize);
        let brings_special =
            view.rules.special.is_some_and(|it| growths.is_multiple_of(it.every_growths as usize));
        let avoids_special = brings_special && self.moves_stalled < MAX_WAITING_MOVES;
        for path in paths {
            let end = shape.after(&path, true);
            let wins = goal.kind == FoodKind::Winning || end.full_length() >= view.arena.playable();
            let tour = can_tour.then(|| tour::complete(board.size(), &end.body)).flatten();
            if wins
                || tour.is_some()
                || !is_proven && self.path_search.is_safe_after_eating(board, &end, avoids_special)
            {
                self.tour = tour;
                self.moves_stalled = 0;
                return path;
            }
        }
        if is_on_lattice && let Some(route) = self.planner_for(board).route(goal.at, is_predictable)
        {
            self.tour = None;
            return route.squares;
        }
        self.stall(view, &shape, has_lattice)
    }

    /// Shortest paths that ignore the lattice. Paths that end near the rest of the board come
    /// first.
    fn direct_paths(&mut self, board: &Board, shape: &Shape, goal: Square) -> Vec<Vec<Square>> {
        let tries = (SQUARES_TO_SEARCH / board.size().area()).clamp(1, MAX_DIRECT_PATHS);
        let mut paths: Vec<_> = (0..tries)
            .map_while(|_| self.path_search.path_to(board, shape, goal, self.random.below(1 << 31)))
            .collect();
        paths.sort();
        paths.dedup();
        if paths.len() > 1 {
            paths.sort_by_cached_key(|path| {
                self.path_search.total_distance(board, &shape.after(path, true))
            });
        }
        paths
    }

    /// Takes one safe step without a plan: along the tour, or else the step that best keeps an
    /// escape.
    fn stall(&mut self, view: GameView, shape: &Shape, has_lattice: bool) -> Vec<Square> {
        let board = view.arena.board();
        self.moves_stalled += 1;
        if let Some(tour) = &mut self.tour {
            if shape.owed == 0 {
                tour.insert(0, shape.tail());
            }
            return tour.pop().into_iter().collect();
        }
        let planner = self.planner.as_ref().filter(|_| has_lattice);
        let steps: Vec<_> = view.arena.snakes()[0]
            .directions()
            .filter_map(|direction| board.step(shape.head(), direction))
            .collect();
        let rate = |&step: &Square| {
            let food = view.arena.foods().iter().find(|food| food.at == step);
            if shape.blocks(step) || food.is_some_and(|food| food.kind == FoodKind::Special) {
                return None;
            }
            let found = self.path_search.find_escape(board, &shape.after(&[step], food.is_some()));
            // An occasional random pick breaks the loops that following the tail falls into.
            let is_random_pick = self.random.below(12) == 0;
            let is_lattice_step = planner.is_some_and(|(_, planner)| planner.allows(step));
            let escape = found
                .escape
                .map(|path| (food.is_none(), is_random_pick, is_lattice_step, path.len()));
            let openings = board.exits(step).filter(|&next| !shape.blocks(next)).count();
            Some(((escape, found.room, std::cmp::Reverse(openings)), step))
        };
        steps.iter().filter_map(rate).max().map(|(_, step)| step).into_iter().collect()
    }

    fn seek_shortcut(&mut self, snake: &Snake) {
        let Some((_, planner)) = &mut self.planner else { return };
        planner.load_body(snake.body(), snake.full_length());
        if let Some(squares) = planner.shortcut(self.plan[0], self.plan.len()) {
            self.plan = squares.into_iter().rev().collect();
            self.is_fallback = false;
        }
    }

    fn planner_for(&mut self, board: &Board) -> &mut LatticePlanner {
        self.planner.take_if(|(size, _)| *size != board.size());
        &mut self.planner.get_or_insert_with(|| (board.size(), LatticePlanner::new(board.size()))).1
    }
}

/// Below this length, going straight to the food saves more moves than following the lattice.
fn max_direct_length(size: BoardSize) -> usize {
    size.area().isqrt() * 7 / 5
}

/// Chooses the food to go for. While the winning food is awaited, a long snake avoids growing.
fn choose_goal(view: GameView, snake: &Snake) -> Option<Food> {
    let foods = view.arena.foods().iter().copied();
    let is_waiting = foods.clone().any(|food| food.kind == FoodKind::Special);
    let rank = |food: &Food| match food.kind {
        FoodKind::Winning => Some(0),
        FoodKind::Bonus { until, .. }
            if view.tick + Tick::from(snake.head().distance(food.at)) < until =>
        {
            Some(1)
        }
        FoodKind::Normal if !is_waiting || snake.full_length() * 4 < view.arena.playable() => {
            Some(2)
        }
        _ => None,
    };
    foods
        .filter(|food| rank(food).is_some())
        .min_by_key(|food| (rank(food), snake.head().distance(food.at)))
}
