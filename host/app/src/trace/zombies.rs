//! The fields of a trace line in Zombies.

use nibbler_engine::Playthrough;
use nibbler_engine::zombies::{self, PIXEL, Position};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// A coordinate that is always written with three decimals.
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "f64"))]
struct Pixels(i32);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = format!("{:.3}", f64::from(self.0) / f64::from(PIXEL));
        RawValue::from_string(text).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

fn pixels(position: Position) -> [Pixels; 2] {
    [Pixels(position.x), Pixels(position.y)]
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ZombieFields {
    players: Vec<Player>,
    orb: [Pixels; 2],
    touches: u32,
    zombies: Vec<Zombie>,
    bullets: Vec<Bullet>,
    bombs: Vec<Bomb>,
    blasts: Vec<Blast>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Player {
    at: [Pixels; 2],
    heading: f64,
    alive: bool,
    score: u64,
    bombs: u32,
    autopilot: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Zombie {
    id: u32,
    at: [Pixels; 2],
    target: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Bullet {
    id: u32,
    at: [Pixels; 2],
    owner: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Bomb {
    at: [Pixels; 2],
    owner: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Blast {
    at: [Pixels; 2],
    radius: i32,
}

impl ZombieFields {
    pub fn new(game: &zombies::Game, playthrough: &Playthrough) -> Self {
        let player = |(seat, player): (usize, &zombies::Player)| {
            let zombies::Player { at, heading, alive, score, bombs, .. } = *player;
            let heading = f64::from(heading.tenths_of_a_degree()) / 10.0;
            Player {
                at: pixels(at),
                heading,
                alive,
                score,
                bombs,
                autopilot: playthrough.is_bot_controlled(seat),
            }
        };
        Self {
            players: game.players().iter().enumerate().map(player).collect(),
            orb: pixels(game.orb().at),
            touches: game.touches(),
            zombies: game
                .zombies()
                .iter()
                .map(|it| Zombie { id: it.id, at: pixels(it.at), target: it.target })
                .collect(),
            bullets: game
                .bullets()
                .iter()
                .map(|it| Bullet { id: it.id, at: pixels(it.at), owner: it.owner })
                .collect(),
            bombs: game
                .bombs()
                .iter()
                .map(|it| Bomb { at: pixels(it.at), owner: it.owner })
                .collect(),
            blasts: game
                .blasts()
                .iter()
                .map(|it| Blast { at: pixels(it.at), radius: game.rules().blast_radius / PIXEL })
                .collect(),
        }
    }
}
