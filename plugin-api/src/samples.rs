//! Scenes from real games, for a plugin's tests. They need the feature `samples`.
//!
//! ```
//! for sample in nibbler_plugin_api::samples::all() {
//!     assert!(!sample.scene.items.is_empty(), "{}", sample.name);
//! }
//! ```

use crate::{Meaning, Scene};

/// A scene without images, and what it means.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// A mode's name for a game of it in play, or `menu`.
    pub name: String,
    /// The scene. Each sample has its own revision.
    pub scene: Scene,
    /// What it means.
    pub meaning: Meaning,
}

/// One sample of each mode, and one of the menu.
pub fn all() -> Vec<Sample> {
    postcard::from_bytes(include_bytes!("samples.bin")).expect("the game's tests write the samples")
}
