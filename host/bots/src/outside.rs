//! What the game needs of a bot that is another program.

use nibbler_engine::{Command, Playthrough};

/// It plays one seat of one game.
pub trait OutsideBot: Send {
    /// Shows the bot the game, or tells it that the round is over. This never waits, and does nothing
    /// if the bot has seen this tick already.
    fn show(&mut self, playthrough: &Playthrough);

    /// Whether the answer has come, or its time is up.
    fn is_ready(&mut self) -> bool;

    /// Waits until it is ready, and returns its commands. They are for its own seat alone.
    fn commands(&mut self, playthrough: &Playthrough) -> Vec<Command>;

    /// Whether that wait was cut short, because the program is to end.
    fn was_interrupted(&self) -> bool;
}

/// Outside bots, each with its seat.
pub type OutsideSeats = Vec<(usize, Box<dyn OutsideBot>)>;
