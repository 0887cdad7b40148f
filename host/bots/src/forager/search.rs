//! A breadth-first search from a head, which knows when each section will have moved on.

use nibbler_engine::snake::{FoodKind, Game, Power, Twist};
use nibbler_engine::{Direction, Square};
use std::ops::ControlFlow;

#[derive(Clone, Copy, PartialEq)]
pub enum Passage {
    /// A way ends at a meal, and keeps off poison.
    Clean,
    OverPoison,
    /// A way may cross poison, and any meal that leaves the head where it is.
    Escape,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub square: Square,
    pub steps: u32,
    /// Whether the snake's own body has only just left the square.
    pub follows_tail: bool,
    /// Each meal on the way keeps the tail where it is for one more step.
    meals: u32,
    direction: Direction,
    parent: usize,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The mark is stale unless this is the number of the current search.
    search: u64,
    /// The number of steps from now after which the square can be entered.
    opens_at: u32,
    is_own: bool,
    has_meal: bool,
    is_reached: bool,
}

#[derive(Default)]
pub struct Search {
    marks: Vec<Mark>,
    searches: u64,
    nodes: Vec<Node>,
}

impl Search {
    /// Shows `visit` each square that can be reached, from the nearest on, until it breaks.
    pub fn run<T>(
        &mut self,
        game: &Game,
        seat: usize,
        passage: Passage,
        mut visit: impl FnMut(&Self, Node) -> ControlFlow<T>,
    ) -> Option<T> {
        let (board, snake) = (game.arena().board(), &game.arena().snakes()[seat]);
        self.mark_obstacles(game, seat, passage);
        let phase = snake.powers().iter().find(|it| it.0 == Power::Phase).map_or(0, |it| it.1);
        let (square, direction) = (snake.head(), snake.heading());
        self.mark(board.size().index(square)).is_reached = true;
        self.nodes.clear();
        self.nodes.push(Node {
            square,
            steps: 0,
            follows_tail: false,
            meals: 0,
            direction,
            parent: 0,
        });
        let mut parent = 0;
        while let Some(&from) = self.nodes.get(parent) {
            let is_first = parent == 0;
            let goes_on = from.meals == 0 || passage == Passage::Escape;
            // Of equally short ways, the one that goes straight on is found first.
            for turns in [0, 1, 3, 2].into_iter().filter(|_| goes_on) {
                let direction = Direction::ALL[(from.direction as usize + turns) % 4];
                let Some(square) = board.step(from.square, direction) else { continue };
                let reverses = turns == 2 && !(is_first && snake.directions().count() == 4);
                let mark = self.mark(board.size().index(square));
                let steps = from.steps + 1;
                let is_open = mark.opens_at.saturating_add(from.meals) <= steps
                    || mark.opens_at < u32::MAX && steps <= phase;
                if mark.is_reached || !is_open || reverses {
                    continue;
                }
                mark.is_reached = true;
                let follows_tail = mark.is_own && steps > phase;
                let meals = from.meals + u32::from(mark.has_meal);
                let node = Node { square, steps, follows_tail, meals, direction, parent };
                self.nodes.push(node);
                if let ControlFlow::Break(result) = visit(self, node) {
                    return Some(result);
                }
            }
            parent += 1;
        }
        None
    }

    pub fn path_to(&self, node: Node) -> Vec<Direction> {
        let back = std::iter::successors(Some(node), |node| Some(self.nodes[node.parent]));
        let mut path: Vec<_> = back.take(node.steps as usize).map(|node| node.direction).collect();
        path.reverse();
        path
    }

    fn mark_obstacles(&mut self, game: &Game, seat: usize, passage: Passage) {
        let (arena, twists) = (game.arena(), game.rules().twists);
        let size = arena.board().size();
        self.searches += 1;
        self.marks.resize(size.area(), Mark::default());
        for (owner, snake) in arena.snakes().iter().enumerate().filter(|it| it.1.is_alive()) {
            let sections = snake.body().iter().enumerate().filter(|it| !snake.is_gap(it.0));
            for (section, &square) in sections {
                let mark = self.mark(size.index(square));
                mark.opens_at = mark.opens_at.max((snake.full_length() - section) as u32);
                mark.is_own |= owner == seat;
            }
        }
        let meals_move_head = twists.has(Twist::Warp) || twists.has(Twist::Flip);
        for food in arena.foods() {
            let blocks = match food.kind {
                FoodKind::Poison => passage == Passage::Clean,
                _ if food.is_harmful() => true,
                kind => kind.is_meal() && meals_move_head && passage == Passage::Escape,
            };
            let mark = self.mark(size.index(food.at));
            mark.has_meal = food.kind.is_meal();
            if blocks {
                mark.opens_at = u32::MAX;
            }
        }
    }

    fn mark(&mut self, index: usize) -> &mut Mark {
        let mark = &mut self.marks[index];
        if mark.search != self.searches {
            *mark = Mark { search: self.searches, ..Mark::default() };
        }
        mark
    }
}
