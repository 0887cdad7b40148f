//! Themes: colours, images, glyphs, a frame, texts and sounds. Each is laid over the default one.

mod image_cache;
mod images;
mod load;
mod scenery;
mod schema;
mod skin;
mod sounds;
mod sprites;
#[cfg(test)]
mod tests;
mod values;
mod wav;

pub use image_cache::ImageCache;
pub use load::Theme;
pub use scenery::Scenery;
pub use schema::{ColorRole, Element, FoodKey, FramePart, FrameShape, SnakeStyle, Style, TextKey};
pub use skin::Skin;
pub use sounds::{Sound, SoundKey};
pub use values::FileName;
