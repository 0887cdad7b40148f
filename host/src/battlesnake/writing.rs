//! A game as a request to a Battlesnake.

use super::*;
use nibbler_engine::snake::{self, Game, Ruleset};
use nibbler_engine::{Edges, Square};
use std::time::Duration;

/// A Battlesnake starts with this many sections, and many read `body[1]` without looking.
const MIN_LENGTH: usize = 3;

impl Request {
    /// The request to the snake in `seat`.
    pub fn new(game: &Game, id: &str, seat: usize, timeout: Duration) -> Self {
        let (arena, board) = (game.arena(), game.arena().board());
        let size = board.size();
        let point = |Square { x, y }| Point { x: x.into(), y: (size.height() - 1 - y).into() };
        let snake = |(seat, snake): (usize, &snake::Snake)| {
            // No snake can grow beyond the board, however much it is owed.
            let owed = (snake.owed() as usize).min(size.area());
            let mut body: Vec<_> = snake.body().iter().copied().map(point).collect();
            body.resize((body.len() + owed).max(MIN_LENGTH), point(snake.tail()));
            Snake {
                id: format!("seat-{seat}"),
                name: format!("Player {}", seat + 1),
                health: snake.health().unwrap_or(Ruleset::MAX_HEALTH).into(),
                head: body[0],
                length: body.len(),
                body,
                latency: "0",
                shout: "",
                squad: "",
                customizations: Customizations {
                    color: "#888888",
                    head: "default",
                    tail: "default",
                },
            }
        };
        let foods = |is_deadly| {
            arena.foods().iter().filter(move |it| it.is_harmful() == is_deadly).map(|it| it.at)
        };
        // A Battlesnake knows no portals, and nothing of walls that are yet to come.
        let hazards = (arena.hazards().chain(board.walls().iter().copied()))
            .chain(board.portals().iter().map(|portal| portal.from))
            .chain(foods(true))
            .chain(game.closing_squares().into_iter().filter(|_| closes_next(game)));
        let living = arena.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive());
        let is_royale = game.rules().ruleset == Some(Ruleset::Royale);
        Self {
            game: GameInfo {
                id: id.into(),
                ruleset: ruleset_info(game),
                map: if is_royale { "royale" } else { "standard" }.into(),
                timeout: Some(timeout.as_millis() as u64),
                source: "custom",
            },
            turn: game.tick(),
            board: Board {
                width: size.width(),
                height: size.height(),
                food: foods(false).map(point).collect(),
                hazards: hazards.map(point).collect(),
                snakes: living.map(snake).collect(),
            },
            you: snake((seat, &arena.snakes()[seat])),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// By our own rules nobody gets hungry, and a hazard is a wall.
fn ruleset_info(game: &Game) -> RulesetInfo {
    let ruleset = game.rules().ruleset;
    let name = match (ruleset, game.level().edges) {
        (_, Edges::Solid) => ruleset.unwrap_or(Ruleset::Standard).name(),
        (Some(Ruleset::Constrictor), _) => "wrapped_constrictor",
        _ => "wrapped",
    };
    let (food_spawn_chance, minimum_food, damage) = match ruleset {
        None => (0, game.rules().foods, Ruleset::MAX_HEALTH),
        Some(Ruleset::Constrictor) => (0, 0, Ruleset::HAZARD_DAMAGE),
        Some(_) => (Ruleset::FOOD_SPAWN_CHANCE, 1, Ruleset::HAZARD_DAMAGE),
    };
    let shrinks = ruleset == Some(Ruleset::Royale);
    RulesetInfo {
        name: name.into(),
        version: concat!("nibbler-", env!("CARGO_PKG_VERSION")),
        settings: Settings {
            food_spawn_chance,
            minimum_food,
            hazard_damage_per_turn: Some(damage.into()),
            royale: Royale {
                shrink_every_n_turns: if shrinks { Ruleset::TURNS_PER_SHRINK } else { 0 },
            },
            squad: Squad::default(),
        },
    }
}

fn closes_next(game: &Game) -> bool {
    game.next_closing().is_some_and(|(_, due)| due == game.tick() + 1)
}
