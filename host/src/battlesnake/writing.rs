//! A game in the JSON of Battlesnake's API, where y points up.

use nibbler_engine::snake::{Game, Snake};
use nibbler_engine::{Edges, Square};
use serde_json::{Value, json};
use std::time::Duration;

/// Nobody gets hungry, and a hazard takes all of this.
const HEALTH: u32 = 100;
/// A Battlesnake starts with this many sections, and many read `body[1]` without looking.
const MIN_LENGTH: usize = 3;

/// The body of a request to the snake in `seat`.
pub fn request(game: &Game, id: &str, seat: usize, timeout: Duration) -> Value {
    let (arena, board) = (game.arena(), game.arena().board());
    let point = |Square { x, y }| json!({ "x": x, "y": board.size().height() - 1 - y });
    let snake = |(seat, snake): (usize, &Snake)| {
        // No snake can grow beyond the board, however much it is owed.
        let owed = (snake.owed() as usize).min(board.size().area());
        let mut body: Vec<_> = snake.body().iter().copied().map(point).collect();
        body.resize((body.len() + owed).max(MIN_LENGTH), point(snake.tail()));
        json!({
            "id": format!("seat-{seat}"),
            "name": format!("Player {}", seat + 1),
            "health": HEALTH,
            "head": point(snake.head()),
            "length": body.len(),
            "body": body,
            "latency": "0",
            "shout": "",
            "squad": "",
            "customizations": { "color": "#888888", "head": "default", "tail": "default" },
        })
    };
    let foods = |is_deadly| {
        arena.foods().iter().filter(move |it| it.is_harmful() == is_deadly).map(|it| it.at)
    };
    // A Battlesnake knows no portals, and nothing of walls that are yet to come.
    let portals = board.portals().iter().map(|portal| portal.from);
    let hazards = board
        .walls()
        .iter()
        .copied()
        .chain(portals)
        .chain(foods(true))
        .chain(game.closing_squares().into_iter().filter(|_| closes_next(game)));
    let living = arena.snakes().iter().enumerate().filter(|(_, snake)| snake.is_alive());
    json!({
        "game": {
            "id": id,
            "ruleset": {
                "name": if board.edges() == Edges::Solid { "standard" } else { "wrapped" },
                "version": concat!("nibbler-", env!("CARGO_PKG_VERSION")),
                "settings": {
                    "foodSpawnChance": 0,
                    "minimumFood": game.rules().foods,
                    "hazardDamagePerTurn": HEALTH,
                    "royale": { "shrinkEveryNTurns": 0 },
                    "squad": { "allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false },
                },
            },
            "map": "standard",
            "timeout": timeout.as_millis() as u64,
            "source": "custom",
        },
        "turn": game.tick(),
        "board": {
            "width": board.size().width(),
            "height": board.size().height(),
            "food": foods(false).map(point).collect::<Vec<_>>(),
            "hazards": hazards.map(point).collect::<Vec<_>>(),
            "snakes": living.map(snake).collect::<Vec<_>>(),
        },
        "you": snake((seat, &arena.snakes()[seat])),
    })
}

fn closes_next(game: &Game) -> bool {
    game.next_closing().is_some_and(|(_, due)| due == game.tick() + 1)
}
