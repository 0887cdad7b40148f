//! A request as a game of our engine. What the engine has no rule for becomes a deadly hazard.

use super::{Point, Request, Snake};
use nibbler_engine::snake::{Board, Food, FoodKind, Game, PlacedSnake, Position, Rules, Ruleset};
use nibbler_engine::{BoardSize, Direction, Edges, Level, MAX_SEATS, Square};
use std::collections::BTreeSet;
use std::time::Duration;

const USUAL_TIMEOUT_MS: u64 = 500;
const DEADLY: u8 = u8::MAX;

impl Request {
    pub fn timeout(&self) -> Duration {
        Duration::from_millis(self.game.timeout.unwrap_or(USUAL_TIMEOUT_MS))
    }

    /// The game, with the snake that is asked in the first seat. An unknown ruleset counts as `standard`.
    pub fn to_game(&self) -> Result<Game, String> {
        let level = self.level()?;
        let board = Board::new(&level);
        let you = self.placed(&self.you, &board)?;
        let others = self.board.snakes.iter().filter(|snake| snake.id != self.you.id);
        let mut others: Vec<_> =
            others.map(|it| self.placed(it, &board)).collect::<Result<_, _>>()?;
        others.sort_by_key(|other| board.distance(other.body[0], you.body[0]));

        let mut hazards = self.hazards(level.size);
        let mut taken = BTreeSet::from_iter(you.body.iter().copied());
        let mut snakes = vec![you];
        for other in others {
            let is_apart = other.body.iter().all(|at| !taken.contains(at));
            taken.extend(&other.body);
            if is_apart && snakes.len() < MAX_SEATS {
                snakes.push(other);
            } else {
                hazards.extend(other.body.iter().map(|&at| (at, DEADLY)));
            }
        }
        let foods = self.squares(&self.board.food)?.into_iter().filter(|&at| taken.insert(at));
        let foods = foods.zip(0..).map(|(at, id)| Food::new(at, FoodKind::Normal, id)).collect();

        let rules = Rules { ruleset: Some(self.ruleset()), ..Rules::versus(snakes.len()) };
        let position = Position { tick: self.turn, snakes, foods, hazards, ..Position::default() };
        let mut game = Game::new(rules, vec![level], 0).map_err(|it| it.to_string())?;
        game.place(&position).map_err(|it| it.to_string())?;
        Ok(game)
    }

    fn ruleset(&self) -> Ruleset {
        match (self.game.ruleset.name.as_str(), self.game.map.as_str()) {
            ("constrictor" | "wrapped_constrictor", _) => Ruleset::Constrictor,
            ("royale", _) | (_, "royale") => Ruleset::Royale,
            _ => Ruleset::Standard,
        }
    }

    /// A board that is too small for the engine lies in the corner of a larger one, and does not wrap.
    fn level(&self) -> Result<Level, String> {
        let sides = [self.board.width, self.board.height];
        let [width, height] = sides.map(|side| side.max(*BoardSize::SIDES.start()));
        let size = BoardSize::new(width.into(), height.into()).map_err(|it| it.to_string())?;
        let wraps = self.game.ruleset.name.starts_with("wrapped") && sides == [width, height];
        Ok(Level::open(size, if wraps { Edges::Wrap } else { Edges::Solid }))
    }

    /// Some maps keep notes as hazards that are off the board.
    fn hazards(&self, size: BoardSize) -> Vec<(Square, u8)> {
        let given = self.game.ruleset.settings.hazard_damage_per_turn;
        let damage = given.map_or(Ruleset::HAZARD_DAMAGE, |it| it.clamp(0, DEADLY.into()) as u8);
        let margin =
            size.squares().filter(|at| at.x >= self.board.width || at.y >= self.board.height);
        let hazards = self.board.hazards.iter().filter_map(|&at| Some((self.square(at)?, damage)));
        hazards.chain(margin.map(|at| (at, DEADLY))).collect()
    }

    fn placed(&self, snake: &Snake, board: &Board) -> Result<PlacedSnake, String> {
        let body = self.squares(&snake.body)?;
        let &head = body.first().ok_or("a snake has no `body`")?;
        let leads_to_head =
            |&it: &Direction| body.get(1).and_then(|&neck| board.step(neck, it)) == Some(head);
        let heading = Direction::ALL.into_iter().find(leads_to_head).unwrap_or(Direction::Up);
        let health = snake.health.clamp(1, Ruleset::MAX_HEALTH.into()) as u8;
        Ok(PlacedSnake { health: Some(health), ..PlacedSnake::new(body, heading) })
    }

    fn squares(&self, points: &[Point]) -> Result<Vec<Square>, String> {
        let (width, height) = (self.board.width, self.board.height);
        let refusal =
            |Point { x, y }| format!("x {x}, y {y} is not on a board of {width} x {height}");
        points.iter().map(|&point| self.square(point).ok_or_else(|| refusal(point))).collect()
    }

    fn square(&self, Point { x, y }: Point) -> Option<Square> {
        let within = |at: i32, side: u16| u16::try_from(at).ok().filter(|&at| at < side);
        let (width, height) = (self.board.width, self.board.height);
        Some(Square::new(within(x, width)?, height - within(y, height)? - 1))
    }
}
