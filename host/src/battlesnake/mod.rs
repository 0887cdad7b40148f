//! The JSON of Battlesnake's API, in which y points up. A request is written for `--bot`, and read
//! by `serve-bot`, which skips the fields that it has no use for.

mod reading;
#[cfg(test)]
mod tests;
mod writing;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Request {
    #[serde(default)]
    game: GameInfo,
    #[serde(default)]
    turn: u64,
    board: Board,
    you: Snake,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct GameInfo {
    #[serde(skip_deserializing)]
    id: String,
    ruleset: RulesetInfo,
    map: String,
    timeout: Option<u64>,
    #[serde(skip_deserializing)]
    source: &'static str,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RulesetInfo {
    name: String,
    #[serde(skip_deserializing)]
    version: &'static str,
    settings: Settings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    #[serde(skip_deserializing)]
    food_spawn_chance: u32,
    #[serde(skip_deserializing)]
    minimum_food: usize,
    /// On some maps a hazard heals.
    hazard_damage_per_turn: Option<i32>,
    #[serde(skip_deserializing)]
    royale: Royale,
    #[serde(skip_deserializing)]
    squad: Squad,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Royale {
    shrink_every_n_turns: u64,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Serialize, Deserialize)]
struct Board {
    width: u16,
    height: u16,
    #[serde(default)]
    food: Vec<Point>,
    #[serde(default)]
    hazards: Vec<Point>,
    snakes: Vec<Snake>,
}

#[derive(Serialize, Deserialize)]
struct Snake {
    id: String,
    health: i32,
    body: Vec<Point>,
    #[serde(skip_deserializing)]
    name: String,
    #[serde(skip_deserializing)]
    head: Point,
    #[serde(skip_deserializing)]
    length: usize,
    #[serde(skip_deserializing)]
    latency: &'static str,
    #[serde(skip_deserializing)]
    shout: &'static str,
    #[serde(skip_deserializing)]
    squad: &'static str,
    #[serde(skip_deserializing)]
    customizations: Customizations,
}

#[derive(Default, Serialize)]
struct Customizations {
    color: &'static str,
    head: &'static str,
    tail: &'static str,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Point {
    x: i32,
    y: i32,
}
