//! What a session reports.

use crate::interlude::InterludeKind;
use nibbler_engine::AnyEvent;
use nibbler_net::Roster;

pub enum SessionEvent {
    /// Something that can be seen has changed. No other event need come with it.
    Changed,
    Game(AnyEvent),
    /// The next round has begun, or a server has sent a game in place of this one.
    RoundStarted,
    /// The board of another life or level has come into view, after any interlude.
    BoardChanged(InterludeKind),
    /// The round is over, and perhaps the whole game.
    RoundEnded,
    /// The score has just passed the best one.
    PassedBest,
    /// A level has been cleared without help, with this many stars.
    EarnedStars(u8),
    /// A level has been cleared without help, but by changed rules, and so earns no stars.
    ClearedChangedLevel,
    /// A game that had outside bots has been resumed, with the game's own bots in their seats.
    OutsideBotsReplaced,
    AutopilotChanged(bool),
    /// A replay has been moved to another tick.
    Seeked,
    /// A replay has no more to show.
    ReplayEnded,
    RosterChanged {
        previous: Roster,
    },
}
