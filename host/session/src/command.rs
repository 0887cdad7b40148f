//! What can be asked of a session. A driver ignores the commands that do not apply to it.

use nibbler_engine::Tick;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A player steers. That takes over from their autopilot, and ends a lone player's countdown.
    Steer(nibbler_engine::Command),
    /// Any other input to the game, such as a released key or a cheat.
    Input(nibbler_engine::Command),
    /// Turns the autopilot of the first local player on or off.
    SetAutopilot(bool),
    /// Sets how many times faster than usual a game runs while no person plays in it.
    SetSpeed(f64),
    /// After a pause, the next tick comes at once.
    ResumeNow,
    /// After a pause, the next tick comes one tick's length from now.
    ResumeAfterTick,
    /// Holds the next tick back for long enough that the player can find the snake again.
    GracePeriod,
    /// Plays the rest of a round that every person is out of as fast as can be.
    SkipRound,
    NextRound,
    /// Votes for another match, in a network game.
    Rematch,
    /// In a lobby that waits until everybody is ready.
    SetReady(bool),
    /// Moves a replay to just after this tick, counted over all rounds.
    Seek(Tick),
    /// Makes the game end where it stands when it is left, with its score and no saved game.
    GiveUp,
    /// Changes the first player's name in the recording.
    Rename(String),
}
