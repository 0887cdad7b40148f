//! A board as it is before play.

use crate::{BoardSize, Direction, Square};
use serde::{Deserialize, Serialize};

/// A level. Its walls, portals, starts and food all lie within its size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub size: BoardSize,
    pub edges: Edges,
    pub walls: Vec<Square>,
    pub portals: Vec<Portal>,
    /// The start of each snake. If the list is empty, the engine chooses.
    pub starts: Vec<Start>,
    /// The number of foods that complete the level. With `None`, the snake must fill the board.
    pub quota: Option<u32>,
    /// The food that lies there at the start.
    #[serde(default)]
    pub food: Vec<Square>,
    /// The name of the colours to show it in. If that is empty, the level's own name counts.
    #[serde(default)]
    pub scenery: String,
}

impl Level {
    pub const MAX_FOODS: usize = 250;

    /// A board with nothing on it.
    pub fn open(size: BoardSize, edges: Edges) -> Self {
        Self {
            name: String::new(),
            size,
            edges,
            walls: Vec::new(),
            portals: Vec::new(),
            starts: Vec::new(),
            quota: None,
            food: Vec::new(),
            scenery: String::new(),
        }
    }

    pub fn scenery_name(&self) -> &str {
        if self.scenery.is_empty() { &self.name } else { &self.scenery }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edges {
    Solid,
    /// A snake that leaves by one edge enters by the opposite one.
    Wrap,
    /// Like `Wrap`, but a snake skips the outermost ring of squares.
    WrapInsideBorder,
}

/// A head that steps on `from` arrives on `to`, and keeps its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portal {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub head: Square,
    pub heading: Direction,
}
