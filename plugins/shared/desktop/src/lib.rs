//! What the two window plugins need that minifb and macroquad do not offer: a clear reason when
//! there is no display, a centred window, hiding it, sleeping until input, and tidy key events.

mod connection;
mod errors;
mod frame_log;
mod keyboard;
mod sleep;
mod window;

pub use connection::{Desktop, DesktopError, require_library};
pub use errors::IgnoredErrors;
pub use frame_log::FrameLog;
pub use keyboard::Keyboard;
pub use sleep::Toolkit;
pub use window::Window;
