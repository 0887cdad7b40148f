//! The initial conditions of a game. They may come from a file or a peer, so all are validated.

use crate::validation::{check_on_board, check_range};
use crate::{AnyGame, BoardSize, Level, SetupError, snake, zombies};
use serde::{Deserialize, Serialize};

const MAX_LEVELS: i64 = 64;
/// The most squares in all levels together.
const MAX_SQUARES: i64 = 1_000_000;
pub const MAX_PORTALS: i64 = 256;
const MAX_NAME_BYTES: i64 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    #[serde(rename = "terms")]
    pub config: GameConfig,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameConfig {
    Snake { rules: snake::Rules, levels: Vec<Level> },
    Zombies { rules: zombies::Rules, size: BoardSize },
}

impl Setup {
    pub fn start(&self) -> Result<AnyGame, SetupError> {
        Ok(match &self.config {
            GameConfig::Snake { rules, levels } => {
                rules.check()?;
                check_levels(levels)?;
                AnyGame::Snake(snake::Game::new(rules.clone(), levels.clone(), self.seed)?.into())
            }
            GameConfig::Zombies { rules, size } => {
                rules.check()?;
                AnyGame::Zombies(zombies::Game::new(*rules, *size, self.seed).into())
            }
        })
    }
}

fn check_levels(levels: &[Level]) -> Result<(), SetupError> {
    check_range("the number of levels", levels.len(), 0..=MAX_LEVELS)?;
    let squares: usize = levels.iter().map(|level| level.size.area()).sum();
    check_range("the number of squares", squares, 0..=MAX_SQUARES)?;
    for Level { name, size, walls, portals, starts, food, .. } in levels {
        check_range("the length of a level's name", name.len(), 0..=MAX_NAME_BYTES)?;
        check_range("the number of portals", portals.len(), 0..=MAX_PORTALS)?;
        check_range("the number of a level's foods", food.len(), 0..=Level::MAX_FOODS as i64)?;
        let ends = portals.iter().flat_map(|portal| [portal.from, portal.to]);
        let heads = starts.iter().map(|start| start.head);
        check_on_board(*size, walls.iter().chain(food).copied().chain(ends).chain(heads))?;
    }
    Ok(())
}
