//! What the two ways to draw on a console have in common.

use super::screen_buffer::ScreenBuffer;
use nibbler_cells::Grid;

/// A way to draw on the console. Dropping the screen brings the shell's screen back.
pub trait Screen {
    fn buffer(&self) -> &ScreenBuffer;

    /// Makes the next `draw` write everything.
    fn invalidate(&mut self);

    /// Drawing fails only on a console that was closed, which the next read reports.
    fn draw(&mut self, grid: &Grid);
}
