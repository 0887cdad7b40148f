//! Steers the first player towards the place that was clicked, by the same commands as the keys.

use super::action::Action;
use super::context::Context;
use nibbler_engine::zombies::{self, Heading, PIXEL, PIXELS_PER_SQUARE, Position};
use nibbler_engine::{AnyGame, BoardSize, Direction, Side, Tick, snake};
use nibbler_plugin_api::Point;

/// A ship that is nearer than this to its goal flies on, or it would only spin.
const SHIP_REACH: i32 = 30 * PIXEL;
/// Far beyond any board, and small enough for the fixed-point numbers of Zombies.
const MAX_COORDINATE: f32 = 10_000.0;
const FIRE: Direction = Direction::Up;

#[derive(Default)]
pub struct PointerSteering {
    pub goal: Option<Point>,
    /// Whether no turn has been chosen for the goal yet.
    is_new_goal: bool,
    is_held: bool,
    is_firing: bool,
    /// The board that the goal is on.
    board_revision: u64,
    /// A snake queues its turns, so only one is sent in a tick.
    last_turn: Option<(Tick, Direction)>,
}

impl PointerSteering {
    /// A press always steers, since that also starts or resumes the game, and ends the autopilot.
    pub fn press(&mut self, at: Point, context: Context) -> Vec<Action> {
        let session = &context.state.session;
        let Some(seat) = session.local_seats().next().filter(|_| !context.has_ended) else {
            return Vec::new();
        };
        self.leave_old_board(context);
        self.is_held = true;
        self.set_goal(at);
        let turn = self.turn(context);
        match session.game() {
            AnyGame::Snake(game) if turn.is_empty() => {
                let queued = self.last_turn.filter(|&(tick, _)| tick == game.tick());
                let heading = game.arena().snakes()[seat].heading();
                vec![steer(queued.map_or(heading, |(_, direction)| direction))]
            }
            AnyGame::Snake(_) => turn,
            AnyGame::Zombies(_) => {
                self.is_firing = true;
                [vec![steer(FIRE)], turn].concat()
            }
        }
    }

    pub fn drag(&mut self, at: Point, context: Context) -> Vec<Action> {
        self.leave_old_board(context);
        if self.is_held && context.is_in_play() {
            self.set_goal(at);
        }
        self.follow(context)
    }

    /// The goal stays until it is reached.
    pub fn release(&mut self) -> Vec<Action> {
        self.is_held = false;
        Vec::from_iter(std::mem::take(&mut self.is_firing).then_some(release(FIRE)))
    }

    pub fn stop(&mut self) -> Vec<Action> {
        self.goal = None;
        self.release()
    }

    pub fn follow(&mut self, context: Context) -> Vec<Action> {
        self.leave_old_board(context);
        if context.has_ended {
            self.goal = None;
        }
        if context.is_in_play() { self.turn(context) } else { Vec::new() }
    }

    fn set_goal(&mut self, at: Point) {
        let middle = |along: f32| along.clamp(-MAX_COORDINATE, MAX_COORDINATE).floor() + 0.5;
        let goal = Some(Point::new(middle(at.x), middle(at.y)));
        self.is_new_goal |= std::mem::replace(&mut self.goal, goal) != goal;
    }

    /// A drag that outlasts a lost life must not start the next life.
    fn leave_old_board(&mut self, context: Context) {
        let revision = context.state.animations.board_revision;
        if std::mem::replace(&mut self.board_revision, revision) != revision {
            self.goal = None;
            self.is_held = false;
            self.last_turn = None;
        }
    }

    fn turn(&mut self, context: Context) -> Vec<Action> {
        let session = &context.state.session;
        let game = context.state.session.game();
        let seat = session.local_seats().next().filter(|&seat| game.is_alive(seat));
        let Some((goal, seat)) = self.goal.zip(seat) else {
            self.goal = None;
            return Vec::new();
        };
        if self.last_turn.is_some_and(|(tick, _)| tick == game.tick()) {
            return Vec::new();
        }
        let is_new_goal = std::mem::take(&mut self.is_new_goal);
        let direction = match game {
            AnyGame::Snake(snakes) => {
                let snake = &snakes.arena().snakes()[seat];
                let direction = snake_direction(snake, goal, is_new_goal, game.size());
                self.goal = self.goal.filter(|_| direction.is_some());
                direction.filter(|&direction| direction != snake.heading())
            }
            AnyGame::Zombies(game) => {
                let direction = ship_turn(&game.players()[seat], goal);
                self.goal = self.goal.filter(|_| direction.is_some() || self.is_held);
                direction
            }
        };
        let Some(direction) = direction else { return Vec::new() };
        self.last_turn = Some((game.tick(), direction));
        if context.steers_ships() {
            vec![steer(direction), release(direction)]
        } else {
            vec![steer(direction)]
        }
    }
}

fn steer(direction: Direction) -> Action {
    Action::Steer { player: 0, direction }
}

fn release(direction: Direction) -> Action {
    Action::Release { player: 0, direction }
}

/// The way for a snake to go, or `None` on the goal. It sets out along the longer side of the way,
/// and then keeps straight for as long as that brings it nearer.
fn snake_direction(
    snake: &snake::Snake,
    goal: Point,
    is_new_goal: bool,
    board: BoardSize,
) -> Option<Direction> {
    let (head, heading) = (snake.head(), snake.heading());
    let towards = |x: f32, y: f32| {
        let (x, y) = (x - f32::from(head.x) - 0.5, y - f32::from(head.y) - 0.5);
        move |way: Direction| (x * f32::from(way.step().0) + y * f32::from(way.step().1)) as i32
    };
    let gain = towards(goal.x, goal.y);
    if gain(heading) > 0 && !is_new_goal {
        return Some(heading);
    }
    // If two directions are equally good, the later one wins, so that the snake turns.
    let best = snake.directions().filter(|&way| gain(way) > 0).max_by_key(|&way| gain(way));
    // For a goal that is straight behind it, the snake turns to the side with more room.
    let room = towards(f32::from(board.width()) / 2.0, f32::from(board.height()) / 2.0);
    let sides = [Side::Left, Side::Right].map(|side| heading.turned(side));
    best.or(sides.into_iter().max_by_key(|&way| room(way)).filter(|_| gain(heading) < 0))
}

/// The key whose tap makes a ship face its goal more nearly, if there is one.
fn ship_turn(ship: &zombies::Player, goal: Point) -> Option<Direction> {
    let fixed = |along: f32| (along * (PIXEL * PIXELS_PER_SQUARE) as f32) as i32;
    let way = Position::new(fixed(goal.x), fixed(goal.y)) - ship.at;
    let nearness = |heading: Heading| heading.step(PIXEL).dot(way);
    let tap = zombies::Rules::DEFAULT.tap_steps;
    let turns = [(-tap, Some(Direction::Left)), (tap, Some(Direction::Right)), (0, None)];
    let best = turns.into_iter().max_by_key(|&(steps, _)| nearness(ship.heading.turned(steps)));
    best?.1.filter(|_| way.length() > SHIP_REACH)
}
