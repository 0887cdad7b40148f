//! What the two ways to draw on a console have in common.

use super::screen_buffer::ScreenBuffer;
use nibbler_cells::Grid;
use nibbler_plugin_api::Result;

/// A way to draw on the console. Dropping the screen brings the shell's screen back.
pub trait Screen {
    fn buffer(&self) -> &ScreenBuffer;

    /// Makes the next `draw` write everything.
    fn invalidate(&mut self);

    fn write_sequence(&mut self, _: &str) -> Result<()> {
        Err("this console takes no escape sequences".into())
    }

    /// Drawing fails only on a console that was closed, which the next read reports.
    fn draw(&mut self, grid: &Grid);
}
