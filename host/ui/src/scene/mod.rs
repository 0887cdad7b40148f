//! Turns the state into a scene. This is the last place that knows what a snake is.

mod animations;
mod board;
mod build;
mod builder;
mod cache;
mod camera;
mod canvas;
mod card_art;
mod coordinates;
mod countdown;
mod curtain;
mod darkness;
mod explosives;
mod food;
mod frame;
mod ghost;
mod graveyard;
mod head;
mod map;
mod meaning;
mod outcome;
mod panels;
mod picture;
mod qr_code;
mod snake_signs;
mod snakes;
mod status;
mod thumbnail;
mod timing;
mod zombies;

pub use cache::SceneCache;
pub use camera::is_too_small;
pub use frame::stage_bounds;
pub(crate) use meaning::food_name;
pub use meaning::meaning;
pub use timing::{is_moving_since, moment};
