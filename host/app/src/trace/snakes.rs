//! The fields of a trace line in a snake mode.

use nibbler_content::options::GameOptions;
use nibbler_engine::snake::{self, Cause, FoodKind, Power, Ruleset, Twist};
use nibbler_engine::{Direction, Playthrough, Square, Tick};
use serde::Serialize;

type Pair = [u16; 2];

fn pair(square: &Square) -> Pair {
    [square.x, square.y]
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SnakeFields {
    tick_ms: u32,
    snakes: Vec<Snake>,
    food: Vec<Food>,
    walls: Vec<Pair>,
    closing: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    portals: Option<Vec<Portal>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wave: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<super::schema::RulesetName>"))]
    ruleset: Option<Ruleset>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hazards: Option<Vec<Pair>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Snake {
    body: Vec<Pair>,
    owed: u32,
    #[cfg_attr(test, schemars(with = "super::schema::DirectionName"))]
    direction: Direction,
    alive: bool,
    #[cfg_attr(test, schemars(with = "Option<super::schema::CauseName>"))]
    cause: Option<Cause>,
    score: u64,
    autopilot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gaps: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<super::schema::PowerName>>"))]
    effects: Option<Vec<Power>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effects_left: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eaten: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Food {
    at: Pair,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks_left: Option<Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pair: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<(i8, i8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<super::schema::PowerName>"))]
    effect: Option<Power>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Portal {
    from: Pair,
    to: Pair,
}

impl SnakeFields {
    pub fn new(game: &snake::Game, playthrough: &Playthrough, options: &GameOptions) -> Self {
        let (arena, board) = (game.arena(), game.arena().board());
        let has_campaign = options.mode.info().has_campaign;
        let has = |twist| game.rules().twists.has(twist);
        let snake = |(seat, snake): (usize, &snake::Snake)| Snake {
            body: snake.body().iter().map(pair).collect(),
            owed: snake.owed(),
            direction: snake.heading(),
            alive: snake.is_alive(),
            cause: snake.cause_of_death(),
            score: snake.score(),
            autopilot: playthrough.is_bot_controlled(seat),
            wins: game.rules().match_rules.map(|_| snake.wins()),
            gaps: has(Twist::Gaps).then(|| {
                let gaps = snake.body().iter().enumerate().filter(|it| snake.is_gap(it.0));
                gaps.map(|(_, square)| square).filter(|&&it| !snake.blocks(it)).map(pair).collect()
            }),
            effects: has(Twist::Pickups).then(|| snake.powers().iter().map(|it| it.0).collect()),
            effects_left: has(Twist::Pickups)
                .then(|| snake.powers().iter().map(|it| it.1).collect()),
            eaten: has(Twist::Race).then(|| snake.eaten()),
            health: snake.health(),
        };
        let food = |food: &snake::Food| {
            let (kind, effect) = match food.kind {
                FoodKind::Normal => ("normal", None),
                FoodKind::Bonus { .. } => ("bonus", None),
                FoodKind::Special => ("special", None),
                FoodKind::Winning => ("winning", None),
                FoodKind::Poison => ("poison", None),
                FoodKind::Key => ("key", None),
                FoodKind::Pickup { power, .. } => ("pickup", Some(power)),
            };
            Food {
                at: pair(&food.at),
                kind,
                ticks_left: food
                    .kind
                    .lifetime()
                    .map(|(_, until)| until.saturating_sub(game.tick())),
                pair: has(Twist::Warp)
                    .then(|| arena.twin_of(food))
                    .flatten()
                    .map(|it| pair(&it.at)),
                locked: (has(Twist::Keys) && food.kind == FoodKind::Normal)
                    .then_some(food.is_locked),
                drift: Some(food.drift).filter(|&it| it != (0, 0)),
                effect,
            }
        };
        let portals =
            board.portals().iter().map(|it| Portal { from: pair(&it.from), to: pair(&it.to) });
        Self {
            tick_ms: game.tick_ms(),
            snakes: arena.snakes().iter().enumerate().map(snake).collect(),
            food: arena.foods().iter().map(food).collect(),
            walls: board.walls().iter().map(pair).collect(),
            closing: game.closing_squares().iter().map(pair).collect(),
            portals: (has_campaign || portals.len() > 0).then(|| portals.collect()),
            lives: (has_campaign || game.rules().is_maze).then(|| game.lives()),
            wave: game.wave(),
            time_left: game.time_left(),
            ruleset: game.rules().ruleset,
            hazards: game.rules().ruleset.map(|_| arena.hazards().map(|it| pair(&it)).collect()),
            level: has_campaign.then(|| options.first_level() + game.levels_cleared()),
        }
    }
}
