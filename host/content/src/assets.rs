//! The themes, images, levels and languages that are built in.

use include_dir::{Dir, include_dir};

pub static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/themes");
pub static IMAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/images");
pub static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");
pub static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages");
pub static SPRITES: &str = include_str!("../../../assets/sprites.txt");
